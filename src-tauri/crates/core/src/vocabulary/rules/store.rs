//! The SQL for rules, and for what they read of the pages.

use foldhash::{HashMap, HashSet};
use rusqlite::Connection;
use tagloom_page::{Rule, RuleField};

use super::RuleId;
use super::matcher::{Subject, folder_text};
use crate::library::sql::{self, Json};
use crate::tagging::store::TagId;
use crate::{PageId, Result};

/// Oldest first.
pub(crate) fn all(db: &Connection) -> Result<Vec<(RuleId, Rule)>> {
    let select = "SELECT rules.id, json_quote(field), pattern, name
                  FROM rules JOIN tags ON tags.id = tag_id ORDER BY rules.id";
    sql::rows(db, select, [], |row| {
        let Json(field) = row.get(1)?;
        Ok((row.get(0)?, Rule { field, pattern: row.get(2)?, tag: row.get(3)? }))
    })
}

/// Returns the id of the rule, which may have been there already.
pub(crate) fn insert(db: &Connection, rule: &Rule, tag: TagId) -> Result<RuleId> {
    let row = (rule.field.name(), &rule.pattern, tag);
    sql::run(db, "INSERT OR IGNORE INTO rules (field, pattern, tag_id) VALUES (?, ?, ?)", row)?;
    let select = "SELECT id FROM rules WHERE (field, pattern, tag_id) = (?, ?, ?)";
    Ok(sql::value(db, select, row)?.unwrap_or_default())
}

pub(super) fn delete(db: &Connection, rule: RuleId) -> Result<()> {
    sql::run(db, "DELETE FROM rules WHERE id = ?", [rule]).map(drop)
}

pub(super) fn holders(db: &Connection, tag: Option<TagId>) -> Result<HashSet<PageId>> {
    Ok(HashSet::from_iter(sql::column(
        db,
        "SELECT page_id FROM page_tags WHERE tag_id = ?",
        [tag],
    )?))
}

pub(super) fn rejecters(db: &Connection, tag: Option<TagId>) -> Result<HashSet<PageId>> {
    Ok(HashSet::from_iter(sql::column(
        db,
        "SELECT page_id FROM rejections WHERE tag_id = ?",
        [tag],
    )?))
}

/// Takes the tag off those of the pages that have it from a rule, and says how many they were.
pub(super) fn take_back(db: &Connection, tag: Option<TagId>, pages: &[PageId]) -> Result<usize> {
    let delete = "DELETE FROM page_tags
                  WHERE tag_id = ? AND origin = 'rule' AND page_id IN (SELECT value FROM json_each(?))";
    sql::run(db, delete, (tag, Json(pages)))
}

/// Hands `visit` each text that the field has for the pages outside the trash, from `first` on and in order.
pub(super) fn for_each_subject(
    db: &Connection,
    field: RuleField,
    first: PageId,
    mut visit: impl FnMut(PageId, &Subject),
) -> Result<()> {
    if field == RuleField::Folder {
        return for_each_filing(db, first, visit);
    }
    let column = if field == RuleField::Path { "url" } else { field.name() };
    let select =
        format!("SELECT id, {column} FROM pages WHERE id >= ? AND trashed IS NULL ORDER BY id");
    let visited = sql::rows(db, &select, [first], |row| {
        visit(row.get(0)?, &Subject::new(field, row.get_ref(1)?.as_str()?));
        Ok(())
    });
    visited.map(drop)
}

fn for_each_filing(
    db: &Connection,
    first: PageId,
    mut visit: impl FnMut(PageId, &Subject),
) -> Result<()> {
    let folders = sql::rows(db, "SELECT id, path FROM folders", [], |row| {
        let Json::<Vec<String>>(path) = row.get(1)?;
        Ok((row.get(0)?, Subject::new(RuleField::Folder, &folder_text(&path))))
    })?;
    let folders: HashMap<i64, Subject> = HashMap::from_iter(folders);
    let select = "SELECT page_id, folder_id FROM page_folders
                  WHERE page_id >= ? AND page_id NOT IN (SELECT id FROM pages WHERE trashed IS NOT NULL)
                  ORDER BY page_id";
    for (page, folder) in sql::rows(db, select, [first], |row| Ok((row.get(0)?, row.get(1)?)))? {
        folders.get::<i64>(&folder).into_iter().for_each(|subject| visit(page, subject));
    }
    Ok(())
}
