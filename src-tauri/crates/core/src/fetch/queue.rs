//! Runs the library's queue.

use std::fs::{File, TryLockError};
use std::path::Path;

use foldhash::HashSet;
use tagloom_web::Purpose;

use super::plan::for_bulk;
use super::run::Run;
use super::{Options, Stop, Summary, store};
use crate::library::revisions;
use crate::{Error, Library, PageId, Progress, Result};

/// Fetches what is in the queue, and what joins it meanwhile. Cancelling `progress` pauses.
pub fn run_queue(library: &mut Library, options: &Options, progress: &Progress) -> Result<Summary> {
    let _turn = take_turn(library.path())?;
    let mut run = Run::new(library, options)?;
    let mut follower = Follower { revision: library.revision()?, last_entry: 0 };
    loop {
        if run.summary.stop.is_none() {
            run.summary.stop = follower.follow(library, &mut run)?;
        }
        if run.is_over() {
            return Ok(run.finish());
        }
        run.batch(library, progress)?;
    }
}

/// Two programs on one queue would ask for each page twice. The system frees the lock after a crash.
fn take_turn(library: &Path) -> Result<File> {
    let path = library.with_added_extension("fetching");
    let file = File::create(&path).map_err(Error::file("create", &path))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Error::failed(
            "Another window or command is fetching for this library, and will work through the queue.",
        )),
        // Some network drives have no locks, and fetching works without.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

/// Keeps a run in step with the queue, and with what the owner does meanwhile.
struct Follower {
    revision: i64,
    last_entry: i64,
}

impl Follower {
    fn follow(&mut self, library: &mut Library, run: &mut Run) -> Result<Option<Stop>> {
        let (mut unwanted, mut is_cancelled) = (HashSet::<PageId>::default(), false);
        library.read(|db| {
            is_cancelled = !run.waiting.is_empty() && store::queue_length(db)? == 0;
            let touched = revisions::touched_since(db, self.revision)?;
            let mut doubtful = touched.unwrap_or_else(|| run.waiting.keys().copied().collect());
            doubtful.retain(|page| run.waiting.contains_key(page));
            self.revision = revisions::latest(db)?;
            unwanted.extend(&doubtful);
            for page in store::candidates(db, &doubtful)? {
                if page.queued && !page.private {
                    unwanted.remove(&page.id);
                }
            }

            let (entries, joined): (Vec<_>, Vec<_>) =
                store::queued_after(db, self.last_entry)?.into_iter().unzip();
            self.last_entry = entries.last().copied().unwrap_or(self.last_entry);
            unwanted.extend(&joined);
            for page in store::candidates(db, &joined)? {
                if let Ok(url) = for_bulk(&page.url, page.private) {
                    unwanted.remove(&page.id);
                    run.ask(library, page.id, url, Purpose::Bulk)?;
                }
            }
            Ok(())
        })?;
        if !unwanted.is_empty() {
            run.withdraw(unwanted.clone());
            library
                .write(|writer| unwanted.iter().try_for_each(|&id| store::dequeue(writer, id)))?;
        }
        Ok(is_cancelled.then_some(Stop::Cancelled))
    }
}
