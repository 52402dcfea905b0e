//! Which pages a review covers.

use rusqlite::Connection;
use serde::Deserialize;
use ts_rs::TS;

use super::store;
use crate::search::{self, Sort};
use crate::{PageId, Result};

/// The default is the backlog: every page whose tags the owner has not weighed as a whole. A tag from
/// a rule, a bulk accept, a review by tag or `autotag` leaves a page in it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "ReviewScope")]
pub struct Scope {
    /// Any search.
    pub query: String,
    /// Also the pages that the owner has tagged.
    pub tagged: bool,
}

impl Scope {
    /// The pages that wait for a decision, and those that have had one; each newest first.
    pub(crate) fn pages(&self, db: &Connection) -> Result<(Vec<PageId>, Vec<PageId>)> {
        let finished = store::finished(db)?;
        Ok(self.all_pages(db)?.into_iter().partition(|page| !finished.contains(page)))
    }

    /// Newest first, whether they wait or not.
    pub(super) fn all_pages(&self, db: &Connection) -> Result<Vec<PageId>> {
        let mut pages = search::find_in(db, &self.query, Sort::Newest)?;
        let eligible = store::live(db, self.tagged)?;
        pages.retain(|page| eligible.contains(page));
        Ok(pages)
    }
}
