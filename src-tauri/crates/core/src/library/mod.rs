//! The library's file: opening it, and the transactions through which every read and write passes.

mod copy;
mod frozen;
mod open;
pub(crate) mod revisions;
mod schema;
pub(crate) mod sql;
mod writer;

use std::path::{Path, PathBuf};

pub(crate) use copy::PrivateCopy;
use rusqlite::{Connection, TransactionBehavior};
pub(crate) use writer::Writer;

use crate::{Result, history};

/// Starts the name of a file that is still being written.
pub(crate) const DRAFT_PREFIX: &str = ".tagloom-";

/// The path of a file that goes with the one at `path`, as SQLite's `-wal` does.
pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// One connection to a library. Any number may be open at once, in any number of processes.
pub struct Library {
    db: Connection,
    path: PathBuf,
}

impl Library {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A number that grows with every write to the library, by any process.
    pub fn revision(&self) -> Result<i64> {
        revisions::latest(&self.db)
    }

    /// Runs `read` on one snapshot of the library. It never waits for a writer.
    pub(crate) fn read<T>(&self, read: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let _snapshot =
            self.db.is_autocommit().then(|| self.db.unchecked_transaction()).transpose()?;
        read(&self.db)
    }

    /// Makes a change on the owner's behalf: one transaction, and one step of the undo history.
    ///
    /// `label` reads after "Undo", as in "Move 3 pages to the trash". It must not quote a page,
    /// which could then outlive the emptying of the trash. A change that alters nothing leaves no step.
    pub(crate) fn change<T>(
        &mut self,
        label: &str,
        change: impl FnOnce(&Writer) -> Result<T>,
    ) -> Result<T> {
        self.write(|writer| history::record(writer, label, change))
    }

    /// Adds to the latest step what follows from it, so that one undo takes back both.
    /// Does nothing if there is no step, or if one waits to be redone.
    pub(crate) fn amend<T>(
        &mut self,
        change: impl FnOnce(&Writer) -> Result<T>,
    ) -> Result<Option<T>> {
        self.write(|writer| history::amend(writer, change))
    }

    /// Runs a change to see what it would do, and rolls it back.
    pub(crate) fn rehearse<T>(&mut self, change: impl FnOnce(&Writer) -> Result<T>) -> Result<T> {
        change(&Writer::begin(&mut self.db)?)
    }

    /// Writes outside the undo history, as background work does. Call [`Writer::touch`] for each page altered.
    pub(crate) fn write<T>(&mut self, write: impl FnOnce(&Writer) -> Result<T>) -> Result<T> {
        let writer = Writer::begin(&mut self.db)?;
        let outcome = write(&writer)?;
        writer.commit()?;
        Ok(outcome)
    }

    /// Writes what can be worked out again, and that no reader needs to hear of: the revision stays.
    pub(crate) fn cache(&mut self, write: impl FnOnce(&Connection) -> Result<()>) -> Result<()> {
        let transaction = self.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        write(&transaction)?;
        Ok(transaction.commit()?)
    }

    /// Moves the write-ahead log into the file and empties it, unless a reader still needs it.
    pub(crate) fn flush_log(&self) -> Result<()> {
        Ok(self.db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))?)
    }
}
