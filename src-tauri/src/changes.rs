//! Hears of commits by any process from the file system, and sleeps while there are none.

use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::app::{App, lock};

/// Also the most often that a stream of background writes makes the window load again.
const BETWEEN_LOOKS: Duration = Duration::from_millis(250);
/// A commit shows only once its log has reached the disk, which raises no further event.
const SETTLING_TIME: Duration = Duration::from_secs(5);

pub struct Changes {
    revision: AtomicI64,
    listeners: Mutex<Vec<SyncSender<()>>>,
    alert: SyncSender<()>,
}

impl Changes {
    /// Also gives the alerts for [`watch`].
    pub fn new() -> (Self, Receiver<()>) {
        let (alert, alerts) = mpsc::sync_channel(1);
        (Self { revision: AtomicI64::new(0), listeners: Mutex::default(), alert }, alerts)
    }

    /// Has the watcher look now. Some file systems, such as a network's, raise no events.
    pub fn look(&self) {
        wake(&self.alert);
    }

    /// Receives once at the start, and then after commits.
    pub fn subscribe(&self) -> Receiver<()> {
        let (listener, commits) = mpsc::sync_channel(1);
        wake(&listener);
        lock(&self.listeners).push(listener);
        commits
    }

    /// Notes the library's revision, and says whether it is news.
    pub fn advance(&self, revision: i64) -> bool {
        let is_news = self.revision.swap(revision, Ordering::Relaxed) != revision;
        if is_news {
            self.tell_listeners();
        }
        is_news
    }

    pub fn tell_listeners(&self) {
        lock(&self.listeners).iter().for_each(wake);
    }
}

/// A full channel means that its reader is about to wake already.
fn wake(sleeper: &SyncSender<()>) {
    let _ = sleeper.try_send(());
}

pub fn watch(app: App, alerts: Receiver<()>) {
    thread::spawn(move || {
        if let Ok(revision) = app.connect(|library| library.revision()) {
            app.changes().revision.store(revision, Ordering::Relaxed);
        }
        let mut watcher = watch_files(app.path(), app.changes().alert.clone()).ok();
        while alerts.recv().is_ok() {
            watcher = watcher.or_else(|| watch_files(app.path(), app.changes().alert.clone()).ok());
            look_until_settled(&app, &alerts);
        }
    });
}

fn look_until_settled(app: &App, alerts: &Receiver<()>) {
    let mut last_alert = Instant::now();
    while last_alert.elapsed() < SETTLING_TIME {
        thread::sleep(BETWEEN_LOOKS);
        let looked = app.connect(|library| {
            app.notice_changes(library);
            Ok(())
        });
        // The alert is taken first: a failed attempt to open the library can raise one itself.
        if alerts.try_recv().is_ok() {
            last_alert = Instant::now();
        }
        if looked.is_err() {
            return;
        }
    }
}

/// Watches the folder, since the library's log comes and goes.
fn watch_files(library: &Path, alert: SyncSender<()>) -> notify::Result<RecommendedWatcher> {
    let library = library.canonicalize()?;
    let name = library.file_name().unwrap_or_default().as_encoded_bytes().to_owned();
    let is_library = move |path: &Path| {
        path.file_name().is_some_and(|file| file.as_encoded_bytes().starts_with(&name))
    };
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let Ok(event) = event else { return };
        if event.kind.is_modify() && event.paths.iter().any(|path| is_library(path)) {
            wake(&alert);
        }
    })?;
    watcher.watch(library.parent().unwrap_or(&library), RecursiveMode::NonRecursive)?;
    Ok(watcher)
}
