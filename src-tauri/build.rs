//! Builds the UI, so that `cargo build` alone gives a whole app and no built asset is committed.

mod npm;

use std::error::Error;
use std::path::Path;

const UI_SOURCES: [&str; 5] =
    ["ui/src", "ui/index.html", "ui/vite.config.js", "ui/svelte.config.js", "package-lock.json"];

fn main() -> Result<(), Box<dyn Error>> {
    if !tauri_build::is_dev() {
        build_ui()?;
    }
    println!("cargo::rerun-if-changed=src-tauri/capabilities");
    let capabilities = "src-tauri/capabilities/*.json";
    Ok(tauri_build::try_build(
        tauri_build::Attributes::new().capabilities_path_pattern(capabilities),
    )?)
}

fn build_ui() -> Result<(), Box<dyn Error>> {
    for source in UI_SOURCES {
        println!("cargo::rerun-if-changed={source}");
    }
    npm::run(Path::new("."), &["build"])
}
