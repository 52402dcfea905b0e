//! Requests for the state of the library as a whole.

use serde::Serialize;
use tagloom_core::history;
use tagloom_core::tagging::{self, TagCount};
use tagloom_core::{Result, search};
use ts_rs::TS;

use crate::{App, Routes};

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("library_status", [], library_status);
    routes.add("library_path", [], library_path);
    routes.add("library_reopen", [], library_reopen);
    routes.add("library_tags", [], library_tags);
}

#[derive(Serialize, TS)]
struct LibraryStatus {
    /// It has no pages, not even in the trash.
    is_empty: bool,
    next_undo: Option<String>,
    next_redo: Option<String>,
}

fn library_status(app: &App) -> Result<LibraryStatus> {
    app.read(|library| {
        Ok(LibraryStatus {
            is_empty: search::is_empty(library)?,
            next_undo: history::latest(library)?.map(|step| step.label),
            next_redo: history::last_undone(library)?.map(|step| step.label),
        })
    })
}

fn library_path(app: &App) -> Result<String> {
    Ok(app.path().display().to_string())
}

fn library_reopen(app: &App) -> Result<()> {
    app.reopen_after(|_| Ok(()))
}

fn library_tags(app: &App) -> Result<Vec<TagCount>> {
    app.read(tagging::counts)
}
