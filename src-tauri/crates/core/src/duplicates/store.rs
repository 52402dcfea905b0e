//! The SQL for duplicates.

use rusqlite::Connection;
use sha2::{Digest, Sha256};

use crate::library::sql::{self, Json};
use crate::{PageId, Result};

/// What is needed of a page to tell whether it duplicates another.
pub(super) struct Candidate {
    pub id: PageId,
    pub url: String,
    pub title: String,
    pub moved_to: String,
}

pub(super) fn candidates(db: &Connection) -> Result<Vec<Candidate>> {
    let select = "SELECT pages.id, pages.url, pages.title, coalesce(moved_to, '') FROM pages
                  LEFT JOIN fetches ON fetches.page_id = pages.id
                  WHERE trashed IS NULL";
    sql::rows(db, select, [], |row| {
        let (id, url, title, moved_to) = row.try_into()?;
        Ok(Candidate { id, url, title, moved_to })
    })
}

/// Each page that is kept apart, with the number of one of its sets.
pub(super) fn distinct_sets(db: &Connection) -> Result<Vec<(PageId, i64)>> {
    sql::rows(db, "SELECT page_id, set_id FROM distinct_pages", [], |row| row.try_into())
}

/// The set's number comes from its addresses, so that it means the same in every library.
pub(super) fn mark_distinct(db: &Connection, pages: &[PageId]) -> Result<()> {
    let select = "SELECT key FROM pages WHERE id IN (SELECT value FROM json_each(?)) ORDER BY key";
    let digest = Sha256::digest(sql::column::<String>(db, select, [Json(pages)])?.join("\n"));
    let set = digest.iter().take(6).fold(0, |number, &byte| number << 8 | i64::from(byte));
    let insert = "INSERT OR IGNORE INTO distinct_pages SELECT id, ?2 FROM pages
                  WHERE id IN (SELECT value FROM json_each(?1))";
    sql::run(db, insert, (Json(pages), set)).map(drop)
}

pub(super) fn hosts(db: &Connection) -> Result<Vec<String>> {
    sql::column(db, "SELECT DISTINCT host FROM pages", [])
}

pub(super) fn addresses_on(db: &Connection, hosts: &[String]) -> Result<Vec<(PageId, String)>> {
    let select = "SELECT id, url FROM pages
                  WHERE host IN (SELECT value FROM json_each(?)) AND trashed IS NULL ORDER BY id";
    sql::rows(db, select, [Json(hosts)], |row| row.try_into())
}
