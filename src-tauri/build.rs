//! Builds the UI, so that `cargo build` alone gives a whole app and no built asset is committed.

use std::error::Error;
use std::fs;
use std::process::Command;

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
    let modified = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        npm(&["ci", "--include=dev", "--no-audit", "--no-fund"])?;
    }
    npm(&["run", "build"])
}

fn npm(arguments: &[&str]) -> Result<(), Box<dyn Error>> {
    let status = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
        .args(arguments)
        .status()
        .map_err(|error| format!("building the window needs Node.js and npm: {error}"))?;
    if status.success() {
        Ok(())
    } else {
        Err(format!("npm {} failed", arguments.join(" ")).into())
    }
}
