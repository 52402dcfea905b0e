//! Writing pages.

use foldhash::HashMap;
use jiff::Timestamp;
use rusqlite::Connection;
use tagloom_page::{Page, address};

use super::{digest, find};
use crate::Result;
use crate::library::sql::{self, Json};
use crate::pages::{PageId, field};

/// Inserts the page without its tags and folders. Returns `None` if a page has this key already.
pub(crate) fn insert(db: &Connection, key: &str, page: &Page) -> Result<Option<PageId>> {
    let inserted = sql::run(
        db,
        "INSERT OR IGNORE INTO pages (key, url, host, added, read_later, archived, favorite, private, edited,
                                      title, description, notes, highlights)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            key,
            &page.url,
            address::host(key).unwrap_or_default(),
            page.added.map(Timestamp::as_second),
            page.read_later,
            page.archived,
            page.favorite,
            page.private,
            field::bits(&page.edited),
            &page.title,
            &page.description,
            &page.notes,
            Json(&page.highlights),
        ),
    )?;
    if inserted == 0 {
        return Ok(None);
    }
    let id = db.last_insert_rowid();
    if has_contents(page) {
        let row = (id, &page.language, Json(&page.keywords), Json(&page.links), &page.text);
        sql::run(
            db,
            "INSERT INTO page_contents (page_id, language, keywords, links, text) VALUES (?, ?, ?, ?, ?)",
            row,
        )?;
    }
    update_marks(db, id, &Page::default(), page)?;
    Ok(Some(id))
}

/// Stores what differs between two states of a page, tags and addresses apart, and says whether anything did.
pub(crate) fn update(db: &Connection, id: PageId, before: &Page, after: &Page) -> Result<bool> {
    if before == after {
        return Ok(false);
    }
    sql::run(
        db,
        "UPDATE pages SET (added, read_later, archived, favorite, private, edited, title, description, notes, highlights)
             = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?",
        (
            after.added.map(Timestamp::as_second),
            after.read_later,
            after.archived,
            after.favorite,
            after.private,
            field::bits(&after.edited),
            &after.title,
            &after.description,
            &after.notes,
            Json(&after.highlights),
            id,
        ),
    )?;
    if contents(before) != contents(after) {
        // Two statements, because the undo journal takes only updates to this table.
        sql::run(db, "INSERT OR IGNORE INTO page_contents (page_id) VALUES (?)", [id])?;
        sql::run(
            db,
            "UPDATE page_contents SET (language, keywords, links, text) = (?, ?, ?, ?) WHERE page_id = ?",
            (&after.language, Json(&after.keywords), Json(&after.links), &after.text, id),
        )?;
    }
    update_marks(db, id, before, after)?;
    if before.folders != after.folders {
        let kept =
            if after.folders.starts_with(&before.folders) { before.folders.len() } else { 0 };
        if kept == 0 {
            sql::run(db, "DELETE FROM page_folders WHERE page_id = ?", [id])?;
        }
        insert_folders(db, &mut FolderIds::default(), id, &after.folders[kept..], kept)?;
    }
    Ok(true)
}

fn update_marks(db: &Connection, id: PageId, before: &Page, after: &Page) -> Result<()> {
    if (before.fetched, before.intranet) != (after.fetched, after.intranet) {
        let upsert = "INSERT INTO fetched_contents VALUES (?1, ?2, ?3)
                      ON CONFLICT DO UPDATE SET (fetched, intranet) = (?2, ?3)";
        sql::run(db, upsert, (id, field::fetched_bits(after.fetched), after.intranet))?;
    }
    if after.from_tab && !before.from_tab {
        sql::run(db, "INSERT INTO pages_from_tabs VALUES (?)", [id])?;
    }
    match (before.shared, after.shared) {
        (false, true) => sql::run(db, "INSERT INTO shared_pages VALUES (?)", [id]).map(drop),
        (true, false) => sql::run(db, "DELETE FROM shared_pages WHERE page_id = ?", [id]).map(drop),
        _ => Ok(()),
    }
}

/// Stores the page's icon, roots, review, last answer and sets of pages kept apart, each only where the
/// library has none. Says whether it stored any.
pub(crate) fn add_extras(db: &Connection, id: PageId, page: &Page) -> Result<bool> {
    let mut added = 0;
    if !page.icon.is_empty() {
        added += sql::run(db, "INSERT OR IGNORE INTO page_icons VALUES (?, ?)", (id, &page.icon))?;
    }
    for (folder, root) in &page.browser_roots {
        let insert = "INSERT OR IGNORE INTO page_roots VALUES (?, ?, ?)";
        added += sql::run(db, insert, (id, folder, root.name()))?;
    }
    if let Some(finished) = page.reviewed {
        let insert = "INSERT OR IGNORE INTO reviews (page_id, finished) VALUES (?, ?)";
        added += sql::run(db, insert, (id, finished))?;
    }
    if page.last_fetch.is_some() || !page.moved_to.is_empty() {
        // The record may be of an address that the page no longer has.
        let insert = "INSERT OR IGNORE INTO fetches (page_id, state, moved_to, reason, checked)
                      SELECT id, coalesce(?, 'moved'), ?, coalesce(?, ''), ? FROM pages WHERE id = ? AND key = ?";
        let fetch = page.last_fetch.as_ref();
        let (state, reason) = (fetch.map(|it| &it.state), fetch.map(|it| &it.reason));
        let checked = fetch.map(|it| it.checked.as_second());
        added += sql::run(
            db,
            insert,
            (state, &page.moved_to, reason, checked, id, address::key(&page.url)),
        )?;
    }
    for set in &page.kept_apart {
        added += sql::run(db, "INSERT OR IGNORE INTO distinct_pages VALUES (?, ?)", (id, set))?;
    }
    Ok(added > 0)
}

