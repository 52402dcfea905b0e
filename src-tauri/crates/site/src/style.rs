//! Where a site keeps its keywords, and how it writes a list of them.

use std::cmp::Reverse;
use std::fmt;

use itertools::Itertools;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Syntax {
    Yaml,
    Toml,
    Json,
    /// JavaScript.
    Script,
}

/// A place in front matter.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Place {
    /// A field, perhaps inside a table: `keywords`, `extra.keywords`.
    Field { table: Option<String>, key: String },
    /// A meta tag in the `head` list, as `{tag: meta, attrs: {…}}` (Starlight).
    HeadTable,
    /// A meta tag in the `head` list, as `[meta, {…}]` (VitePress).
    HeadPair,
    /// `myst.html_meta.keywords` (Sphinx).
    HtmlMeta,
}

impl Place {
    /// The field called `key` or `table.key`, if that is a name that needs no quoting.
    pub fn named(name: &str) -> Option<Self> {
        let (table, key) = name.split_once('.').map_or((None, name), |(t, key)| (Some(t), key));
        let is_bare = |name: &str| {
            name.starts_with(|c: char| c.is_ascii_alphabetic())
                && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-')
        };
        (table.is_none_or(is_bare) && is_bare(key)).then(|| Self::field(table, key))
    }

    pub(crate) fn field(table: Option<&str>, key: &str) -> Self {
        Self::Field { table: table.map(str::to_owned), key: key.to_owned() }
    }

    pub(crate) fn keywords() -> Self {
        Self::field(None, "keywords")
    }

    /// The keys that lead to it, from the top.
    pub(crate) fn names(&self) -> Vec<&str> {
        match self {
            Self::Field { table, key } => table.iter().chain([key]).map(String::as_str).collect(),
            Self::HeadTable | Self::HeadPair => vec!["head"],
            Self::HtmlMeta => vec!["myst", "html_meta", "keywords"],
        }
    }

    pub(crate) fn is_tags(&self) -> bool {
        matches!(self, Self::Field { key, .. } if key.eq_ignore_ascii_case("tags"))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.names().join("."))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Shape {
    /// `[a, b]`, or `[ a, b ]` when padded.
    Inline { padded: bool },
    /// An item to a line, indented this much further than the key.
    Lines { indent: usize },
    /// One string: `a, b`.
    Commas,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Quote {
    None,
    Double,
    Single,
    /// YAML's `|` and `>`.
    Block,
}

/// Habits of a page or a whole site. Each is `None` where nothing shows it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Style {
    pub syntax: Option<Syntax>,
    pub place: Option<Place>,
    pub shape: Option<Shape>,
    pub quote: Option<Quote>,
    pub separator: Option<&'static str>,
}

impl Style {
    pub(crate) fn at(place: Place) -> Self {
        Self { place: Some(place), ..Self::default() }
    }

    /// The commonest of each habit.
    pub fn usual(styles: &[&Self]) -> Self {
        let shape = commonest(styles.iter().filter_map(|style| style.shape));
        // Quotes round a whole string say nothing about the items of a list.
        let alike = || styles.iter().filter(|style| style.shape == shape);
        Self {
            syntax: commonest(styles.iter().filter_map(|style| style.syntax)),
            place: commonest(styles.iter().filter_map(|style| style.place.clone())),
            shape,
            quote: commonest(alike().filter_map(|style| style.quote)),
            separator: commonest(alike().filter_map(|style| style.separator)),
        }
    }

    /// These habits, and those of `other` where these say nothing.
    pub fn or(self, other: Self) -> Self {
        Self {
            syntax: self.syntax.or(other.syntax),
            place: self.place.or(other.place),
            shape: self.shape.or(other.shape),
            quote: self.quote.or(other.quote),
            separator: self.separator.or(other.separator),
        }
    }

    pub(crate) fn separator(&self) -> &'static str {
        self.separator.unwrap_or(", ")
    }
}

pub(crate) fn commonest<T: Ord + std::hash::Hash>(values: impl Iterator<Item = T>) -> Option<T> {
    let counted = values.counts().into_iter().map(|(value, count)| (Reverse(count), value));
    counted.min().map(|(_, value)| value)
}
