//! Requests for fetching pages.

use serde::Serialize;
use tagloom_core::fetch::{
    self, CrawlLimits, CrawlSummary, Crawled, LeftOut, Neighbourhood, Options, Overview, Scope,
    Status, Summary,
};
use tagloom_core::pages::{self, PageEdit};
use tagloom_core::{PageId, Progress, Result};
use ts_rs::TS;

use crate::{App, Routes};

/// As many of each kind as the detail pane's graph has room for.
const RELATIVES: usize = 6;

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("fetch_notice", [], fetch_notice);
    routes.add("fetch_overview", [], fetch_overview);
    routes.add("fetch_queue_length", [], fetch_queue_length);
    routes.add("fetch_preview", ["scope"], fetch_preview);
    routes.add("fetch_enqueue", ["scope"], fetch_enqueue);
    routes.add("fetch_run", [], fetch_run);
    routes.add("fetch_cancel", [], fetch_cancel);
    routes.add("fetch_page", ["pageId"], fetch_page);
    routes.add("fetch_status", ["pageId"], fetch_status);
    routes.add("fetch_follow_move", ["pageId", "url"], fetch_follow_move);
    routes.add("fetch_neighbourhood", ["pageId"], fetch_neighbourhood);
    routes.add("fetch_hosts", [], fetch_hosts);
    routes.add("fetch_allow_host", ["host"], fetch_allow_host);
    routes.add("fetch_forget_host", ["host"], fetch_forget_host);
    routes.add("fetch_crawl", ["url", "depth", "pages"], fetch_crawl);
    routes.add("fetch_crawled", [], fetch_crawled);
    routes.add("fetch_clear_crawled", ["site"], fetch_clear_crawled);
}

#[derive(Serialize, TS)]
struct FetchPreview {
    pages: usize,
    sites: usize,
    left_out: Vec<LeftOut>,
    /// How many pages the choice to take private ones is about.
    private: usize,
}

fn fetch_notice(_: &App) -> Result<&'static str> {
    Ok(fetch::NOTICE)
}

fn fetch_overview(app: &App) -> Result<Overview> {
    app.read(fetch::overview)
}

fn fetch_queue_length(app: &App) -> Result<u32> {
    app.read(fetch::queue_length)
}

fn fetch_preview(app: &App, scope: Scope) -> Result<FetchPreview> {
    let plan = app.read(|library| fetch::plan(library, &scope))?;
    Ok(FetchPreview {
        pages: plan.pages.len(),
        sites: plan.sites,
        private: plan.private.len(),
        left_out: plan.left_out,
    })
}

fn fetch_enqueue(app: &App, scope: Scope) -> Result<()> {
    app.write(|library| {
        let plan = fetch::plan(library, &scope)?;
        fetch::enqueue(library, &plan)
    })
}

fn fetch_run(app: &App) -> Result<Summary> {
    app.job("fetch", "Fetch", |library, progress| {
        fetch::run_queue(library, &Options::default(), progress)
    })
}

fn fetch_cancel(app: &App) -> Result<usize> {
    app.write(fetch::cancel)
}

fn fetch_page(app: &App, page_id: PageId) -> Result<Summary> {
    app.job("fetch-page", "Fetch a page", |library, progress| {
        fetch::fetch_named(library, &[page_id], &Options::default(), progress)
    })
}

fn fetch_status(app: &App, page_id: PageId) -> Result<Option<Status>> {
    app.read(|library| Ok(fetch::statuses(library, &[page_id])?.pop()))
}

fn fetch_follow_move(app: &App, page_id: PageId, url: String) -> Result<()> {
    let edit = PageEdit { url: Some(url), ..PageEdit::default() };
    app.write(|library| pages::edit(library, &[page_id], &edit))
}

fn fetch_neighbourhood(app: &App, page_id: PageId) -> Result<Neighbourhood> {
    app.read(|library| {
        let view = app.engine().view(library, &Progress::default())?;
        fetch::neighbourhood(library, &view, page_id, RELATIVES)
    })
}

fn fetch_hosts(app: &App) -> Result<Vec<String>> {
    Ok(app.read(fetch::allowed_hosts)?.iter().map(ToString::to_string).collect())
}

fn fetch_allow_host(app: &App, host: String) -> Result<()> {
    app.write(|library| fetch::allow_host(library, &host).map(drop))
}

fn fetch_forget_host(app: &App, host: String) -> Result<()> {
    app.write(|library| fetch::forget_host(library, &host).map(drop))
}

fn fetch_crawl(app: &App, url: String, depth: u32, pages: usize) -> Result<CrawlSummary> {
    app.job("crawl", "Crawl", |library, progress| {
        fetch::crawl(library, &url, CrawlLimits { depth, pages }, &Options::default(), progress)
    })
}

fn fetch_crawled(app: &App) -> Result<Vec<Crawled>> {
    app.read(fetch::crawled)
}

fn fetch_clear_crawled(app: &App, site: String) -> Result<usize> {
    app.write(|library| fetch::clear_crawled(library, Some(&site)))
}
