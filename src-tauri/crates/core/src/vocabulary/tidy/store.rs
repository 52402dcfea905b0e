//! The SQL for how tags are used.

use rusqlite::Connection;

use crate::library::sql;
use crate::tagging::store::TagId;
use crate::{PageId, Result};

pub(super) fn names(db: &Connection) -> Result<Vec<(TagId, String)>> {
    sql::rows(db, "SELECT id, name FROM tags", [], |row| row.try_into())
}

/// Each tag on a page outside the trash, in order of page.
pub(super) fn placings(db: &Connection) -> Result<Vec<(PageId, TagId)>> {
    let select = "SELECT page_id, tag_id FROM page_tags
                  WHERE page_id NOT IN (SELECT id FROM pages WHERE trashed IS NOT NULL) ORDER BY page_id";
    sql::rows(db, select, [], |row| row.try_into())
}

pub(super) fn titles(db: &Connection) -> Result<Vec<(PageId, String)>> {
    sql::rows(db, "SELECT id, title FROM pages WHERE trashed IS NULL", [], |row| row.try_into())
}
