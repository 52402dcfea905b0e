//! The SQL for the tags' names, aliases and marks.

use rusqlite::Connection;
use tagloom_page::{Alias, tag};

use super::TagSummary;
use crate::Result;
use crate::library::sql::{self, Json};
use crate::tagging::TagCount;
use crate::tagging::store::TagId;

pub(super) fn name(db: &Connection, tag: TagId) -> Result<String> {
    Ok(sql::value(db, "SELECT name FROM tags WHERE id = ?", [tag])?.unwrap_or_default())
}

/// The tags under the one with this key, with their names, each before those under it.
pub(super) fn below(db: &Connection, key: &str) -> Result<Vec<(TagId, String)>> {
    // `0` is the character after the slash.
    let select = "SELECT id, name FROM tags WHERE key > ?1 || '/' AND key < ?1 || '0' ORDER BY key";
    let mut tags: Vec<(TagId, String)> = sql::rows(db, select, [key], |row| row.try_into())?;
    tags.retain(|(_, name)| tag::ancestors(name).next().is_some());
    Ok(tags)
}

/// `name` must have the tag's key.
pub(super) fn respell(db: &Connection, tag: TagId, name: &str) -> Result<()> {
    sql::run(db, "UPDATE tags SET name = ? WHERE id = ?", (name, tag)).map(drop)
}

/// Pages in the trash count too.
pub(super) fn is_in_use(db: &Connection, tag: TagId) -> Result<bool> {
    Ok(sql::value::<bool>(db, "SELECT true FROM page_tags WHERE tag_id = ?", [tag])?.is_some())
}

/// How many pages outside the trash have one of the tags.
pub(super) fn page_count(db: &Connection, tags: &[TagId]) -> Result<u32> {
    let select = "SELECT count(DISTINCT page_id) FROM page_tags
                  WHERE tag_id IN (SELECT value FROM json_each(?))
                    AND page_id NOT IN (SELECT id FROM pages WHERE trashed IS NOT NULL)";
    Ok(sql::value(db, select, [Json(tags)])?.unwrap_or(0))
}

/// Those of the tags that are on a page outside the trash, in order of key.
pub(super) fn counts_of(db: &Connection, tags: &[TagId]) -> Result<Vec<(TagId, TagCount)>> {
    let select = "
        SELECT id, name, pages FROM (
            SELECT tag_id, count(*) AS pages FROM page_tags
            WHERE tag_id IN (SELECT value FROM json_each(?))
              AND page_id NOT IN (SELECT id FROM pages WHERE trashed IS NOT NULL) GROUP BY tag_id)
        JOIN tags ON tags.id = tag_id ORDER BY key";
    sql::rows(db, select, [Json(tags)], |row| {
        Ok((row.get(0)?, TagCount { name: row.get(1)?, pages: row.get(2)? }))
    })
}

pub(super) fn names_and_aliases(db: &Connection) -> Result<Vec<(TagId, String)>> {
    let select = "SELECT id, name FROM tags UNION ALL SELECT tag_id, alias FROM tag_aliases";
    sql::rows(db, select, [], |row| row.try_into())
}

pub(super) fn has_rule(db: &Connection, tag: TagId) -> Result<bool> {
    Ok(sql::value::<bool>(db, "SELECT true FROM rules WHERE tag_id = ?", [tag])?.is_some())
}

/// Every tag that is on a page outside the trash, or of which the owner has decided something.
pub(super) fn summaries(db: &Connection) -> Result<Vec<TagSummary>> {
    let select = "
        SELECT name, pages, aliases, never_suggest, deleted FROM (
            SELECT id, key, name, never_suggest, id IN (SELECT tag_id FROM deleted_tags) AS deleted,
                   (SELECT count(*) FROM page_tags WHERE tag_id = tags.id
                    AND page_id NOT IN (SELECT id FROM pages WHERE trashed IS NOT NULL)) AS pages,
                   (SELECT json_group_array(alias) FROM tag_aliases WHERE tag_id = tags.id) AS aliases
            FROM tags LIMIT -1)
        WHERE pages OR never_suggest OR deleted OR aliases != '[]' OR id IN (SELECT tag_id FROM rules)
        ORDER BY pages DESC, key";
    sql::rows(db, select, [], |row| {
        Ok(TagSummary {
            name: row.get(0)?,
            pages: row.get(1)?,
            aliases: row.get::<_, Json<_>>(2)?.0,
            never_suggest: row.get(3)?,
            deleted: row.get(4)?,
        })
    })
}

