//! The SQL for imports.

use std::path::Path;

use rusqlite::Connection;
use tagloom_formats::browsers::BrowserProfile;

use super::browsers::Browser;
use crate::Result;
use crate::library::{Writer, sql};

/// Of the pages that this write added: those without a tag, their different tags, and their folders.
pub(super) fn count_added(writer: &Writer) -> Result<(usize, usize, usize)> {
    let (untagged, tags, folders): (u32, u32, u32) = writer.query_row(
        "SELECT (SELECT count(*) FROM pages WHERE id > ?1)
                    - (SELECT count(DISTINCT page_id) FROM page_tags WHERE page_id > ?1),
                (SELECT count(*) FROM tags WHERE EXISTS
                    (SELECT 1 FROM page_tags WHERE tag_id = tags.id AND page_id > ?1)),
                (SELECT count(*) FROM folders WHERE EXISTS
                    (SELECT 1 FROM page_folders WHERE folder_id = folders.id AND page_id > ?1))",
        [writer.newest_old_page()],
        |row| row.try_into(),
    )?;
    Ok((untagged as usize, tags as usize, folders as usize))
}

pub(super) fn watched(db: &Connection) -> Result<Vec<Browser>> {
    let select = "SELECT browser, profile, path, folders_as_tags FROM watched_browsers";
    sql::rows(db, select, [], |row| {
        let path: String = row.get(2)?;
        Ok(Browser {
            profile: BrowserProfile {
                browser: row.get(0)?,
                profile: row.get(1)?,
                path: path.into(),
            },
            watched: true,
            folders_as_tags: row.get(3)?,
        })
    })
}

pub(super) fn watch(
    db: &Connection,
    profile: &BrowserProfile,
    folders_as_tags: bool,
) -> Result<()> {
    let upsert = "INSERT INTO watched_browsers VALUES (?1, ?2, ?3, ?4)
                  ON CONFLICT DO UPDATE SET folders_as_tags = ?4";
    let path = profile.path.to_string_lossy();
    sql::run(db, upsert, (path, &profile.browser, &profile.profile, folders_as_tags)).map(drop)
}

pub(super) fn unwatch(db: &Connection, path: &Path) -> Result<()> {
    sql::run(db, "DELETE FROM watched_browsers WHERE path = ?", [path.to_string_lossy()]).map(drop)
}
