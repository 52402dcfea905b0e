//! Commands for fetching pages.

use serde::Serialize;
use tagloom_core::fetch::{
    self, CrawlLimits, CrawlSummary, Crawled, LeftOut, Neighbourhood, Options, Overview, Scope,
    Status, Summary,
};
use tagloom_core::pages::{self, PageEdit};
use tagloom_core::{PageId, Progress, Result};
use tauri::ipc::Invoke;
use ts_rs::TS;

use crate::app::App;

/// As many of each kind as the detail pane's graph has room for.
const RELATIVES: usize = 6;

pub fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![
        fetch_notice,
        fetch_overview,
        fetch_queue_length,
        fetch_preview,
        fetch_enqueue,
        fetch_run,
        fetch_cancel,
        fetch_page,
        fetch_status,
        fetch_follow_move,
        fetch_neighbourhood,
        fetch_hosts,
        fetch_allow_host,
        fetch_forget_host,
        fetch_crawl,
        fetch_crawled,
        fetch_clear_crawled,
    ]
}

pub fn setup(_app: &App) {}

#[derive(Serialize, TS)]
#[ts(export)]
struct FetchPreview {
    pages: usize,
    sites: usize,
    left_out: Vec<LeftOut>,
}

#[tauri::command]
fn fetch_notice() -> &'static str {
    fetch::NOTICE
}

#[tauri::command]
async fn fetch_overview(app: App) -> Result<Overview> {
    app.read(fetch::overview).await
}

#[tauri::command]
async fn fetch_queue_length(app: App) -> Result<u32> {
    app.read(fetch::queue_length).await
}

#[tauri::command]
async fn fetch_preview(app: App, scope: Scope) -> Result<FetchPreview> {
    let plan = app.read(move |library| fetch::plan(library, &scope)).await?;
    Ok(FetchPreview { pages: plan.pages.len(), sites: plan.sites, left_out: plan.left_out })
}

#[tauri::command]
async fn fetch_enqueue(app: App, scope: Scope) -> Result<()> {
    app.write(move |library| {
        let plan = fetch::plan(library, &scope)?;
        fetch::enqueue(library, &plan)
    })
    .await
}

#[tauri::command]
async fn fetch_run(app: App) -> Result<Summary> {
    app.job("fetch", "Fetch", |library, progress| {
        fetch::run_queue(library, &Options::default(), progress)
    })
    .await
}

#[tauri::command]
async fn fetch_cancel(app: App) -> Result<usize> {
    app.write(fetch::cancel).await
}

#[tauri::command]
async fn fetch_page(app: App, page_id: PageId) -> Result<Summary> {
    app.job("fetch-page", "Fetch a page", move |library, progress| {
        fetch::fetch_named(library, &[page_id], &Options::default(), progress)
    })
    .await
}

#[tauri::command]
async fn fetch_status(app: App, page_id: PageId) -> Result<Option<Status>> {
    app.read(move |library| Ok(fetch::statuses(library, &[page_id])?.pop())).await
}

#[tauri::command]
async fn fetch_follow_move(app: App, page_id: PageId, url: String) -> Result<()> {
    let edit = PageEdit { url: Some(url), ..PageEdit::default() };
    app.write(move |library| pages::edit(library, &[page_id], &edit)).await
}

#[tauri::command]
async fn fetch_neighbourhood(app: App, page_id: PageId) -> Result<Neighbourhood> {
    let shared = app.clone();
    app.read(move |library| {
        let view = shared.engine().view(library, &Progress::default())?;
        fetch::neighbourhood(library, &view, page_id, RELATIVES)
    })
    .await
}

#[tauri::command]
async fn fetch_hosts(app: App) -> Result<Vec<String>> {
    Ok(app.read(fetch::allowed_hosts).await?.iter().map(ToString::to_string).collect())
}

#[tauri::command]
async fn fetch_allow_host(app: App, host: String) -> Result<()> {
    app.write(move |library| fetch::allow_host(library, &host).map(drop)).await
}

#[tauri::command]
async fn fetch_forget_host(app: App, host: String) -> Result<()> {
    app.write(move |library| fetch::forget_host(library, &host).map(drop)).await
}

#[tauri::command]
async fn fetch_crawl(app: App, url: String, depth: u32, pages: usize) -> Result<CrawlSummary> {
    app.job("crawl", "Crawl", move |library, progress| {
        fetch::crawl(library, &url, CrawlLimits { depth, pages }, &Options::default(), progress)
    })
    .await
}

#[tauri::command]
async fn fetch_crawled(app: App) -> Result<Vec<Crawled>> {
    app.read(fetch::crawled).await
}

#[tauri::command]
async fn fetch_clear_crawled(app: App, site: String) -> Result<usize> {
    app.write(move |library| fetch::clear_crawled(library, Some(&site))).await
}
