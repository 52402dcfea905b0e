//! Requests for the language model, and the background work that refines suggestions.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::thread;
use std::time::Duration;

use tagloom_core::model::{self, Status};
use tagloom_core::suggest::Embedder;
use tagloom_core::{ErrorCode, Progress, ProgressReport, Result};

use crate::{App, Event, Routes};

/// Changes come in bursts, and refining in between would only slow them.
const BETWEEN_REFINEMENTS: Duration = Duration::from_secs(2);
/// Fewer texts than this are done before a progress bar could be read.
const WORTH_SHOWING: u64 = 500;

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("model_status", [], model_status);
    routes.add("model_install", ["from"], model_install);
    routes.add("model_remove", [], model_remove);
}

pub(super) fn keep_refining(app: &App) {
    // Once cancelled, the embedding rests until the next start.
    let mut embeds = true;
    app.on_change(move |app| {
        let generation = app.engine().generation();
        // Any other failure is the library's, which every screen reports already.
        if refine(app, embeds).is_err_and(|error| error.code == ErrorCode::Cancelled) {
            embeds = false;
        }
        if app.engine().generation() != generation {
            app.notify(Event::LibraryChanged);
        }
        thread::sleep(BETWEEN_REFINEMENTS);
    });
}

fn refine(app: &App, embeds: bool) -> Result<()> {
    let engine = app.engine();
    // Settings reports a damaged model; suggestions do without it.
    if engine.embedder().is_none()
        && let Ok(Some(embedder)) = Embedder::installed()
    {
        engine.set_embedder(Some(embedder));
    }
    app.connect(|library| {
        engine.view(library, &Progress::default())?;
        let embedded = if embeds { engine.embed(library, &shown_if_long(app)) } else { Ok(()) };
        engine.save(library, &Progress::default())?;
        engine.adapt(library, &Progress::default()).and(embedded)
    })
}

/// Becomes a job in the window's tray once the work proves long.
fn shown_if_long(app: &App) -> Progress {
    let (jobs, job, switch) = (app.jobs().clone(), OnceLock::new(), Progress::default());
    switch.clone().reporting_to(move |ProgressReport { stage, done, total }| {
        if total >= WORTH_SHOWING {
            let job = job.get_or_init(|| jobs.start("meaning", "Improving suggestions"));
            if job.progress().report(&stage, done, total).is_err() {
                switch.cancel();
            }
        }
    })
}

fn model_status(_: &App) -> Result<Status> {
    model::status()
}

fn model_install(app: &App, from: Option<PathBuf>) -> Result<()> {
    let job = app.jobs().start("model", "Getting the language model");
    model::install(from.as_deref(), job.progress())?;
    app.changes().tell_listeners();
    Ok(())
}

fn model_remove(app: &App) -> Result<()> {
    model::remove()?;
    app.engine().set_embedder(None);
    app.changes().tell_listeners();
    Ok(())
}
