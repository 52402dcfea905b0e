//! Finding pages.
//!
//! Each term of a query becomes a set of page ids, and the sets are combined here. No text of the
//! user's is ever spliced into SQL, and no query can be malformed.

mod facets;
mod highlight;
mod query;
pub(crate) mod store;
mod words;

pub use facets::{FolderCount, Totals, folders, tags_of, totals};
use fixedbitset::FixedBitSet;
pub use highlight::{Hit, Span, hits};
use query::{Filter, Query, State};
pub use query::{folder_term, tag_term};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
pub(crate) use words::is_unspaced;

use crate::{Library, PageId, Result};

/// Scoring costs about a microsecond a match; past this many, matches are ranked by where the words are.
const MAX_SCORED: usize = 5000;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Sort {
    /// Best match first; newest first where the query has no words.
    #[default]
    Relevance,
    Newest,
    Oldest,
    Title,
    Site,
}

/// Every page that matches, in order. The empty query matches all pages outside the trash.
pub fn find(library: &Library, query: &str, sort: Sort) -> Result<Vec<PageId>> {
    library.read(|db| find_in(db, query, sort))
}

pub(crate) fn find_in(db: &Connection, query: &str, sort: Sort) -> Result<Vec<PageId>> {
    let query = Query::parse(query);
    let matches = matching(db, &query)?;
    let mut pages = store::sorted(db, &matches, sort)?;
    let phrases = query.wanted_phrases();
    if sort == Sort::Relevance && !phrases.is_empty() {
        if pages.len() <= MAX_SCORED {
            let scores = store::scores(db, &phrases, &pages)?;
            let score = |page: &PageId| scores.get(page).copied().unwrap_or(0.0);
            pages.sort_by(|a, b| score(b).total_cmp(&score(a)));
        } else {
            let prominent = store::prominent(db, &phrases)?;
            pages.sort_by_key(|&page| !prominent.contains(page as usize));
        }
    }
    Ok(pages)
}

/// The result may also hold ids that no page has.
fn matching(db: &Connection, query: &Query) -> Result<FixedBitSet> {
    let mut everything = FixedBitSet::with_capacity(store::id_limit(db)?);
    everything.insert_range(..);
    let mut matches = everything.clone();
    if !query.asks_for_trash() {
        matches.difference_with(&store::matching(db, &Filter::State(State::Trashed))?);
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
