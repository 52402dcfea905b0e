//! Requests for backups and restoring.

use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use tagloom_core::Result;
use tagloom_core::backup::{self, Backup, Reason};

use crate::{App, Event, Routes};

/// Start-up and imports get the disk first.
const DELAY: Duration = Duration::from_secs(5);

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("backup_list", [], backup_list);
    routes.add("backup_create", [], backup_create);
    routes.add("backup_restore", ["path"], backup_restore);
    routes.add("backup_remove", ["name"], backup_remove);
}

pub(super) fn back_up_daily(app: &App) {
    let mut has_warned = false;
    app.on_change(move |app| {
        thread::sleep(DELAY);
        // A library that cannot be opened has a screen of its own.
        if let Ok(Err(error)) = app.connect(|library| Ok(backup::daily(library)))
            && !std::mem::replace(&mut has_warned, true)
        {
            app.notify(Event::BackupFailed(error));
        }
    });
}

fn backup_list(app: &App) -> Result<Vec<Backup>> {
    backup::list(app.path())
}

fn backup_create(app: &App) -> Result<Backup> {
    app.read(|library| backup::create(library, Reason::Manual))
}

fn backup_remove(app: &App, name: String) -> Result<()> {
    backup::remove(app.path(), &name)
}

fn backup_restore(app: &App, path: PathBuf) -> Result<()> {
    app.reopen_after(|library| backup::restore(library, &path).map(drop))
}
