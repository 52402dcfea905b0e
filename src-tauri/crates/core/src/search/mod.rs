//! Finding pages.
//!
//! Each term of a query becomes a set of page ids, and the sets are combined here. No text of the
//! user's is ever spliced into SQL. [`find`] refuses a term that is empty or not understood, since what
//! it finds may be changed or exported; [`browse`] passes over it.

mod completion;
mod facets;
mod filter;
mod finder;
mod highlight;
pub(crate) mod index;
mod near;
mod phrase;
mod query;
mod spelling;
mod store;
mod words;

use std::cmp::Reverse;

pub use completion::{Completion, complete};
pub use facets::{FolderCount, Totals, folders, is_empty, tags_of, totals};
use filter::{Filter, State};
pub use finder::Finder;
use fixedbitset::FixedBitSet;
use foldhash::HashMap;
pub use highlight::{Hit, Span, hits, icons};
use index::Index;
use itertools::Itertools;
pub use near::near_in_meaning;
pub use query::{Handling, Unclear, folder_term, tag_term};
use query::{Query, Wanted};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
pub use spelling::correction;
use ts_rs::TS;
pub(crate) use words::stands_alone;

use crate::{Library, PageId, Result};

const FEW: usize = 10;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Sort {
    /// Best match first; without words, in the order of an `id:` term, or else newest first.
    #[default]
    Relevance,
    Newest,
    Oldest,
    Title,
    Site,
}

/// Every page that matches, in order. The empty query matches all pages outside the trash.
/// Refuses a query that has an [`unclear`] term.
pub fn find(library: &Library, query: &str, sort: Sort) -> Result<Vec<PageId>> {
    library.read(|db| find_in(db, query, sort))
}

pub(crate) fn find_in(db: &Connection, query: &str, sort: Sort) -> Result<Vec<PageId>> {
    ranked(db, &Query::strict(query)?, sort, |matches| store::sorted(db, matches, sort, &mut None))
}

/// As [`find`], but no query is refused. It is for showing pages, never for acting on them.
pub fn browse(library: &Library, query: &str, sort: Sort) -> Result<Vec<PageId>> {
    Ok(Finder::default().find(library, query, sort)?.to_vec())
}

/// Refuses what [`find`] would.
pub fn check(query: &str) -> Result<()> {
    Query::strict(query).map(drop)
}

/// Whether the query asks for words and found so few pages that more should be offered, such as a [`correction`].
pub fn finds_little(query: &str, found: usize) -> bool {
    found < FEW && !Query::parse(query).wanted_phrases().is_empty()
}

/// The terms that are empty or not understood.
pub fn unclear(query: &str) -> Vec<Unclear> {
    Query::parse(query).unclear
}

fn ranked(
    db: &Connection,
    query: &Query,
    sort: Sort,
    sorted: impl FnOnce(&FixedBitSet) -> Result<Vec<PageId>>,
) -> Result<Vec<PageId>> {
    let matches = Matches::of(db, query)?;
    let mut pages = sorted(&matches.pages)?;
    if sort != Sort::Relevance {
        return Ok(pages);
    }
    if let Some(scores) = matches.scores {
        // The bits of positive numbers are in the order of the numbers.
        pages.sort_by_cached_key(|&page| Reverse(scores[page as usize].to_bits()));
    } else if let Some(listed) = query.listed_ids() {
        let places: HashMap<PageId, usize> = listed.iter().copied().zip(0..).collect();
        pages.sort_by_key(|page| places.get(page).copied().unwrap_or(usize::MAX));
    }
    Ok(pages)
}

struct Matches {
    /// It may also hold ids that no page has.
    pages: FixedBitSet,
    /// By page id, if the query asks for words.
    scores: Option<Vec<f32>>,
}

impl Matches {
    fn of(db: &Connection, query: &Query) -> Result<Self> {
        let mut everything = FixedBitSet::with_capacity(store::id_limit(db)?);
        everything.insert_range(..);
        let mut matches = Self { pages: everything.clone(), scores: None };
        if !query.asks_for_trash() {
            matches.pages.difference_with(&store::matching(db, &Filter::State(State::TRASHED))?);
        }
        let mut index = None;
        for alternatives in &query.clauses {
            let mut any = FixedBitSet::new();
            for term in alternatives {
                let mut pages = match &term.wanted {
                    Wanted::Filter(filter) => store::matching(db, filter)?,
                    Wanted::Words(phrase) => {
                        let opened = index.take().map_or_else(|| Index::open(db), Ok)?;
                        let scores = index.insert(opened).scores(phrase)?;
                        if !term.negated {
                            matches.add(&scores);
                        }
                        scores.iter().positions(|&score| score > 0.0).collect()
                    }
                };
                if term.negated {
                    pages.symmetric_difference_with(&everything);
                }
                any.union_with(&pages);
            }
            matches.pages.intersect_with(&any);
        }
        Ok(matches)
    }

    fn add(&mut self, scores: &[f32]) {
        let sums = self.scores.get_or_insert_with(|| vec![0.0; scores.len()]);
        sums.iter_mut().zip(scores).for_each(|(sum, score)| *sum += score);
    }
}
