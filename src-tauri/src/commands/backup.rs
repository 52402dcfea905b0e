//! Commands for backups and restoring.

use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use tagloom_core::Result;
use tagloom_core::backup::{self, Backup, Reason};
use tauri::ipc::Invoke;

use crate::app::{App, blocking};

/// Start-up and imports get the disk first.
const DELAY: Duration = Duration::from_secs(5);

pub fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![backup_list, backup_create, backup_restore]
}

pub fn setup(app: &App) {
    let mut has_warned = false;
    app.on_change(move |app| {
        thread::sleep(DELAY);
        // A library that cannot be opened has a screen of its own.
        if let Ok(Err(error)) = app.connect(|library| Ok(backup::daily(library)))
            && !std::mem::replace(&mut has_warned, true)
        {
            app.emit("backup-failed", error);
        }
    });
}

#[tauri::command]
async fn backup_list(app: App) -> Result<Vec<Backup>> {
    blocking(move || backup::list(app.path())).await
}

#[tauri::command]
async fn backup_create(app: App) -> Result<Backup> {
    app.read(|library| backup::create(library, Reason::Manual)).await
}

#[tauri::command]
async fn backup_restore(app: App, path: PathBuf) -> Result<()> {
    app.reopen_after(move |library| backup::restore(library, &path).map(drop)).await
}
