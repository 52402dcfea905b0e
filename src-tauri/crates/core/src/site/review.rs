//! A site as the window lists and reviews it.

use itertools::Itertools;
use serde::Serialize;
use tagloom_page::tag;
use tagloom_predict::{Ask, Slot, Suggestion};
use tagloom_site::{Generator, SiteAudit, SiteFile, SkippedFile, TemplateGap};
use ts_rs::TS;

use super::verdicts::{Verdict, has};
use super::{OpenSite, store};
use crate::review::{self, MOST_OFFERS, Marks, Offer};
use crate::{Error, Library, Progress, Result, history};

/// The most keywords that a page is given unseen, unless the owner names another limit.
pub const MOST_GUESSES: usize = 5;
const EXCERPT_CHARS: usize = 300;

#[derive(Debug, Clone, Serialize, TS)]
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
    /// Patterns of the files that the owner keeps out.
    pub excluded: Vec<String>,
    pub gaps: Vec<TemplateGap>,
    /// False for a site on the web or an export, whose keywords can only go into a table.
    pub has_files: bool,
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
    /// It has no keywords, and has not been answered with none.
    pub is_due: bool,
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
            audit: self.exclusions.audit(&self.site),
            skipped: self.site.skipped.clone(),
            never: self.never.clone(),
            excluded: self.exclusions.on(&self.site),
            gaps: self.site.template_gaps(),
            has_files: self.site.has_files(),
        }
    }

    pub fn cards(&self, paths: &[String]) -> Result<Vec<Card>> {
        let pages: Vec<_> = paths.iter().map(|path| self.page_at(path)).try_collect()?;
        let answers = self.suggest(&pages, Ask::with_reasons(MOST_OFFERS), &Progress::default())?;
        let card = |(page, suggestions): (usize, _)| {
            let file = &self.site.files[page];
            let (description, text) = (&file.page.description, &file.page.text);
            let prose = if description.is_empty() { text } else { description };
            let mut offers = review::offers(suggestions);
            if self.row(file).is_due {
                // Enter alone gives the page what filling the gaps would.
                let ranked = offers.iter().map(|offer| offer.suggestion.clone()).collect_vec();
                let likely = self.likely(page, &ranked, MOST_GUESSES);
                offers.iter_mut().for_each(|it| it.ticked = likely.contains(&it.suggestion.tag));
            }
            Card {
                row: self.row(file),
                excerpt: prose.chars().take(EXCERPT_CHARS).collect(),
                rejected: self.verdicts.rejected(file),
                offers,
            }
        };
        Ok(pages.into_iter().zip(answers).map(card).collect())
    }

    /// The site's keywords that fit what has been typed for the page.
    pub fn complete(&self, path: &str, typed: &str, taken: &[String]) -> Result<Vec<Suggestion>> {
        let corpus = &self.adviser.corpus;
        let ranking = self.adviser.suggester.ranking(corpus, Slot::new(self.page_at(path)?));
        let mut lines = review::complete(corpus, &ranking, typed, taken);
        // What is typed in full stays as typed, unless it only lacks the capitals of the site's keyword.
        let typed = tag::tidy(typed).unwrap_or_default();
        for line in lines.iter_mut().filter(|line| tag::key(&line.tag) == tag::key(&typed)) {
            if line.new || typed.contains(char::is_uppercase) {
                line.tag.clone_from(&typed);
            }
        }
        Ok(lines)
    }

    /// Keeps the owner's marks on a page's card, to be written later. Gives the step of the history
    /// that this made, if it changed anything.
    pub fn decide(&self, library: &mut Library, path: &str, marks: &Marks) -> Result<Option<i64>> {
        let (file, decision) = (&self.site.files[self.page_at(path)?], marks.decision());
        let is_in_file = |keyword: &String| has(&file.keywords, keyword);
        let (kept, added): (Vec<_>, Vec<_>) =
            decision.accepted.into_iter().chain(decision.typed).partition(is_in_file);
        let (removed, rejected): (Vec<_>, Vec<_>) =
            decision.rejected.into_iter().partition(is_in_file);
        let stays = |keyword: &String| !has(&removed, keyword) && !has(&rejected, keyword);
        let is_blank =
            added.is_empty() && kept.is_empty() && !self.verdicts.keywords(file).iter().any(stays);
        let latest = |library: &Library| history::latest(library).map(|step| step.map(|it| it.id));
        let before = latest(library)?;
        library.change(&format!("Review the keywords of {path}"), |writer| {
            // The owner has now seen the guesses, and let them stand.
            store::withdraw_all(writer, &file.file, Verdict::Guessed)?;
            store::withdraw(writer, &file.file, Verdict::Remove, &kept)?;
            store::give(writer, &file.file, Verdict::Add, &added)?;
            store::give(writer, &file.file, Verdict::Remove, &removed)?;
            store::set_blank(writer, &file.file, is_blank)?;
            store::give(writer, &file.file, Verdict::Rejected, &rejected)
        })?;
        Ok(latest(library)?.filter(|&step| Some(step) != before))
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
            is_due: keywords.is_empty() && self.exclusions.wants_keywords(file),
            is_pending: keywords != file.keywords,
            keywords: keywords.into_iter().unique().collect(),
        }
    }
}
