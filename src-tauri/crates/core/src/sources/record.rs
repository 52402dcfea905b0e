//! What a source says of one page. Several of its bookmarks may be that page.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Not;

use serde::{Deserialize, Serialize};
use tagloom_page::{Origin, tag};

use super::Bookmark;

/// Everything but the tags.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Fields {
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub ids: BTreeSet<String>,
    pub url: String,
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub description: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub notes: String,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub folders: BTreeSet<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub added: Option<i64>,
    #[serde(skip_serializing_if = "Not::not")]
    pub read_later: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub archived: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub favorite: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub private: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub shared: bool,
}

/// A page as it is listed now.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Listed {
    pub fields: Fields,
    /// By key.
    pub tags: BTreeMap<String, (String, Origin)>,
}

/// A page as it was listed last, with what has been sent since.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Record {
    pub fields: Fields,
    pub tags: BTreeSet<Pairing>,
    pub gone: bool,
    pub in_doubt: BTreeSet<String>,
    pub dropped: BTreeSet<String>,
}

/// A tag at the source and the library's tag that it stands for.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pairing {
    /// A key. Empty if the source would not let the tag go.
    pub here: String,
    /// As stored. Empty if the source would not take the tag.
    pub there: String,
}

impl Listed {
    pub fn of(Bookmark { id, page }: &Bookmark) -> Self {
        let entry = |name: &String| {
            tag::tidy(name).map(|tidy| (tag::key(&tidy), (tidy, page.origin_of(name))))
        };
        let fields = Fields {
            ids: Some(id.clone()).into_iter().filter(|id| !id.is_empty()).collect(),
            url: page.url.clone(),
            title: page.title.clone(),
            description: page.description.clone(),
            notes: page.notes.clone(),
            folders: page.folders.iter().filter(|path| !path.is_empty()).cloned().collect(),
            added: page.added.map(jiff::Timestamp::as_second),
            read_later: page.read_later,
            archived: page.archived,
            favorite: page.favorite,
            private: page.private,
            shared: page.shared,
        };
        Self { fields, tags: page.tags.iter().filter_map(entry).collect() }
    }

    /// Takes in another bookmark of the same page.
    pub fn absorb(&mut self, other: Self) {
        let (ours, theirs) = (&mut self.fields, other.fields);
        for (text, other) in [
            (&mut ours.title, theirs.title),
            (&mut ours.description, theirs.description),
            (&mut ours.notes, theirs.notes),
        ] {
            if text.is_empty() {
                *text = other;
            }
        }
        ours.ids.extend(theirs.ids);
        ours.folders.extend(theirs.folders);
        ours.added = ours.added.into_iter().chain(theirs.added).min();
        ours.read_later |= theirs.read_later;
        ours.archived |= theirs.archived;
        ours.favorite |= theirs.favorite;
        ours.private |= theirs.private;
        ours.shared &= theirs.shared;
        for (key, tag) in other.tags {
            self.tags.entry(key).or_insert(tag);
        }
    }
}

impl Record {
    /// The listing that would hold no news.
    pub fn as_listed(&self) -> Listed {
        let names = self.tags.iter().map(|it| &it.there).filter(|name| !name.is_empty());
        let tags = names.map(|name| (tag::key(name), (name.clone(), Origin::Imported)));
        Listed { fields: self.fields.clone(), tags: tags.collect() }
    }

    /// The keys of the tags that the source has.
    pub fn keys_there(&self) -> BTreeSet<String> {
        self.tags.iter().filter(|it| !it.there.is_empty()).map(|it| tag::key(&it.there)).collect()
    }

    pub fn agrees_with(&self, listed: &Listed) -> bool {
        !self.gone
            && self.in_doubt.is_empty()
            && self.fields == listed.fields
            && self.keys_there().iter().eq(listed.tags.keys())
    }
}
