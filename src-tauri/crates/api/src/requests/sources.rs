//! Requests for sources, and the syncing that goes on while the window is open.

use std::thread;
use std::time::Duration;

use serde::Serialize;
use tagloom_core::pages::SavedPage;
use tagloom_core::search::{self, Sort};
use tagloom_core::secrets::{Secret, Secrets};
use tagloom_core::services::Service;
use tagloom_core::sources::{self, Consent, Overview, Report, Schedule, Source, SourceId, Waiting};
use tagloom_core::{Library, PageId, Result, pages};
use ts_rs::TS;

use crate::{App, Routes};

/// The Sources screen finds its jobs by this kind.
const SYNC: &str = "sync";
const BETWEEN_TICKS: Duration = Duration::from_secs(2);

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("sources_overview", [], sources_overview);
    routes.add("sources_services", [], sources_services);
    routes.add("sources_connect", ["service", "address", "token"], sources_connect);
    routes.add("sources_remove", ["source"], sources_remove);
    routes.add("sources_set_send_at_once", ["source", "atOnce"], sources_set_send_at_once);
    routes.add("sources_sync", [], sources_sync);
    routes.add("sources_outbox", [], sources_outbox);
    routes.add("sources_send", ["digest"], sources_send);
    routes.add("sources_inbox", ["limit"], sources_inbox);
    routes.add("sources_clear_inbox", [], sources_clear_inbox);
    routes.add("sources_keep_gone", [], sources_keep_gone);
    routes.add("sources_trash_gone", [], sources_trash_gone);
}

/// Trouble shows on the Sources screen. A library that cannot be opened is left alone until it is mended.
pub(super) fn keep_in_step(app: &App) {
    let mut schedule = Schedule::default();
    app.on_change(move |app| {
        while app.read(|library| library.revision()).is_ok() {
            let _ = tick(app, &mut schedule);
            thread::sleep(BETWEEN_TICKS);
        }
    });
}

fn tick(app: &App, schedule: &mut Schedule) -> Result<()> {
    let due = app.read(|library| schedule.take_due(library))?;
    if !due.is_empty() {
        sync(app, |source| due.contains(&source.id))?;
    }
    if app.read(|library| schedule.take_sending(library))? {
        send(app, &Consent::Standing)?;
    }
    Ok(())
}

fn sync(app: &App, is_chosen: impl Fn(&Source) -> bool) -> Result<Vec<Report>> {
    app.job(SYNC, "Syncing", |library, progress| {
        sources::sync(library, &Secrets::standard()?, is_chosen, &Consent::Standing, progress)
    })
}

fn send(app: &App, consent: &Consent) -> Result<Vec<Report>> {
    app.job(SYNC, "Sending tags", |library, progress| {
        sources::send(library, &Secrets::standard()?, consent, progress)
    })
}

fn sources_overview(app: &App) -> Result<Overview> {
    app.read(sources::overview)
}

#[derive(Serialize, TS)]
struct ServiceChoice {
    service: Service,
    name: &'static str,
    needs_address: bool,
    token_place: &'static str,
}

fn sources_services(_: &App) -> Result<Vec<ServiceChoice>> {
    let choice = |service: Service| ServiceChoice {
        service,
        name: service.name(),
        needs_address: service.usual_address().is_none(),
        token_place: service.token_place(),
    };
    Ok(Service::ALL.map(choice).into())
}

fn sources_connect(app: &App, service: Service, address: String, token: String) -> Result<Report> {
    app.job("connect", &format!("Connecting {}", service.name()), |library, progress| {
        let (secrets, token) = (Secrets::standard()?, Secret::new(&token)?);
        sources::connect(library, &secrets, service, Some(&address), &token, progress)
    })
}

fn sources_remove(app: &App, source: SourceId) -> Result<()> {
    app.write(|library| {
        let mut chosen = sources::list(library)?;
        chosen.retain(|it| it.id == source);
        sources::remove(library, &Secrets::standard()?, &chosen)
    })
}

fn sources_set_send_at_once(app: &App, source: SourceId, at_once: bool) -> Result<()> {
    app.write(|library| sources::set_send_at_once(library, source, at_once))
}

fn sources_sync(app: &App) -> Result<Vec<Report>> {
    sync(app, |_| true)
}

#[derive(Serialize, TS)]
struct Outbox {
    changes: Vec<Waiting>,
    /// For `sources_send`, which sends these very changes or none.
    digest: String,
}

fn sources_outbox(app: &App) -> Result<Outbox> {
    let changes = app.read(|library| sources::agreed(library, &Consent::Everything))?;
    Ok(Outbox { digest: sources::digest(&changes), changes })
}

fn sources_send(app: &App, digest: String) -> Result<Vec<Report>> {
    send(app, &Consent::Seen(digest))
}

fn sources_inbox(app: &App, limit: usize) -> Result<Vec<SavedPage>> {
    app.read(|library| {
        let newest = found(library, sources::NEW)?.into_iter().take(limit);
        newest.map(|id| pages::summary(library, id)).collect()
    })
}

fn sources_clear_inbox(app: &App) -> Result<usize> {
    app.write(|library| sources::clear_inbox(library, &found(library, sources::NEW)?))
}

fn sources_keep_gone(app: &App) -> Result<()> {
    app.write(|library| sources::keep_gone(library, &found(library, sources::GONE)?))
}

fn sources_trash_gone(app: &App) -> Result<usize> {
    app.write(|library| pages::trash(library, &found(library, sources::GONE)?))
}

fn found(library: &Library, query: &str) -> Result<Vec<PageId>> {
    search::find(library, query, Sort::Newest)
}
