//! Undo and redo, kept in the library so that they outlast the program.

mod journal;
mod purge;
pub(crate) mod store;

use jiff::Timestamp;
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

pub(crate) use self::purge::purge;
use crate::library::Writer;
use crate::{Error, Library, PageId, Result, site};

/// One change by the owner.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "HistoryStep")]
pub struct Step {
    pub id: i64,
    pub label: String,
    #[ts(as = "String")]
    pub made: Timestamp,
    pub undone: bool,
    pub page_count: u32,
    /// The page that the step altered, if it altered just one.
    pub page: Option<PageId>,
    /// That page's title, or its address.
    pub page_title: Option<String>,
    /// After an undo or a redo: the files of a site that could not follow it, a sentence each.
    pub warnings: Vec<String>,
}

/// The steps that can be undone or redone, newest first.
pub fn list(library: &Library) -> Result<Vec<Step>> {
    library.read(store::steps)
}

/// The step that [`undo`] would take back.
pub fn latest(library: &Library) -> Result<Option<Step>> {
    library.read(|db| store::next_to_undo(db)?.map(|step| store::step(db, step)).transpose())
}

/// The step that [`redo`] would make again.
pub fn last_undone(library: &Library) -> Result<Option<Step>> {
    library.read(store::last_undone)
}

/// Takes back the latest change, and returns it.
pub fn undo(library: &mut Library) -> Result<Step> {
    reverse(library, store::next_to_undo, None, "undo").map(|mut steps| steps.remove(0))
}

/// Makes the change that was undone last again, and returns it.
pub fn redo(library: &mut Library) -> Result<Step> {
    reverse(library, store::next_to_redo, None, "redo").map(|mut steps| steps.remove(0))
}

/// Takes back this step and every later one, all or none. Returns them, the latest first.
pub fn undo_through(library: &mut Library, step: i64) -> Result<Vec<Step>> {
    reverse(library, store::next_to_undo, Some(step), "undo")
}

/// Makes the undone steps again up to this one, all or none. Returns them, the earliest first.
pub fn redo_through(library: &mut Library, step: i64) -> Result<Vec<Step>> {
    reverse(library, store::next_to_redo, Some(step), "redo")
}

/// Reverses the `next` step, and goes on until it has reversed the `last`.
fn reverse(
    library: &mut Library,
    next: fn(&Connection) -> Result<Option<i64>>,
    last: Option<i64>,
    verb: &str,
) -> Result<Vec<Step>> {
    let wanted = last.map_or("nothing".to_owned(), |step| format!("no change {step}"));
    library.write(|writer| {
        let mut steps = Vec::new();
        loop {
            let step = next(writer)?
                .ok_or_else(|| Error::not_found(format!("There is {wanted} to {verb}.")))?;
            journal::reverse(writer, step)?;
            store::toggle_undone(writer, step)?;
            let reversed = store::step(writer, step)?;
            if last.is_none_or(|last| last == step) {
                steps.push(Step { warnings: site::sync_files(writer)?, ..reversed });
                return Ok(steps);
            }
            steps.push(reversed);
        }
    })
}

/// Runs `change` as part of the latest step, unless that is undone.
pub(crate) fn amend<T>(
    writer: &Writer,
    change: impl FnOnce(&Writer) -> Result<T>,
) -> Result<Option<T>> {
    let (Some(step), None) = (store::next_to_undo(writer)?, store::next_to_redo(writer)?) else {
        return Ok(None);
    };
    Ok(Some(journal::record(writer, step, || change(writer))?.0))
}

/// Runs `change` as a new step.
pub(crate) fn record<T>(
    writer: &Writer,
    label: &str,
    change: impl FnOnce(&Writer) -> Result<T>,
) -> Result<T> {
    let step = store::next_step_id(writer)?;
    let (outcome, recorded) = journal::record(writer, step, || change(writer))?;
    if recorded.rows > 0 {
        store::drop_undone_steps(writer)?;
        store::insert_step(
            writer,
            step,
            writer.take_label().as_deref().unwrap_or(label),
            &recorded,
        )?;
        store::drop_oldest_steps(writer)?;
    }
    Ok(outcome)
}
