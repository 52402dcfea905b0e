//! What a source says of its bookmarks, and what it is asked to change.

use foldhash::HashSet;
use serde::{Deserialize, Serialize};
use tagloom_page::{Page, tag};
use ts_rs::TS;

/// A bookmark as its source has it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Bookmark {
    /// Empty where the source has no ids.
    pub id: String,
    pub page: Page,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Listing {
    pub bookmarks: Vec<Bookmark>,
    /// Whether these are all, so that any other is gone.
    pub is_complete: bool,
}

/// Tags to put on a bookmark and to take off it, spelled for its source.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TagChange {
    pub add: Vec<String>,
    pub remove: Vec<String>,
}

impl TagChange {
    pub fn is_empty(&self) -> bool {
        self.add.is_empty() && self.remove.is_empty()
    }

    /// What is left to do to a bookmark that has these tags, with removals in its own letter case.
    pub(crate) fn narrowed_to(&self, tags: &[String]) -> Self {
        let key = |name: &String| tag::key(&tag::tidy(name).unwrap_or_default());
        let present: HashSet<String> = tags.iter().map(key).collect();
        let unwanted: HashSet<String> = self.remove.iter().map(key).collect();
        Self {
            add: self.add.iter().filter(|name| !present.contains(&key(name))).cloned().collect(),
            remove: tags.iter().filter(|name| unwanted.contains(&key(name))).cloned().collect(),
        }
    }

    /// For a change that was narrowed to these tags.
    pub(crate) fn applied_to(&self, tags: &[String]) -> Vec<String> {
        tags.iter().filter(|name| !self.remove.contains(name)).chain(&self.add).cloned().collect()
    }
}
