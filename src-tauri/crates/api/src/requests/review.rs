//! Requests for the Review screen.

use std::sync::Mutex;

use serde::Serialize;
use tagloom_core::predict::Suggestion;
use tagloom_core::predict::methods::Choice;
use tagloom_core::review::{
    self, Bulk, Candidates, Curve, Example, ExplainedPage, Forecast, LikelyTag, Marks, Order,
    Queue, Scope, Status, Summary, TagDecision, Totals, Turn,
};
use tagloom_core::{Error, Library, PageId, Progress, Result, tagging};
use ts_rs::TS;

use super::chat;
use crate::{App, Routes, lock};

const SAMPLE_SIZE: usize = 20;

/// Review by tag opens on this many pages, and the rest are ranked this many at a time.
const RANKED_FIRST: usize = 250;
const RANKED_AT_ONCE: usize = 1000;

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("review_backlog", [], review_backlog);
    routes.add("review_open", ["scope", "order", "method"], review_open);
    routes.add("review_status", [], review_status);
    routes.add("review_turn", [], review_turn);
    routes.add("review_decide", ["page", "marks"], review_decide);
    routes.add("review_unconfirmed", ["page"], review_unconfirmed);
    routes.add("review_confirm", ["page"], review_confirm);
    routes.add("review_skip", ["page"], review_skip);
    routes.add("review_unskip", ["count"], review_unskip);
    routes.add("review_reopen", ["scope"], review_reopen);
    routes.add("review_complete", ["page", "typed", "taken"], review_complete);
    routes.add("review_likely_tags", ["scope", "isNewReview"], review_likely_tags);
    routes.add("review_rank_rest", ["scope"], review_rank_rest);
    routes.add("review_candidates", ["tag"], review_candidates);
    routes.add("review_explain", ["tag", "pages"], review_explain);
    routes.add("review_decide_tag", ["decision"], review_decide_tag);
    routes.add("review_curve", ["bulk", "isNewReview"], review_curve);
    routes.add("review_sample", ["bulk"], review_sample);
    routes.add("review_accept_all", ["bulk"], review_accept_all);
    routes.add("review_rejections", ["query", "limit"], review_rejections);
    routes.add("review_lift", ["page", "tag"], review_lift);
}

/// What is kept while the owner is on other screens.
#[derive(Default)]
struct ReviewState {
    queue: Mutex<Option<Queue>>,
    forecast: Mutex<Forecast>,
}

fn with_queue<T>(app: &App, work: impl FnOnce(&mut Queue, &Library) -> Result<T>) -> Result<T> {
    app.read(|library| match &mut *lock(&app.state::<ReviewState>().queue) {
        Some(queue) => work(queue, library),
        None => Err(Error::invalid("No review is under way.")),
    })
}

fn turn_after(app: &App, step: impl FnOnce(&mut Queue)) -> Result<Turn> {
    with_queue(app, |queue, library| {
        step(queue);
        let turn = queue.turn(library, app.engine())?;
        chat::ask_ahead(app, library, queue.after_this(chat::PAGES_AHEAD)).map(|()| turn)
    })
}

/// Ranks at most `most` more pages of `scope`, as a job, and then reads the forecast.
fn forecast<T>(
    app: &App,
    scope: Scope,
    is_new_review: bool,
    most: usize,
    read: impl FnOnce(&Forecast, &Library) -> Result<T>,
) -> Result<T> {
    app.job("review-forecast", "Ranking pages", |library, progress| {
        let state = app.state::<ReviewState>();
        let mut forecast = lock(&state.forecast);
        if is_new_review {
            forecast.age(library, app.engine())?;
        }
        forecast.cover_some(library, app.engine(), &scope, most, progress)?;
        read(&forecast, library)
    })
}

fn review_backlog(app: &App) -> Result<u32> {
    app.read(review::backlog)
}

/// Carries on with the queue that is open, if it is the one asked for.
fn review_open(app: &App, scope: Scope, order: Order, method: Choice) -> Result<Turn> {
    app.job("review-open", "Preparing the review", |library, progress| {
        let view = app.engine().view(library, progress)?;
        let state = app.state::<ReviewState>();
        let mut open = lock(&state.queue);
        let queue = match &mut *open {
            Some(queue) if queue.is_of(&scope, order) => queue,
            other => other.insert(Queue::open(library, &view, scope, order)?),
        };
        queue.use_method(&view, &method, progress)
    })?;
    review_turn(app)
}

fn review_status(app: &App) -> Result<Status> {
    with_queue(app, |queue, library| queue.status(library))
}

