//! Keywords for a page that is in no file: pasted text, or a page on the web.

use std::io::Read;

use serde::Serialize;
use tagloom_page::{Page, address};
use tagloom_predict::{Ask, Suggestion};
use tagloom_site::{MAX_FILE_BYTES, SiteFile};
use tagloom_web::AllowedHost;
use ts_rs::TS;

use super::OpenSite;
use super::adviser::Adviser;
use super::choice::{self, Habits};
use crate::suggest::Engine;
use crate::{Error, Library, Progress, Result};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "SiteDraft")]
pub struct Draft {
    pub title: String,
    pub existing: Vec<String>,
    pub suggestions: Vec<Suggestion>,
    /// Those of the suggestions that would be written into a page without keywords.
    pub likely: Vec<String>,
}

impl Draft {
    /// Whether `source` is one web address, and not a text that starts with one.
    pub fn is_address(source: &str) -> bool {
        !source.contains(char::is_whitespace) && address::web_url(source).is_some()
    }

    /// Reads HTML, Markdown or plain text.
    pub fn read(text: &str) -> Result<SiteFile> {
        tagloom_site::read_text(text)
            .map_err(|cause| Error::invalid(format!("The text cannot be used: {cause}.")))
    }

    /// [`Draft::read`] for a stream, in whichever encoding a browser would find.
    pub fn read_from(input: impl Read) -> Result<SiteFile> {
        let mut bytes = Vec::new();
        let read = input.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|cause| Error::failed(format!("Could not read the input: {cause}")))?;
        Self::read(&tagloom_html::decode_html(&bytes, None))
    }

    pub fn download(url: &str, allowed: &[AllowedHost]) -> Result<SiteFile> {
        let (url, content) = tagloom_web::download_page(url, allowed)
            .map_err(|cause| Error::failed(format!("Could not fetch {url}. {cause}.")))?;
        Ok(tagloom_site::page_of(url.into(), content))
    }

    /// Suggests for `file` as for one more page of `site`, if there is one.
    pub fn of(
        file: SiteFile,
        site: Option<&mut OpenSite>,
        library: Option<&mut Library>,
        engine: &Engine,
        limit: usize,
        progress: &Progress,
    ) -> Result<Self> {
        if !file.has_words() {
            return Err(Error::invalid("There is no text to find keywords in."));
        }
        let page = Page {
            tags: file.keywords.clone(),
            keywords: file.labels.clone(),
            ..file.page.clone()
        };
        let (ask, mut barred) = (Ask::with_reasons(limit), file.keywords.clone());
        let (found, habits) = match site {
            Some(site) => {
                let found = site.adviser.suggest_unsaved(&page, engine, choice::widened(ask))?;
                barred.extend_from_slice(&site.never);
                (site.with_paths(found), site.habits.clone())
            }
            None => {
                let adviser = Adviser::learn(vec![page.clone()], library, engine, progress)?;
                (adviser.suggest(&[0], choice::widened(ask), progress)?.concat(), Habits::of([]))
            }
        };
        let suggestions = habits.rank(&file, found, &barred, ask);
        let likely = habits.likely(&file, &suggestions, &barred, limit);
        Ok(Self { title: page.title, existing: page.tags, suggestions, likely })
    }
}
