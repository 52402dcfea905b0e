//! The bookmarks: saving, reading, editing, merging and deleting them.

mod combine;
mod edit;
mod field;
mod intake;
pub(crate) mod store;
mod trash;

pub(crate) use combine::{Arrival, combine, is_teaser};
pub use edit::{NewPage, PageEdit, Saved, add, edit, merge, typed_address};
pub(crate) use edit::{refile, save};
pub use field::Field;
pub(crate) use intake::Intake;
pub use intake::Outcome;
use serde::Serialize;
use tagloom_page::{Page, address};
pub use trash::{empty_trash, restore, trash};
use ts_rs::TS;

use crate::{Error, Library, Result};

pub type PageId = i64;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct SavedPage {
    pub id: PageId,
    pub trashed: bool,
    #[serde(flatten)]
    pub page: Page,
}

/// How much of a page to read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Its own fields and its tags: enough to list it.
    Listing,
    /// Without text, links, keywords and language, which can be large.
    Summary,
    Full,
    /// Also its icon and browser roots, how it last answered, and the pages that it is kept apart from.
    Export,
}

/// The page at this address, or that once had it. It may be in the trash.
pub fn find(library: &Library, url: &str) -> Result<Option<PageId>> {
    library.read(|db| match store::find(db, &address::key(url))? {
        Some(id) => Ok(Some(id)),
        None => typed_address(url).map_or(Ok(None), |url| store::find(db, &address::key(&url))),
    })
}

/// Like [`find`], for a command that cannot go on without the page, outside the trash.
pub fn require(library: &Library, url: &str) -> Result<PageId> {
    let id = find(library, url)?
        .ok_or_else(|| Error::not_found(format!("{url} is not in the library.")))?;
    if library.read(|db| store::get(db, id, Detail::Summary))?.trashed {
        return Err(Error::not_found(format!("{url} is in the trash. Restore it first.")));
    }
    Ok(id)
}

pub fn get(library: &Library, id: PageId) -> Result<SavedPage> {
    library.read(|db| store::get(db, id, Detail::Full))
}

/// Like [`get`], without what [`Detail::Summary`] leaves out.
pub fn summary(library: &Library, id: PageId) -> Result<SavedPage> {
    library.read(|db| store::get(db, id, Detail::Summary))
}

/// Every page outside the trash, in the order in which they entered the library.
pub fn all(library: &Library) -> Result<Vec<PageId>> {
    library.read(store::live_ids)
}

/// Hands these pages to `visit` in the order given, from one snapshot and in bounded memory.
/// Ids that no longer exist are passed over.
pub fn for_each(
    library: &Library,
    ids: &[PageId],
    detail: Detail,
    visit: impl FnMut(SavedPage) -> Result<()>,
) -> Result<()> {
    library.read(|db| store::for_each(db, ids, detail, visit))
}