/// Hands all that `from` has to `into`, and leaves its name as an alias.
pub(super) fn absorb(db: &Connection, from: TagId, into: TagId) -> Result<()> {
    const STATEMENTS: [&str; 10] = [
        // On a page that has both, the owner's own choice outranks a guess.
        "UPDATE page_tags SET origin = old.origin FROM page_tags AS old
         WHERE old.tag_id = ?1 AND page_tags.page_id = old.page_id AND page_tags.tag_id = ?2
           AND NOT is_judgement(page_tags.origin) AND is_judgement(old.origin)",
        "INSERT OR IGNORE INTO page_tags SELECT page_id, ?2, position, origin FROM page_tags WHERE tag_id = ?1",
        "INSERT OR IGNORE INTO rejections SELECT page_id, ?2 FROM rejections WHERE tag_id = ?1",
        // Taking one spelling off a page that keeps the other rejected the spelling, not the tag.
        "DELETE FROM rejections WHERE tag_id = ?1 OR tag_id = ?2 AND EXISTS (
             SELECT 1 FROM page_tags WHERE page_id = rejections.page_id AND tag_id = ?2)",
        "DELETE FROM page_tags WHERE tag_id = ?1 AND ?1 != ?2",
        "UPDATE OR IGNORE rules SET tag_id = ?2 WHERE tag_id = ?1",
        "DELETE FROM rules WHERE tag_id = ?1 AND ?1 != ?2",
        "UPDATE tag_aliases SET tag_id = ?2 WHERE tag_id = ?1",
        "INSERT INTO tag_aliases SELECT key, name, ?2 FROM tags WHERE id = ?1",
        "DELETE FROM tags WHERE id = ?1 AND ?1 != ?2",
    ];
    sql::run(db, "DELETE FROM deleted_tags WHERE tag_id = ?", [from])?;
    STATEMENTS.iter().try_for_each(|statement| sql::run(db, statement, (from, into)).map(drop))
}

/// Its aliases stay, so that imports leave those out too.
pub(super) fn delete(db: &Connection, tag: TagId) -> Result<()> {
    const STATEMENTS: [&str; 4] = [
        "DELETE FROM page_tags WHERE tag_id = ?",
        "DELETE FROM rejections WHERE tag_id = ?",
        "DELETE FROM rules WHERE tag_id = ?",
        "INSERT OR IGNORE INTO deleted_tags VALUES (?)",
    ];
    STATEMENTS.iter().try_for_each(|statement| sql::run(db, statement, [tag]).map(drop))
}

pub(super) fn is_deleted(db: &Connection, tag: TagId) -> Result<bool> {
    Ok(sql::value::<bool>(db, "SELECT true FROM deleted_tags WHERE tag_id = ?", [tag])?.is_some())
}

pub(super) fn deleted(db: &Connection) -> Result<Vec<String>> {
    sql::column(
        db,
        "SELECT name FROM deleted_tags CROSS JOIN tags ON tags.id = tag_id ORDER BY key",
        [],
    )
}

pub(super) fn is_never_suggested(db: &Connection, tag: TagId) -> Result<bool> {
    Ok(sql::value(db, "SELECT never_suggest FROM tags WHERE id = ?", [tag])?.unwrap_or(false))
}

pub(super) fn never_suggested(db: &Connection) -> Result<Vec<String>> {
    sql::column(db, "SELECT name FROM tags WHERE never_suggest ORDER BY +key", [])
}

pub(crate) fn set_never_suggest(db: &Connection, tag: TagId, never: bool) -> Result<()> {
    sql::run(db, "UPDATE tags SET never_suggest = ? WHERE id = ?", (never, tag)).map(drop)
}

pub(super) fn aliases(db: &Connection) -> Result<Vec<Alias>> {
    let select = "SELECT alias, name FROM tag_aliases JOIN tags ON tags.id = tag_id ORDER BY tag_aliases.key";
    sql::rows(db, select, [], |row| Ok(Alias { alias: row.get(0)?, tag: row.get(1)? }))
}

/// `alias` must be tidy, and must not be the name of a tag.
pub(super) fn set_alias(db: &Connection, alias: &str, tag: TagId) -> Result<()> {
    let upsert = "INSERT INTO tag_aliases VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET alias = ?2, tag_id = ?3";
    sql::run(db, upsert, (tag::key(alias), alias, tag)).map(drop)
}

/// Says whether there was such an alias.
pub(super) fn remove_alias(db: &Connection, alias: &str) -> Result<bool> {
    Ok(sql::run(db, "DELETE FROM tag_aliases WHERE key = ?", [tag::key(alias)])? > 0)
}

/// How two tags stand in `distinct_tags`.
pub(super) fn pair(one: &str, other: &str) -> [String; 2] {
    let mut keys = [tag::key(one), tag::key(other)];
    keys.sort_unstable();
    keys
}

pub(super) fn distinct_pairs(db: &Connection) -> Result<Vec<[String; 2]>> {
    let select = "SELECT first, second FROM distinct_tags ORDER BY first, second";
    sql::rows(db, select, [], |row| Ok([row.get(0)?, row.get(1)?]))
}

pub(super) fn set_distinct(db: &Connection, one: &str, other: &str) -> Result<()> {
    sql::run(db, "INSERT OR IGNORE INTO distinct_tags VALUES (?, ?)", pair(one, other)).map(drop)
}
