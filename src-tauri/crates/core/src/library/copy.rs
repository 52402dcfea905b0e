//! Copying a whole library to a file and back, safely while others have it open.

use std::fs::File;
use std::io;
use std::path::Path;

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};
use tempfile::{NamedTempFile, TempDir};

use super::open::{connect, draft_beside};
use super::{DRAFT_PREFIX, Library, revisions, sql, with_suffix};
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

/// A checked and migrated copy of a backup, which is deleted when this is dropped.
pub(crate) struct PrivateCopy {
    /// Comes first, and so is closed first: Windows deletes no open file.
    pub library: Library,
    _folder: TempDir,
}

impl PrivateCopy {
    pub fn of(backup: &Path, beside: &Path) -> Result<Self> {
        let source = backup.canonicalize().map_err(Error::file("read", backup))?;
        let failed = Error::file("copy", backup);
        let beside = std::path::absolute(beside).map_err(&failed)?;
        let folder = TempDir::with_prefix_in(DRAFT_PREFIX, beside.parent().unwrap_or(&beside));
        let folder = folder.map_err(&failed)?;
        let draft = folder.path().join(DRAFT_PREFIX);
        // A library that was copied while open has its latest changes in its log.
        for suffix in ["", "-wal"] {
            let (from, to) = (with_suffix(&source, suffix), with_suffix(&draft, suffix));
            if from.exists() {
                // Through a draft, so that the copy is private and writable whatever its source is.
                let mut copy = NamedTempFile::new_in(&folder).map_err(&failed)?;
                File::open(from)
                    .and_then(|mut from| io::copy(&mut from, &mut copy))
                    .map_err(&failed)?;
                copy.persist(to).map_err(|refused| failed(refused.error))?;
            }
        }
        let checked = Library::open(&draft)
            .and_then(|copy| Ok((!copy.is_blank()? && copy.is_intact()?).then_some(copy)));
        match checked {
            Ok(Some(library)) => Ok(Self { library, _folder: folder }),
            Err(error) if error.code == ErrorCode::Failed => Err(error),
            _ => Err(Error::invalid(format!(
                "{} is damaged, or is not a backup of a library.",
                backup.display()
            ))),
        }
    }
}

fn copy_pages(from: &Connection, to: &mut Connection) -> Result<()> {
    // In one step, since a write between steps would start the copy again.
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(Error::busy()),
    }
}