/// The page is the owner's own bookmark now, and must outlast the sample library.
pub(crate) fn unmark_sample(db: &Connection, id: PageId) -> Result<()> {
    sql::run(db, "DELETE FROM sample_pages WHERE page_id = ?", [id]).map(drop)
}

pub(crate) fn has_contents(page: &Page) -> bool {
    contents(page) != contents(&Page::default())
}

fn contents(page: &Page) -> (&str, &[String], &[String], &str) {
    (&page.language, &page.keywords, &page.links, &page.text)
}

/// Folder ids by path, remembered for the length of one write.
pub(crate) type FolderIds = HashMap<Vec<String>, i64>;

pub(crate) fn insert_folders(
    db: &Connection,
    known: &mut FolderIds,
    id: PageId,
    paths: &[Vec<String>],
    first_position: usize,
) -> Result<()> {
    for (position, path) in paths.iter().filter(|path| !path.is_empty()).enumerate() {
        let folder = match known.get(path) {
            Some(&folder) => folder,
            None => *known.entry(path.clone()).or_insert(folder_id(db, path)?),
        };
        sql::run(
            db,
            "INSERT OR IGNORE INTO page_folders VALUES (?, ?, ?)",
            (id, folder, (first_position + position) as i64),
        )?;
    }
    Ok(())
}

fn folder_id(db: &Connection, path: &[String]) -> Result<i64> {
    if let Some(folder) = sql::value(db, "SELECT id FROM folders WHERE path = ?", [Json(path)])? {
        return Ok(folder);
    }
    sql::run(db, "INSERT INTO folders (path) VALUES (?)", [Json(path)])?;
    Ok(db.last_insert_rowid())
}

pub(crate) fn set_url(db: &Connection, id: PageId, url: &str) -> Result<()> {
    let key = address::key(url);
    sql::run(db, "DELETE FROM former_urls WHERE key = ?", [&key])?;
    let row = (&key, url, address::host(url).unwrap_or_default(), id);
    sql::run(db, "UPDATE pages SET (key, url, host) = (?, ?, ?) WHERE id = ?", row)?;
    Ok(())
}

/// Lets the page answer to `url` too, unless some page does already.
pub(crate) fn insert_former_url(db: &Connection, id: PageId, url: &str) -> Result<bool> {
    let key = address::key(url);
    Ok(find(db, &key)?.is_none()
        && sql::run(db, "INSERT INTO former_urls VALUES (?, ?, ?)", (key, id, url))? > 0)
}

pub(crate) fn set_trashed(db: &Connection, ids: &[PageId], trashed: bool) -> Result<usize> {
    sql::run(
        db,
        "UPDATE pages SET trashed = iif(?1, unixepoch())
         WHERE id IN (SELECT value FROM json_each(?2)) AND (trashed IS NOT NULL) != ?1",
        (trashed, Json(ids)),
    )
}

pub(crate) fn delete(db: &Connection, ids: &[PageId]) -> Result<usize> {
    sql::run(db, "DELETE FROM pages WHERE id IN (SELECT value FROM json_each(?))", [Json(ids)])
}

/// Deletes the pages and what is cached of them, remembers not to import them again, and returns their keys.
pub(crate) fn purge(db: &Connection, ids: &[PageId]) -> Result<Vec<String>> {
    let keys: Vec<String> = sql::column(
        db,
        "SELECT key FROM pages WHERE id IN (SELECT value FROM json_each(?1))
         UNION ALL SELECT key FROM former_urls WHERE page_id IN (SELECT value FROM json_each(?1))",
        [Json(ids)],
    )?;
    for key in &keys {
        sql::run(db, "INSERT OR IGNORE INTO purged_pages VALUES (?)", [digest(key)])?;
        sql::run(db, "DELETE FROM cache_crawled WHERE key = ?", [key])?;
    }
    delete(db, ids)?;
    Ok(keys)
}

pub(crate) fn unpurge(db: &Connection, key: &str) -> Result<()> {
    sql::run(db, "DELETE FROM purged_pages WHERE digest = ?", [digest(key)]).map(drop)
}
