//! Duplicates, and the history of changes.

use serde::Serialize;
use tagloom_core::everyday::duplicates::{self, Group, Reason};
use tagloom_core::history::{self, Step};
use tagloom_core::pages::{self, SavedPage};
use tagloom_core::{PageId, Result};
use ts_rs::TS;

use crate::app::App;

/// More come into view as these are settled.
const GROUPS_SHOWN: usize = 30;

#[derive(Serialize, TS)]
#[ts(export)]
pub struct Duplicates {
    total: usize,
    groups: Vec<DuplicateGroup>,
}

#[derive(Serialize, TS)]
#[ts(export)]
pub struct DuplicateGroup {
    reason: Reason,
    /// The best one to keep comes first.
    pages: Vec<SavedPage>,
}

#[tauri::command]
pub async fn everyday_duplicates(app: App) -> Result<Duplicates> {
    app.read(|library| {
        let groups = duplicates::find(library)?;
        let read = |group: &Group| {
            let pages = group.pages.iter().map(|&id| pages::summary(library, id));
            Ok(DuplicateGroup { reason: group.reason, pages: pages.collect::<Result<_>>()? })
        };
        let shown = groups.iter().take(GROUPS_SHOWN).map(read).collect::<Result<_>>()?;
        Ok(Duplicates { total: groups.len(), groups: shown })
    })
    .await
}

#[tauri::command]
pub async fn everyday_merge(app: App, keep: PageId, others: Vec<PageId>) -> Result<usize> {
    app.write(move |library| pages::merge(library, &[(keep, others)])).await
}

#[tauri::command]
pub async fn everyday_merge_all(app: App) -> Result<usize> {
    app.write(duplicates::merge_all).await
}

#[tauri::command]
pub async fn everyday_keep_apart(app: App, ids: Vec<PageId>) -> Result<()> {
    app.write(move |library| duplicates::keep_apart(library, &ids)).await
}

#[tauri::command]
pub async fn everyday_history(app: App) -> Result<Vec<Step>> {
    app.read(history::list).await
}

#[tauri::command]
pub async fn everyday_undo_through(app: App, step: i64) -> Result<Vec<Step>> {
    app.write(move |library| history::undo_through(library, step)).await
}

#[tauri::command]
pub async fn everyday_redo_through(app: App, step: i64) -> Result<Vec<Step>> {
    app.write(move |library| history::redo_through(library, step)).await
}
