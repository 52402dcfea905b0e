//! Rows of a result list, with the words that matched marked.

use std::collections::BTreeMap;
use std::ops::Range;

use jiff::Timestamp;
use serde::Serialize;
use tagloom_page::address;
use ts_rs::TS;

use super::phrase::{Closeness, Phrase};
use super::query::Query;
use super::{store, words};
use crate::pages::{self, Detail, SavedPage};
use crate::{Library, PageId, Result};

/// In bytes: an excerpt's length, and how much of it comes before the first match.
const EXCERPT: usize = 280;
const LEAD_IN: usize = 40;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "TextSpan")]
pub struct Span {
    pub text: String,
    pub marked: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "SearchHit")]
pub struct Hit {
    pub id: PageId,
    pub url: String,
    pub host: String,
    /// The address stands in for a missing title.
    pub title: Vec<Span>,
    /// Around the first match in the description, notes or text; else the start of the description.
    pub excerpt: Vec<Span>,
    pub tags: Vec<String>,
    #[ts(as = "Option<String>")]
    pub added: Option<Timestamp>,
    pub read_later: bool,
    pub favorite: bool,
    pub private: bool,
    pub trashed: bool,
}

/// The rows for these pages, in the order given.
pub fn hits(library: &Library, ids: &[PageId], query: &str) -> Result<Vec<Hit>> {
    let query = Query::parse(query);
    let phrases = query.wanted_phrases();
    let detail = if phrases.is_empty() { Detail::Summary } else { Detail::Full };
    let mut hits = Vec::with_capacity(ids.len());
    pages::for_each(library, ids, detail, |saved| {
        hits.push(hit(saved, &phrases));
        Ok(())
    })?;
    Ok(hits)
}

/// The `data:` addresses of the icons that imports and fetches brought for these pages.
pub fn icons(library: &Library, ids: &[PageId]) -> Result<BTreeMap<PageId, String>> {
    Ok(library.read(|db| store::icons(db, ids))?.into_iter().collect())
}

fn hit(SavedPage { id, page, trashed }: SavedPage, phrases: &[&Phrase]) -> Hit {
    let title = if page.title.is_empty() { &page.url } else { &page.title };
    let texts =
        || [&page.description, &page.notes].into_iter().chain(&page.highlights).chain([&page.text]);
    let (text, marks) =
        (texts().map(|text| (text, matches(text, phrases))).find(|(_, marks)| !marks.is_empty()))
            .unwrap_or((
                if page.description.is_empty() { &page.notes } else { &page.description },
                Vec::new(),
            ));
    Hit {
        id,
        host: address::host(&page.url).unwrap_or_default(),
        title: spans(title, 0..title.len(), &matches(title, phrases)),
        excerpt: excerpt(text, &marks),
        url: page.url,
        tags: page.tags,
        added: page.added,
        read_later: page.read_later,
        favorite: page.favorite,
        private: page.private,
        trashed,
    }
}

/// Where the phrases are in `text`, in order of their start.
fn matches(text: &str, phrases: &[&Phrase]) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    if phrases.is_empty() {
        return found;
    }
    // For each phrase, the matches under way: where each began, and how many words it has.
    let mut partial: Vec<Vec<(usize, usize)>> = vec![Vec::new(); phrases.len()];
    words::for_each(text, |place, word| {
        for (phrase, under_way) in phrases.iter().zip(&mut partial) {
            under_way.push((place.start, 0));
            under_way.retain_mut(|(start, matched)| {
                if let Some(wanted) = phrase.leading.get(*matched) {
                    *matched += 1;
                    return word == *wanted;
                }
                match phrase.closeness(&word) {
                    Some(Closeness::Inside) => found.push(part(text, place.clone(), &phrase.last)),
                    Some(_) => found.push(*start..place.end),
                    None => {}
                }
                false
            });
        }
    });
    found.sort_by_key(|range| range.start);
    found
}

/// Where the letters are in the word at `place`; the whole of it if accents are in the way.
fn part(text: &str, place: Range<usize>, letters: &str) -> Range<usize> {
    let at = text[place.clone()].to_ascii_lowercase().rfind(letters);
    at.map_or(place.clone(), |at| place.start + at..place.start + at + letters.len())
}

fn excerpt(text: &str, marks: &[Range<usize>]) -> Vec<Span> {
    let first = marks.first().map_or(0, |mark| mark.start);
    let mut start = text.floor_char_boundary(first.saturating_sub(LEAD_IN));
    if start > 0 {
        start += text[start..first].find(' ').map_or(0, |space| space + 1);
    }
    let end = text.floor_char_boundary(start + EXCERPT);
    let ellipsis = |cut: bool| cut.then(|| Span { text: "…".to_owned(), marked: false });
    ellipsis(start > 0)
        .into_iter()
        .chain(spans(text, start..end, marks))
        .chain(ellipsis(end < text.len()))
        .collect()
}

fn spans(text: &str, shown: Range<usize>, marks: &[Range<usize>]) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut at = shown.start;
    let edges = marks.iter().flat_map(|mark| [(mark.start, false), (mark.end, true)]);
    for (edge, marked) in edges.chain([(shown.end, false)]) {
        let edge = edge.clamp(at, shown.end);
        if edge > at {
            spans.push(Span { text: text[at..edge].to_owned(), marked });
        }
        at = edge;
    }
    spans
}
