//! Commands for importing and exporting.

use std::path::PathBuf;

use serde::Serialize;
use tagloom_core::Result;
use tagloom_core::formats::ExportFormat;
use tagloom_core::formats::browsers::BrowserProfile;
use tagloom_core::transfer::browsers::{self, Browser, CatchUp};
use tagloom_core::transfer::{self, ImportOptions, ImportReport, sample};
use tauri::ipc::Invoke;
use ts_rs::TS;

use crate::app::App;

/// The import dialog finds its job by this kind.
const IMPORT: &str = "import";

pub fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![
        transfer_preview,
        transfer_import,
        transfer_browsers,
        transfer_import_and_watch,
        transfer_unwatch,
        transfer_catch_up,
        transfer_has_sample,
        transfer_add_sample,
        transfer_remove_sample,
        transfer_export_choices,
        transfer_export,
    ]
}

pub fn setup(_app: &App) {}

#[tauri::command]
async fn transfer_preview(
    app: App,
    files: Vec<PathBuf>,
    options: ImportOptions,
) -> Result<ImportReport> {
    app.job(IMPORT, "Previewing an import", move |library, progress| {
        transfer::preview(library, &files, options, progress)
    })
    .await
}

#[tauri::command]
async fn transfer_import(
    app: App,
    files: Vec<PathBuf>,
    options: ImportOptions,
) -> Result<ImportReport> {
    app.job(IMPORT, "Importing", move |library, progress| {
        transfer::import(library, &files, options, progress)
    })
    .await
}

#[tauri::command]
async fn transfer_browsers(app: App) -> Result<Vec<Browser>> {
    app.read(browsers::list).await
}

#[tauri::command]
async fn transfer_import_and_watch(
    app: App,
    profile: BrowserProfile,
    options: ImportOptions,
) -> Result<ImportReport> {
    app.job(IMPORT, "Importing", move |library, progress| {
        browsers::import_and_watch(library, &[profile], options, progress)
    })
    .await
}

#[tauri::command]
async fn transfer_unwatch(app: App, profile: BrowserProfile) -> Result<()> {
    app.write(|library| browsers::unwatch(library, &[profile])).await
}

#[tauri::command]
async fn transfer_catch_up(app: App) -> Result<CatchUp> {
    if app.read(browsers::watched).await?.is_empty() {
        return Ok(CatchUp::default());
    }
    app.job("catch-up", "Looking for new bookmarks", browsers::catch_up).await
}

#[tauri::command]
async fn transfer_has_sample(app: App) -> Result<bool> {
    app.read(sample::is_present).await
}

#[tauri::command]
async fn transfer_add_sample(app: App) -> Result<ImportReport> {
    app.write(sample::add).await
}

#[tauri::command]
async fn transfer_remove_sample(app: App) -> Result<usize> {
    app.write(sample::remove).await
}

#[derive(Serialize, TS)]
#[ts(export)]
struct ExportChoice {
    format: ExportFormat,
    title: &'static str,
    purpose: &'static str,
    extension: &'static str,
}

#[tauri::command]
fn transfer_export_choices() -> Vec<ExportChoice> {
    let choice = |format: ExportFormat| {
        let (title, purpose) = format.description();
        ExportChoice { format, title, purpose, extension: format.extension() }
    };
    ExportFormat::ALL.map(choice).into()
}

#[tauri::command]
async fn transfer_export(
    app: App,
    query: String,
    format: ExportFormat,
    path: PathBuf,
) -> Result<usize> {
    app.job("export", "Exporting", move |library, progress| {
        transfer::export_to_file(library, &query, format, &path, progress)
    })
    .await
}
