//! Commands for backups and restoring.

use tauri::ipc::Invoke;

use crate::app::App;

pub fn handler() -> impl Fn(Invoke) -> bool {
    |_| false
}

pub fn setup(_app: &App) {}
