//! A site as the window lists and reviews it.

use itertools::Itertools;
use serde::Serialize;
use tagloom_predict::{Ask, PageId as Slot, Suggestion};
use tagloom_site::{Generator, SiteAudit, SiteFile, SkippedFile};
use ts_rs::TS;

use super::verdicts::{Verdict, has};
use super::{OpenSite, store};
use crate::review::{self, MOST_OFFERS, Marks, Offer};
use crate::{Error, Library, Progress, Result};

const EXCERPT_CHARS: usize = 300;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "SiteOverview")]
pub struct Overview {
    pub path: String,
    pub generator: Option<Generator>,
    /// The field of front matter that new keywords go in.
    pub field: Option<String>,
    pub pages: Vec<Row>,
    pub audit: SiteAudit,
    pub skipped: Vec<SkippedFile>,
    /// Keywords that are suggested for no page.
    pub never: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "SiteRow")]
pub struct Row {
    pub path: String,
    pub title: String,
    /// As they will be once what waits is written.
    pub keywords: Vec<String>,
    /// Whether a decision on the page waits to be written.
    pub is_pending: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "SiteCard")]
pub struct Card {
    #[serde(flatten)]
    pub row: Row,
    pub excerpt: String,
    pub rejected: Vec<String>,
    pub offers: Vec<Offer>,
}

impl OpenSite {
    pub fn overview(&self) -> Overview {
        Overview {
            path: self.site.path.to_string_lossy().into_owned(),
            generator: self.site.generator(),
            field: self.site.place().map(|place| place.to_string()),
            pages: self.site.files.iter().map(|file| self.row(file)).collect(),
            audit: SiteAudit::of(&self.site.files),
            skipped: self.site.skipped.clone(),
            never: self.verdicts.never(&self.site),
        }
    }

    pub fn cards(&self, paths: &[String]) -> Result<Vec<Card>> {
        let pages: Vec<_> = paths.iter().map(|path| self.page_at(path)).try_collect()?;
        let answers = self.suggest(&pages, Ask::with_reasons(MOST_OFFERS), &Progress::default())?;
        let card = |(page, suggestions): (usize, _)| {
            let file = &self.site.files[page];
            let (description, text) = (&file.page.description, &file.page.text);
            let prose = if description.is_empty() { text } else { description };
            Card {
                row: self.row(file),
                excerpt: prose.chars().take(EXCERPT_CHARS).collect(),
                rejected: self.verdicts.page(file).rejected,
                offers: review::offers(suggestions),
            }
        };
        Ok(pages.into_iter().zip(answers).map(card).collect())
    }

    /// The site's keywords that fit what has been typed for the page.
    pub fn complete(&self, path: &str, typed: &str, taken: &[String]) -> Result<Vec<Suggestion>> {
        let corpus = &self.adviser.corpus;
        let ranking = self.adviser.suggester.ranking(corpus, Slot::new(self.page_at(path)?));
        Ok(review::complete(corpus, &ranking, typed, taken))
    }

    /// Keeps the owner's marks on a page's card, to be written later.
    pub fn decide(&self, library: &mut Library, path: &str, marks: &Marks) -> Result<()> {
        let (file, decision) = (&self.site.files[self.page_at(path)?], marks.decision());
        let is_in_file = |keyword: &String| has(&file.keywords, keyword);
        let (kept, added): (Vec<_>, Vec<_>) =
            decision.accepted.into_iter().chain(decision.typed).partition(is_in_file);
        let (removed, rejected): (Vec<_>, Vec<_>) =
            decision.rejected.into_iter().partition(is_in_file);
        library.change(&format!("Review the keywords of {path}"), |writer| {
            // The owner has now seen the guesses, and let them stand.
            store::withdraw_all(writer, &file.file, Verdict::Guessed)?;
            store::withdraw(writer, &file.file, Verdict::Remove, &kept)?;
            store::give(writer, &file.file, Verdict::Add, &added)?;
            store::give(writer, &file.file, Verdict::Remove, &removed)?;
            store::give(writer, &file.file, Verdict::Rejected, &rejected)
        })
    }

    /// Takes back a rejection or a removal on one page.
    pub fn reconsider(&self, library: &mut Library, path: &str, keyword: String) -> Result<()> {
        let (file, keywords) = (&self.site.files[self.page_at(path)?].file, [keyword]);
        library.change(&format!("Allow a keyword for {path} again"), |writer| {
            store::withdraw(writer, file, Verdict::Rejected, &keywords)?;
            store::withdraw(writer, file, Verdict::Remove, &keywords).map(drop)
        })
    }

    fn page_at(&self, path: &str) -> Result<usize> {
        let page = self.site.files.iter().position(|file| file.path == path);
        page.ok_or_else(|| Error::not_found(format!("{path} is not a page of the open site.")))
    }

    fn row(&self, file: &SiteFile) -> Row {
        let keywords = self.verdicts.keywords(file);
        Row {
            path: file.path.clone(),
            title: file.page.title.clone(),
            is_pending: keywords != file.keywords,
            keywords: keywords.into_iter().unique().collect(),
        }
    }
}
