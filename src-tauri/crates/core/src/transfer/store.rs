//! The SQL for imports.

use rusqlite::Connection;
use rusqlite::ErrorCode::ConstraintViolation;
use tagloom_page::{Vocabulary, address, tag};

use crate::library::{Writer, sql};
use crate::tagging::store::{self as tags, TagId};
use crate::{PageId, Result, pages};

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

pub(super) fn has_page(db: &Connection, url: &str) -> Result<bool> {
    Ok(pages::store::find(db, &address::key(url))?.is_some())
}

pub(super) fn has_page_before(db: &Connection, page: PageId) -> Result<bool> {
    Ok(sql::value::<bool>(db, "SELECT true FROM pages WHERE id < ?", [page])?.is_some())
}

pub(super) fn has_sample(db: &Connection) -> Result<bool> {
    Ok(sql::value::<bool>(db, "SELECT true FROM sample_pages", [])?.is_some())
}

pub(super) fn mark_added_as_sample(writer: &Writer) -> Result<()> {
    let mark = "INSERT INTO sample_pages SELECT id FROM pages WHERE id > ?";
    sql::run(writer, mark, [writer.newest_old_page()]).map(drop)
}

pub(super) fn unmark_sample(db: &Connection, url: &str) -> Result<()> {
    let page = pages::store::find(db, &address::key(url))?;
    page.map_or(Ok(()), |page| pages::store::unmark_sample(db, page))
}

/// Its tags go too, or their spelling would win over the owner's. Any that is still referred to stays.
pub(super) fn delete_sample(db: &Connection) -> Result<usize> {
    super::sample::release_adopted(db)?;
    let tags: Vec<TagId> = sql::column(
        db,
        "SELECT DISTINCT tag_id FROM sample_pages JOIN page_tags USING (page_id)",
        [],
    )?;
    let deleted =
        pages::store::delete(db, &sql::column(db, "SELECT page_id FROM sample_pages", [])?)?;
    for tag in tags {
        match db.execute("DELETE FROM tags WHERE id = ? AND NOT never_suggest", [tag]) {
            Err(error) if error.sqlite_error_code() != Some(ConstraintViolation) => {
                return Err(error.into());
            }
            _ => {}
        }
    }
    Ok(deleted)
}

/// Leaves out what the library has had before: it either has it still, or the owner removed it.
pub(super) fn drop_past(db: &Connection, vocabulary: &mut Vocabulary) -> Result<()> {
    let is_new = |kind: &str, text: &str, tag: Option<TagId>| {
        let select = "SELECT true FROM past_vocabulary WHERE (kind, text, tag) = (?, ?, ?)";
        Ok(sql::value::<bool>(db, select, (kind, text, tag))?.is_none())
    };
    try_retain(&mut vocabulary.aliases, |it| is_new("alias", &tag::key(&it.alias), Some(0)))?;
    try_retain(&mut vocabulary.never_suggest, |tag| {
        is_new("never_suggest", "", tags::find(db, tag)?)
    })?;
    try_retain(&mut vocabulary.rules, |rule| {
        let field = serde_json::to_value(rule.field)?;
        is_new(field.as_str().unwrap_or_default(), &rule.pattern, tags::find(db, &rule.tag)?)
    })
}

fn try_retain<T>(items: &mut Vec<T>, keep: impl Fn(&T) -> Result<bool>) -> Result<()> {
    for item in std::mem::take(items) {
        if keep(&item)? {
            items.push(item);
        }
    }
    Ok(())
}
