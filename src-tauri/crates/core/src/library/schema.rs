//! The library's format versions.

use std::path::Path;

use rusqlite::{Connection, Transaction};
use rusqlite_migration::{HookError, M, Migrations};

use crate::{Error, Result, search};

/// "TGLM", which marks a SQLite file as ours.
const APPLICATION_ID: i32 = 0x5447_4C4D;

/// Entry n takes a library from version n to n + 1. A released entry never changes. The undo journal
/// stores rows by column position, so a migration that alters a journaled table rewrites it too.
const MIGRATIONS: &[&str] = &[
    concat!(
        "PRAGMA application_id = 0x54474C4D;",
        include_str!("../../../../../migrations/0001/library.sql"),
        include_str!("../../../../../migrations/0001/everyday.sql"),
        include_str!("../../../../../migrations/0001/fetch.sql"),
        include_str!("../../../../../migrations/0001/review.sql"),
        include_str!("../../../../../migrations/0001/site.sql"),
        include_str!("../../../../../migrations/0001/transfer.sql"),
        include_str!("../../../../../migrations/0001/vocabulary.sql"),
    ),
    concat!(
        include_str!("../../../../../migrations/0002/pages.sql"),
        include_str!("../../../../../migrations/0002/search.sql"),
        include_str!("../../../../../migrations/0002/fetch.sql"),
        include_str!("../../../../../migrations/0002/chat.sql"),
        include_str!("../../../../../migrations/0002/site.sql"),
        include_str!("../../../../../migrations/0002/sources.sql"),
        include_str!("../../../../../migrations/0002/suggest.sql"),
    ),
];

/// The latest version whose migration leaves the search index empty.
const SEARCH_INDEX_EMPTIED: u32 = 2;

/// Whether the file needs migrating. Refuses, without writing, one that is not ours to open.
pub(super) fn is_behind(db: &Connection, path: &Path) -> Result<bool> {
    let (application, version, tables): (i32, u32, i64) = db.query_row(
        "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    let is_blank = (application, version, tables) == (0, 0, 0);
    if application != APPLICATION_ID && !is_blank {
        return Err(Error::invalid(format!(
            "{} is another program's database, not a Tagloom library. It was left as it is.",
            path.display()
        )));
    }
    if version as usize > MIGRATIONS.len() {
        return Err(Error::invalid(format!(
            "{} was written by a newer Tagloom (format {version}; this one reads up to {}). Update Tagloom to open it.",
            path.display(),
            MIGRATIONS.len()
        )));
    }
    Ok((version as usize) < MIGRATIONS.len())
}

pub(super) fn migrate(db: &mut Connection) -> Result<()> {
    db.pragma_update(None, "journal_mode", "WAL")?;
    let steps = MIGRATIONS.iter().zip(1..).map(|(sql, version)| match version {
        SEARCH_INDEX_EMPTIED => M::up_with_hook(sql, |db: &Transaction| {
            search::index::rebuild(db).map_err(|cause| HookError::Hook(cause.message))
        }),
        _ => M::up(sql),
    });
    Migrations::new(steps.collect()).to_latest(db).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        other => Error::failed(format!("The library could not be upgraded: {other}")),
    })
}