fn review_turn(app: &App) -> Result<Turn> {
    turn_after(app, |_| ())
}

fn review_decide(app: &App, page: PageId, marks: Marks) -> Result<Turn> {
    app.write(|library| review::decide(library, page, &marks))?;
    review_turn(app)
}

fn review_unconfirmed(app: &App, page: PageId) -> Result<Vec<Suggestion>> {
    let summaries = app.read(|library| review::summaries(library, &[page]))?;
    Ok(summaries.into_iter().flat_map(|page| page.unconfirmed).collect())
}

fn review_confirm(app: &App, page: PageId) -> Result<()> {
    app.write(|library| review::confirm(library, page, Marks::default()))
}

fn review_skip(app: &App, page: PageId) -> Result<Turn> {
    turn_after(app, |queue| queue.skip(page))
}

fn review_unskip(app: &App, count: usize) -> Result<Turn> {
    turn_after(app, |queue| queue.unskip(count))
}

fn review_reopen(app: &App, scope: Scope) -> Result<usize> {
    app.write(|library| review::reopen(library, &scope))
}

fn review_complete(
    app: &App,
    page: PageId,
    typed: String,
    taken: Vec<String>,
) -> Result<Vec<Suggestion>> {
    app.read(|library| {
        let view = app.engine().view(library, &Progress::default())?;
        review::complete_for(library, &view, page, &typed, &taken)
    })
}

fn review_likely_tags(app: &App, scope: Scope, is_new_review: bool) -> Result<Vec<LikelyTag>> {
    forecast(app, scope, is_new_review, RANKED_FIRST, |forecast, _| Ok(forecast.likely_tags()))
}

/// Ranks the pages that `review_likely_tags` left. False if there were none.
fn review_rank_rest(app: &App, scope: Scope) -> Result<bool> {
    app.job("review-forecast", "Ranking pages", |library, progress| {
        let (state, quiet) = (app.state::<ReviewState>(), Progress::default());
        let step = || {
            lock(&state.forecast).cover_some(library, app.engine(), &scope, RANKED_AT_ONCE, &quiet)
        };
        let total = step()?;
        let mut lacked = total;
        while lacked > RANKED_AT_ONCE {
            progress.report(
                "Suggesting tags",
                total.saturating_sub(lacked) as u64,
                total as u64,
            )?;
            // Lets a request that waits for the forecast have it.
            std::thread::sleep(std::time::Duration::from_millis(1));
            lacked = step()?;
        }
        Ok(total > 0)
    })
}

fn review_candidates(app: &App, tag: String) -> Result<Candidates> {
    Ok(lock(&app.state::<ReviewState>().forecast).candidates(&tag))
}

fn review_explain(app: &App, tag: String, pages: Vec<PageId>) -> Result<Vec<ExplainedPage>> {
    app.read(|library| {
        let view = app.engine().view(library, &Progress::default())?;
        review::explain(library, &view, &tag, &pages)
    })
}

fn review_decide_tag(app: &App, decision: TagDecision) -> Result<()> {
    app.write(|library| review::decide_tag(library, &decision))
}

fn review_curve(app: &App, bulk: Bulk, is_new_review: bool) -> Result<Curve> {
    forecast(app, bulk.scope.clone(), is_new_review, usize::MAX, |forecast, library| {
        forecast.curve(library, &bulk)
    })
}

fn review_sample(app: &App, bulk: Bulk) -> Result<Vec<Example>> {
    app.read(|library| {
        Ok(lock(&app.state::<ReviewState>().forecast).preview(library, &bulk, SAMPLE_SIZE)?.1)
    })
}

fn review_accept_all(app: &App, bulk: Bulk) -> Result<Totals> {
    app.job("review-accept", "Accepting tags", |library, progress| {
        lock(&app.state::<ReviewState>().forecast).accept(library, &bulk, progress)
    })
}

#[derive(Serialize, TS)]
struct Rejections {
    total: usize,
    pages: Vec<Summary>,
    never_suggested: Vec<String>,
}

fn review_rejections(app: &App, query: String, limit: usize) -> Result<Rejections> {
    app.read(|library| {
        let found = review::with_rejections(library, &query)?;
        Ok(Rejections {
            total: found.len(),
            pages: review::summaries(library, &found[..limit.min(found.len())])?,
            never_suggested: tagging::vocabulary(library)?.never_suggest,
        })
    })
}

fn review_lift(app: &App, page: PageId, tag: String) -> Result<usize> {
    app.write(|library| tagging::lift_rejections(library, &[page], &[tag]))
}
