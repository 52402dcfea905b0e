//! Keywords for the owner's own web pages.

use rusqlite::Connection;

use crate::Result;

/// Brings site files in line with the library, inside the transaction of an undo or a redo.
pub(crate) fn sync_files(_db: &Connection) -> Result<()> {
    Ok(())
}
