//! The page that is open in the browser: what it is offered, and saving it.

use serde::{Deserialize, Serialize};
use tagloom_page::{Page, address};
use tagloom_predict::Ask;
use tagloom_predict::folders::FolderSuggestion;
use ts_rs::TS;

use super::clipped;
use crate::chat::{self, Advice, Asker};
use crate::pages::{self, NewPage, Saved};
use crate::review::{self, MOST_OFFERS, Marks, Offer, offers};
use crate::suggest::Engine;
use crate::{Error, Library, Progress, Result, folders};

/// A million characters of any script. The rest of a page is not read.
const MOST_HTML_BYTES: usize = 4_000_000;
const FOLDERS_OFFERED: usize = 3;
/// A less likely folder is offered, but not chosen.
const LIKELY_FOLDER: f32 = 0.4;

#[derive(Debug, Clone, Deserialize, TS)]
#[ts(rename = "BrowserTab")]
pub struct Tab {
    pub url: String,
    pub title: String,
    /// The page as it is drawn. Empty where the browser would not show it.
    pub html: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "TabCard")]
pub struct Card {
    pub is_saved: bool,
    /// Those that it has.
    pub tags: Vec<String>,
    pub offers: Vec<Offer>,
    /// A chat model is connected.
    pub can_ask: bool,
    /// Why the chat model's answer is missing.
    pub notice: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "TabFolders")]
pub struct Folders {
    /// None for a page that is filed.
    pub likeliest: Vec<FolderSuggestion>,
    /// The one that it is in, or that comes chosen.
    pub chosen: Vec<String>,
}

impl Tab {
    /// Keeps to the contents that count as private, and so leaves out the description.
    fn page(&self) -> Result<Page> {
        let not_web = || Error::invalid("Only a web page can be saved from the browser.");
        let url = address::web_url(&self.url).ok_or_else(not_web)?;
        let content = tagloom_html::read_html(
            &self.html[..self.html.floor_char_boundary(MOST_HTML_BYTES)],
            &url,
        );
        let title = clipped(&self.title.replace(char::is_control, " "));
        Ok(Page {
            from_tab: !content.text.is_empty() || !content.keywords.is_empty(),
            text: content.text,
            keywords: content.keywords,
            language: content.language,
            ..NewPage { url: self.url.clone(), title, ..NewPage::default() }.record()?
        })
    }

    /// Stores nothing of the page. With `ask`, it waits for the chat model.
    pub fn card(&self, library: &mut Library, engine: &Engine, ask: bool) -> Result<Card> {
        let (mut page, progress) = (self.page()?, Progress::default());
        let saved =
            pages::find(library, &self.url)?.map(|id| pages::summary(library, id)).transpose()?;
        if let Some(saved) = &saved {
            let Page { tags, origins, rejected, folders, private, intranet, .. } =
                saved.page.clone();
            page = Page { tags, origins, rejected, folders, private, intranet, ..page };
        }
        let (id, is_saved) = (saved.as_ref().map(|it| it.id), saved.is_some_and(|it| !it.trashed));
        let mut suggestions =
            engine.suggest_unsaved(library, &page, Ask::with_reasons(MOST_OFFERS))?;
        let mut notice = None;
        if ask {
            let mut asker = Asker::plan(library, engine, &[], &progress)?;
            match asker.advise_once(library, id, &page, &suggestions, &progress) {
                Ok(advised) => suggestions = advised,
                Err(error) => notice = Some(error.message),
            }
        } else if let Some(id) = id {
            suggestions = Advice::load(library)?.blend(library, id, suggestions, MOST_OFFERS)?;
        }
        Ok(Card {
            is_saved,
            offers: offers(suggestions),
            tags: page.tags,
            can_ask: chat::connection(library)?.is_some(),
            notice,
        })
    }

    /// Apart from [`Self::card`], which is several times quicker and is shown first.
    pub fn folders(&self, library: &Library, engine: &Engine) -> Result<Folders> {
        let saved =
            pages::find(library, &self.url)?.map(|id| pages::summary(library, id)).transpose()?;
        if let Some(path) = saved.as_ref().and_then(|saved| saved.page.folders.first()) {
            return Ok(Folders { likeliest: Vec::new(), chosen: path.clone() });
        }
        let likeliest = folders::suggest_unsaved(library, engine, &self.page()?, FOLDERS_OFFERED)?;
        // A bookmark that the owner has left unfiled is not moved by a mere Enter.
        let best =
            likeliest.first().filter(|best| saved.is_none() && best.confidence >= LIKELY_FOLDER);
        Ok(Folders { chosen: best.map(|best| best.path.clone()).unwrap_or_default(), likeliest })
    }

    /// Saves the page with the owner's marks, as one step. A known page keeps its title.
    pub fn save(&self, library: &mut Library, marks: &Marks, folder: &[String]) -> Result<Saved> {
        let mut page = self.page()?;
        if pages::find(library, &self.url)?.is_some() {
            page.title.clear();
        }
        library.change("Add a page", |writer| {
            let saved = pages::save(writer, &page)?;
            pages::refile(writer, saved.id, |paths| match folder {
                _ if paths.iter().any(|path| path == folder) => paths.to_vec(),
                [] => Vec::new(),
                _ => vec![folder.to_vec()],
            })?;
            let decision = marks.decision();
            decision.apply(writer, saved.id)?;
            // A page that is saved in haste, with no tag, still waits for its review.
            if !decision.accepted.is_empty() || !decision.typed.is_empty() {
                review::store::finish(writer, saved.id)?;
            }
            Ok(saved)
        })
    }
}
