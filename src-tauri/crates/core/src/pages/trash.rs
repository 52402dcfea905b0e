//! The trash, and deleting for good.

use super::{PageId, store};
use crate::wording::count;
use crate::{Library, Result, history, search, suggest};

/// Returns how many pages went.
pub fn trash(library: &mut Library, ids: &[PageId]) -> Result<usize> {
    library.change(&format!("Move {} to the trash", count(ids.len(), "page")), |writer| {
        store::set_trashed(writer, ids, true)
    })
}

/// Returns how many pages came back.
pub fn restore(library: &mut Library, ids: &[PageId]) -> Result<usize> {
    library.change(&format!("Restore {}", count(ids.len(), "page")), |writer| {
        store::set_trashed(writer, ids, false)
    })
}

/// Deletes the pages in the trash for good: from the caches, the undo history and the file's free
/// space too, with the tag and folder names that only they had. Only a digest of each address stays, so that an import cannot bring them back.
pub fn empty_trash(library: &mut Library) -> Result<usize> {
    let purged = library.write(|writer| {
        let ids = store::trashed_ids(writer)?;
        history::purge(writer, &ids, || store::purge(writer, &ids))?;
        ids.iter().for_each(|&id| writer.touch(id));
        if !ids.is_empty() {
            suggest::store::outdate_indexes(writer)?;
        }
        Ok(ids.len())
    })?;
    if purged > 0 {
        library.write(|writer| search::index::compact(writer))?;
        library.flush_log()?;
        suggest::discard_saved_index(library.path())?;
    }
    Ok(purged)
}
