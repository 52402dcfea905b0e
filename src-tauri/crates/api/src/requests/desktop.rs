//! Requests for the browser and file dialogs.

use std::path::PathBuf;

use tagloom_core::{Error, Result};
use url::Url;

use crate::{App, FileDialog, Routes};

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("desktop_open_url", ["url"], desktop_open_url);
    routes.add("desktop_pick_files", ["dialog"], desktop_pick_files);
    routes.add("desktop_pick_folder", ["dialog"], desktop_pick_folder);
    routes.add("desktop_pick_save_path", ["dialog"], desktop_pick_save_path);
}

/// Bookmarks also hold `file:` and `javascript:` addresses, and those of other programs.
fn desktop_open_url(app: &App, url: String) -> Result<()> {
    let url = (Url::parse(&url).ok().filter(|url| matches!(url.scheme(), "http" | "https")))
        .ok_or_else(|| Error::invalid("Only web addresses are opened in the browser."))?;
    app.desktop()?.open_in_browser(url)
}

fn desktop_pick_files(app: &App, dialog: FileDialog) -> Result<Vec<PathBuf>> {
    app.desktop()?.pick_files(dialog)
}

fn desktop_pick_folder(app: &App, dialog: FileDialog) -> Result<Option<PathBuf>> {
    app.desktop()?.pick_folder(dialog)
}

fn desktop_pick_save_path(app: &App, dialog: FileDialog) -> Result<Option<PathBuf>> {
    app.desktop()?.pick_save_path(dialog)
}
