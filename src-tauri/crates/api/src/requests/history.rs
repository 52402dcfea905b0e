//! Requests for undo, redo and the list of changes.

use tagloom_core::Result;
use tagloom_core::history::{self, Step};

use crate::{App, Routes};

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("history_undo", [], history_undo);
    routes.add("history_redo", [], history_redo);
    routes.add("history_list", [], history_list);
    routes.add("history_undo_through", ["step"], history_undo_through);
    routes.add("history_redo_through", ["step"], history_redo_through);
}

fn history_undo(app: &App) -> Result<Step> {
    app.write(history::undo)
}

fn history_redo(app: &App) -> Result<Step> {
    app.write(history::redo)
}

fn history_list(app: &App) -> Result<Vec<Step>> {
    app.read(history::list)
}

fn history_undo_through(app: &App, step: i64) -> Result<Vec<Step>> {
    app.write(|library| history::undo_through(library, step))
}

fn history_redo_through(app: &App, step: i64) -> Result<Vec<Step>> {
    app.write(|library| history::redo_through(library, step))
}
