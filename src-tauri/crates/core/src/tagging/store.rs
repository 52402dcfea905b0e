//! The SQL for tags, their places on pages, and rejections.

use foldhash::{HashMap, HashSet};
use rusqlite::Connection;
use tagloom_page::{Origin, tag};

use super::TagCount;
use crate::library::sql::{self, Json};
pub(crate) use crate::vocabulary::standing::{extend as extend_vocabulary, read as vocabulary};
use crate::{Error, PageId, Result};

pub(crate) type TagId = i64;

/// The tag that a name stands for, in any letter case or through an alias.
pub(crate) fn find(db: &Connection, name: &str) -> Result<Option<TagId>> {
    let key = tag::key(&tag::tidy(name).unwrap_or_default());
    sql::value(
        db,
        "SELECT tag_id FROM tag_aliases WHERE key = ?1 UNION ALL SELECT id FROM tags WHERE key = ?1",
        [key],
    )
}

/// `None` for a blank name.
pub(crate) fn find_or_create(db: &Connection, name: &str) -> Result<Option<TagId>> {
    let Some(name) = tag::tidy(name) else { return Ok(None) };
    if let Some(tag) = find(db, &name)? {
        return Ok(Some(tag));
    }
    sql::run(db, "INSERT INTO tags (key, name) VALUES (?, ?)", (tag::key(&name), &name))?;
    Ok(Some(db.last_insert_rowid()))
}

/// [`find_or_create`] for the length of one import, to which a deleted tag is no tag.
#[derive(Default)]
pub(crate) struct TagIds(HashMap<String, Option<TagId>>);

impl TagIds {
    pub fn get(&mut self, db: &Connection, name: &str) -> Result<Option<TagId>> {
        if let Some(&tag) = self.0.get(name) {
            return Ok(tag);
        }
        let unless_deleted = "SELECT ?1 WHERE ?1 NOT IN (SELECT tag_id FROM deleted_tags)";
        let tag = sql::value(db, unless_deleted, [find_or_create(db, name)?])?.flatten();
        Ok(*self.0.entry(name.to_owned()).or_insert(tag))
    }
}

/// Takes a deleted tag back into use.
pub(crate) fn revive(db: &Connection, tag: TagId) -> Result<()> {
    if sql::run(db, "DELETE FROM deleted_tags WHERE tag_id = ?", [tag])? > 0 {
        sql::run(db, "UPDATE tags SET never_suggest = false WHERE id = ?", [tag])?;
    }
    Ok(())
}

/// Puts the named tags on a page, lifting rejections. Returns how many were new to it.
/// A tag keeps its first spelling for as long as some page has it.
pub(crate) fn give(
    db: &Connection,
    page: PageId,
    names: &[impl AsRef<str>],
    origin: Origin,
) -> Result<usize> {
    check_page(db, page)?;
    let mut given = 0;
    for name in names.iter().filter_map(|name| tag::tidy(name.as_ref())) {
        let Some(tag) = find_or_create(db, &name)? else { continue };
        sql::run(
            db,
            "UPDATE tags SET name = ?2 WHERE key = ?1 AND NOT EXISTS (SELECT 1 FROM page_tags WHERE tag_id = tags.id)",
            (tag::key(&name), &name),
        )?;
        revive(db, tag)?;
        lift(db, page, tag)?;
        given += usize::from(attach_unless_rejected(db, page, tag, origin)?);
        if matches!(origin, Origin::Typed | Origin::Accepted) {
            confirm(db, page, tag, origin)?;
        }
    }
    Ok(given)
}

/// The owner now vouches for what was a guess. Says whether it was one.
pub(crate) fn confirm(db: &Connection, page: PageId, tag: TagId, origin: Origin) -> Result<bool> {
    let confirm = "UPDATE page_tags SET origin = ? WHERE page_id = ? AND tag_id = ? AND NOT is_judgement(origin)";
    Ok(sql::run(db, confirm, (origin.name(), page, tag))? > 0)
}

