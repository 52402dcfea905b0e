//! Requests for importing.

use std::path::PathBuf;

use tagloom_core::Result;
use tagloom_core::formats::browsers::BrowserProfile;
use tagloom_core::transfer::browsers::{self, Browser};
use tagloom_core::transfer::{self, ImportOptions, ImportReport, sample};

use crate::{App, Routes};

/// The import dialog finds its job by this kind.
const IMPORT: &str = "import";

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("transfer_preview", ["files", "options"], transfer_preview);
    routes.add("transfer_import", ["files", "options"], transfer_import);
    routes.add("transfer_browsers", [], transfer_browsers);
    routes.add("transfer_import_and_watch", ["profile", "options"], transfer_import_and_watch);
    routes.add("transfer_has_sample", [], transfer_has_sample);
    routes.add("transfer_add_sample", [], transfer_add_sample);
    routes.add("transfer_remove_sample", [], transfer_remove_sample);
}

fn transfer_preview(
    app: &App,
    files: Vec<PathBuf>,
    options: ImportOptions,
) -> Result<ImportReport> {
    app.job(IMPORT, "Previewing an import", |library, progress| {
        transfer::preview(library, &files, options, progress)
    })
}

fn transfer_import(app: &App, files: Vec<PathBuf>, options: ImportOptions) -> Result<ImportReport> {
    app.job(IMPORT, "Importing", |library, progress| {
        transfer::import(library, &files, options, progress)
    })
}

fn transfer_browsers(app: &App) -> Result<Vec<Browser>> {
    app.read(browsers::list)
}

fn transfer_import_and_watch(
    app: &App,
    profile: BrowserProfile,
    options: ImportOptions,
) -> Result<ImportReport> {
    app.job(IMPORT, "Importing", |library, progress| {
        browsers::import_and_watch(library, &[profile], options, progress)
    })
}

fn transfer_has_sample(app: &App) -> Result<bool> {
    app.read(sample::is_present)
}

fn transfer_add_sample(app: &App) -> Result<ImportReport> {
    app.write(sample::add)
}

fn transfer_remove_sample(app: &App) -> Result<usize> {
    app.write(sample::remove)
}
