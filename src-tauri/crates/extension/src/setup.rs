//! Unpacks the extension, and registers its host for this user.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;

use include_dir::{Dir, include_dir};
use serde::Serialize;
use ts_rs::TS;

use crate::Family;
use crate::browsers::{BROWSERS, Browser, SANDBOXED};

static FILES: Dir = include_dir!("$OUT_DIR/extension");

#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "ExtensionSetup")]
pub struct Setup {
    /// The unpacked extension.
    pub folder: PathBuf,
    /// Those that know the host.
    pub browsers: Vec<&'static str>,
    /// What is left to do, a sentence or two for each kind of browser.
    pub steps: Vec<String>,
}

pub(crate) struct Installer {
    folder: PathBuf,
    /// Holds the path of the library that the host serves.
    library_note: PathBuf,
}

impl Installer {
    pub fn in_data_folder(data: &Path) -> Self {
        Self { folder: data.join("extension"), library_note: data.join("extension-library") }
    }

    /// `program` is the absolute path of `tagloom`.
    pub fn install(&self, program: &Path, library: &Path) -> io::Result<Setup> {
        if !FILES.contains("manifest.json") {
            return Err(io::Error::other(
                "this Tagloom was built without Node.js, and so without it",
            ));
        }
        unless_missing(fs::remove_dir_all(&self.folder))?;
        fs::create_dir_all(&self.folder)?;
        FILES.extract(&self.folder)?;
        fs::write(&self.library_note, serde_json::to_vec(&std::path::absolute(library)?)?)?;
        for browser in BROWSERS.iter().filter(|browser| browser.is_present()) {
            let Some(path) = browser.manifest_path() else { continue };
            fs::create_dir_all(path.parent().unwrap_or(&path))?;
            fs::write(
                &path,
                format!("{:#}\n", browser.family.host_manifest(&program.to_string_lossy())),
            )?;
            edit_registry(&[
                "add",
                &browser.registry_key(),
                "/ve",
                "/d",
                &path.to_string_lossy(),
                "/f",
            ])?;
        }
        Ok(self.setup())
    }

    pub fn uninstall(&self) -> io::Result<()> {
        for browser in registered() {
            browser.manifest_path().map_or(Ok(()), fs::remove_file)?;
            // Several browsers share a key, so it may have gone already.
            let _ = edit_registry(&["delete", &browser.registry_key(), "/f"]);
        }
        unless_missing(fs::remove_file(&self.library_note))?;
        unless_missing(fs::remove_dir_all(&self.folder))
    }

    pub fn status(&self) -> Option<Setup> {
        self.folder.exists().then(|| self.setup())
    }

    /// The library for which the extension was set up.
    pub fn library(&self) -> Option<PathBuf> {
        serde_json::from_slice(&fs::read(&self.library_note).ok()?).ok()
    }

    fn setup(&self) -> Setup {
        let names = |family| {
            let of_family = registered().filter(|browser| browser.family == family);
            Some(of_family.map(|browser| browser.name).collect::<Vec<_>>().join(", "))
                .filter(|it| !it.is_empty())
        };
        let mut steps = Vec::new();
        steps.extend(names(Family::Chromium).map(|names| {
            format!("{names}: open chrome://extensions, switch on Developer mode, press “Load unpacked” and choose that folder.")
        }));
        steps.extend(names(Family::Firefox).map(|names| {
            format!(
                "{names}: open about:debugging, then This Firefox, press “Load Temporary Add-on” and choose manifest.json in that folder. \
                 Firefox keeps an add-on past a restart only if Mozilla has signed it."
            )
        }));
        let is_installed = |folder| dirs::home_dir().is_some_and(|home| home.join(folder).is_dir());
        steps.extend(SANDBOXED.iter().filter(|(_, folder)| is_installed(folder)).map(|(name, _)| {
            format!("{name} may not start programs outside its sandbox. If the extension cannot reach Tagloom there, use the bookmarklet.")
        }));
        steps.push(match registered().next() {
            Some(_) => {
                "Then Alt+Shift+L saves a page, and “tl” in the address bar searches your library."
                    .into()
            }
            None => "No browser was found that can use it. Start yours once, and set it up again."
                .into(),
        });
        Setup {
            folder: self.folder.clone(),
            browsers: registered().map(|it| it.name).collect(),
            steps,
        }
    }
}

fn registered() -> impl Iterator<Item = &'static Browser> {
    BROWSERS.iter().filter(|browser| browser.manifest_path().is_some_and(|path| path.exists()))
}

/// Only on Windows do browsers find a manifest through the registry.
fn edit_registry(arguments: &[&str]) -> io::Result<()> {
    if !cfg!(windows) || Command::new("reg").args(arguments).output()?.status.success() {
        Ok(())
    } else {
        Err(io::Error::other("the registry could not be changed"))
    }
}

fn unless_missing(removal: io::Result<()>) -> io::Result<()> {
    removal.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
