//! Requests for the chat model, and asking it ahead of a review.

use std::collections::HashSet;
use std::sync::Mutex;
use std::thread;

use serde::Serialize;
use tagloom_core::chat::{self, Asked, Asker, Connection, Estimate, Found, Message, Record};
use tagloom_core::search::{self, Sort};
use tagloom_core::secrets::Secret;
use tagloom_core::{Library, PageId, Progress, Result};
use ts_rs::TS;

use crate::{App, Event, Routes, lock};

/// How many pages of a review's queue are asked about at a time, once one of the next few is new.
pub(super) const PAGES_AHEAD: usize = 12;
const NEXT_FEW: usize = 5;

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("chat_status", [], chat_status);
    routes.add("chat_discover", [], chat_discover);
    routes.add("chat_models", ["url", "key"], chat_models);
    routes.add("chat_example", ["connection"], chat_example);
    routes.add("chat_connect", ["connection", "key"], chat_connect);
    routes.add("chat_disconnect", [], chat_disconnect);
    routes.add("chat_estimate", ["query"], chat_estimate);
    routes.add("chat_ask", ["query"], chat_ask);
}

#[derive(Default)]
struct AskingAhead {
    tried: HashSet<PageId>,
    running: Option<Progress>,
    /// After trouble, which has been reported once.
    is_resting: bool,
}

/// Returns at once. The answers count for cards that are made after they have come.
pub(super) fn ask_ahead(app: &App, library: &Library, upcoming: Vec<PageId>) -> Result<()> {
    let Some(connection) = chat::connection(library)? else { return Ok(()) };
    let state = app.state::<Mutex<AskingAhead>>();
    let (mut ahead, progress) = (lock(&state), Progress::default());
    let is_covered = upcoming.iter().take(NEXT_FEW).all(|page| ahead.tried.contains(page));
    if is_covered
        || ahead.running.is_some()
        || ahead.is_resting
        || ahead.tried.len() >= connection.most_requests
    {
        return Ok(());
    }
    ahead.tried.extend(&upcoming);
    ahead.running = Some(progress.clone());
    let (app, state) = (app.clone(), state.clone());
    thread::spawn(move || {
        let asked = app.connect(|library| {
            Asker::plan(library, app.engine(), &upcoming, &progress)?.send(library, &progress)
        });
        if progress.is_cancelled() {
            return;
        }
        let trouble = asked.map_or_else(|error| Some(error.message), |asked| asked.notice);
        let mut ahead = lock(&state);
        (ahead.running, ahead.is_resting) = (None, trouble.is_some());
        trouble.into_iter().for_each(|notice| app.notify(Event::ChatTrouble(notice)));
    });
    Ok(())
}

fn stop_asking_ahead(app: &App) {
    let stopped = std::mem::take(&mut *lock(&app.state::<Mutex<AskingAhead>>()));
    stopped.running.inspect(Progress::cancel);
}

#[derive(Serialize, TS)]
struct ChatStatus {
    connection: Connection,
    is_local: bool,
    record: Record,
    verdict: &'static str,
}

fn chat_status(app: &App) -> Result<Option<ChatStatus>> {
    app.read(|library| {
        let status = |(connection, record): (Connection, Record)| ChatStatus {
            is_local: connection.is_local(),
            verdict: record.verdict(),
            connection,
            record,
        };
        Ok(chat::connection(library)?.zip(Record::of(library)?).map(status))
    })
}

fn chat_discover(_: &App) -> Result<Vec<Found>> {
    Ok(chat::discover())
}

fn secret(key: &str) -> Result<Option<Secret>> {
    Ok((!key.trim().is_empty()).then(|| Secret::new(key)).transpose()?)
}

fn chat_models(_: &App, url: String, key: String) -> Result<Vec<String>> {
    chat::models(&url, secret(&key)?)
}

fn chat_example(app: &App, connection: Connection) -> Result<Vec<Message>> {
    app.read(|library| chat::example_request(library, app.engine(), &connection))
}

fn chat_connect(app: &App, connection: Connection, key: String) -> Result<Connection> {
    stop_asking_ahead(app);
    app.write(|library| chat::connect(library, &connection, secret(&key)?.as_ref()))
}

fn chat_disconnect(app: &App) -> Result<()> {
    stop_asking_ahead(app);
    app.write(chat::disconnect)
}

fn plan<'a>(
    app: &'a App,
    library: &Library,
    query: &str,
    progress: &Progress,
) -> Result<Asker<'a>> {
    Asker::plan(library, app.engine(), &search::find(library, query, Sort::Newest)?, progress)
}

fn chat_estimate(app: &App, query: String) -> Result<Estimate> {
    app.job("chat-estimate", "Counting requests", |library, progress| {
        Ok(plan(app, library, &query, progress)?.estimate())
    })
}

/// Cancelling it is a pause: the next run goes on from there.
fn chat_ask(app: &App, query: String) -> Result<Asked> {
    stop_asking_ahead(app);
    app.job("chat-ask", "Asking the chat model", |library, progress| {
        let asked = plan(app, library, &query, progress)?.send(library, progress);
        chat::announce_answers(library).and(asked)
    })
}
