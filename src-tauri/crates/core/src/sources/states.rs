//! How pages stand with their sources, for searches.

use rusqlite::Connection;

use super::outbox::waiting_for;
use super::record::{Fields, Listed};
use super::{Bookmark, store};
use crate::pages::{self, Detail};
use crate::wording::count;
use crate::{Library, PageId, Result};

/// The search for the inbox.
pub const NEW: &str = "is:new";
/// The search for the pages that their sources no longer have.
pub const GONE: &str = "is:gone";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum State {
    /// Brought by a source after its first look, and not yet dealt with.
    New,
    /// A source has lost it, and no other has it. An export cannot vouch against a living source.
    Gone,
    /// A change to it waits to be sent.
    Unsent,
    /// It differs from what some source last said of it, or no source has it.
    Changed,
}

pub(crate) fn pages_in(db: &Connection, state: State) -> Result<Vec<PageId>> {
    let mut found = Vec::new();
    match state {
        State::New => return store::inbox(db),
        State::Gone => return store::gone(db),
        State::Unsent => {
            for source in store::sources(db)? {
                found.extend(waiting_for(db, &source)?.into_iter().map(|change| change.page));
            }
        }
        State::Changed => {
            found = store::without_source(db)?;
            for source in store::sources(db)? {
                found.extend(store::with_other_tags(db, source.id)?);
            }
            pages::store::for_each(db, &store::edited(db)?, Detail::Summary, |saved| {
                let here = Listed::of(&Bookmark { page: saved.page, ..Bookmark::default() }).fields;
                let differs = |there: Fields| {
                    let Fields { ids, url, added, shared, .. } = here.clone();
                    here != Fields { ids, url, added, shared, ..there }
                };
                let is_changed = store::fields_everywhere(db, saved.id)?.into_iter().any(differs);
                found.extend(is_changed.then_some(saved.id));
                Ok(())
            })?;
        }
    }
    Ok(found)
}

/// Takes these pages out of the inbox, and returns how many were in it.
pub fn clear_inbox(library: &mut Library, pages: &[PageId]) -> Result<usize> {
    library.change(&format!("Take {} out of the inbox", count(pages.len(), "page")), |writer| {
        store::take_from_inbox(writer, pages)
    })
}

/// Keeps these pages although their sources have lost them, so that they no longer count as gone.
pub fn keep_gone(library: &mut Library, pages: &[PageId]) -> Result<()> {
    library.change(&format!("Keep {}", count(pages.len(), "page")), |writer| {
        store::forget_gone(writer, pages)
    })
}
