//! The SQL for a chat model's answers.

use rusqlite::Connection;
use tagloom_page::tag::spelling_key;

use super::answer::Answer;
use crate::library::sql::{self, Json};
use crate::tagging::store as tags;
use crate::{PageId, Result};

/// How many answers are kept about pages that are no bookmarks.
const MOST_UNOWNED: i64 = 20_000;

/// The SQL form of `Page::is_fully_tagged`, for a row of `pages`, and that it has a tag.
const IS_CHECKABLE: &str = "
    trashed IS NULL AND EXISTS (SELECT 1 FROM page_tags WHERE page_id = pages.id AND is_judgement(origin))
    AND NOT EXISTS (SELECT 1 FROM reviews WHERE page_id = pages.id AND NOT finished)";

/// Nothing is kept of a bookmark that was deleted while the question was out.
pub(super) fn keep(
    db: &Connection,
    model: &str,
    page: Option<PageId>,
    digest: i64,
    answer: &Answer,
) -> Result<()> {
    let insert = "INSERT OR REPLACE INTO cache_chat_answers (page_id, model, digest, answer)
                  SELECT ?1, ?2, ?3, ?4 WHERE ?1 IS NULL OR ?1 IN (SELECT id FROM pages)";
    sql::run(db, insert, (page, model, digest, Json(answer)))?;
    let drop_oldest = "DELETE FROM cache_chat_answers WHERE page_id IS NULL AND id <= ?";
    sql::run(db, drop_oldest, [db.last_insert_rowid() - MOST_UNOWNED]).map(drop)
}

pub(super) fn forget_all(db: &Connection) -> Result<()> {
    sql::run(db, "DELETE FROM cache_chat_answers", []).map(drop)
}

pub(super) fn answer(db: &Connection, model: &str, page: PageId) -> Result<Option<Answer>> {
    let select = "SELECT answer FROM cache_chat_answers WHERE page_id = ? AND model = ?";
    Ok(sql::value(db, select, (page, model))?.map(|Json(answer)| answer))
}

/// The answer about the page, if it has not changed since.
pub(super) fn fresh_answer(
    db: &Connection,
    model: &str,
    page: Option<PageId>,
    digest: i64,
) -> Result<Option<Answer>> {
    let select =
        "SELECT answer FROM cache_chat_answers WHERE digest = ? AND page_id IS ? AND model = ?";
    Ok(sql::value(db, select, (digest, page, model))?.map(|Json(answer)| answer))
}

pub(super) fn count(db: &Connection, model: &str) -> Result<usize> {
    let count =
        sql::value::<u32>(db, "SELECT count(*) FROM cache_chat_answers WHERE model = ?", [model])?;
    Ok(count.unwrap_or(0) as usize)
}

pub(super) fn latest(db: &Connection, model: &str, limit: usize) -> Result<Vec<Answer>> {
    let select = "SELECT answer FROM cache_chat_answers WHERE model = ? ORDER BY id DESC LIMIT ?";
    sql::rows(db, select, (model, limit as i64), |row| row.get(0).map(|Json(answer)| answer))
}

/// The latest answers about pages that have since got, or were asked about without, some of the
/// owner's tags. Each comes with those tags.
pub(super) fn checked(
    db: &Connection,
    model: &str,
    limit: usize,
) -> Result<Vec<(Answer, Vec<String>)>> {
    let select = format!(
        "SELECT answer, tags FROM (
             SELECT answers.id, answer, (SELECT json_group_array(name) FROM page_tags JOIN tags ON tags.id = tag_id
                                         WHERE page_id = pages.id AND is_judgement(origin)) AS tags
             FROM cache_chat_answers answers JOIN pages ON pages.id = page_id WHERE model = ? AND {IS_CHECKABLE})
         WHERE json_array_length(tags) > json_array_length(answer, '$.had') ORDER BY id DESC LIMIT ?"
    );
    sql::rows(db, &select, (model, limit as i64), |row| {
        row.try_into().map(|(Json(answer), Json(tags))| (answer, tags))
    })
}

/// Pages without an answer, in a fixed scattered order: those whose tags are known, or the others.
pub(super) fn unanswered(
    db: &Connection,
    model: &str,
    checkable: bool,
    limit: usize,
) -> Result<Vec<PageId>> {
    let select = format!(
        "SELECT id FROM pages WHERE trashed IS NULL AND ({IS_CHECKABLE}) = ?
         AND NOT EXISTS (SELECT 1 FROM cache_chat_answers WHERE page_id = pages.id AND model = ?)
         ORDER BY id * 2654435761 % 4294967296 LIMIT ?"
    );
    sql::column(db, &select, (checkable, model, limit as i64))
}

/// The tag that a name stands for.
pub(super) fn tag_named(db: &Connection, name: &str) -> Result<Option<String>> {
    sql::value(db, "SELECT name FROM tags WHERE id = ?", [tags::find(db, name)?])
}

/// The spelling keys of the tags that the page has, or must not be offered.
pub(super) fn barred(
    db: &Connection,
    page: Option<PageId>,
    automatic_too: bool,
) -> Result<Vec<String>> {
    let select = "SELECT name FROM tags WHERE never_suggest OR id IN (
                      SELECT tag_id FROM page_tags WHERE page_id = ?1 AND (?2 OR origin != 'auto')
                      UNION SELECT tag_id FROM rejections WHERE page_id = ?1)";
    let names: Vec<String> = sql::column(db, select, (page, automatic_too))?;
    Ok(names.iter().map(|name| spelling_key(name)).collect())
}

pub(super) fn is_in_use(db: &Connection, name: &str) -> Result<bool> {
    let select = "SELECT true FROM page_tags WHERE tag_id = ?";
    Ok(sql::value::<bool>(db, select, [tags::find(db, name)?])?.is_some())
}
