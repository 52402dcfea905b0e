//! Finding pages.
//!
//! Each term of a query becomes a set of page ids, and the sets are combined here. No text of the
//! user's is ever spliced into SQL. [`find`] refuses a term that is empty or not understood, since what
//! it finds may be changed or exported; [`browse`] passes over it.

mod facets;
mod filter;
mod finder;
mod highlight;
mod query;
pub(crate) mod store;
mod words;

pub use facets::{FolderCount, Totals, folders, is_empty, tags_of, totals};
use filter::{Filter, State};
pub use finder::Finder;
use fixedbitset::FixedBitSet;
use foldhash::HashMap;
pub use highlight::{Hit, Span, hits};
use query::Query;
pub use query::{Handling, Unclear, folder_term, tag_term};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
pub(crate) use words::is_unspaced;

use crate::{Library, PageId, Result};

/// Scoring costs about a microsecond a match; past this many, matches are ranked by where the words are.
const MAX_SCORED: usize = 5000;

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
    let mut pages = sorted(&matching(db, query)?)?;
    if sort != Sort::Relevance {
        return Ok(pages);
    }
    let phrases = query.wanted_phrases();
    if phrases.is_empty() {
        if let Some(listed) = query.listed_ids() {
            let places: HashMap<PageId, usize> = listed.iter().copied().zip(0..).collect();
            pages.sort_by_key(|page| places.get(page).copied().unwrap_or(usize::MAX));
        }
    } else if pages.len() <= MAX_SCORED {
        let scores = store::scores(db, &phrases, &pages)?;
        let score = |page: &PageId| scores.get(page).copied().unwrap_or(0.0);
        pages.sort_by(|a, b| score(b).total_cmp(&score(a)));
    } else {
        let prominent = store::prominent(db, &phrases)?;
        pages.sort_by_key(|&page| !prominent.contains(page as usize));
    }
    Ok(pages)
}

/// The result may also hold ids that no page has.
fn matching(db: &Connection, query: &Query) -> Result<FixedBitSet> {
    let mut everything = FixedBitSet::with_capacity(store::id_limit(db)?);
    everything.insert_range(..);
    let mut matches = everything.clone();
    if !query.asks_for_trash() {
        matches.difference_with(&store::matching(db, &Filter::State(State::TRASHED))?);
    }
    for alternatives in &query.clauses {
        let mut any = FixedBitSet::new();
        for term in alternatives {
            let mut pages = store::matching(db, &term.filter)?;
            if term.negated {
                pages.symmetric_difference_with(&everything);
            }
            any.union_with(&pages);
        }
        matches.intersect_with(&any);
    }
    Ok(matches)
}
