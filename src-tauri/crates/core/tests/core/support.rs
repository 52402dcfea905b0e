//! A library in a scratch folder.

use std::ops::{Deref, DerefMut};

use tagloom_core::page::Page;
use tagloom_core::pages::{self, Detail, NewPage, SavedPage};
use tagloom_core::search::{self, Sort};
use tagloom_core::{Library, PageId};
use tempfile::TempDir;

pub struct Fixture {
    library: Library,
    pub folder: TempDir,
}

impl Fixture {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            library: Library::open_or_create(&folder.path().join("library.db")).unwrap(),
            folder,
        }
    }

    /// Saves `https://example.org/{path}`.
    pub fn add(&mut self, path: &str, title: &str, tags: &[&str]) -> PageId {
        let page = NewPage {
            url: url(path),
            title: title.into(),
            tags: strings(tags),
            ..NewPage::default()
        };
        pages::add(self, &page).unwrap().id
    }

    pub fn page(&self, id: PageId) -> Page {
        pages::get(self, id).unwrap().page
    }

    pub fn find(&self, query: &str) -> Vec<PageId> {
        search::find(self, query, Sort::Relevance).unwrap()
    }

    /// Every page, in the trash or not, by id.
    pub fn snapshot(&self) -> Vec<SavedPage> {
        let mut ids = self.find("is:trashed or -is:trashed");
        ids.sort_unstable();
        let mut all = Vec::new();
        pages::for_each(self, &ids, Detail::Full, |saved| {
            all.push(saved);
            Ok(())
        })
        .unwrap();
        all
    }
}

impl Deref for Fixture {
    type Target = Library;

    fn deref(&self) -> &Library {
        &self.library
    }
}

impl DerefMut for Fixture {
    fn deref_mut(&mut self) -> &mut Library {
        &mut self.library
    }
}

pub fn url(path: &str) -> String {
    format!("https://example.org/{path}")
}

pub fn strings(items: &[&str]) -> Vec<String> {
    items.iter().map(|&item| item.to_owned()).collect()
}
