//! The sources themselves, and how the latest look at each went.

use jiff::Timestamp;
use rusqlite::{Connection, Row};
use tagloom_services::Pace;

use crate::library::sql::{self, Json};
use crate::sources::exports::Edition;
use crate::sources::{Kind, Source, SourceId};
use crate::{Error, Result};

/// A kind is stored as the name that it has in JSON.
const SELECT: &str = "
    SELECT id, json_quote(kind), name, location, folders_as_tags, send_at_once, time, trouble, sources.merges, account
    FROM sources LEFT JOIN source_looks ON source_id = id";

fn read(row: &Row) -> rusqlite::Result<Source> {
    let (
        id,
        Json(kind),
        name,
        location,
        folders_as_tags,
        send_at_once,
        time,
        trouble,
        merges,
        account,
    ) = row.try_into()?;
    let last_look = Option::and_then(time, |seconds| Timestamp::from_second(seconds).ok());
    Ok(Source {
        id,
        kind,
        name,
        location,
        folders_as_tags,
        send_at_once,
        last_look,
        trouble,
        merges,
        account,
    })
}

pub(crate) fn sources(db: &Connection) -> Result<Vec<Source>> {
    sql::rows(db, &format!("{SELECT} ORDER BY id"), [], read)
}

pub(crate) fn find(db: &Connection, id: SourceId) -> Result<Option<Source>> {
    Ok(sql::rows(db, &format!("{SELECT} WHERE id = ?"), [id], read)?.pop())
}

pub(crate) fn source(db: &Connection, id: SourceId) -> Result<Source> {
    find(db, id)?.ok_or_else(|| Error::not_found("That source has been removed."))
}

pub(crate) fn find_or_insert(
    db: &Connection,
    kind: Kind,
    location: &str,
    name: &str,
    folders_as_tags: bool,
) -> Result<Source> {
    if let Some(known) =
        sources(db)?.into_iter().find(|it| it.kind == kind && it.location == location)
    {
        return Ok(known);
    }
    let insert = "INSERT INTO sources (kind, location, name, folders_as_tags, account)
                  VALUES (? ->> '$', ?, ?, ?, hex(randomblob(8)))";
    sql::run(db, insert, (Json(kind), location, name, folders_as_tags))?;
    source(db, db.last_insert_rowid())
}

pub(crate) fn make_browser(db: &Connection, id: SourceId, file: &str, name: &str) -> Result<()> {
    let update = "UPDATE sources SET (kind, location, name) = ('browser', ?, ?) WHERE id = ?";
    sql::run(db, update, (file, name, id)).map(drop)
}

pub(crate) fn delete(db: &Connection, id: SourceId) -> Result<()> {
    sql::run(db, "DELETE FROM sources WHERE id = ?", [id]).map(drop)
}

pub(crate) fn set_folders_as_tags(db: &Connection, id: SourceId, is_so: bool) -> Result<()> {
    sql::run(db, "UPDATE sources SET folders_as_tags = ? WHERE id = ?", (is_so, id)).map(drop)
}

pub(crate) fn set_send_at_once(db: &Connection, id: SourceId, is_so: bool) -> Result<()> {
    sql::run(db, "UPDATE sources SET send_at_once = ? WHERE id = ?", (is_so, id)).map(drop)
}

pub(crate) fn count_merge(db: &Connection, id: SourceId) -> Result<()> {
    sql::run(db, "UPDATE sources SET merges = merges + 1 WHERE id = ?", [id]).map(drop)
}

fn make_room_for_looks(db: &Connection, id: SourceId) -> Result<()> {
    let insert =
        "INSERT OR IGNORE INTO source_looks (source_id) SELECT id FROM sources WHERE id = ?";
    sql::run(db, insert, [id]).map(drop)
}

pub(crate) fn note_look(db: &Connection, id: SourceId, trouble: Option<&str>) -> Result<()> {
    note_trouble(db, id, trouble)?;
    let update =
        "UPDATE source_looks SET time = unixepoch() WHERE source_id = ? AND trouble IS NULL";
    sql::run(db, update, [id]).map(drop)
}

pub(crate) fn note_trouble(db: &Connection, id: SourceId, trouble: Option<&str>) -> Result<()> {
    make_room_for_looks(db, id)?;
    sql::run(db, "UPDATE source_looks SET trouble = ? WHERE source_id = ?", (trouble, id)).map(drop)
}

pub(crate) fn note_pace(db: &Connection, id: SourceId, pace: &Pace) -> Result<()> {
    make_room_for_looks(db, id)?;
    let update =
        "UPDATE source_looks SET pace = ?1, merges = (SELECT merges FROM sources WHERE id = ?2)
                  WHERE source_id = ?2";
    sql::run(db, update, (Json(pace), id)).map(drop)
}

/// After a merge was undone, the service's version no longer says what the library has seen.
pub(crate) fn pace(db: &Connection, id: SourceId) -> Result<Pace> {
    let select = "SELECT iif(look.merges = sources.merges, pace, json_remove(pace, '$.version'))
                  FROM source_looks look JOIN sources ON id = source_id WHERE id = ?";
    Ok(sql::value(db, select, [id])?.map(|Json(pace)| pace).unwrap_or_default())
}

pub(crate) fn editions(db: &Connection, id: SourceId) -> Result<Vec<Edition>> {
    let select = "SELECT digest, modified, newest_bookmark FROM source_files WHERE source_id = ?";
    sql::rows(db, select, [id], |row| {
        let (digest, modified, newest_bookmark) = row.try_into()?;
        Ok(Edition { digest, modified, newest_bookmark })
    })
}

pub(crate) fn add_edition(
    db: &Connection,
    id: SourceId,
    name: &str,
    format: &str,
    edition: &Edition,
) -> Result<()> {
    sql::run(db, "UPDATE sources SET (name, location) = (?, ?) WHERE id = ?", (name, format, id))?;
    let row = (id, &edition.digest, edition.modified, edition.newest_bookmark);
    sql::run(db, "INSERT OR IGNORE INTO source_files VALUES (?, ?, ?, ?)", row)?;
    note_look(db, id, None)
}
