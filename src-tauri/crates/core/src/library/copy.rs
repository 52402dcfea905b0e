//! Copying a whole library to a file and back, safely while others have it open.

use std::fs;
use std::path::Path;

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};
use tempfile::TempPath;

use super::open::{connect, draft_beside};
use super::{Library, revisions, sql};
use crate::{Error, ErrorCode, Result};

impl Library {
    /// Whether the library has never been written to.
    pub(crate) fn is_blank(&self) -> Result<bool> {
        Ok(sql::value::<bool>(&self.db, "SELECT true FROM sqlite_schema", [])?.is_none()
            || self.revision()? == 0)
    }

    /// Writes a copy to `destination`, which appears whole or not at all.
    pub(crate) fn copy_to(&self, destination: &Path) -> Result<()> {
        let draft = draft_beside(destination)?;
        let mut copy = connect(&draft)?;
        copy_pages(&self.db, &mut copy)?;
        // Out of WAL mode, the copy is one file and can be read from a read-only disk.
        copy.pragma_update(None, "journal_mode", "DELETE")?;
        drop(copy);
        draft
            .persist(destination)
            .map_err(|refused| Error::file("write", destination)(refused.error))
    }

    /// Opens a private, checked and migrated copy of a backup. The path deletes the copy when dropped.
    pub(crate) fn open_copy(backup: &Path, beside: &Path) -> Result<(Self, TempPath)> {
        let draft = draft_beside(beside)?;
        let mut source = fs::File::open(backup).map_err(Error::file("read", backup))?;
        fs::File::create(&draft)
            .and_then(|mut copy| std::io::copy(&mut source, &mut copy))
            .map_err(Error::file("copy", backup))?;
        let unusable = || {
            Error::invalid(format!(
                "{} is damaged, or is not a backup of a library.",
                backup.display()
            ))
        };
        let checked = Self::open(&draft)
            .and_then(|copy| Ok((!copy.is_blank()? && copy.is_intact()?).then_some(copy)));
        match checked {
            Ok(Some(copy)) => Ok((copy, draft)),
            Err(error) if error.code == ErrorCode::Failed => Err(error),
            _ => Err(unusable()),
        }
    }

    /// SQLite's own check of the file's structure.
    pub(crate) fn is_intact(&self) -> Result<bool> {
        Ok(sql::value::<String>(&self.db, "PRAGMA quick_check(1)", [])?.as_deref() == Some("ok"))
    }

    /// Replaces the library's whole content in one transaction.
    pub(crate) fn replace_with(&mut self, other: &Self) -> Result<()> {
        revisions::restart_after(&other.db, self.revision()?)?;
        copy_pages(&other.db, &mut self.db)
    }
}

fn copy_pages(from: &Connection, to: &mut Connection) -> Result<()> {
    // In one step, since a write between steps would start the copy again.
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(Error::busy()),
    }
}
