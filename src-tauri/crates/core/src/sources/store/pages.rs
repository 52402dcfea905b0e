//! The library's pages and tags, as they stand to the records.

use rusqlite::Connection;
use tagloom_page::Origin;

use crate::library::sql::{self, Json};
use crate::sources::SourceId;
use crate::tagging::store::TagId;
use crate::{PageId, Result};

const OUTSIDE_TRASH: &str = "page_id NOT IN (SELECT id FROM pages WHERE trashed IS NOT NULL)";

/// Every page that has a record.
pub(crate) fn recorded(db: &Connection, source: SourceId) -> Result<Vec<PageId>> {
    sql::column(db, "SELECT page_id FROM source_pages WHERE source_id = ?", [source])
}

/// The pages outside the trash that the source has, in order of id.
pub(crate) fn present(db: &Connection, source: SourceId) -> Result<Vec<PageId>> {
    present_where(db, source, "true")
}

fn present_where(db: &Connection, source: SourceId, condition: &str) -> Result<Vec<PageId>> {
    let select = format!(
        "SELECT page_id FROM source_pages record
         WHERE source_id = ?1 AND NOT gone AND {OUTSIDE_TRASH} AND ({condition}) ORDER BY page_id"
    );
    sql::column(db, &select, [source])
}

/// Those of them that have a tag which their record lacks, or the other way round.
pub(crate) fn with_other_tags(db: &Connection, source: SourceId) -> Result<Vec<PageId>> {
    let differs = "
        EXISTS (SELECT 1 FROM page_tags JOIN tags ON tags.id = tag_id
                WHERE page_id = record.page_id AND origin != 'machine' AND NOT EXISTS (
                    SELECT 1 FROM source_tags WHERE (page_id, source_id, here) = (record.page_id, ?1, key)))
        OR EXISTS (SELECT 1 FROM source_tags
                   WHERE (page_id, source_id) = (record.page_id, ?1) AND here != '' AND there != '' AND NOT EXISTS (
                       SELECT 1 FROM tags CROSS JOIN page_tags ON tags.id = tag_id
                       WHERE key = here AND page_id = record.page_id))";
    present_where(db, source, differs)
}

/// Those of them that are in a folder which their record lacks.
pub(crate) fn with_other_folders(db: &Connection, source: SourceId) -> Result<Vec<PageId>> {
    let differs = "
        EXISTS (SELECT 1 FROM page_folders JOIN folders ON folders.id = folder_id WHERE page_id = record.page_id
                AND folders.path NOT IN (SELECT value FROM json_each(record.fields, '$.folders')))";
    present_where(db, source, differs)
}

pub(crate) fn gone(db: &Connection) -> Result<Vec<PageId>> {
    let select = format!(
        "SELECT DISTINCT page_id FROM source_pages lost JOIN sources loser ON loser.id = source_id
         WHERE gone AND {OUTSIDE_TRASH} AND NOT EXISTS (
             SELECT 1 FROM source_pages JOIN sources keeper ON keeper.id = source_id
             WHERE page_id = lost.page_id AND NOT gone AND (keeper.kind != 'export' OR loser.kind = 'export'))"
    );
    sql::column(db, &select, [])
}

pub(crate) fn without_source(db: &Connection) -> Result<Vec<PageId>> {
    sql::column(
        db,
        "SELECT id FROM pages WHERE NOT EXISTS (SELECT 1 FROM source_pages WHERE page_id = id)",
        [],
    )
}

pub(crate) fn edited(db: &Connection) -> Result<Vec<PageId>> {
    sql::column(db, "SELECT id FROM pages WHERE edited != 0", [])
}

/// A page leaves the inbox when its review is finished, the owner gives it a tag, or its tags are sent.
pub(crate) fn inbox(db: &Connection) -> Result<Vec<PageId>> {
    let select = format!(
        "SELECT page_id FROM inbox WHERE {OUTSIDE_TRASH}
         AND NOT EXISTS (SELECT 1 FROM reviews WHERE page_id = inbox.page_id AND finished)
         AND NOT EXISTS (SELECT 1 FROM page_tags WHERE page_id = inbox.page_id AND origin IN ('typed', 'accepted'))"
    );
    sql::column(db, &select, [])
}

pub(crate) fn put_in_inbox(db: &Connection, page: PageId) -> Result<()> {
    sql::run(db, "INSERT OR IGNORE INTO inbox VALUES (?)", [page]).map(drop)
}

pub(crate) fn take_from_inbox(db: &Connection, pages: &[PageId]) -> Result<usize> {
    sql::run(
        db,
        "DELETE FROM inbox WHERE page_id IN (SELECT value FROM json_each(?))",
        [Json(pages)],
    )
}

pub(crate) fn newest_page(db: &Connection) -> Result<Option<PageId>> {
    sql::value(db, "SELECT id FROM pages ORDER BY id DESC LIMIT 1", [])
}

pub(crate) fn is_trashed(db: &Connection, page: PageId) -> Result<bool> {
    Ok(sql::value(db, "SELECT trashed IS NOT NULL FROM pages WHERE id = ?", [page])?
        .unwrap_or(true))
}

pub(crate) fn tags_in_use(db: &Connection) -> Result<Vec<String>> {
    let select = "SELECT name FROM tags WHERE EXISTS (SELECT 1 FROM page_tags WHERE tag_id = id) ORDER BY id";
    sql::column(db, select, [])
}

/// Whether the tag with this key is on the page, or else on any.
pub(crate) fn is_in_use(db: &Connection, key: &str, page: Option<PageId>) -> Result<bool> {
    let select = "SELECT true FROM tags JOIN page_tags ON tag_id = id
                  WHERE key = ?1 AND page_id BETWEEN coalesce(?2, 0) AND coalesce(?2, 1 << 62)";
    Ok(sql::value::<bool>(db, select, (key, page))?.is_some())
}

pub(crate) fn tag_keys(db: &Connection, page: PageId) -> Result<Vec<String>> {
    sql::column(db, "SELECT key FROM page_tags JOIN tags ON id = tag_id WHERE page_id = ?", [page])
}

/// How the tag came to the page, if the page has it.
pub(crate) fn origin(db: &Connection, page: PageId, tag: TagId) -> Result<Option<Origin>> {
    let select = "SELECT origin FROM page_tags WHERE page_id = ? AND tag_id = ?";
    Ok(sql::value::<String>(db, select, [page, tag])?.and_then(|name| Origin::named(&name)))
}

/// A page that a source has is the owner's own, and must outlast the sample.
pub(crate) fn release_from_sample(db: &Connection) -> Result<()> {
    let delete = "DELETE FROM sample_pages
                  WHERE EXISTS (SELECT 1 FROM source_pages WHERE page_id = sample_pages.page_id)";
    sql::run(db, delete, []).map(drop)
}

/// Marks a tag as another program's guess, unless the owner gave it here.
pub(crate) fn mark_as_machines(db: &Connection, page: PageId, key: &str) -> Result<()> {
    let update = "UPDATE page_tags SET origin = 'machine'
                  WHERE page_id = ? AND origin = 'imported' AND tag_id = (SELECT id FROM tags WHERE key = ?)";
    sql::run(db, update, (page, key)).map(drop)
}
