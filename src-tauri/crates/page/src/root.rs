//! The places in which a browser keeps its bookmarks, above the owner's folders.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Firefox's menu has no entry: it is where a bookmark goes that says nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum BrowserRoot {
    Bar,
    Other,
    Mobile,
}

impl BrowserRoot {
    pub const ALL: [Self; 3] = [Self::Bar, Self::Other, Self::Mobile];

    pub fn name(self) -> &'static str {
        match self {
            Self::Bar => "bar",
            Self::Other => "other",
            Self::Mobile => "mobile",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|root| root.name() == name)
    }
}
