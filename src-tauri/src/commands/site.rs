//! Commands for the Site screen.

use std::path::PathBuf;
use std::sync::Mutex;

use tagloom_core::predict::Suggestion;
use tagloom_core::review::{MOST_OFFERS, Marks};
use tagloom_core::site::{self, Card, Draft, OpenSite, Overview, Place, Plan, SnippetFormat};
use tagloom_core::{Error, Library, Result, fetch};
use tauri::Manager;
use tauri::ipc::Invoke;

use crate::app::{App, blocking, lock};

/// As many as `tagloom keywords --write` gives a page.
const MOST_GUESSES: usize = 5;

#[derive(Default)]
struct Desk {
    site: Mutex<Option<OpenSite>>,
    /// The plan whose diff is on show. Only that is ever written.
    previewed: Mutex<Option<Plan>>,
}

pub fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![
        site_open,
        site_overview,
        site_cards,
        site_complete,
        site_decide,
        site_reconsider,
        site_never,
        site_allow,
        site_discard,
        site_preview,
        site_write,
        site_draft,
        site_snippet,
    ]
}

pub fn setup(app: &App) {
    app.handle().manage(Desk::default());
}

fn desk(app: &App) -> &Desk {
    app.handle().state::<Desk>().inner()
}

/// Runs `work` on the open site, once that has caught up with its files and the library.
fn on_site<T>(
    app: &App,
    library: &mut Library,
    work: impl FnOnce(&mut Library, &OpenSite) -> Result<T>,
) -> Result<T> {
    let mut held = lock(&desk(app).site);
    let site = held.as_mut().ok_or_else(|| Error::not_found("No site is open."))?;
    site.catch_up(library)?;
    work(library, site)
}

async fn read<T: Send + 'static>(
    app: App,
    read: impl FnOnce(&OpenSite) -> Result<T> + Send + 'static,
) -> Result<T> {
    blocking(move || app.connect(|library| on_site(&app, library, |_, site| read(site)))).await
}

async fn change<T: Send + 'static>(
    app: App,
    change: impl FnOnce(&mut Library, &OpenSite) -> Result<T> + Send + 'static,
) -> Result<T> {
    app.clone().write(move |library| on_site(&app, library, change)).await
}

#[tauri::command]
async fn site_open(app: App, path: PathBuf, field: Option<String>) -> Result<()> {
    let runner = app.clone();
    let job = runner.job("site-open", "Reading the site", move |library, progress| {
        let site = site::read(&path, field.as_deref().and_then(Place::named))?;
        let site = OpenSite::new(site, Some(library), app.engine(), progress)?;
        *lock(&desk(&app).site) = Some(site);
        Ok(())
    });
    job.await
}

#[tauri::command]
async fn site_overview(app: App) -> Result<Overview> {
    read(app, |site| Ok(site.overview())).await
}

#[tauri::command]
async fn site_cards(app: App, paths: Vec<String>) -> Result<Vec<Card>> {
    read(app, move |site| site.cards(&paths)).await
}

#[tauri::command]
async fn site_complete(
    app: App,
    path: String,
    typed: String,
    taken: Vec<String>,
) -> Result<Vec<Suggestion>> {
    read(app, move |site| site.complete(&path, &typed, &taken)).await
}

#[tauri::command]
async fn site_decide(app: App, path: String, marks: Marks) -> Result<()> {
    change(app, move |library, site| site.decide(library, &path, &marks)).await
}

#[tauri::command]
async fn site_reconsider(app: App, path: String, keyword: String) -> Result<()> {
    change(app, move |library, site| site.reconsider(library, &path, keyword)).await
}

#[tauri::command]
async fn site_never(app: App, keyword: String) -> Result<()> {
    change(app, |library, open| site::reject(library, open.site(), &[keyword])).await
}

#[tauri::command]
async fn site_allow(app: App, keyword: String) -> Result<usize> {
    change(app, |library, open| site::unreject(library, open.site(), &[keyword])).await
}

#[tauri::command]
async fn site_discard(app: App) -> Result<()> {
    change(app, |library, open| site::discard(library, open.site())).await
}

/// Plans to write the owner's decisions or, with `fill`, to fill the pages without keywords.
#[tauri::command]
async fn site_preview(app: App, fill: bool) -> Result<Plan> {
    let runner = app.clone();
    let job = runner.job("site-preview", "Working out the changes", move |library, progress| {
        let plan = on_site(&app, library, |_, site| {
            if fill { site.plan_filling(MOST_GUESSES, progress) } else { Ok(site.plan_decided()) }
        })?;
        *lock(&desk(&app).previewed) = Some(plan.clone());
        Ok(plan)
    });
    job.await
}

#[tauri::command]
async fn site_write(app: App) -> Result<Plan> {
    let plan = lock(&desk(&app).previewed).take();
    let plan = plan.ok_or_else(|| Error::invalid("Look at the changes before writing them."))?;
    app.job("site-write", "Writing keywords", |library, progress| plan.write(library, progress))
        .await
}

/// `source` is a web address, or else the page's text.
#[tauri::command]
async fn site_draft(app: App, source: String) -> Result<Draft> {
    let runner = app.clone();
    let job = runner.job("site-draft", "Finding keywords", move |library, progress| {
        let page = if Draft::is_address(source.trim()) {
            Draft::download(source.trim(), &fetch::allowed_hosts(library)?)?
        } else {
            Draft::read(&source)?
        };
        let mut site = lock(&desk(&app).site);
        Draft::of(page, site.as_mut(), Some(library), app.engine(), MOST_OFFERS, progress)
    });
    job.await
}

#[tauri::command]
fn site_snippet(format: SnippetFormat, keywords: Vec<String>) -> String {
    format.write(&keywords)
}
