//! The SQL for saved searches.

use rusqlite::Connection;

use super::SavedSearch;
use crate::Result;
use crate::library::sql::{self, Json};
use crate::search::Sort;

pub(super) fn saved_searches(db: &Connection) -> Result<Vec<SavedSearch>> {
    sql::rows(db, "SELECT name, query, sort FROM saved_searches ORDER BY key", [], |row| {
        let (name, query, Json(sort)) = row.try_into()?;
        Ok(SavedSearch { name, query, sort })
    })
}

pub(super) fn save_search(
    db: &Connection,
    key: &str,
    name: &str,
    query: &str,
    sort: Sort,
) -> Result<()> {
    let upsert = "INSERT INTO saved_searches VALUES (?1, ?2, ?3, ?4)
                  ON CONFLICT DO UPDATE SET (name, query, sort) = (?2, ?3, ?4)";
    sql::run(db, upsert, (key, name, query, Json(sort))).map(drop)
}

pub(super) fn delete_search(db: &Connection, key: &str) -> Result<()> {
    sql::run(db, "DELETE FROM saved_searches WHERE key = ?", [key]).map(drop)
}

pub(super) fn has_had(db: &Connection, key: &str) -> Result<bool> {
    let select = "SELECT true FROM past_vocabulary WHERE kind = 'search' AND text = ?";
    Ok(sql::value::<bool>(db, select, [key])?.is_some())
}
