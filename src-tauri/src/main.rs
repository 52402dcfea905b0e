//! Tagloom's window: thin commands over the core, for the interface in `ui`.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod app;
mod changes;
mod commands;
mod jobs;
mod menu;
#[cfg(debug_assertions)]
mod ui_on_disk;
mod window;

use tauri::Manager;

use crate::app::App;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::path::absolute(tagloom_core::Library::default_path()?)?;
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
        .invoke_handler(commands::route)
        .setup(|tauri| {
            let app = App::new(tauri.handle().clone(), path);
            tauri.manage(app.clone());
            commands::setup(&app);
            Ok(window::open(&app)?)
        })
        .run(context)?)
}
