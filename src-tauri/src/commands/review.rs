//! Commands for the Review screen.

use std::sync::Mutex;

use serde::Serialize;
use tagloom_core::predict::Suggestion;
use tagloom_core::predict::methods::{Choice, Method, catalogue};
use tagloom_core::review::{
    self, Bulk, Candidate, Case, Example, Forecast, Marks, Order, Outlook, Prospect, Queue, Reach,
    Scope, Standing, Summary, Turn, Verdict,
};
use tagloom_core::search::{self, FolderCount};
use tagloom_core::{Error, Library, PageId, Progress, Result, tagging};
use tauri::Manager;
use tauri::ipc::Invoke;
use ts_rs::TS;

use crate::app::{App, blocking, lock};

const SAMPLE_SIZE: usize = 20;

pub fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![
        review_backlog,
        review_folders,
        review_methods,
        review_open,
        review_standing,
        review_turn,
        review_decide,
        review_skip,
        review_unskip,
        review_reopen,
        review_complete,
        review_prospects,
        review_candidates,
        review_cases,
        review_settle,
        review_outlook,
        review_sample,
        review_accept_all,
        review_rejections,
        review_lift,
    ]
}

/// What is kept while the owner is on other screens.
#[derive(Default)]
struct Sitting {
    queue: Mutex<Option<Queue>>,
    forecast: Mutex<Forecast>,
}

pub fn setup(app: &App) {
    app.handle().manage(Sitting::default());
}

fn sitting(app: &App) -> &Sitting {
    app.handle().state::<Sitting>().inner()
}

async fn with_queue<T: Send + 'static>(
    app: App,
    work: impl FnOnce(&mut Queue, &Library, &App) -> Result<T> + Send + 'static,
) -> Result<T> {
    let shared = app.clone();
    app.read(move |library| match &mut *lock(&sitting(&shared).queue) {
        Some(queue) => work(queue, library, &shared),
        None => Err(Error::invalid("No review is under way.")),
    })
    .await
}

async fn turn_after(app: App, step: impl FnOnce(&mut Queue) + Send + 'static) -> Result<Turn> {
    with_queue(app, |queue, library, app| {
        step(queue);
        queue.turn(library, app.engine())
    })
    .await
}

/// Brings the forecast up to date for `scope`, as a job, and then reads it.
async fn forecast<T: Send + 'static>(
    app: App,
    scope: Scope,
    is_new_review: bool,
    read: impl FnOnce(&Forecast, &Library) -> Result<T> + Send + 'static,
) -> Result<T> {
    let shared = app.clone();
    app.job("review-forecast", "Ranking pages", move |library, progress| {
        let mut forecast = lock(&sitting(&shared).forecast);
        if is_new_review {
            forecast.age(library, shared.engine())?;
        }
        forecast.cover(library, shared.engine(), &scope, progress)?;
        read(&forecast, library)
    })
    .await
}

#[tauri::command]
async fn review_backlog(app: App) -> Result<u32> {
    app.read(review::backlog).await
}

#[tauri::command]
async fn review_folders(app: App) -> Result<Vec<FolderCount>> {
    app.read(search::folders).await
}

#[tauri::command]
fn review_methods() -> &'static [Method] {
    catalogue()
}

/// Carries on with the queue that is open, if it is the one asked for.
#[tauri::command]
async fn review_open(app: App, scope: Scope, order: Order, method: Choice) -> Result<Turn> {
    let shared = app.clone();
    app.job("review-open", "Preparing the review", move |library, progress| {
        let view = shared.engine().view(library, progress)?;
        let mut open = lock(&sitting(&shared).queue);
        let queue = match &mut *open {
            Some(queue) if queue.is_of(&scope, order) => queue,
            other => other.insert(Queue::open(library, &view, scope, order)?),
        };
        queue.use_method(&view, &method, progress)
    })
    .await?;
    review_turn(app).await
}

