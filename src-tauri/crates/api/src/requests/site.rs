//! Requests for the Site screen.

use std::path::PathBuf;
use std::sync::Mutex;

use tagloom_core::predict::Suggestion;
use tagloom_core::review::{MOST_OFFERS, Marks};
use tagloom_core::site::{
    self, Card, Draft, MOST_GUESSES, OpenSite, Overview, Place, Plan, SnippetFormat,
};
use tagloom_core::{Error, Library, Result, fetch};

use crate::{App, Routes, lock};

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("site_open", ["path", "field"], site_open);
    routes.add("site_overview", [], site_overview);
    routes.add("site_cards", ["paths"], site_cards);
    routes.add("site_complete", ["path", "typed", "taken"], site_complete);
    routes.add("site_decide", ["path", "marks"], site_decide);
    routes.add("site_reconsider", ["path", "keyword"], site_reconsider);
    routes.add("site_never", ["keyword"], site_never);
    routes.add("site_allow", ["keyword"], site_allow);
    routes.add("site_discard", [], site_discard);
    routes.add("site_preview", ["fill"], site_preview);
    routes.add("site_write", ["unticked", "templates"], site_write);
    routes.add("site_include", ["pattern"], site_include);
    routes.add("site_export", ["path"], site_export);
    routes.add("site_draft", ["source"], site_draft);
    routes.add("site_snippet", ["format", "keywords"], site_snippet);
}

#[derive(Default)]
struct SiteState {
    site: Mutex<Option<OpenSite>>,
    /// The plan whose diff is on show. Only that is ever written.
    previewed: Mutex<Option<Plan>>,
}

/// Runs `work` on the open site, once that has caught up with its files and the library.
fn on_site<T>(
    app: &App,
    library: &mut Library,
    work: impl FnOnce(&mut Library, &OpenSite) -> Result<T>,
) -> Result<T> {
    let state = app.state::<SiteState>();
    let mut held = lock(&state.site);
    let site = held.as_mut().ok_or_else(|| Error::not_found("No site is open."))?;
    site.catch_up(library)?;
    work(library, site)
}

fn read<T>(app: &App, read: impl FnOnce(&OpenSite) -> Result<T>) -> Result<T> {
    app.connect(|library| on_site(app, library, |_, site| read(site)))
}

fn change<T>(app: &App, change: impl FnOnce(&mut Library, &OpenSite) -> Result<T>) -> Result<T> {
    app.write(|library| on_site(app, library, change))
}

fn site_open(app: &App, path: PathBuf, field: Option<String>) -> Result<()> {
    app.job("site-open", "Reading the site", |library, progress| {
        let (field, allowed) =
            (field.as_deref().and_then(Place::named), fetch::allowed_hosts(library)?);
        let site = site::read_anywhere(&path, field, &allowed, progress)?;
        let site = OpenSite::new(site, Some(library), app.engine(), progress)?;
        *lock(&app.state::<SiteState>().site) = Some(site);
        Ok(())
    })
}

fn site_overview(app: &App) -> Result<Overview> {
    read(app, |site| Ok(site.overview()))
}

fn site_cards(app: &App, paths: Vec<String>) -> Result<Vec<Card>> {
    read(app, |site| site.cards(&paths))
}

fn site_complete(
    app: &App,
    path: String,
    typed: String,
    taken: Vec<String>,
) -> Result<Vec<Suggestion>> {
    read(app, |site| site.complete(&path, &typed, &taken))
}

fn site_decide(app: &App, path: String, marks: Marks) -> Result<Option<i64>> {
    change(app, |library, site| site.decide(library, &path, &marks))
}

fn site_reconsider(app: &App, path: String, keyword: String) -> Result<()> {
    change(app, |library, site| site.reconsider(library, &path, keyword))
}

fn site_never(app: &App, keyword: String) -> Result<()> {
    change(app, |library, open| site::reject(library, open.site(), &[keyword]))
}

fn site_allow(app: &App, keyword: String) -> Result<usize> {
    change(app, |library, open| site::unreject(library, open.site(), &[keyword]))
}

fn site_include(app: &App, pattern: String) -> Result<usize> {
    change(app, |library, open| site::include(library, open.site(), &[pattern]))
}

fn site_discard(app: &App) -> Result<()> {
    change(app, |library, open| site::discard(library, open.site()))
}

/// Plans to write the owner's decisions or, with `fill`, to fill the pages without keywords.
fn site_preview(app: &App, fill: bool) -> Result<Plan> {
    app.job("site-preview", "Working out the changes", |library, progress| {
        let plan = on_site(app, library, |_, site| {
            if fill { site.plan_filling(MOST_GUESSES, progress) } else { Ok(site.plan_decided()) }
        })?;
        let plan = plan.with_templates();
        *lock(&app.state::<SiteState>().previewed) = Some(plan.clone());
        Ok(plan)
    })
}

/// Writes the plan on show but for the `unticked` pages, and its changes to `templates` if wanted.
fn site_write(app: &App, unticked: Vec<String>, templates: bool) -> Result<Plan> {
    let plan = lock(&app.state::<SiteState>().previewed).take();
    let plan = plan.ok_or_else(|| Error::invalid("Look at the changes before writing them."))?;
    let plan = plan.without(&unticked, templates);
    app.job("site-write", "Writing keywords", |library, progress| plan.write(library, progress))
}

/// Saves every page's keywords as CSV, and says for how many pages.
fn site_export(app: &App, path: PathBuf) -> Result<usize> {
    app.job("site-export", "Exporting keywords", |library, progress| {
        let rows = on_site(app, library, |_, site| site.table(MOST_GUESSES, progress))?;
        let mut table = Vec::new();
        site::write_table(&rows, &mut table)?;
        std::fs::write(&path, table).map_err(Error::file("write", &path))?;
        Ok(rows.len())
    })
}

/// `source` is a web address, or else the page's text.
fn site_draft(app: &App, source: String) -> Result<Draft> {
    app.job("site-draft", "Finding keywords", |library, progress| {
        let page = if Draft::is_address(source.trim()) {
            Draft::download(source.trim(), &fetch::allowed_hosts(library)?)?
        } else {
            Draft::read(&source)?
        };
        let state = app.state::<SiteState>();
        let mut site = lock(&state.site);
        Draft::of(page, site.as_mut(), Some(library), app.engine(), MOST_OFFERS, progress)
    })
}

fn site_snippet(_: &App, format: SnippetFormat, keywords: Vec<String>) -> Result<String> {
    Ok(format.write(&keywords))
}
