//! The verdicts on keywords, the record of writes, and the pages with cached keywords.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use rusqlite::Connection;
use tagloom_page::{Page, tag};
use tagloom_site::{Patch, Splice};

use super::Exclusions;
use super::verdicts::{Verdict, Verdicts};
use crate::library::sql::{self, Json};
use crate::{PageId, Result};

pub(super) fn verdicts(db: &Connection) -> Result<Verdicts> {
    let query = "SELECT path, verdict, keyword FROM site_verdicts ORDER BY id";
    let rows: Vec<(String, String, String)> = sql::rows(db, query, [], |row| row.try_into())?;
    let mut verdicts = Verdicts::default();
    for (path, name, keyword) in rows {
        let verdict = Verdict::ALL.into_iter().find(|verdict| verdict.name() == name);
        verdicts.0.entry(path.into()).or_default().extend(verdict.map(|it| (it, keyword)));
    }
    Ok(verdicts)
}

/// Replaces any earlier verdict on each keyword.
pub(super) fn give(
    db: &Connection,
    path: &Path,
    verdict: Verdict,
    keywords: &[String],
) -> Result<()> {
    for keyword in keywords.iter().filter_map(|keyword| tag::tidy(keyword)) {
        sql::run(
            db,
            "INSERT INTO site_verdicts (path, key, keyword, verdict) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT (path, key) DO UPDATE SET keyword = ?3, verdict = ?4",
            (path.to_string_lossy(), tag::key(&keyword), &keyword, verdict.name()),
        )?;
    }
    Ok(())
}

pub(super) fn withdraw(
    db: &Connection,
    path: &Path,
    verdict: Verdict,
    keywords: &[String],
) -> Result<usize> {
    let keys: Vec<_> = keywords.iter().filter_map(|it| Some(tag::key(&tag::tidy(it)?))).collect();
    sql::run(
        db,
        "DELETE FROM site_verdicts
         WHERE path = ? AND verdict = ? AND key IN (SELECT value FROM json_each(?))",
        (path.to_string_lossy(), verdict.name(), Json(keys)),
    )
}

pub(super) fn withdraw_all(db: &Connection, path: &Path, verdict: Verdict) -> Result<()> {
    let statement = "DELETE FROM site_verdicts WHERE path = ? AND verdict = ?";
    sql::run(db, statement, (path.to_string_lossy(), verdict.name())).map(drop)
}

pub(super) fn exclusions(db: &Connection) -> Result<Exclusions> {
    let query = "SELECT folder, pattern FROM site_exclusions ORDER BY id";
    let patterns =
        sql::rows(db, query, [], |row| Ok((row.get::<_, String>(0)?.into(), row.get(1)?)))?;
    let blank: Vec<String> = sql::column(db, "SELECT path FROM site_blank_pages", [])?;
    Ok(Exclusions { patterns, left_blank: blank.into_iter().map(PathBuf::from).collect() })
}

pub(super) fn add_pattern(db: &Connection, folder: &Path, pattern: &str) -> Result<()> {
    let statement =
        "INSERT INTO site_exclusions (folder, pattern) VALUES (?, ?) ON CONFLICT DO NOTHING";
    sql::run(db, statement, (folder.to_string_lossy(), pattern)).map(drop)
}

pub(super) fn remove_pattern(db: &Connection, folder: &Path, pattern: &str) -> Result<usize> {
    let statement = "DELETE FROM site_exclusions WHERE folder = ? AND pattern = ?";
    sql::run(db, statement, (folder.to_string_lossy(), pattern))
}

pub(super) fn set_blank(db: &Connection, path: &Path, is_blank: bool) -> Result<()> {
    let statement = match is_blank {
        true => "INSERT INTO site_blank_pages VALUES (?) ON CONFLICT DO NOTHING",
        false => "DELETE FROM site_blank_pages WHERE path = ?",
    };
    sql::run(db, statement, [path.to_string_lossy()]).map(drop)
}

/// Records a write that is about to begin, and forgets those that no undo can reach. Gives its id.
/// Each patch comes with whether it is to the templates.
pub(super) fn record_write<'a>(
    db: &Connection,
    patches: impl Iterator<Item = (&'a Patch, bool)>,
) -> Result<i64> {
    db.execute("INSERT INTO site_writes DEFAULT VALUES", [])?;
    let write = db.last_insert_rowid();
    for (patch, is_template) in patches {
        let Patch { file, splice: Splice { at, old, new }, before, after, new_folders } = patch;
        sql::run(
            db,
            "INSERT INTO history_site_patches VALUES (?, ?, true, ?, ?, ?, ?, ?, ?, ?)",
            (
                write,
                file.to_string_lossy(),
                *at as u32,
                old,
                new,
                before,
                after,
                *new_folders as u32,
                is_template,
            ),
        )?;
    }
    db.execute(
        "DELETE FROM history_site_patches WHERE write_id NOT IN
         (SELECT id FROM site_writes ORDER BY id DESC LIMIT (SELECT count(*) + 1 FROM history_steps))",
        [],
    )?;
    Ok(write)
}

pub(super) fn is_in_force(db: &Connection, write: i64) -> Result<bool> {
    Ok(sql::value::<i64>(db, "SELECT id FROM site_writes WHERE id = ?", [write])?.is_some())
}

/// The patches that bring the files in line with the writes in force, a list for each write, in the
/// order in which they must be made. They count as applied from now on.
pub(super) fn take_due_patches(db: &Connection) -> Result<Vec<Vec<(Patch, bool)>>> {
    let due = sql::rows(
        db,
        "UPDATE history_site_patches SET is_applied = NOT is_applied
         WHERE is_applied != (write_id IN (SELECT id FROM site_writes))
         RETURNING iif(is_applied, write_id, -write_id), file, offset, old, new, digest_before, digest_after,
                   new_folders, is_template",
        [],
        |row| {
            let (turn, file, at, old, new, before, after, folders, is_template): (i64, String, u32, _, _, _, _, u32, bool) =
                row.try_into()?;
            let splice = Splice { at: at as usize, old, new };
            let patch = Patch { file: PathBuf::from(file), splice, before, after, new_folders: folders as usize };
            Ok((turn, (if turn > 0 { patch } else { patch.reversed() }, is_template)))
        },
    )?;
    let writes = due.into_iter().into_group_map().into_iter().sorted_by_key(|&(turn, _)| turn);
    Ok(writes.map(|(_, patches)| patches).collect())
}

pub(super) fn bookmarks_with_keywords(db: &Connection) -> Result<Vec<PageId>> {
    sql::column(
        db,
        "SELECT id FROM pages JOIN page_contents ON page_id = id
         WHERE trashed IS NULL AND keywords != '[]' ORDER BY id",
        [],
    )
}

pub(super) fn each_crawled(db: &Connection, mut visit: impl FnMut(Page)) -> Result<()> {
    let query = "SELECT page FROM cache_crawled ORDER BY id";
    sql::rows(db, query, [], |row| row.get(0).map(|Json(page)| visit(page))).map(drop)
}
