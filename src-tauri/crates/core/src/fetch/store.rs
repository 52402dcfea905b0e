//! The SQL for fetching: each page's record, the queue, and the crawled pages.

use rusqlite::{Connection, OptionalExtension};
use tagloom_page::Page;
use tagloom_page::title::is_placeholder;
use tagloom_web::Validators;

use super::verdict::Record;
use super::{Overview, State};
use crate::library::sql::{self, Json};
use crate::{PageId, Result};

pub(super) struct Candidate {
    pub id: PageId,
    pub url: String,
    /// Unless it waits in the queue by the owner's leave.
    pub private: bool,
    /// Unfetched also where only an import told of a move.
    pub state: State,
    pub queued: bool,
}

/// Those of the pages that are outside the trash, in the order given.
pub(super) fn candidates(db: &Connection, ids: &[PageId]) -> Result<Vec<Candidate>> {
    sql::rows(
        db,
        "SELECT pages.id, url, private AND NOT coalesce(though_private, 0),
                iif(checked IS NULL, '', state), queue.id IS NOT NULL
         FROM json_each(?) given CROSS JOIN pages ON pages.id = given.value
         LEFT JOIN fetches ON fetches.page_id = pages.id
         LEFT JOIN cache_fetch_queue queue ON queue.page_id = pages.id WHERE trashed IS NULL",
        [Json(ids)],
        |row| {
            Ok(Candidate {
                id: row.get(0)?,
                url: row.get(1)?,
                private: row.get(2)?,
                state: State::named(row.get_ref(3)?.as_str()?),
                queued: row.get(4)?,
            })
        },
    )
}

pub(super) fn address(db: &Connection, id: PageId) -> Result<Option<String>> {
    sql::value(db, "SELECT url FROM pages WHERE id = ?", [id])
}

pub(super) fn record(db: &Connection, id: PageId) -> Result<Record> {
    let mut select = db.prepare_cached(
        "SELECT state, moved_to, reason, checked, nameless_since, answered_by, etag, last_modified
         FROM fetches WHERE page_id = ?",
    )?;
    let record = select.query_row([id], |row| {
        Ok(Record {
            state: State::named(row.get_ref(0)?.as_str()?),
            moved_to: row.get(1)?,
            reason: row.get(2)?,
            checked: row.get(3)?,
            nameless_since: row.get(4)?,
            validators: Validators {
                url: row.get(5)?,
                etag: row.get(6)?,
                last_modified: row.get(7)?,
            },
        })
    });
    Ok(record.optional()?.unwrap_or_default())
}

pub(super) fn set_record(db: &Connection, id: PageId, record: &Record) -> Result<()> {
    let Record { state, moved_to, reason, checked, nameless_since, validators } = record;
    let Validators { url, etag, last_modified } = validators;
    let row =
        (id, state.name(), moved_to, reason, checked, nameless_since, url, etag, last_modified);
    sql::run(db, "INSERT OR REPLACE INTO fetches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row).map(drop)
}

/// None for a page that lacks its text or title, say after an undo: "not modified" would not bring them.
pub(super) fn validators(db: &Connection, id: PageId) -> Result<Validators> {
    let select = "SELECT title, url, edited != 0 FROM pages JOIN page_contents ON page_id = id
                  WHERE id = ? AND text != ''";
    let pages: Vec<(String, String, bool)> = sql::rows(db, select, [id], |row| row.try_into())?;
    if pages.iter().any(|(title, url, is_edited)| *is_edited || !is_placeholder(title, url)) {
        Ok(record(db, id)?.validators)
    } else {
        Ok(Validators::default())
    }
}

pub(super) fn has_icon(db: &Connection, id: PageId) -> Result<bool> {
    Ok(sql::value(db, "SELECT true FROM page_icons WHERE page_id = ?", [id])?.unwrap_or(false))
}

pub(super) fn intranet_pages(db: &Connection) -> Result<Vec<PageId>> {
    sql::column(db, "SELECT page_id FROM fetched_contents WHERE intranet", [])
}

pub(super) fn overview(db: &Connection) -> Result<Overview> {
    let (unfetched, fetched, moved, dead, failed) = db.query_row(
        "SELECT count(*) - count(state), count(*) FILTER (WHERE state = 'fetched'),
                count(*) FILTER (WHERE state = 'moved'), count(*) FILTER (WHERE state = 'dead'),
                count(*) FILTER (WHERE state = 'failed')
         FROM pages LEFT JOIN fetches ON page_id = id WHERE trashed IS NULL",
        [],
        |row| row.try_into(),
    )?;
    Ok(Overview { unfetched, fetched, moved, dead, failed, queued: queue_length(db)? })
}

pub(super) fn enqueue(db: &Connection, ids: &[PageId], though_private: &[PageId]) -> Result<()> {
    let insert = "INSERT INTO cache_fetch_queue (page_id, though_private)
                  SELECT value, value IN (SELECT value FROM json_each(?2)) FROM json_each(?1)
                  WHERE value IN (SELECT id FROM pages)
                  ON CONFLICT DO UPDATE SET though_private = 1 WHERE excluded.though_private";
    sql::run(db, insert, [Json(ids), Json(though_private)]).map(drop)
}

pub(super) fn dequeue(db: &Connection, id: PageId) -> Result<()> {
    sql::run(db, "DELETE FROM cache_fetch_queue WHERE page_id = ?", [id]).map(drop)
}

pub(super) fn clear_queue(db: &Connection) -> Result<usize> {
    sql::run(db, "DELETE FROM cache_fetch_queue", [])
}

pub(super) fn queue_length(db: &Connection) -> Result<u32> {
    Ok(sql::value(db, "SELECT count(*) FROM cache_fetch_queue", [])?.unwrap_or(0))
}

/// The entries after this one, in order, each with its page.
pub(super) fn queued_after(db: &Connection, entry: i64) -> Result<Vec<(i64, PageId)>> {
    let select = "SELECT id, page_id FROM cache_fetch_queue WHERE id > ? ORDER BY id";
    sql::rows(db, select, [entry], |row| row.try_into())
}

/// The row gets a new id, by which the suggestion engine notices it.
pub(super) fn keep_crawled(db: &Connection, key: &str, page: &Page) -> Result<()> {
    let insert = "INSERT OR REPLACE INTO cache_crawled (key, page) VALUES (?, ?)";
    sql::run(db, insert, (key, Json(page))).map(drop)
}

pub(super) fn drop_oldest_crawled(db: &Connection, kept: usize) -> Result<()> {
    let delete = "DELETE FROM cache_crawled WHERE id IN
                  (SELECT id FROM cache_crawled ORDER BY id DESC LIMIT -1 OFFSET ?)";
    sql::run(db, delete, [kept as i64]).map(drop)
}

pub(super) fn crawled_keys(db: &Connection) -> Result<Vec<String>> {
    sql::column(db, "SELECT key FROM cache_crawled", [])
}

pub(super) fn delete_crawled(db: &Connection, keys: &[String]) -> Result<usize> {
    let delete = "DELETE FROM cache_crawled WHERE key IN (SELECT value FROM json_each(?))";
    sql::run(db, delete, [Json(keys)])
}
