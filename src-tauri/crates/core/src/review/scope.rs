//! Which pages a review covers.

use foldhash::HashSet;
use rusqlite::Connection;
use serde::Deserialize;
use ts_rs::TS;

use super::store;
use crate::search::{self, Sort};
use crate::{PageId, Result};

/// The default is the backlog: every page without tags.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "ReviewScope")]
pub struct Scope {
    /// Any search.
    pub query: String,
    /// Also the pages that have tags.
    pub tagged: bool,
}

impl Scope {
    /// The pages that wait for a decision, and those that have had one; each newest first.
    pub(super) fn pages(&self, db: &Connection) -> Result<(Vec<PageId>, Vec<PageId>)> {
        let finished = store::marked(db, true)?;
        let found = self.found(db, &HashSet::default())?;
        Ok(found.into_iter().partition(|page| !finished.contains(page)))
    }

    /// In a review by tag, a page still counts as untagged after its first tag from such a review.
    pub(super) fn pages_by_tag(&self, db: &Connection) -> Result<Vec<PageId>> {
        self.found(db, &store::marked(db, false)?)
    }

    fn found(&self, db: &Connection, as_untagged: &HashSet<PageId>) -> Result<Vec<PageId>> {
        let mut pages = search::find_in(db, &self.query, Sort::Newest)?;
        let eligible = store::live(db, self.tagged)?;
        pages.retain(|page| eligible.contains(page) || as_untagged.contains(page));
        Ok(pages)
    }
}
