//! Requests for the form that adds a page, and the `tagloom://` links that open it.

use serde::Serialize;
use tagloom_core::Result;
use tagloom_core::add_link::{self, OfferedPage};
use tagloom_core::page::Page;
use tagloom_core::pages::{self, NewPage, Saved, SavedPage};
use tagloom_core::predict::Ask;
use tagloom_core::review::{MOST_OFFERS, Offer, offers};
use tagloom_core::{duplicates, fetch};
use ts_rs::TS;

use crate::{App, Routes};

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("adding_take_links", [], adding_take_links);
    routes.add("adding_bookmarklet", [], adding_bookmarklet);
    routes.add("adding_handle_links", [], adding_handle_links);
    routes.add("adding_look_up", ["url"], adding_look_up);
    routes.add("adding_fetch", ["url"], adding_fetch);
    routes.add("adding_suggest", ["page"], adding_suggest);
    routes.add("adding_save", ["page"], adding_save);
}

fn adding_take_links(app: &App) -> Result<Vec<OfferedPage>> {
    app.desktop()?.take_links().iter().map(|url| add_link::parse(url.as_str())).collect()
}

fn adding_bookmarklet(_: &App) -> Result<&'static str> {
    Ok(add_link::BOOKMARKLET)
}

/// An installer does this by itself; a copy built from source needs it.
fn adding_handle_links(app: &App) -> Result<()> {
    app.desktop()?.handle_links()
}

/// What the library has at an address.
#[derive(Serialize, TS)]
#[ts(rename = "AddressLookUp")]
struct LookUp {
    /// The page at this very address, in the trash or not.
    saved: Option<SavedPage>,
    /// Else a page at nearly this address.
    twin: Option<SavedPage>,
}

fn adding_look_up(app: &App, url: String) -> Result<LookUp> {
    app.read(|library| {
        let saved = pages::find(library, &url)?;
        let twin = if saved.is_none() { duplicates::twin_of(library, &url)? } else { None };
        let read = |id: Option<_>| id.map(|id| pages::summary(library, id)).transpose();
        Ok(LookUp { saved: read(saved)?, twin: read(twin)? })
    })
}

fn adding_fetch(app: &App, url: String) -> Result<OfferedPage> {
    app.read(|library| fetch::fetch_unsaved(library, &url))
}

fn adding_suggest(app: &App, page: NewPage) -> Result<Vec<Offer>> {
    let ask = Ask::with_reasons(MOST_OFFERS);
    app.read(|library| {
        let draft = Page { tags: page.tags.clone(), ..page.record()? };
        app.engine().suggest_unsaved(library, &draft, ask).map(offers)
    })
}

fn adding_save(app: &App, page: NewPage) -> Result<Saved> {
    app.write(|library| pages::add(library, &page))
}
