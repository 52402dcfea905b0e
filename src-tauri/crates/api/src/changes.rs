//! Hears of commits by any process.
//!
//! It asks the library for its revision a few times a second. File events would not do: a commit
//! shows only after its last one, and network file systems raise none.

use std::sync::Mutex;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use crate::{App, lock};

/// Also the most often that a stream of background writes makes the window load again.
const BETWEEN_LOOKS: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(crate) struct Changes {
    revision: AtomicI64,
    listeners: Mutex<Vec<SyncSender<()>>>,
}

impl Changes {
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

/// A library that cannot be opened is left alone until it has been reopened.
pub(crate) fn watch(app: &App) {
    app.on_change(|app| {
        if let Ok(revision) = app.read(|library| library.revision()) {
            app.changes().revision.store(revision, Ordering::Relaxed);
        }
        while app.read(|library| app.notice_changes(library)).is_ok() {
            thread::sleep(BETWEEN_LOOKS);
        }
    });
}
