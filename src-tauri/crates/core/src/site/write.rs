//! Carries out a plan, and takes it back or repeats it when the history moves.

use rayon::prelude::*;
use rusqlite::Connection;
use tagloom_site::{FileError, Patch, SkippedFile};

use super::plan::{Change, Plan};
use super::store;
use super::verdicts::Verdict;
use crate::wording::count;
use crate::{Error, Library, Progress, Result, history};

const BATCH: usize = 64;

impl Plan {
    /// Writes the files as one step of the history, and gives what was done. A file that cannot be
    /// written is reported, and the rest go on; if the work fails or is cancelled, all are put back.
    ///
    /// The step is recorded before the first file changes, so a write that is killed can be undone.
    pub fn write(mut self, library: &mut Library, progress: &Progress) -> Result<Self> {
        let checked = self.changes.par_iter().map(|change| change.patch.check()).collect();
        self.set_aside(checked);
        while !self.changes.is_empty() {
            let write = record(library, &self)?;
            let step = history::latest(library)?.map(|step| step.id);
            let is_whole = apply(library, write, &self.changes, progress)
                .map(|outcomes| self.set_aside(outcomes) == 0);
            // A step that says more than was done is taken back, unless another has been made since.
            if matches!(is_whole, Ok(true)) || history::latest(library)?.map(|it| it.id) != step {
                return is_whole.map(|_| self);
            }
            history::undo(library)?;
            is_whole?;
        }
        Ok(self)
    }

    /// Moves the changes that failed to `skipped`, and says how many they were.
    fn set_aside(&mut self, outcomes: Vec<Result<(), FileError>>) -> usize {
        let before = self.skipped.len();
        let mut pairs = self.changes.iter().zip(&outcomes);
        let templates_fail = pairs.any(|(change, outcome)| change.is_template && outcome.is_err());
        for (change, outcome) in std::mem::take(&mut self.changes).into_iter().zip(outcomes) {
            match outcome {
                // The changes to templates need each other.
                Ok(()) if change.is_template && templates_fail => {}
                Ok(()) => self.changes.push(change),
                Err(error) => self.skipped.push(SkippedFile::new(&change.path, &error)),
            }
        }
        self.skipped.len() - before
    }
}

fn apply(
    library: &mut Library,
    write: i64,
    changes: &[Change],
    progress: &Progress,
) -> Result<Vec<Result<(), FileError>>> {
    let mut outcomes = Vec::with_capacity(changes.len());
    for batch in changes.chunks(BATCH) {
        progress.report("Writing keywords", outcomes.len() as u64, changes.len() as u64)?;
        // The transaction keeps an undo in another process from running beside the batch.
        library.cache(|db| {
            if !store::is_in_force(db, write)? {
                return Err(Error::failed("The write was undone before it had finished."));
            }
            outcomes.par_extend(batch.par_iter().map(|change| change.patch.apply()));
            Ok(())
        })?;
    }
    Ok(outcomes)
}

fn record(library: &mut Library, plan: &Plan) -> Result<i64> {
    let changes = &plan.changes;
    library.change(&format!("Write keywords to {}", count(changes.len(), "file")), |writer| {
        for Change { patch, added, removed, guessed, .. } in changes {
            store::give(writer, &patch.file, Verdict::Rejected, removed)?;
            if *guessed {
                store::give(writer, &patch.file, Verdict::Guessed, added)?;
            } else if plan.is_output {
                // They wait to be written again after the next build.
                store::give(writer, &patch.file, Verdict::Add, added)?;
            } else {
                for verdict in Verdict::ALL {
                    store::withdraw(writer, &patch.file, verdict, added)?;
                }
            }
        }
        plan.declined.iter().try_for_each(|it| store::set_blank(writer, &it.patch.file, true))?;
        store::record_write(
            writer,
            changes.iter().map(|change| (&change.patch, change.is_template)),
        )
    })
}

/// Brings site files in line with the library, inside the transaction of an undo or a redo.
///
/// A file that has changed since is left as it is, and gets a warning. To refuse the whole step
/// for it would bar the way to every earlier one.
pub(crate) fn sync_files(db: &Connection) -> Result<Vec<String>> {
    let warn = |patch: &Patch, error: Option<FileError>| {
        let cause = match error.filter(|_| !patch.is_applied())? {
            FileError::Changed => "it has been edited since".to_owned(),
            other => other.to_string(),
        };
        Some(format!("{} was left as it is: {cause}.", patch.file.display()))
    };
    let mut warnings = Vec::new();
    // One write at a time, as two may have changed the same file.
    for mut patches in store::take_due_patches(db)? {
        // A configuration that names a template's folder breaks the build once that is gone.
        let is_stuck = |(patch, is_template): &(Patch, bool)| {
            *is_template && patch.check().is_err() && !patch.is_applied()
        };
        if patches.iter().any(is_stuck) {
            for (patch, _) in patches.extract_if(.., |(_, is_template)| *is_template) {
                let cause =
                    FileError::Unsupported("it goes with a file that has been edited since");
                warnings.extend(warn(&patch, patch.check().err().or(Some(cause))));
            }
        }
        warnings.par_extend(
            patches.par_iter().filter_map(|(patch, _)| warn(patch, patch.apply().err())),
        );
    }
    Ok(warnings)
}
