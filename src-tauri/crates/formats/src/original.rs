//! What a page was before it was made to fit another program.
//!
//! It rides in an attribute or key that other programs pass over, so that reading the export back
//! changes nothing: no second spelling of a tag, and no page turned private.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::{Deserialize, Serialize};
use tagloom_page::{BrowserRoot, Page};

/// Holds only the parts that were written differently.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Original {
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tags: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    folders: Option<Vec<Vec<String>>>,
    /// A folder may be written into the root that other pages have for it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    roots: BTreeMap<String, BrowserRoot>,
    /// Every page that is not shared is written as private. This tells which really are.
    #[serde(skip_serializing_if = "Not::not")]
    private: bool,
    #[serde(skip_serializing_if = "Not::not")]
    intranet: bool,
}

impl Original {
    pub fn of(page: &Page, fitted: &Page) -> Self {
        fn if_changed<T: Clone + PartialEq>(was: &T, is: &T) -> Option<T> {
            (was != is).then(|| was.clone())
        }
        Self {
            title: if_changed(&page.title, &fitted.title),
            description: if_changed(&page.description, &fitted.description),
            notes: if_changed(&page.notes, &fitted.notes),
            tags: if_changed(&page.tags, &fitted.tags),
            folders: if_changed(&page.folders, &fitted.folders),
            roots: page.browser_roots.clone(),
            private: page.private,
            intranet: page.intranet,
        }
    }

    /// The tags as the owner spells them.
    pub fn tags<'a>(&'a self, fitted: &'a Page) -> &'a [String] {
        self.tags.as_ref().unwrap_or(&fitted.tags)
    }

    /// For a copy in a tag's folder, whose name must not pass for a further spelling of the tag.
    pub fn for_tag_folder(&self) -> Self {
        let folders = self.tags.as_ref().map(|_| Vec::new());
        Self { folders, roots: BTreeMap::new(), ..self.clone() }
    }

    pub fn restore(self, read: Page) -> Page {
        Page {
            title: self.title.unwrap_or(read.title),
            description: self.description.unwrap_or(read.description),
            notes: self.notes.unwrap_or(read.notes),
            tags: self.tags.unwrap_or(read.tags),
            folders: self.folders.unwrap_or(read.folders),
            browser_roots: self.roots,
            private: self.private,
            intranet: self.intranet,
            ..read
        }
    }
}
