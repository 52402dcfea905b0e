//! Commands for the Lab screen.

use tagloom_core::Result;
use tagloom_core::lab::{self, Report, Request};
use tagloom_core::predict::methods::{Method, catalogue};
use tauri::ipc::Invoke;

use crate::app::App;

pub fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![lab_methods, lab_evaluate]
}

pub fn setup(_app: &App) {}

#[tauri::command]
fn lab_methods() -> &'static [Method] {
    catalogue()
}

#[tauri::command]
async fn lab_evaluate(app: App, request: Request) -> Result<Report> {
    let (kind, title) = match request.sweep {
        Some(_) => ("lab-sweep", "Sweeping a setting"),
        None => ("lab", "Testing the methods"),
    };
    let shared = app.clone();
    app.job(kind, title, move |library, progress| {
        lab::evaluate(library, shared.engine(), &request, progress)
    })
    .await
}
