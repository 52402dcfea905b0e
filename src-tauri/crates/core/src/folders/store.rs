//! The SQL for folders.

use std::collections::BTreeMap;

use rusqlite::Connection;

use crate::library::sql::{self, Json};
use crate::{PageId, Result};

/// Each folder's path with the pages directly in it, in order of path and of id.
pub(super) fn contents(
    db: &Connection,
    with_trash: bool,
) -> Result<BTreeMap<Vec<String>, Vec<PageId>>> {
    let select = "
        SELECT path, json_group_array(page_id) FROM page_folders JOIN folders ON folders.id = folder_id
        WHERE ? OR page_id NOT IN (SELECT id FROM pages WHERE trashed IS NOT NULL) GROUP BY folder_id";
    let rows = sql::rows(db, select, [with_trash], |row| {
        let (Json(path), Json::<Vec<PageId>>(mut pages)) = row.try_into()?;
        pages.sort_unstable();
        Ok((path, pages))
    })?;
    Ok(rows.into_iter().collect())
}

/// Puts the pages' new top folder where the browser had their old one, such as on its bar.
pub(super) fn pass_on_root(db: &Connection, pages: &[PageId], old: &str, new: &str) -> Result<()> {
    let insert = "INSERT OR IGNORE INTO page_roots SELECT page_id, ?, root FROM page_roots
                  WHERE folder = ? AND page_id IN (SELECT value FROM json_each(?))";
    sql::run(db, insert, (new, old, Json(pages))).map(drop)
}
