//! The built browser extension, and registering its host with browsers.

mod browsers;
mod setup;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use setup::Installer;
pub use setup::Setup;
use tagloom_core::{Error, Library, Result};

/// The name by which the extension asks the browser for `tagloom`.
const HOST: &str = "tagloom";
/// It follows from the `key` in the extension's manifest.
const CHROMIUM_ORIGIN: &str = "chrome-extension://lkfnkdfbonfjdnpnbmgapbghbgpflago/";
const FIREFOX_ID: &str = "{2ddcbb40-9886-492a-bd4b-845ffa52442d}";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Chromium,
    Firefox,
}

impl Family {
    /// What tells a browser that `program` answers this extension, and no other.
    pub fn host_manifest(self, program: &str) -> Value {
        let mut manifest =
            json!({ "name": HOST, "description": "Tagloom", "path": program, "type": "stdio" });
        match self {
            Self::Chromium => manifest["allowed_origins"] = json!([CHROMIUM_ORIGIN]),
            Self::Firefox => manifest["allowed_extensions"] = json!([FIREFOX_ID]),
        }
        manifest
    }
}

/// Whether a browser started the program for this extension. A host manifest can name no arguments:
/// Chromium passes the extension's origin, and Firefox the manifest's path and the extension's id.
pub fn is_host_call(arguments: &[OsString]) -> bool {
    match arguments {
        [origin, ..] if origin == CHROMIUM_ORIGIN => true,
        [manifest, id] => id == FIREFOX_ID && manifest.as_encoded_bytes().ends_with(b".json"),
        _ => false,
    }
}

fn installer() -> Result<Installer> {
    Ok(Installer::in_data_folder(&Library::data_folder()?))
}

/// Sets the extension up for this library. Its host is the `tagloom` beside the running program.
pub fn install(library: &Path) -> Result<Setup> {
    let failed = |cause| Error::failed(format!("The extension could not be set up: {cause}."));
    let name = format!("tagloom{}", std::env::consts::EXE_SUFFIX);
    let program = std::env::current_exe().map_err(failed)?.with_file_name(name);
    if !program.exists() {
        return Err(Error::not_found(format!(
            "The extension talks to the command line, and {} is not there. Install that too.",
            program.display()
        )));
    }
    installer()?.install(&program, library).map_err(failed)
}

pub fn uninstall() -> Result<()> {
    let failed = |cause| Error::failed(format!("The extension could not be removed: {cause}."));
    installer()?.uninstall().map_err(failed)
}

pub fn status() -> Result<Option<Setup>> {
    Ok(installer()?.status())
}

/// The library that the host serves.
pub fn library_path() -> Result<PathBuf> {
    installer()?.library().map_or_else(Library::default_path, Ok)
}
