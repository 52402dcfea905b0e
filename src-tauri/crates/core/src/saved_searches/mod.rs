//! Searches kept under a name.

mod store;

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use tagloom_page::{Search, tag};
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

/// The saved searches as an export carries them.
pub(crate) fn exported(db: &Connection) -> Result<Vec<Search>> {
    Ok(serde_json::from_value(serde_json::to_value(store::saved_searches(db)?)?)?)
}

/// Saves those of an import's searches that the library has never had.
pub(crate) fn take(db: &Connection, searches: &[Search]) -> Result<()> {
    for Search { name, query, sort } in searches {
        if !store::has_had(db, &key(name))? {
            let sort = serde_json::from_value(sort.as_str().into()).unwrap_or(Sort::Relevance);
            store::save_search(db, &key(name), name, query, sort)?;
        }
    }
    Ok(())
}

fn key(name: &str) -> String {
    tag::key(name.trim())
}
