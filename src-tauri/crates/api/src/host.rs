//! What the interface needs of the program that runs it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tagloom_core::{Error, Result};
use ts_rs::TS;
use url::Url;

use crate::jobs::JobStatus;

pub trait Host: Send + Sync {
    /// Passes on news that no request asked for.
    fn notify(&self, _event: Event) {}

    fn desktop(&self) -> Option<&dyn Desktop> {
        None
    }
}

/// What only a host with a window can do. The dialogs block until the owner answers.
pub trait Desktop {
    fn open_in_browser(&self, url: Url) -> Result<()>;
    fn pick_files(&self, dialog: FileDialog) -> Result<Vec<PathBuf>>;
    fn pick_folder(&self, dialog: FileDialog) -> Result<Option<PathBuf>>;
    fn pick_save_path(&self, dialog: FileDialog) -> Result<Option<PathBuf>>;
    /// Asks the system to send `tagloom://` links to this program.
    fn handle_links(&self) -> Result<()>;
    /// The `tagloom://` links that have come since the last call.
    fn take_links(&self) -> Vec<Url>;
}

#[derive(Clone, Serialize, TS)]
#[serde(tag = "name", content = "payload", rename_all = "kebab-case")]
#[ts(rename = "AppEvent")]
pub enum Event {
    LibraryChanged,
    JobsChanged(Vec<JobStatus>),
    BackupFailed(Error),
    ChatTrouble(String),
    LinkOpened,
    UrisDragged(Vec<String>),
    /// The chord of the menu item.
    MenuChosen(String),
}

#[derive(Deserialize, TS)]
pub struct FileDialog {
    pub title: String,
    #[ts(optional)]
    pub filters: Option<Vec<FileFilter>>,
    #[ts(optional)]
    pub file_name: Option<String>,
}

#[derive(Deserialize, TS)]
pub struct FileFilter {
    pub name: String,
    /// Without the dot; `*` for any.
    pub extensions: Vec<String>,
}
