//! The list of steps in the undo history.

use jiff::Timestamp;
use rusqlite::{Connection, Row};

use super::Step;
use super::journal::Recorded;
use crate::Result;
use crate::library::sql;

/// The history keeps this many steps, and fewer if their journals pass the second limit.
const MAX_STEPS: i64 = 1000;
const MAX_JOURNAL_ROWS: i64 = 2_000_000;

const SELECT_STEPS: &str = "
    SELECT step.id, label, made, undone, page_count, iif(page_count = 1, first_page), iif(title = '', url, title)
    FROM history_steps step LEFT JOIN pages ON pages.id = first_page AND page_count = 1";

fn read_step(row: &Row) -> rusqlite::Result<Step> {
    let (id, label, made, undone, page_count, page, page_title) = row.try_into()?;
    let made = Timestamp::from_second(made).unwrap_or_default();
    Ok(Step { id, label, made, undone, page_count, page, page_title, warnings: Vec::new() })
}

pub(super) fn steps(db: &Connection) -> Result<Vec<Step>> {
    sql::rows(db, &format!("{SELECT_STEPS} ORDER BY step.id DESC"), [], read_step)
}

pub(super) fn step(db: &Connection, id: i64) -> Result<Step> {
    Ok(db.query_row(&format!("{SELECT_STEPS} WHERE step.id = ?"), [id], read_step)?)
}

pub(super) fn next_to_undo(db: &Connection) -> Result<Option<i64>> {
    sql::value(db, "SELECT id FROM history_steps WHERE NOT undone ORDER BY id DESC", [])
}

pub(crate) fn last_undone(db: &Connection) -> Result<Option<Step>> {
    next_to_redo(db)?.map(|id| step(db, id)).transpose()
}

pub(super) fn next_to_redo(db: &Connection) -> Result<Option<i64>> {
    sql::value(db, "SELECT id FROM history_steps WHERE undone ORDER BY id", [])
}

pub(super) fn next_step_id(db: &Connection) -> Result<i64> {
    Ok(sql::value(db, "SELECT seq + 1 FROM sqlite_sequence WHERE name = 'history_steps'", [])?
        .unwrap_or(1))
}

pub(super) fn insert_step(
    db: &Connection,
    id: i64,
    label: &str,
    recorded: &Recorded,
) -> Result<()> {
    db.execute(
        "INSERT INTO history_steps (id, label, made, journal_rows, page_count, first_page)
         VALUES (?, ?, unixepoch(), ?, ?, ?)",
        (id, label, recorded.rows, recorded.pages.len() as i64, recorded.pages.first()),
    )?;
    Ok(())
}

pub(super) fn toggle_undone(db: &Connection, id: i64) -> Result<()> {
    db.execute("UPDATE history_steps SET undone = NOT undone WHERE id = ?", [id])?;
    Ok(())
}

pub(super) fn drop_undone_steps(db: &Connection) -> Result<()> {
    drop_steps(db, &sql::column(db, "SELECT id FROM history_steps WHERE undone", [])?)
}

/// The newest step always stays, however large.
pub(super) fn drop_oldest_steps(db: &Connection) -> Result<()> {
    let surplus = sql::column(
        db,
        "SELECT id FROM (
             SELECT id, row_number() OVER newest_first AS place, sum(journal_rows) OVER newest_first AS size
             FROM history_steps WINDOW newest_first AS (ORDER BY id DESC))
         WHERE place > ? OR (place > 1 AND size > ?)",
        [MAX_STEPS, MAX_JOURNAL_ROWS],
    )?;
    drop_steps(db, &surplus)
}

pub(super) fn drop_steps(db: &Connection, steps: &[i64]) -> Result<()> {
    for step in steps {
        sql::run(db, "DELETE FROM history_journal WHERE step_id = ?", [step])?;
        sql::run(db, "DELETE FROM history_steps WHERE id = ?", [step])?;
    }
    Ok(())
}
