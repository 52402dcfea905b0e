//! Searches kept under a name.

mod store;

use serde::{Deserialize, Serialize};
use tagloom_page::tag;
use ts_rs::TS;

use crate::search::Sort;
use crate::{Error, Library, Result};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct SavedSearch {
    pub name: String,
    pub query: String,
    pub sort: Sort,
}

/// In order of name.
pub fn list(library: &Library) -> Result<Vec<SavedSearch>> {
    library.read(store::saved_searches)
}

/// Names match without regard to case.
pub fn get(library: &Library, name: &str) -> Result<SavedSearch> {
    let found = list(library)?.into_iter().find(|saved| key(&saved.name) == key(name));
    found.ok_or_else(|| Error::not_found(format!("No search is saved as “{name}”.")))
}

/// Replaces a search of the same name.
pub fn save(library: &mut Library, search: &SavedSearch) -> Result<()> {
    let (name, query) = (search.name.trim(), search.query.trim());
    if name.is_empty() || query.is_empty() {
        return Err(Error::invalid("A saved search needs a name and something to search for."));
    }
    library.change(&format!("Save the search “{name}”"), |writer| {
        store::save_search(writer, &key(name), name, query, search.sort)
    })
}

pub fn delete(library: &mut Library, name: &str) -> Result<()> {
    let name = get(library, name)?.name;
    library.change(&format!("Delete the saved search “{name}”"), |writer| {
        store::delete_search(writer, &key(&name))
    })
}

fn key(name: &str) -> String {
    tag::key(name.trim())
}