/// Rejects the named tags for a page.
pub(crate) fn refuse(db: &Connection, page: PageId, names: &[impl AsRef<str>]) -> Result<()> {
    check_page(db, page)?;
    for name in names {
        if let Some(tag) = find_or_create(db, name.as_ref())? {
            reject(db, page, tag)?;
        }
    }
    Ok(())
}

fn check_page(db: &Connection, page: PageId) -> Result<()> {
    let found: Option<PageId> = sql::value(db, "SELECT id FROM pages WHERE id = ?", [page])?;
    found.map(drop).ok_or_else(|| Error::not_found("That page is no longer in the library."))
}

/// The quick way for a page that has no tags or rejections yet.
pub(crate) fn insert_on_new_page(
    db: &Connection,
    page: PageId,
    tag: TagId,
    place: usize,
    origin: Origin,
) -> Result<()> {
    sql::run(
        db,
        "INSERT OR IGNORE INTO page_tags VALUES (?, ?, ?, ?)",
        (page, tag, place as i64, origin.name()),
    )
    .map(drop)
}

/// Says whether the page gained the tag.
pub(crate) fn attach_unless_rejected(
    db: &Connection,
    page: PageId,
    tag: TagId,
    origin: Origin,
) -> Result<bool> {
    let attach = "
        INSERT OR IGNORE INTO page_tags
        SELECT ?1, ?2, (SELECT coalesce(max(position) + 1, 0) FROM page_tags WHERE page_id = ?1), ?3
        WHERE NOT EXISTS (SELECT 1 FROM rejections WHERE page_id = ?1 AND tag_id = ?2)";
    Ok(sql::run(db, attach, (page, tag, origin.name()))? > 0)
}

/// Takes the tag off the page if it is there, and records the rejection.
pub(crate) fn reject(db: &Connection, page: PageId, tag: TagId) -> Result<()> {
    sql::run(db, "DELETE FROM page_tags WHERE page_id = ? AND tag_id = ?", (page, tag))?;
    reject_unless_attached(db, page, tag).map(drop)
}

/// Says whether a rejection was recorded.
pub(crate) fn reject_unless_attached(db: &Connection, page: PageId, tag: TagId) -> Result<bool> {
    let reject = "
        INSERT OR IGNORE INTO rejections SELECT ?1, ?2
        WHERE NOT EXISTS (SELECT 1 FROM page_tags WHERE page_id = ?1 AND tag_id = ?2)";
    Ok(sql::run(db, reject, (page, tag))? > 0)
}

pub(crate) fn lift(db: &Connection, page: PageId, tag: TagId) -> Result<usize> {
    sql::run(db, "DELETE FROM rejections WHERE page_id = ? AND tag_id = ?", (page, tag))
}

pub(crate) fn holders_among(db: &Connection, tag: TagId, pages: &[PageId]) -> Result<Vec<PageId>> {
    let select = "SELECT page_id FROM page_tags WHERE tag_id = ? AND page_id IN (SELECT value FROM json_each(?))";
    sql::column(db, select, (tag, Json(pages)))
}

/// The pages for which the owner has chosen or rejected the tag.
pub(crate) fn judged_on(db: &Connection, tag: TagId) -> Result<HashSet<PageId>> {
    let select = "SELECT page_id FROM page_tags WHERE tag_id = ?1 AND is_judgement(origin)
                  UNION ALL SELECT page_id FROM rejections WHERE tag_id = ?1";
    Ok(sql::column(db, select, [tag])?.into_iter().collect())
}

pub(crate) fn counts(db: &Connection) -> Result<Vec<TagCount>> {
    sql::rows(
        db,
        "SELECT name, pages FROM (
             SELECT tag_id, count(*) AS pages FROM page_tags
             WHERE page_id NOT IN (SELECT id FROM pages WHERE trashed IS NOT NULL) GROUP BY tag_id)
         JOIN tags ON tags.id = tag_id ORDER BY pages DESC, key",
        [],
        |row| Ok(TagCount { name: row.get(0)?, pages: row.get(1)? }),
    )
}
