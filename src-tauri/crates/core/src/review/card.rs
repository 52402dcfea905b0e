//! A page as a review shows it.

use jiff::Timestamp;
use serde::Serialize;
use tagloom_page::{Origin, Page};
use tagloom_predict::{Ask, Predictor, Suggestion};
use ts_rs::TS;

use super::marks::is_glued;
use super::{MOST_OFFERS, Offer, offers};
use crate::chat::Advice;
use crate::pages::{self, Detail};
use crate::suggest::View;
use crate::{Library, PageId, Progress, Result};

/// Enough to tell what a page is about.
const EXCERPT_CHARS: usize = 400;

/// What is shown of a page, to judge its suggestions by.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "ReviewPage")]
pub struct Summary {
    pub id: PageId,
    pub url: String,
    pub title: String,
    /// The start of its description, notes or text.
    pub excerpt: String,
    pub folders: Vec<Vec<String>>,
    #[ts(as = "Option<String>")]
    pub added: Option<Timestamp>,
    pub tags: Vec<String>,
    /// Those of `tags` that are a guess, each with where it came from as its reason.
    pub unconfirmed: Vec<Suggestion>,
    pub rejected: Vec<String>,
}

impl Summary {
    fn of(id: PageId, page: Page) -> Self {
        let prose = [&page.description, &page.notes, &page.text];
        let prose = prose.into_iter().find(|text| !text.is_empty());
        let excerpt = prose.into_iter().flat_map(|text| text.chars()).take(EXCERPT_CHARS).collect();
        let unconfirmed = page.tags.iter().filter_map(|tag| {
            let reasons = vec![guessed_by(page.origin_of(tag))?.to_owned()];
            Some(Suggestion { tag: tag.clone(), reasons, ..Suggestion::default() })
        });
        let unconfirmed = unconfirmed.collect();
        let Page { url, title, folders, added, tags, rejected, .. } = page;
        Self { id, url, title, excerpt, folders, added, tags, unconfirmed, rejected }
    }
}

fn guessed_by(origin: Origin) -> Option<&'static str> {
    match origin {
        Origin::Auto => Some("Tagged automatically"),
        Origin::Bulk => Some("Accepted in bulk"),
        Origin::Machine => Some("Guessed by another program"),
        Origin::Imported | Origin::Typed | Origin::Accepted | Origin::Rule => None,
    }
}

/// A page and the tags that it is offered: first its unconfirmed ones, ticked.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "ReviewCard")]
pub struct Card {
    pub page: Summary,
    pub offers: Vec<Offer>,
}

/// The pages with what `predictor` offers them now.
pub(super) fn cards(
    library: &Library,
    view: &View,
    predictor: &dyn Predictor,
    advice: &Advice,
    pages: &[PageId],
) -> Result<Vec<Card>> {
    let summaries = summaries(library, pages)?;
    let pages: Vec<_> = summaries.iter().map(|page| page.id).collect();
    let answers =
        view.suggest(predictor, &pages, Ask::with_reasons(MOST_OFFERS), &Progress::default())?;
    let card = |(page, mut suggestions): (Summary, Vec<Suggestion>)| {
        suggestions.retain(|it| !is_glued(it, &page.title));
        let suggestions = advice.blend(library, page.id, suggestions, MOST_OFFERS)?;
        let to_confirm = page.unconfirmed.iter().cloned();
        let mut lines = Vec::from_iter(to_confirm.map(|it| Offer { suggestion: it, ticked: true }));
        let room = MOST_OFFERS.saturating_sub(lines.len());
        lines.extend(offers(suggestions).into_iter().take(room));
        Ok(Card { page, offers: lines })
    };
    summaries.into_iter().zip(answers).map(card).collect()
}

/// In the order given, without the pages that are gone.
pub fn summaries(library: &Library, pages: &[PageId]) -> Result<Vec<Summary>> {
    let mut summaries = Vec::with_capacity(pages.len());
    pages::for_each(library, pages, Detail::Full, |saved| {
        summaries.push(Summary::of(saved.id, saved.page));
        Ok(())
    })?;
    Ok(summaries)
}
