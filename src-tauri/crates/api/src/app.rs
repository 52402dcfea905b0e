//! What every request is given: the library's connections, the engine, jobs and kept state.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde_json::value::RawValue;
use tagloom_core::suggest::Engine;
use tagloom_core::{Error, Library, Progress, Result};

use crate::changes::{self, Changes};
use crate::jobs::Jobs;
use crate::routes::{Arguments, ROUTES};
use crate::{Desktop, Event, Host, lock, requests};

/// Each connection holds a page cache, so only a few are kept between requests.
const MOST_IDLE_CONNECTIONS: usize = 3;

/// Cheap to clone, and answers on any number of threads at once.
#[derive(Clone)]
pub struct App(Arc<Shared>);

struct Shared {
    host: Arc<dyn Host>,
    path: PathBuf,
    writer: Mutex<Option<Library>>,
    /// Replaced as a whole on reopening, so that a connection in use then is never handed out again.
    idle: Mutex<Arc<Mutex<Vec<Library>>>>,
    engine: Engine,
    jobs: Jobs,
    changes: Changes,
    states: Mutex<HashMap<TypeId, Arc<dyn Any + Send + Sync>>>,
}

impl App {
    /// Connections are made when they are needed, so a library that cannot be opened fails each
    /// request with its reason, and works as soon as it is mended.
    pub fn new(path: PathBuf, engine: Engine, host: Arc<dyn Host>) -> Self {
        Self(Arc::new(Shared {
            jobs: Jobs::new(host.clone()),
            host,
            path,
            writer: Mutex::default(),
            idle: Mutex::default(),
            engine,
            changes: Changes::default(),
            states: Mutex::default(),
        }))
    }

    /// For a host that stays: follows other processes' changes, backs up, and refines suggestions.
    pub fn start_background_work(&self) {
        changes::watch(self);
        requests::start_background_work(self);
    }

    /// Runs a request to its end, and gives the answer as JSON. A panic in it becomes an error.
    pub fn answer(&self, request: &str, arguments: Arguments) -> Result<Box<RawValue>> {
        panic::catch_unwind(AssertUnwindSafe(|| ROUTES.answer(self, request, arguments)))
            .map_err(|_| Error::failed(format!("Tagloom ran into a fault in {request}.")))?
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0.path
    }

    pub(crate) fn engine(&self) -> &Engine {
        &self.0.engine
    }

    pub(crate) fn jobs(&self) -> &Jobs {
        &self.0.jobs
    }

    pub(crate) fn changes(&self) -> &Changes {
        &self.0.changes
    }

    pub(crate) fn desktop(&self) -> Result<&dyn Desktop> {
        self.0.host.desktop().ok_or_else(|| Error::invalid("Only the window can do this."))
    }

    /// The app's one value of a feature's own type, for what it keeps between requests.
    pub(crate) fn state<T: Default + Send + Sync + 'static>(&self) -> Arc<T> {
        let mut states = lock(&self.0.states);
        let state = states.entry(TypeId::of::<T>()).or_insert_with(|| Arc::new(T::default()));
        state.clone().downcast().expect("a state is filed under its own type")
    }

    /// Reads on a connection of its own, so it never waits for a write.
    pub(crate) fn read<T>(&self, read: impl FnOnce(&Library) -> Result<T>) -> Result<T> {
        self.connect(|library| read(library))
    }

    /// Writes on the one writing connection, in turn.
    pub(crate) fn write<T>(&self, write: impl FnOnce(&mut Library) -> Result<T>) -> Result<T> {
        let mut writer = lock(&self.0.writer);
        let mut library = writer.take().map_or_else(|| self.open(), Ok)?;
        let outcome = write(&mut library);
        let _ = self.notice_changes(writer.insert(library));
        outcome
    }

    /// Runs long work on a connection of its own, listed in the window with progress and cancel.
    pub(crate) fn job<T>(
        &self,
        kind: &str,
        title: &str,
        work: impl FnOnce(&mut Library, &Progress) -> Result<T>,
    ) -> Result<T> {
        let job = self.jobs().start(kind, title);
        self.connect(|library| {
            let outcome = work(library, job.progress());
            let _ = self.notice_changes(library);
            outcome
        })
    }

    /// Lends a connection, for work that writes only caches or runs in the background.
    pub(crate) fn connect<T>(&self, work: impl FnOnce(&mut Library) -> Result<T>) -> Result<T> {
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
    pub(crate) fn reopen_after<T>(&self, mend: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
        let mut writer = lock(&self.0.writer);
        *writer = None;
        *lock(&self.0.idle) = Arc::default();
        let outcome = mend(self.path());
        *lock(&self.0.idle) = Arc::default();
        self.changes().tell_listeners();
        self.notify(Event::LibraryChanged);
        outcome
    }

    /// Runs `listener` on a thread of its own: now, and after each commit by any process.
    /// Commits that come while it runs cost one further run.
    pub(crate) fn on_change(&self, mut listener: impl FnMut(&App) + Send + 'static) {
        let (app, commits) = (self.clone(), self.changes().subscribe());
        std::thread::spawn(move || commits.iter().for_each(|()| listener(&app)));
    }

    pub(crate) fn notify(&self, event: Event) {
        self.0.host.notify(event);
    }

    /// Announces a change if the library has had one since the last look.
    pub(crate) fn notice_changes(&self, library: &Library) -> Result<()> {
        if self.changes().advance(library.revision()?) {
            self.notify(Event::LibraryChanged);
        }
        Ok(())
    }

    fn open(&self) -> Result<Library> {
        Library::open_or_create(self.path())?.with_small_cache()
    }
}
