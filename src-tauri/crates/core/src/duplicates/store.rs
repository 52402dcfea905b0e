//! The SQL for duplicates.

use rusqlite::Connection;

use crate::library::sql::{self, Json};
use crate::{PageId, Result};

/// What is needed of a page to tell whether it duplicates another.
pub(super) struct Candidate {
    pub id: PageId,
    pub url: String,
    pub title: String,
    pub moved_to: String,
    pub distinct_from: Option<PageId>,
}

pub(super) fn candidates(db: &Connection) -> Result<Vec<Candidate>> {
    let select =
        "SELECT pages.id, pages.url, pages.title, coalesce(moved_to, ''), first_page FROM pages
                  LEFT JOIN fetches ON fetches.page_id = pages.id
                  LEFT JOIN distinct_pages ON distinct_pages.page_id = pages.id
                  WHERE trashed IS NULL";
    sql::rows(db, select, [], |row| {
        let (id, url, title, moved_to, distinct_from) = row.try_into()?;
        Ok(Candidate { id, url, title, moved_to, distinct_from })
    })
}

pub(super) fn mark_distinct(db: &Connection, pages: &[PageId]) -> Result<()> {
    let upsert = "INSERT INTO distinct_pages SELECT id, ?2 FROM pages
                  WHERE id IN (SELECT value FROM json_each(?1)) ON CONFLICT DO UPDATE SET first_page = ?2";
    sql::run(db, upsert, (Json(pages), pages.iter().min())).map(drop)
}

pub(super) fn addresses_on(db: &Connection, host: &str) -> Result<Vec<(PageId, String)>> {
    let select = "SELECT id, url FROM pages WHERE host = ? AND trashed IS NULL";
    sql::rows(db, select, [host], |row| row.try_into())
}
