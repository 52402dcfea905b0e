//! The commands that the interface calls. `FEATURE_verb` is handled by the module `FEATURE`.

mod backup;
mod everyday;
mod fetch;
mod lab;
mod model;
mod review;
mod shell;
mod site;
mod transfer;
mod vocabulary;

use tauri::ipc::Invoke;

use crate::app::App;

pub fn route(invoke: Invoke) -> bool {
    match invoke.message.command().split('_').next() {
        Some("backup") => backup::handler()(invoke),
        Some("everyday") => everyday::handler()(invoke),
        Some("fetch") => fetch::handler()(invoke),
        Some("lab") => lab::handler()(invoke),
        Some("model") => model::handler()(invoke),
        Some("review") => review::handler()(invoke),
        Some("shell") => shell::handler()(invoke),
        Some("site") => site::handler()(invoke),
        Some("transfer") => transfer::handler()(invoke),
        Some("vocabulary") => vocabulary::handler()(invoke),
        _ => false,
    }
}

/// Runs once, on the main thread, before the window opens.
pub fn setup(app: &App) {
    backup::setup(app);
    everyday::setup(app);
    fetch::setup(app);
    lab::setup(app);
    model::setup(app);
    review::setup(app);
    site::setup(app);
    transfer::setup(app);
    vocabulary::setup(app);
}
