//! What every command is given: the library, the output, and a way to show progress.

use std::cell::OnceCell;
use std::path::PathBuf;

use tagloom_core::{Library, PageId, Progress, Result, backup, pages};

use crate::output::Output;

pub struct Context {
    library: Option<PathBuf>,
    pub output: Output,
    cancel: OnceCell<Progress>,
}

impl Context {
    pub fn new(library: Option<PathBuf>, json: bool) -> Self {
        Self { library, output: Output::new(json), cancel: OnceCell::new() }
    }

    pub fn library_path(&self) -> Result<PathBuf> {
        self.library.clone().map_or_else(Library::default_path, Ok)
    }

    /// For a command that changes nothing of the owner's.
    pub fn open(&self) -> Result<Library> {
        Library::open(&self.library_path()?)
    }

    pub fn open_to_change(&self) -> Result<Library> {
        self.open().inspect(|library| self.back_up(library))
    }

    pub fn open_or_create(&self) -> Result<Library> {
        Library::open_or_create(&self.library_path()?).inspect(|library| self.back_up(library))
    }

    fn back_up(&self, library: &Library) {
        if let Err(error) = backup::daily(library) {
            self.output.warn(format_args!("Today's backup was not made. {error}"));
        }
    }

    /// Draws a bar when standard error is a terminal. Ctrl-C cancels the work; a second one quits at once.
    pub fn progress(&self) -> Progress {
        let switch = self.cancel.get_or_init(|| {
            let switch = Progress::default();
            let handled = switch.clone();
            // Without a handler, Ctrl-C still ends the process, and SQLite still rolls back.
            let _ = ctrlc::set_handler(move || {
                if handled.is_cancelled() { std::process::exit(130) } else { handled.cancel() }
            });
            switch
        });
        switch.reporting_to(self.output.progress_bar())
    }
}

/// The pages at these addresses, all of which must be in the library.
pub fn pages_at(library: &Library, urls: &[String]) -> Result<Vec<PageId>> {
    urls.iter().map(|url| pages::require(library, url)).collect()
}
