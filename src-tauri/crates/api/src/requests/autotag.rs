//! Requests for the plan of automatic tags, and the background work that redoes them.

use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use tagloom_core::autotag::{self, Choices, Outcome, Overview, Rankings};
use tagloom_core::{Library, Progress, Result};

use crate::{App, Routes, lock};

/// Decisions come in bursts, and one look after each burst is enough.
const BETWEEN_LOOKS: Duration = Duration::from_secs(3);

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("autotag_plan", ["query", "choices"], autotag_plan);
    routes.add("autotag_apply", ["query", "choices"], autotag_apply);
}

pub(super) fn keep_redoing(app: &App) {
    app.on_change(|app| {
        thread::sleep(BETWEEN_LOOKS);
        // A failure is the library's, which every screen reports already.
        let _ = app.connect(|library| {
            autotag::redo_if_due(library, app.engine(), &Progress::default())?;
            app.notice_changes(library)
        });
    });
}

/// The rankings behind the plan on show, so that editing the plan ranks nothing again.
#[derive(Default)]
struct Ranked(Mutex<Option<(Source, Rankings)>>);

#[derive(PartialEq)]
struct Source {
    query: String,
    revision: i64,
    generation: u64,
}

fn source(app: &App, library: &Library, query: String) -> Result<Source> {
    Ok(Source { query, revision: library.revision()?, generation: app.engine().generation() })
}

fn autotag_plan(app: &App, query: String, choices: Choices) -> Result<Overview> {
    let state = app.state::<Ranked>();
    let mut ranked = lock(&state.0);
    let now = app.read(|library| source(app, library, query))?;
    let (_, rankings) = match &mut *ranked {
        Some(kept) if kept.0 == now => kept,
        other => {
            let rankings = app.job("autotag-plan", "Choosing tags", |library, progress| {
                autotag::rank(library, app.engine(), &now.query, progress)
            })?;
            other.insert((now, rankings))
        }
    };
    app.read(|library| rankings.plan(&choices)?.overview(library))
}

/// Applies the plan that was shown last.
fn autotag_apply(app: &App, query: String, choices: Choices) -> Result<Outcome> {
    app.job("autotag-apply", "Tagging", |library, progress| {
        let shown = lock(&app.state::<Ranked>().0).take().filter(|it| it.0.query == query);
        let rankings = match shown {
            Some((_, rankings)) => rankings,
            None => autotag::rank(library, app.engine(), &query, progress)?,
        };
        autotag::apply(library, &rankings.plan(&choices)?, progress)
    })
}
