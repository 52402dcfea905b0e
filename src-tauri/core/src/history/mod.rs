//! Undo and redo, kept in the library so that they outlast the program.

mod journal;
pub(crate) mod store;

use jiff::Timestamp;
use serde::Serialize;
use ts_rs::TS;

use crate::library::Writer;
use crate::{Error, Library, PageId, Result, site};

/// One change by the owner.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(export, rename = "HistoryStep")]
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
}

/// The steps that can be undone or redone, newest first.
pub fn list(library: &Library) -> Result<Vec<Step>> {
    library.read(store::steps)
}

/// The step that [`undo`] would take back.
pub fn latest(library: &Library) -> Result<Option<Step>> {
    library.read(|db| store::next_to_undo(db)?.map(|step| store::step(db, step)).transpose())
}

/// Takes back the latest change, and returns it.
pub fn undo(library: &mut Library) -> Result<Step> {
    library.write(|writer| {
        let step = store::next_to_undo(writer)?
            .ok_or_else(|| Error::not_found("There is nothing to undo."))?;
        reverse(writer, step)
    })
}

/// Makes the change that was undone last again, and returns it.
pub fn redo(library: &mut Library) -> Result<Step> {
    library.write(|writer| {
        let step = store::next_to_redo(writer)?
            .ok_or_else(|| Error::not_found("There is nothing to redo."))?;
        reverse(writer, step)
    })
}

fn reverse(writer: &Writer, step: i64) -> Result<Step> {
    journal::reverse(writer, step)?;
    store::toggle_undone(writer, step)?;
    site::sync_files(writer)?;
    store::step(writer, step)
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
