//! The owner's changes to pages and saved searches.

use tagloom_core::everyday::saved::{self, SavedSearch};
use tagloom_core::page::Origin;
use tagloom_core::pages::{self, PageEdit};
use tagloom_core::tagging::{self, Decision};
use tagloom_core::{PageId, Result};

use crate::app::App;

#[tauri::command]
pub async fn everyday_edit(app: App, ids: Vec<PageId>, edit: PageEdit) -> Result<()> {
    app.write(move |library| pages::edit(library, &ids, &edit)).await
}

#[tauri::command]
pub async fn everyday_tag(app: App, ids: Vec<PageId>, tag: String) -> Result<usize> {
    app.write(move |library| tagging::give(library, &ids, &[tag], Origin::Typed)).await
}

#[tauri::command]
pub async fn everyday_untag(app: App, ids: Vec<PageId>, tag: String) -> Result<usize> {
    app.write(move |library| tagging::untag(library, &ids, &[tag])).await
}

#[tauri::command]
pub async fn everyday_decide(app: App, id: PageId, decision: Decision) -> Result<()> {
    app.write(move |library| tagging::decide(library, id, &decision)).await
}

#[tauri::command]
pub async fn everyday_trash(app: App, ids: Vec<PageId>) -> Result<usize> {
    app.write(move |library| pages::trash(library, &ids)).await
}

#[tauri::command]
pub async fn everyday_restore(app: App, ids: Vec<PageId>) -> Result<usize> {
    app.write(move |library| pages::restore(library, &ids)).await
}

#[tauri::command]
pub async fn everyday_empty_trash(app: App) -> Result<usize> {
    app.write(pages::empty_trash).await
}

#[tauri::command]
pub async fn everyday_save_search(app: App, search: SavedSearch) -> Result<()> {
    app.write(move |library| saved::save(library, &search)).await
}

#[tauri::command]
pub async fn everyday_delete_search(app: App, name: String) -> Result<()> {
    app.write(move |library| saved::delete(library, &name)).await
}
