//! Carries out a plan, and takes it back or repeats it when the history moves.

use itertools::Itertools;
use rayon::prelude::*;
use rusqlite::Connection;
use tagloom_site::{FileError, SkippedFile};

use super::plan::{Change, Plan};
use super::store;
use super::verdicts::Verdict;
use crate::wording::count;
use crate::{Library, Progress, Result};

const BATCH: usize = 64;

impl Plan {
    /// Writes the files as one step of the history. A file that cannot be written is reported, and
    /// the rest go on; if the step itself fails or is cancelled, all are put back. Gives what was done.
    pub fn write(self, library: &mut Library, progress: &Progress) -> Result<Self> {
        let mut written = Self { changes: Vec::new(), skipped: self.skipped };
        let outcome =
            apply(self.changes, &mut written, progress).and_then(|()| record(library, &written));
        if outcome.is_err() {
            // One that fails here has been saved again meanwhile, and is the owner's.
            written.changes.par_iter().for_each(|it| drop(it.patch.clone().reversed().apply()));
        }
        outcome.map(|()| written)
    }
}

fn apply(changes: Vec<Change>, written: &mut Plan, progress: &Progress) -> Result<()> {
    let total = changes.len() as u64;
    for batch in &changes.into_iter().chunks(BATCH) {
        progress.report("Writing keywords", written.changes.len() as u64, total)?;
        let batch = batch.collect_vec();
        let outcomes: Vec<_> = batch.par_iter().map(|change| change.patch.apply()).collect();
        for (change, outcome) in batch.into_iter().zip(outcomes) {
            match outcome {
                Ok(()) => written.changes.push(change),
                Err(error) => written.skipped.push(SkippedFile::new(&change.path, &error)),
            }
        }
    }
    Ok(())
}

fn record(library: &mut Library, Plan { changes, .. }: &Plan) -> Result<()> {
    if changes.is_empty() {
        return Ok(());
    }
    library.change(&format!("Write keywords to {}", count(changes.len(), "file")), |writer| {
        for Change { patch, added, removed, guessed, .. } in changes {
            store::give(writer, &patch.file, Verdict::Rejected, removed)?;
            if *guessed {
                store::give(writer, &patch.file, Verdict::Guessed, added)?;
            } else {
                for verdict in Verdict::ALL {
                    store::withdraw(writer, &patch.file, verdict, added)?;
                }
            }
        }
        store::record_write(writer, changes.iter().map(|change| &change.patch))
    })
}

/// Brings site files in line with the library, inside the transaction of an undo or a redo.
///
/// A file that has changed since is left as it is, and gets a warning. To refuse the whole step
/// for it would bar the way to every earlier one.
pub(crate) fn sync_files(db: &Connection) -> Result<Vec<String>> {
    let warnings = store::take_due_patches(db)?.into_par_iter().filter_map(|patch| {
        let cause = match patch.apply().err().filter(|_| !patch.is_applied())? {
            FileError::Changed => "it has been edited since".to_owned(),
            other => other.to_string(),
        };
        Some(format!("{} was left as it is: {cause}.", patch.file.display()))
    });
    Ok(warnings.collect())
}
