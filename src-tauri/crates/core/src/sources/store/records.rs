//! What each source last said of each page.

use foldhash::HashMap;
use rusqlite::Connection;

use crate::library::sql::{self, Json};
use crate::sources::SourceId;
use crate::sources::record::{Fields, Pairing, Record};
use crate::{PageId, Result};

fn read_pairing(row: &rusqlite::Row) -> rusqlite::Result<Pairing> {
    Ok(Pairing { here: row.get(0)?, there: row.get(1)? })
}

/// Empty where the page has none.
pub(in crate::sources) fn record(
    db: &Connection,
    source: SourceId,
    page: PageId,
) -> Result<Record> {
    let select = "SELECT here, there FROM source_tags WHERE page_id = ? AND source_id = ?";
    let tags = sql::rows(db, select, [page, source], read_pairing)?.into_iter().collect();
    let select = "SELECT fields, gone, in_doubt, dropped FROM source_pages WHERE page_id = ? AND source_id = ?";
    let row = sql::rows(db, select, [page, source], |row| row.try_into())?.pop();
    Ok(row.map_or_else(Record::default, |(Json(fields), gone, Json(in_doubt), Json(dropped))| {
        Record { fields, tags, gone, in_doubt, dropped }
    }))
}

pub(in crate::sources) fn insert_record(
    db: &Connection,
    source: SourceId,
    page: PageId,
    record: &Record,
) -> Result<()> {
    let insert = "INSERT INTO source_pages (page_id, source_id, fields) VALUES (?, ?, ?)";
    sql::run(db, insert, (page, source, Json(&record.fields)))?;
    record.tags.iter().try_for_each(|pairing| insert_pairing(db, source, page, pairing))
}

fn insert_pairing(
    db: &Connection,
    source: SourceId,
    page: PageId,
    Pairing { here, there }: &Pairing,
) -> Result<()> {
    sql::run(db, "INSERT INTO source_tags VALUES (?, ?, ?, ?)", (page, source, here, there))
        .map(drop)
}

pub(in crate::sources) fn update_record(
    db: &Connection,
    source: SourceId,
    page: PageId,
    before: &Record,
    after: &Record,
) -> Result<()> {
    let update = "UPDATE source_pages SET (fields, gone, in_doubt, dropped) = (?, ?, ?, ?)
                  WHERE page_id = ? AND source_id = ?";
    let Record { fields, gone, in_doubt, dropped, tags } = after;
    let row = (Json(fields), gone, Json(in_doubt), Json(dropped), page, source);
    if before == after || sql::run(db, update, row)? == 0 {
        return Ok(());
    }
    for Pairing { here, there } in before.tags.difference(tags) {
        let delete =
            "DELETE FROM source_tags WHERE (page_id, source_id, here, there) = (?, ?, ?, ?)";
        sql::run(db, delete, (page, source, here, there))?;
    }
    tags.difference(&before.tags).try_for_each(|pairing| insert_pairing(db, source, page, pairing))
}

/// Does nothing where the page has no record.
pub(in crate::sources) fn edit_record(
    db: &Connection,
    source: SourceId,
    page: PageId,
    edit: impl FnOnce(&mut Record),
) -> Result<()> {
    let before = record(db, source, page)?;
    let mut after = before.clone();
    edit(&mut after);
    update_record(db, source, page, &before, &after)
}

/// What each source that has the page says of it.
pub(in crate::sources) fn fields_everywhere(db: &Connection, page: PageId) -> Result<Vec<Fields>> {
    let select = "SELECT fields FROM source_pages WHERE page_id = ? AND NOT gone";
    sql::rows(db, select, [page], |row| row.get(0).map(|Json(fields)| fields))
}

pub(in crate::sources) fn distinct_pairings(
    db: &Connection,
    source: SourceId,
) -> Result<Vec<Pairing>> {
    let select =
        "SELECT DISTINCT here, there FROM source_tags WHERE source_id = ? ORDER BY here, there";
    sql::rows(db, select, [source], read_pairing)
}

pub(crate) fn pages_by_id(db: &Connection, source: SourceId) -> Result<HashMap<String, PageId>> {
    let select = "SELECT value, page_id FROM source_pages, json_each(fields, '$.ids')
                  WHERE source_id = ? AND NOT gone";
    Ok(sql::rows(db, select, [source], |row| row.try_into())?.into_iter().collect())
}

pub(crate) fn mark_gone(db: &Connection, source: SourceId, pages: &[PageId]) -> Result<usize> {
    let update = "UPDATE source_pages SET gone = true
                  WHERE source_id = ? AND page_id IN (SELECT value FROM json_each(?))";
    sql::run(db, update, (source, Json(pages)))
}

pub(crate) fn forget_gone(db: &Connection, pages: &[PageId]) -> Result<()> {
    let delete =
        "DELETE FROM source_pages WHERE gone AND page_id IN (SELECT value FROM json_each(?))";
    sql::run(db, delete, [Json(pages)]).map(drop)
}
