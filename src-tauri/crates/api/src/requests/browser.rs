//! Requests from the browser extension. Its host answers these, and no others.

use std::sync::Mutex;
use std::thread;

use tagloom_core::extension::{self, BrowserBookmark, Card, Changes, Folders, Lines, Profile, Tab};
use tagloom_core::pages::Saved;
use tagloom_core::predict::Suggestion;
use tagloom_core::review::{self, Marks};
use tagloom_core::sources::{News, Waiting};
use tagloom_core::{Progress, Result};

use crate::{App, Routes};

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("browser_look_up", ["tab", "ask"], browser_look_up);
    routes.add("browser_folders", ["tab"], browser_folders);
    routes.add("browser_complete", ["typed", "taken"], browser_complete);
    routes.add("browser_save", ["tab", "marks", "folder"], browser_save);
    routes.add("browser_search", ["query"], browser_search);
    routes.add("browser_sync", ["profile", "bookmarks"], browser_sync);
    routes.add("browser_waiting", ["profile", "url"], browser_waiting);
    routes.add("browser_begin", ["profile", "change"], browser_begin);
    routes.add("browser_sent", ["profile", "change", "tags"], browser_sent);
}

fn browser_look_up(app: &App, tab: Tab, ask: bool) -> Result<Card> {
    app.connect(|library| tab.card(library, app.engine(), ask))
}

fn browser_folders(app: &App, tab: Tab) -> Result<Folders> {
    app.read(|library| tab.folders(library, app.engine()))
}

fn browser_complete(app: &App, typed: String, taken: Vec<String>) -> Result<Vec<Suggestion>> {
    app.read(|library| {
        let view = app.engine().view(library, &Progress::default())?;
        Ok(review::complete(view.corpus(), &[], &typed, &taken))
    })
}

fn browser_save(app: &App, tab: Tab, marks: Marks, folder: Vec<String>) -> Result<Saved> {
    app.write(|library| tab.save(library, &marks, &folder))
}

fn browser_search(app: &App, query: String) -> Result<Lines> {
    app.read(|library| extension::search(library, &query))
}

/// The window may not be opened for weeks, so the day's backup is made here too.
fn browser_sync(app: &App, profile: Profile, bookmarks: Vec<BrowserBookmark>) -> Result<News> {
    let news = app.write(|library| {
        // A full disk or a damaged file is reported by the merge.
        let _ = tagloom_core::backup::daily(library);
        profile.merge(library, bookmarks)
    });
    refine_in_background(app.clone());
    news
}

#[derive(Default)]
struct Refining(Mutex<()>);

/// Keeps the saved index current, so that no popup waits for it to be built.
fn refine_in_background(app: App) {
    thread::spawn(move || {
        let refining = app.state::<Refining>();
        let Ok(_turn) = refining.0.try_lock() else { return };
        // The next popup meets the same failure, and reports it.
        let _ = app.connect(|library| app.engine().refine(library, &Progress::default()));
    });
}

fn browser_waiting(app: &App, profile: Profile, url: Option<String>) -> Result<Changes> {
    app.write(|library| profile.waiting(library, url.as_deref()))
}

fn browser_begin(app: &App, profile: Profile, change: Waiting) -> Result<()> {
    app.write(|library| profile.begin_sending(library, &change))
}

fn browser_sent(app: &App, profile: Profile, change: Waiting, tags: Vec<String>) -> Result<()> {
    app.write(|library| profile.record_sent(library, &change, tags))
}
