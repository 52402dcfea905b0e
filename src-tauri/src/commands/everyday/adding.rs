//! The form that adds a page, and the `tagloom://` links that open it.

use std::sync::Mutex;

use serde::Serialize;
use tagloom_core::everyday::duplicates;
use tagloom_core::everyday::link::{self, OfferedPage};
use tagloom_core::page::Page;
use tagloom_core::pages::{self, NewPage, Saved, SavedPage};
use tagloom_core::predict::Ask;
use tagloom_core::review::{MOST_OFFERS, Offer, offers};
use tagloom_core::{Error, Result};
use tauri::Url;
use tauri_plugin_deep_link::DeepLinkExt;
use ts_rs::TS;

use crate::app::{App, blocking, lock};

/// A link may come before the interface listens, so it waits here until it is taken.
static LINKS: Mutex<Vec<Url>> = Mutex::new(Vec::new());

pub fn setup(app: &App) {
    let links = app.handle().deep_link();
    lock(&LINKS).extend(links.get_current().ok().flatten().unwrap_or_default());
    let app = app.clone();
    links.on_open_url(move |event| {
        lock(&LINKS).extend(event.urls());
        app.emit("link-opened", ());
    });
}

#[tauri::command]
pub fn everyday_take_links() -> Result<Vec<OfferedPage>> {
    std::mem::take(&mut *lock(&LINKS)).iter().map(|url| link::parse(url.as_str())).collect()
}

#[tauri::command]
pub fn everyday_bookmarklet() -> &'static str {
    link::BOOKMARKLET
}

/// An installer does this by itself; a copy built from source needs it.
#[tauri::command]
pub async fn everyday_handle_links(app: App) -> Result<()> {
    blocking(move || {
        app.handle().deep_link().register_all().map_err(|cause| {
            Error::failed(format!("The system would not send tagloom:// links here: {cause}"))
        })
    })
    .await
}

/// What the library has at an address.
#[derive(Serialize, TS)]
#[ts(export, rename = "AddressLookUp")]
pub struct LookUp {
    /// The page at this very address, in the trash or not.
    saved: Option<SavedPage>,
    /// Else a page at nearly this address.
    twin: Option<SavedPage>,
}

#[tauri::command]
pub async fn everyday_look_up(app: App, url: String) -> Result<LookUp> {
    app.read(move |library| {
        let saved = pages::find(library, &url)?;
        let twin = if saved.is_none() { duplicates::twin_of(library, &url)? } else { None };
        let read = |id: Option<_>| id.map(|id| pages::summary(library, id)).transpose();
        Ok(LookUp { saved: read(saved)?, twin: read(twin)? })
    })
    .await
}

#[tauri::command]
pub async fn everyday_suggest_new(app: App, page: NewPage) -> Result<Vec<Offer>> {
    let (state, ask) = (app.clone(), Ask::with_reasons(MOST_OFFERS));
    app.read(move |library| {
        let draft = Page { tags: page.tags.clone(), ..page.record()? };
        state.engine().suggest_unsaved(library, &draft, ask).map(offers)
    })
    .await
}

#[tauri::command]
pub async fn everyday_add(app: App, page: NewPage) -> Result<Saved> {
    app.write(move |library| pages::add(library, &page)).await
}
