//! The SQL for automatic tags.

use foldhash::HashSet;
use rusqlite::Connection;

use crate::library::sql;
use crate::tagging::store::TagId;
use crate::{PageId, Result};

/// The tags in use, each with whether all its uses are automatic.
pub(super) fn tags_in_use(db: &Connection) -> Result<Vec<(String, bool)>> {
    let select = "SELECT name, min(origin = 'auto') FROM page_tags JOIN tags ON tags.id = tag_id
                  GROUP BY tag_id ORDER BY count(*) DESC, key";
    sql::rows(db, select, [], |row| row.try_into())
}

/// The pages that have a tag which is not automatic.
pub(super) fn otherwise_tagged(db: &Connection) -> Result<HashSet<PageId>> {
    let select = "SELECT DISTINCT page_id FROM page_tags WHERE origin != 'auto'";
    Ok(sql::column(db, select, [])?.into_iter().collect())
}

/// The pages on which the owner has chosen or rejected a tag, and so has seen the others.
pub(super) fn seen(db: &Connection) -> Result<HashSet<PageId>> {
    let select = "SELECT page_id FROM page_tags WHERE is_judgement(origin)
                  UNION SELECT page_id FROM rejections";
    Ok(sql::column(db, select, [])?.into_iter().collect())
}

/// How many tags the owner has chosen or rejected.
pub(super) fn decisions(db: &Connection) -> Result<usize> {
    let count = "SELECT (SELECT count(*) FROM page_tags WHERE is_judgement(origin))
                      + (SELECT count(*) FROM rejections)";
    Ok(sql::value::<u32>(db, count, [])?.unwrap_or(0) as usize)
}

/// Takes an automatic tag off without rejecting it, and says how many came off.
pub(super) fn take_off(db: &Connection, page: PageId, tag: Option<TagId>) -> Result<usize> {
    let delete = "DELETE FROM page_tags WHERE page_id = ? AND tag_id = ? AND origin = 'auto'";
    sql::run(db, delete, (page, tag))
}
