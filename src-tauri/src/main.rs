//! Tagloom's window: a frame around `tagloom-api`, for the interface in `ui`.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod desktop;
mod menu;
#[cfg(debug_assertions)]
mod ui_on_disk;
mod window;

use std::error::Error;
use std::process::ExitCode;
use std::sync::Arc;

use serde_json::{Map, Value};
use tagloom_api::App;
use tagloom_core::Library;
use tagloom_core::suggest::Engine;
use tauri::ipc::Response;
use tauri::{Manager, State};

use crate::desktop::WindowHost;

fn main() -> ExitCode {
    tagloom_core::fetch::serve_as_pdf_reader_if_asked();
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("tagloom-app: {error}");
    ExitCode::FAILURE
}

fn run() -> Result<(), Box<dyn Error>> {
    // Tauri would panic on the same failure.
    #[cfg(target_os = "linux")]
    gtk::init().map_err(|_| "there is no display to open the window on. `tagloom` needs none.")?;
    let path = std::path::absolute(Library::default_path()?)?;
    let context = tauri::generate_context!();
    #[cfg(debug_assertions)]
    let context = ui_on_disk::use_if_asked(context);
    Ok(tauri::Builder::default()
        // First, so that a second launch hands over its link before it has done anything else.
        .plugin(tauri_plugin_single_instance::init(|handle, _, _| window::raise(handle)))
        .plugin(tauri_plugin_deep_link::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_window_state::Builder::new().build())
        .menu(menu::build)
        .on_menu_event(menu::handle)
        .invoke_handler(tauri::generate_handler![request])
        .setup(|tauri| {
            let app = App::new(path, Engine::default(), Arc::new(WindowHost::new(tauri.handle())));
            app.start_background_work();
            tauri.manage(app);
            Ok(window::open(tauri.handle())?)
        })
        .run(context)?)
}

/// The one command. It runs off the threads that keep the window responsive.
#[tauri::command]
async fn request(
    app: State<'_, App>,
    name: String,
    args: Map<String, Value>,
) -> tagloom_core::Result<Response> {
    let app = app.inner().clone();
    let answer = tauri::async_runtime::spawn_blocking(move || app.answer(&name, args)).await;
    Ok(Response::new(answer.map_err(tagloom_core::Error::failed)??.to_string()))
}
