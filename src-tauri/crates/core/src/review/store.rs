//! The SQL for the marks that reviews leave on pages.

use foldhash::HashSet;
use rusqlite::Connection;

use crate::library::sql::{self, Json};
use crate::{PageId, Result};

pub(super) fn finish(db: &Connection, page: PageId) -> Result<()> {
    let finish = "INSERT INTO reviews VALUES (?, true)
                  ON CONFLICT DO UPDATE SET finished = true WHERE NOT finished";
    sql::run(db, finish, [page]).map(drop)
}

pub(super) fn begin_if_untagged(db: &Connection, page: PageId) -> Result<()> {
    let begin = "INSERT OR IGNORE INTO reviews SELECT id, false FROM pages
                 WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM page_tags WHERE page_id = ?1)";
    sql::run(db, begin, [page]).map(drop)
}

pub(super) fn reopen(db: &Connection, pages: &[PageId]) -> Result<usize> {
    let reopen =
        "DELETE FROM reviews WHERE finished AND page_id IN (SELECT value FROM json_each(?))";
    sql::run(db, reopen, [Json(pages)])
}

/// The pages outside the trash whose review is finished, or else begun.
pub(super) fn marked(db: &Connection, finished: bool) -> Result<HashSet<PageId>> {
    let select = "SELECT page_id FROM reviews WHERE finished = ?
                  AND page_id NOT IN (SELECT id FROM pages WHERE trashed IS NOT NULL)";
    Ok(sql::column(db, select, [finished])?.into_iter().collect())
}

/// The pages outside the trash: all of them, or those without tags.
pub(super) fn live(db: &Connection, also_tagged: bool) -> Result<HashSet<PageId>> {
    let select = "SELECT id FROM pages WHERE trashed IS NULL
                  AND (? OR NOT EXISTS (SELECT 1 FROM page_tags WHERE page_id = id))";
    Ok(sql::column(db, select, [also_tagged])?.into_iter().collect())
}

pub(super) fn is_finished(db: &Connection, page: PageId) -> Result<bool> {
    Ok(sql::value(db, "SELECT finished FROM reviews WHERE page_id = ?", [page])?.unwrap_or(false))
}

/// Counted by subtraction, which reads only indexes.
pub(super) fn backlog(db: &Connection) -> Result<u32> {
    let count = "
        SELECT (SELECT count(*) FROM pages)
             - (SELECT count(*) FROM (SELECT DISTINCT page_id FROM page_tags))
             - (SELECT count(*) FROM (SELECT page_id AS id FROM reviews WHERE finished
                                      UNION SELECT id FROM pages WHERE trashed IS NOT NULL)
                WHERE NOT EXISTS (SELECT 1 FROM page_tags WHERE page_id = id))";
    Ok(sql::value(db, count, [])?.unwrap_or(0))
}
