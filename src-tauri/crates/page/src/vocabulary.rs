//! The owner's standing decisions, which belong to no one page.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Travels under the key `vocabulary` on the first line of a JSON Lines export.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Vocabulary {
    pub aliases: Vec<Alias>,
    pub never_suggest: Vec<String>,
    pub rules: Vec<Rule>,
    /// Tags that imports leave out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub deleted: Vec<String>,
    /// Pairs of tags that only look alike, and are not to be proposed for merging.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub distinct: Vec<[String; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub searches: Vec<Search>,
}

/// A saved search.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    pub name: String,
    pub query: String,
    pub sort: String,
}

impl Vocabulary {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// Another name for a tag: wherever `alias` turns up, `tag` is used instead.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Alias {
    pub alias: String,
    pub tag: String,
}

/// Gives `tag` to every page whose `field` matches `pattern`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Rule {
    pub field: RuleField,
    pub pattern: String,
    pub tag: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum RuleField {
    Host,
    Path,
    Title,
    Folder,
}

impl RuleField {
    pub const ALL: [Self; 4] = [Self::Host, Self::Path, Self::Title, Self::Folder];

    pub fn name(self) -> &'static str {
        match self {
            Self::Host => "host",
            Self::Path => "path",
            Self::Title => "title",
            Self::Folder => "folder",
        }
    }
}
