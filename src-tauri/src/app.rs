//! What every command is given: the library's connections, the engine, jobs and change events.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use tagloom_core::suggest::Engine;
use tagloom_core::{Error, Library, Progress, Result};
use tauri::ipc::{CommandArg, CommandItem, InvokeError};
use tauri::{AppHandle, Emitter, Manager, Wry};

use crate::changes::{self, Changes};
use crate::jobs::Jobs;

/// Each connection holds a page cache, so only a few are kept between calls.
const MOST_IDLE_CONNECTIONS: usize = 3;

/// Cheap to clone. A command gets it by naming it as a parameter.
#[derive(Clone)]
pub struct App(Arc<Shared>);

struct Shared {
    handle: AppHandle,
    path: PathBuf,
    writer: Mutex<Option<Library>>,
    /// Replaced as a whole on reopening, so that a connection in use then is never handed out again.
    idle: Mutex<Arc<Mutex<Vec<Library>>>>,
    engine: Engine,
    jobs: Jobs,
    changes: Changes,
}

impl App {
    /// Connections are made when they are needed, so a library that cannot be opened fails each
    /// call with its reason, and works as soon as it is mended.
    pub fn new(handle: AppHandle, path: PathBuf) -> Self {
        let (changes, alerts) = Changes::new();
        let app = Self(Arc::new(Shared {
            jobs: Jobs::new(handle.clone()),
            handle,
            path,
            writer: Mutex::default(),
            idle: Mutex::default(),
            engine: Engine::default(),
            changes,
        }));
        changes::watch(app.clone(), alerts);
        app
    }

    pub fn handle(&self) -> &AppHandle {
        &self.0.handle
    }

    pub fn path(&self) -> &Path {
        &self.0.path
    }

    pub fn engine(&self) -> &Engine {
        &self.0.engine
    }

    pub fn jobs(&self) -> &Jobs {
        &self.0.jobs
    }

    pub fn changes(&self) -> &Changes {
        &self.0.changes
    }

    /// Reads on a connection of its own, so it never waits for a write.
    pub async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Library) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let app = self.clone();
        blocking(move || app.connect(|library| read(library))).await
    }

    /// Writes on the one writing connection, in turn.
    pub async fn write<T: Send + 'static>(
        &self,
        write: impl FnOnce(&mut Library) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let app = self.clone();
        blocking(move || {
            let mut writer = lock(&app.0.writer);
            let mut library = writer.take().map_or_else(|| app.open(), Ok)?;
            let outcome = write(&mut library);
            app.notice_changes(writer.insert(library));
            outcome
        })
        .await
    }

    /// Runs long work on a connection of its own, listed in the window with progress and cancel.
    pub async fn job<T: Send + 'static>(
        &self,
        kind: &str,
        title: &str,
        work: impl FnOnce(&mut Library, &Progress) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (app, job) = (self.clone(), self.jobs().start(kind, title));
        blocking(move || {
            app.connect(|library| {
                let outcome = work(library, job.progress());
                app.notice_changes(library);
                outcome
            })
        })
        .await
    }

    /// Lends a connection to the calling thread, for work that is already in the background.
    pub fn connect<T>(&self, work: impl FnOnce(&mut Library) -> Result<T>) -> Result<T> {
        let idle = lock(&self.0.idle).clone();
        let spare = lock(&idle).pop();
        let mut library = spare.map_or_else(|| self.open(), Ok)?;
        let outcome = work(&mut library);
        let mut idle = lock(&idle);
        if idle.len() < MOST_IDLE_CONNECTIONS {
            idle.push(library);
        }
        outcome
    }

    /// Closes the library, lets `mend` work on its file, and has everything load afresh.
    pub async fn reopen_after<T: Send + 'static>(
        &self,
        mend: impl FnOnce(&Path) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let app = self.clone();
        blocking(move || {
            let mut writer = lock(&app.0.writer);
            *writer = None;
            *lock(&app.0.idle) = Arc::default();
            let outcome = mend(app.path());
            *lock(&app.0.idle) = Arc::default();
            app.changes().tell_listeners();
            app.announce_change();
            outcome
        })
        .await
    }

    /// Runs `listener` on a thread of its own: now, and after each commit by any process.
    /// Commits that come while it runs cost one further run.
    pub fn on_change(&self, mut listener: impl FnMut(&App) + Send + 'static) {
        let (app, commits) = (self.clone(), self.changes().subscribe());
        std::thread::spawn(move || commits.iter().for_each(|()| listener(&app)));
    }

    /// Has the interface load its data again. A commit does so by itself.
    pub fn announce_change(&self) {
        self.emit("library-changed", ());
    }

    pub fn emit(&self, event: &str, payload: impl Serialize + Clone) {
        // This fails only while the window is closing.
        let _ = self.handle().emit(event, payload);
    }

    /// Announces a change if the library has had one since the last look.
    pub fn notice_changes(&self, library: &Library) {
        if library.revision().is_ok_and(|revision| self.changes().advance(revision)) {
            self.announce_change();
        }
    }

    fn open(&self) -> Result<Library> {
        Library::open_or_create(self.path())
    }
}

impl<'de> CommandArg<'de, Wry> for App {
    fn from_command(command: CommandItem<'de, Wry>) -> Result<Self, InvokeError> {
        Ok(command.message.webview_ref().state::<Self>().inner().clone())
    }
}

/// Runs work off the threads that keep the window responsive. A panic in it becomes an error.
pub async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let outcome = tauri::async_runtime::spawn_blocking(work).await;
    outcome.map_err(|fault| Error::failed(format!("Tagloom ran into a fault: {fault}")))?
}

/// One command's panic must not lock every later command out.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
