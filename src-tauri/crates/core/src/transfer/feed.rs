//! Reads a file on a thread of its own, so that parsing and storing each have a core.

use std::mem;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::mpsc::{self, SyncSender};
use std::{panic, thread};

use tagloom_formats::{ReadError, ReadOptions, Reading, Sink};
use tagloom_page::{Page, Vocabulary};

use crate::Result;

/// A batch is handed over when it reaches either size, which bounds the memory in transit.
const BATCH_PAGES: usize = 512;
const BATCH_BYTES: u64 = 1 << 20;
const BATCHES_WAITING: usize = 2;

#[derive(Default)]
pub(super) struct Batch {
    /// Applies before the pages.
    pub vocabulary: Option<Vocabulary>,
    pub pages: Vec<Page>,
    /// How far into the file the reader is.
    pub bytes_done: u64,
}

/// Hands the file's content to `take`. The outer error is `take`'s, and the inner one the file's.
pub(super) fn read(
    path: &Path,
    options: ReadOptions,
    take: impl FnMut(Batch) -> Result<()>,
) -> Result<Result<Reading, ReadError>> {
    let (sender, batches) = mpsc::sync_channel(BATCHES_WAITING);
    thread::scope(|scope| {
        let reader = scope.spawn(move || {
            let mut feed = Feed { sender, batch: Batch::default(), sent_at: 0 };
            let reading = tagloom_formats::read(path, options, &mut feed)?;
            feed.send().continue_value().map(|()| reading).ok_or(ReadError::Stopped)
        });
        // A failure drops the receiver, and that stops the reader.
        batches.into_iter().try_for_each(take)?;
        Ok(reader.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })
}

struct Feed {
    sender: SyncSender<Batch>,
    batch: Batch,
    sent_at: u64,
}

impl Feed {
    fn send(&mut self) -> ControlFlow<()> {
        self.sent_at = self.batch.bytes_done;
        let next = Batch { bytes_done: self.sent_at, ..Batch::default() };
        let sent = self.sender.send(mem::replace(&mut self.batch, next));
        sent.map_or(ControlFlow::Break(()), ControlFlow::Continue)
    }
}

impl Sink for Feed {
    fn page(&mut self, page: Page) -> ControlFlow<()> {
        self.batch.pages.push(page);
        ControlFlow::Continue(())
    }

    fn vocabulary(&mut self, vocabulary: Vocabulary) -> ControlFlow<()> {
        self.send()?;
        self.batch.vocabulary = Some(vocabulary);
        ControlFlow::Continue(())
    }

    fn progress(&mut self, bytes: u64) -> ControlFlow<()> {
        self.batch.bytes_done = bytes;
        if self.batch.pages.len() >= BATCH_PAGES || bytes.abs_diff(self.sent_at) >= BATCH_BYTES {
            self.send()?;
        }
        ControlFlow::Continue(())
    }
}
