//! A short log of which pages each write touched, from which state held in memory catches up.

use rusqlite::Connection;

use super::sql::{self, Json};
use crate::{PageId, Result};

const KEPT: i64 = 1000;

pub(crate) fn latest(db: &Connection) -> Result<i64> {
    Ok(db
        .prepare_cached("SELECT coalesce(max(id), 0) FROM cache_revisions")?
        .query_row([], |row| row.get(0))?)
}

/// `pages` is sorted.
pub(super) fn append(db: &Connection, pages: &[PageId]) -> Result<()> {
    let ranges: Vec<_> =
        pages.chunk_by(|a, b| a + 1 == *b).map(|run| (run[0], run[run.len() - 1])).collect();
    db.execute("INSERT INTO cache_revisions (page_ranges) VALUES (?)", [Json(ranges)])?;
    db.execute("DELETE FROM cache_revisions WHERE id <= ?", [db.last_insert_rowid() - KEPT])?;
    Ok(())
}

/// Breaks the log, so that whoever last read it at `revision` or before starts afresh.
pub(super) fn restart_after(db: &Connection, revision: i64) -> Result<()> {
    let next = latest(db)?.max(revision) + KEPT;
    db.execute("DELETE FROM cache_revisions", [])?;
    db.execute("INSERT INTO cache_revisions VALUES (?, '[]')", [next])?;
    Ok(())
}

/// The pages touched after `revision`, in order of id, or `None` if the log no longer reaches back that far.
pub(crate) fn touched_since(db: &Connection, revision: i64) -> Result<Option<Vec<PageId>>> {
    let writes: Vec<Json<Vec<(PageId, PageId)>>> =
        sql::column(db, "SELECT page_ranges FROM cache_revisions WHERE id > ?", [revision])?;
    if revision + writes.len() as i64 != latest(db)? {
        return Ok(None);
    }
    let mut pages: Vec<_> =
        writes.into_iter().flat_map(|ranges| ranges.0).flat_map(|(from, to)| from..=to).collect();
    pages.sort_unstable();
    pages.dedup();
    Ok(Some(pages))
}
