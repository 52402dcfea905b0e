//! The page record, which is also one line of Tagloom's JSON Lines format.

use std::collections::BTreeMap;
use std::ops::Not;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::BrowserRoot;

/// Everything that is known of one page. An empty string or list means "not known".
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Page {
    /// As first written; compare through [`crate::address::key`].
    pub url: String,
    pub title: String,
    pub description: String,
    /// The page's main text.
    pub text: String,
    /// The owner's tags.
    pub tags: Vec<String>,
    /// The keywords that the page's author gave it.
    pub keywords: Vec<String>,
    /// Outgoing links of the main text.
    pub links: Vec<String>,
    /// One path for each folder that holds the page.
    pub folders: Vec<Vec<String>>,
    #[ts(as = "Option<String>")]
    pub added: Option<Timestamp>,

    #[serde(skip_serializing_if = "String::is_empty")]
    pub notes: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub highlights: Vec<String>,
    /// The language of the text, as a two-letter code where there is one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub language: String,
    #[serde(skip_serializing_if = "Not::not")]
    pub read_later: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub archived: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub favorite: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub private: bool,
    /// Its source called it public. Only such a page is ever exported as shared.
    #[serde(skip_serializing_if = "Not::not")]
    pub shared: bool,
    /// What is known of it was fetched from a private network.
    #[serde(skip_serializing_if = "Not::not")]
    pub intranet: bool,
    /// Its text or keywords were read from a browser's tab, perhaps behind a sign-in.
    #[serde(skip_serializing_if = "Not::not")]
    pub from_tab: bool,
    /// The site's icon, as a `data:` address.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub icon: String,
    /// Where a browser kept it, by the name of its top folder, or by "" if it was in none.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub browser_roots: BTreeMap<String, BrowserRoot>,
    /// Whether its review is finished, once it has had one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reviewed: Option<bool>,
    /// How each tag came to the page, for those that were not imported.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub origins: BTreeMap<String, Origin>,
    /// Tags that the owner refused or took off.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rejected: Vec<String>,
    /// Addresses that the page had before an edit, and those of duplicates merged into it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub former_urls: Vec<String>,
    /// Where the address redirects to, if a fetch found that it does.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub moved_to: String,
    /// Names of the fields that the owner edited, which imports and fetches leave alone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub edited: Vec<String>,
    #[serde(skip_serializing_if = "Fetched::is_none")]
    pub fetched: Fetched,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_fetch: Option<LastFetch>,
    /// Pages that share one of these numbers are no duplicates of each other, as the owner has said.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub kept_apart: Vec<i64>,
}

/// Which contents a fetch wrote, so that another may replace them. The rest may be the only copy.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Fetched {
    pub text: bool,
    pub keywords: bool,
    pub links: bool,
}

impl Fetched {
    fn is_none(&self) -> bool {
        *self == Self::default()
    }
}

/// How the page's address last answered.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct LastFetch {
    /// `fetched`, `moved`, `dead` or `failed`.
    pub state: String,
    /// Why it brought no text.
    #[serde(default)]
    pub reason: String,
    #[ts(as = "String")]
    pub checked: Timestamp,
}

impl Page {
    /// A page of which only the address is known.
    pub fn at(url: impl Into<String>) -> Self {
        Self { url: url.into(), ..Self::default() }
    }

    /// How `tag`, spelled as in [`Page::tags`], came to the page.
    pub fn origin_of(&self, tag: &str) -> Origin {
        self.origins.get(tag).copied().unwrap_or_default()
    }

    /// The tags that the suggester may learn from.
    pub fn judged_tags(&self) -> impl Iterator<Item = &String> {
        self.tags.iter().filter(|tag| self.origin_of(tag).is_judgement())
    }

    /// Whether the owner has weighed the page as a whole, so that a tag it lacks was not wanted.
    pub fn is_fully_tagged(&self) -> bool {
        self.reviewed.unwrap_or_else(|| self.judged_tags().next().is_some())
    }
}

/// How a tag came to a page.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    #[default]
    Imported,
    Typed,
    Accepted,
    /// Accepted along with many others, unseen. It is the suggester's guess, not the owner's judgement.
    Bulk,
    Rule,
    /// Given by `autotag`, which may take it off again until the owner confirms it.
    Auto,
    /// Another program's guess, such as a service's language model.
    Machine,
}

impl Origin {
    pub const ALL: [Self; 7] = [
        Self::Imported,
        Self::Typed,
        Self::Accepted,
        Self::Bulk,
        Self::Rule,
        Self::Auto,
        Self::Machine,
    ];

    /// Whether the owner chose the tag for this very page. No other tag teaches anything.
    pub fn is_judgement(self) -> bool {
        matches!(self, Self::Imported | Self::Typed | Self::Accepted)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Imported => "imported",
            Self::Typed => "typed",
            Self::Accepted => "accepted",
            Self::Bulk => "bulk",
            Self::Rule => "rule",
            Self::Auto => "auto",
            Self::Machine => "machine",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|origin| origin.name() == name)
    }
}