#[tauri::command]
async fn review_standing(app: App) -> Result<Standing> {
    with_queue(app, |queue, library, _| queue.standing(library)).await
}

#[tauri::command]
async fn review_turn(app: App) -> Result<Turn> {
    turn_after(app, |_| ()).await
}

#[tauri::command]
async fn review_decide(app: App, page: PageId, marks: Marks) -> Result<Turn> {
    app.write(move |library| review::decide(library, page, &marks)).await?;
    review_turn(app).await
}

#[tauri::command]
async fn review_skip(app: App, page: PageId) -> Result<Turn> {
    turn_after(app, move |queue| queue.skip(page)).await
}

#[tauri::command]
async fn review_unskip(app: App, count: usize) -> Result<Turn> {
    turn_after(app, move |queue| queue.unskip(count)).await
}

#[tauri::command]
async fn review_reopen(app: App, scope: Scope) -> Result<usize> {
    app.write(move |library| review::reopen(library, &scope)).await
}

#[tauri::command]
async fn review_complete(
    app: App,
    page: PageId,
    typed: String,
    taken: Vec<String>,
) -> Result<Vec<Suggestion>> {
    let shared = app.clone();
    app.read(move |library| {
        let view = shared.engine().view(library, &Progress::default())?;
        review::complete_for(library, &view, page, &typed, &taken)
    })
    .await
}

#[tauri::command]
async fn review_prospects(app: App, scope: Scope, is_new_review: bool) -> Result<Vec<Prospect>> {
    forecast(app, scope, is_new_review, |forecast, _| Ok(forecast.prospects())).await
}

#[tauri::command]
async fn review_candidates(app: App, tag: String) -> Result<Vec<Candidate>> {
    blocking(move || Ok(lock(&sitting(&app).forecast).candidates(&tag))).await
}

#[tauri::command]
async fn review_cases(app: App, tag: String, pages: Vec<PageId>) -> Result<Vec<Case>> {
    let shared = app.clone();
    app.read(move |library| {
        let view = shared.engine().view(library, &Progress::default())?;
        review::cases(library, &view, &tag, &pages)
    })
    .await
}

#[tauri::command]
async fn review_settle(app: App, verdict: Verdict) -> Result<()> {
    app.write(move |library| review::settle(library, &verdict)).await
}

#[tauri::command]
async fn review_outlook(app: App, bulk: Bulk, is_new_review: bool) -> Result<Outlook> {
    forecast(app, bulk.scope.clone(), is_new_review, move |forecast, library| {
        forecast.outlook(library, &bulk)
    })
    .await
}

#[tauri::command]
async fn review_sample(app: App, bulk: Bulk) -> Result<Vec<Example>> {
    let shared = app.clone();
    app.read(move |library| {
        Ok(lock(&sitting(&shared).forecast).preview(library, &bulk, SAMPLE_SIZE)?.1)
    })
    .await
}

#[tauri::command]
async fn review_accept_all(app: App, bulk: Bulk) -> Result<Reach> {
    let shared = app.clone();
    app.job("review-accept", "Accepting tags", move |library, progress| {
        lock(&sitting(&shared).forecast).accept(library, &bulk, progress)
    })
    .await
}

#[derive(Serialize, TS)]
#[ts(export)]
struct Rejections {
    total: usize,
    pages: Vec<Summary>,
    never_suggested: Vec<String>,
}

#[tauri::command]
async fn review_rejections(app: App, query: String, limit: usize) -> Result<Rejections> {
    app.read(move |library| {
        let found = review::with_rejections(library, &query)?;
        Ok(Rejections {
            total: found.len(),
            pages: review::summaries(library, &found[..limit.min(found.len())])?,
            never_suggested: tagging::vocabulary(library)?.never_suggest,
        })
    })
    .await
}

#[tauri::command]
async fn review_lift(app: App, page: PageId, tag: String) -> Result<usize> {
    app.write(move |library| tagging::lift_rejections(library, &[page], &[tag])).await
}
