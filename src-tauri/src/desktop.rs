//! The window as the interface's host: events, the browser, file dialogs and `tagloom://` links.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, PoisonError};

use tagloom_api::{Desktop, Event, FileDialog, Host};
use tagloom_core::{Error, Result};
use tauri::{AppHandle, Emitter, Manager, Url, Wry};
use tauri_plugin_deep_link::DeepLinkExt;
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};

pub struct WindowHost {
    handle: AppHandle,
    /// A link may come before the interface listens, so it waits here until it is taken.
    links: Mutex<Receiver<Vec<Url>>>,
}

impl WindowHost {
    pub fn new(handle: &AppHandle) -> Self {
        let (opened, links) = mpsc::channel();
        let _ = opened.send(handle.deep_link().get_current().ok().flatten().unwrap_or_default());
        let listener = handle.clone();
        handle.deep_link().on_open_url(move |event| {
            let _ = opened.send(event.urls());
            notify(&listener, Event::LinkOpened);
        });
        Self { handle: handle.clone(), links: Mutex::new(links) }
    }

    fn dialog(
        &self,
        FileDialog { title, filters, file_name }: FileDialog,
    ) -> FileDialogBuilder<Wry> {
        let mut dialog = self.handle.dialog().file().set_title(title);
        if let Some(window) = self.handle.webview_windows().values().next() {
            dialog = dialog.set_parent(window);
        }
        for filter in filters.unwrap_or_default() {
            let extensions: Vec<_> = filter.extensions.iter().map(String::as_str).collect();
            dialog = dialog.add_filter(filter.name, &extensions);
        }
        match file_name {
            Some(name) => dialog.set_file_name(name),
            None => dialog,
        }
    }
}

pub fn notify(handle: &AppHandle, event: Event) {
    // This fails only while the window is closing.
    let _ = handle.emit("tagloom", event);
}

impl Host for WindowHost {
    fn notify(&self, event: Event) {
        notify(&self.handle, event);
    }

    fn desktop(&self) -> Option<&dyn Desktop> {
        Some(self)
    }
}

impl Desktop for WindowHost {
    fn open_in_browser(&self, url: Url) -> Result<()> {
        tauri_plugin_opener::open_url(url, None::<&str>)
            .map_err(|cause| Error::failed(format!("The browser could not be started: {cause}")))
    }

    fn pick_files(&self, dialog: FileDialog) -> Result<Vec<PathBuf>> {
        self.dialog(dialog).blocking_pick_files().into_iter().flatten().map(path_of).collect()
    }

    fn pick_folder(&self, dialog: FileDialog) -> Result<Option<PathBuf>> {
        self.dialog(dialog).blocking_pick_folder().map(path_of).transpose()
    }

    fn pick_save_path(&self, dialog: FileDialog) -> Result<Option<PathBuf>> {
        self.dialog(dialog).blocking_save_file().map(path_of).transpose()
    }

    fn handle_links(&self) -> Result<()> {
        self.handle.deep_link().register_all().map_err(|cause| {
            Error::failed(format!("The system would not send tagloom:// links here: {cause}"))
        })
    }

    fn take_links(&self) -> Vec<Url> {
        self.links.lock().unwrap_or_else(PoisonError::into_inner).try_iter().flatten().collect()
    }
}

fn path_of(file: FilePath) -> Result<PathBuf> {
    file.into_path().map_err(Error::failed)
}
