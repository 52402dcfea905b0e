//! Runs the interface's build from a build script.

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

/// Runs a script of the `package.json` in `root`, after installing what it needs.
pub fn run(root: &Path, script: &[&str]) -> Result<(), Box<dyn Error>> {
    // Cargo runs build scripts side by side, and only one may install.
    let turn = File::open(root.join("src-tauri/npm.rs"))?;
    turn.lock()?;
    let modified = |path| fs::metadata(root.join(path)).and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        npm(root, &["ci", "--include=dev", "--no-audit", "--no-fund"])?;
    }
    npm(root, &[&["run"], script].concat())
}

fn npm(root: &Path, arguments: &[&str]) -> Result<(), Box<dyn Error>> {
    let status = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
        .args(arguments)
        .current_dir(root)
        .status()
        .map_err(|error| format!("building the interface needs Node.js and npm: {error}"))?;
    if status.success() {
        Ok(())
    } else {
        Err(format!("npm {} failed", arguments.join(" ")).into())
    }
}
