//! The SQL for the marks that reviews leave on pages.

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use rusqlite::Connection;

use crate::library::sql::{self, Json};
use crate::{PageId, Result};

const LIVE: &str = "id NOT IN (SELECT id FROM pages WHERE trashed IS NOT NULL)";
/// The owner has chosen none of the page's tags.
const UNJUDGED: &str =
    "NOT EXISTS (SELECT 1 FROM page_tags WHERE page_id = id AND is_judgement(origin))";

pub(crate) fn finish(db: &Connection, page: PageId) -> Result<()> {
    let finish = "INSERT INTO reviews VALUES (?, true)
                  ON CONFLICT DO UPDATE SET finished = true WHERE NOT finished";
    sql::run(db, finish, [page]).map(drop)
}

/// Call it before giving a page a tag without weighing its others, so that it stays in the queue.
pub(crate) fn keep_waiting(db: &Connection, page: PageId) -> Result<()> {
    let begin = format!(
        "INSERT OR IGNORE INTO reviews SELECT id, false FROM pages WHERE id = ? AND {UNJUDGED}"
    );
    sql::run(db, &begin, [page]).map(drop)
}

pub(super) fn reopen(db: &Connection, pages: &[PageId]) -> Result<usize> {
    let reopen =
        "DELETE FROM reviews WHERE finished AND page_id IN (SELECT value FROM json_each(?))";
    sql::run(db, reopen, [Json(pages)])
}

/// The pages outside the trash whose review is finished.
pub(super) fn finished(db: &Connection) -> Result<HashSet<PageId>> {
    let select =
        format!("SELECT id FROM (SELECT page_id AS id FROM reviews WHERE finished) WHERE {LIVE}");
    Ok(sql::column(db, &select, [])?.into_iter().collect())
}

/// The pages outside the trash: all of them, or those that have no tags of the owner's or only some.
pub(super) fn live(db: &Connection, also_tagged: bool) -> Result<HashSet<PageId>> {
    let select = format!(
        "SELECT id FROM pages WHERE {LIVE}
         AND (? OR id IN (SELECT page_id FROM reviews WHERE NOT finished) OR {UNJUDGED})"
    );
    Ok(sql::column(db, &select, [also_tagged])?.into_iter().collect())
}

pub(super) fn is_finished(db: &Connection, page: PageId) -> Result<bool> {
    Ok(sql::value(db, "SELECT finished FROM reviews WHERE page_id = ?", [page])?.unwrap_or(false))
}

/// Counts the pages of which [`tagloom_page::Page::is_fully_tagged`] is false.
pub(super) fn backlog(db: &Connection) -> Result<u32> {
    let count = format!(
        "SELECT count(*) FROM pages WHERE {LIVE}
         AND coalesce((SELECT NOT finished FROM reviews WHERE page_id = id), {UNJUDGED})"
    );
    Ok(sql::value(db, &count, [])?.unwrap_or(0))
}

/// The tags that `autotag` gave these pages, for those that have any.
pub(super) fn automatic_tags(
    db: &Connection,
    pages: &[PageId],
) -> Result<HashMap<PageId, Vec<String>>> {
    let select = "SELECT page_id, name FROM page_tags JOIN tags ON tags.id = tag_id
                  WHERE origin = 'auto' AND page_id IN (SELECT value FROM json_each(?))";
    let rows: Vec<(PageId, String)> = sql::rows(db, select, [Json(pages)], |row| row.try_into())?;
    Ok(rows.into_iter().into_group_map().into_iter().collect())
}
