//! Commands for the frame: the library's state, undo, jobs, file dialogs and the browser.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tagloom_core::history::{self, Step};
use tagloom_core::tagging::{self, TagCount};
use tagloom_core::{Error, Result, search};
use tauri::ipc::Invoke;
use tauri::{Url, Window, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};
use ts_rs::TS;

use crate::app::{App, blocking};
use crate::jobs::JobStatus;

pub fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![
        shell_library,
        shell_library_path,
        shell_reopen,
        shell_undo,
        shell_redo,
        shell_tags,
        shell_jobs,
        shell_cancel_job,
        shell_open_url,
        shell_pick_files,
        shell_pick_folder,
        shell_pick_save_path,
    ]
}

#[derive(Serialize, TS)]
#[ts(export)]
struct LibraryStatus {
    /// It has no pages, not even in the trash.
    is_empty: bool,
    next_undo: Option<String>,
    next_redo: Option<String>,
}

#[tauri::command]
async fn shell_library(app: App) -> Result<LibraryStatus> {
    app.read(|library| {
        Ok(LibraryStatus {
            is_empty: search::is_empty(library)?,
            next_undo: history::latest(library)?.map(|step| step.label),
            next_redo: history::last_undone(library)?.map(|step| step.label),
        })
    })
    .await
}

#[tauri::command]
fn shell_library_path(app: App) -> String {
    app.path().display().to_string()
}

#[tauri::command]
async fn shell_reopen(app: App) -> Result<()> {
    app.reopen_after(|_| Ok(())).await
}

#[tauri::command]
async fn shell_undo(app: App) -> Result<Step> {
    app.write(history::undo).await
}

#[tauri::command]
async fn shell_redo(app: App) -> Result<Step> {
    app.write(history::redo).await
}

#[tauri::command]
async fn shell_tags(app: App) -> Result<Vec<TagCount>> {
    app.read(tagging::counts).await
}

#[tauri::command]
async fn shell_jobs(app: App) -> Vec<JobStatus> {
    app.jobs().statuses()
}

#[tauri::command]
async fn shell_cancel_job(app: App, id: u32) {
    app.jobs().cancel(id);
}

/// Bookmarks also hold `file:` and `javascript:` addresses, and those of other programs.
#[tauri::command]
async fn shell_open_url(url: String) -> Result<()> {
    let url = (Url::parse(&url).ok().filter(|url| matches!(url.scheme(), "http" | "https")))
        .ok_or_else(|| Error::invalid("Only web addresses are opened in the browser."))?;
    blocking(move || {
        tauri_plugin_opener::open_url(url, None::<&str>)
            .map_err(|cause| Error::failed(format!("The browser could not be started: {cause}")))
    })
    .await
}

#[derive(Deserialize, TS)]
#[ts(export)]
struct FileDialog {
    title: String,
    #[serde(default)]
    filters: Vec<FileFilter>,
    file_name: Option<String>,
}

#[derive(Deserialize, TS)]
#[ts(export)]
struct FileFilter {
    name: String,
    /// Without the dot; `*` for any.
    extensions: Vec<String>,
}

impl FileDialog {
    fn over(self, window: &Window) -> FileDialogBuilder<Wry> {
        let mut dialog = window.dialog().file().set_parent(window).set_title(self.title);
        for filter in self.filters {
            let extensions: Vec<_> = filter.extensions.iter().map(String::as_str).collect();
            dialog = dialog.add_filter(filter.name, &extensions);
        }
        match self.file_name {
            Some(name) => dialog.set_file_name(name),
            None => dialog,
        }
    }
}

fn path_of(file: FilePath) -> Result<PathBuf> {
    file.into_path().map_err(Error::failed)
}

#[tauri::command]
async fn shell_pick_files(window: Window, dialog: FileDialog) -> Result<Vec<PathBuf>> {
    let pick = move || dialog.over(&window).blocking_pick_files().unwrap_or_default();
    blocking(|| pick().into_iter().map(path_of).collect()).await
}

#[tauri::command]
async fn shell_pick_folder(window: Window, dialog: FileDialog) -> Result<Option<PathBuf>> {
    blocking(move || dialog.over(&window).blocking_pick_folder().map(path_of).transpose()).await
}

#[tauri::command]
async fn shell_pick_save_path(window: Window, dialog: FileDialog) -> Result<Option<PathBuf>> {
    blocking(move || dialog.over(&window).blocking_save_file().map(path_of).transpose()).await
}
