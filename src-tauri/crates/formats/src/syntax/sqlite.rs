//! Opens a private copy of another program's database, which may be in use.
//!
//! Opening the original could write to it, and a running Firefox keeps it locked. Recent changes
//! live in the log beside it, so that is copied too.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rusqlite::types::ValueRef;
use rusqlite::{Connection, Row};
use tempfile::TempDir;

use crate::error::Result;
use crate::{ReadError, limits};

/// How every SQLite database begins.
pub const SQLITE_MAGIC: &[u8; 16] = b"SQLite format 3\0";
const SUFFIXES: [&str; 3] = ["", "-wal", "-journal"];
const ATTEMPTS: usize = 5;

pub struct Snapshot {
    // Declared first so that it closes before its folder is removed.
    pub db: Connection,
    _folder: TempDir,
}

impl Snapshot {
    pub fn of(path: &Path) -> Result<Self> {
        let path = path.canonicalize()?;
        for _ in 0..ATTEMPTS {
            let (folder, before) = (private_folder()?, stamp(&path)?);
            let copy = folder.path().join("copy");
            for suffix in SUFFIXES {
                copy_if_present(&with_suffix(&path, suffix), &with_suffix(&copy, suffix))?;
            }
            // A log that merely grew is still valid up to where it was copied. A checkpoint is not.
            if stamp(&path)? == before {
                let db = Connection::open(copy)?;
                db.pragma_update(None, "trusted_schema", false)?;
                // Once read, all its files are open. Where the system lets them go now, not even a
                // crash can leave the copy behind; elsewhere they go with the snapshot.
                db.query_row("SELECT count(*) FROM sqlite_schema", [], |_| Ok(()))?;
                let _ = fs::remove_dir_all(folder.path());
                return Ok(Self { db, _folder: folder });
            }
        }
        Err(ReadError::Unsuitable("the database keeps changing; close its program and try again"))
    }

    /// Views do not count: reading one could take any time.
    pub fn has_column(&self, table: &str, column: &str) -> Result<bool> {
        let sql = "SELECT 1 FROM sqlite_schema AS s, pragma_table_info(s.name) AS c
                   WHERE s.type = 'table' AND s.name = ?1 AND c.name = ?2 COLLATE NOCASE";
        Ok(self.db.prepare(sql)?.exists([table, column])?)
    }

    pub fn each_row(&self, sql: &str, mut visit: impl FnMut(&Row) -> Result<()>) -> Result<()> {
        let mut statement = self.db.prepare(sql)?;
        let mut rows = statement.query([])?;
        while let Some(row) = rows.next()? {
            visit(row)?;
        }
        Ok(())
    }

    pub fn count(&self, table: &str) -> Result<u64> {
        let count: i64 =
            self.db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0))?;
        Ok(count.unsigned_abs())
    }
}

/// A column of any type as trimmed text.
pub fn text(row: &Row, column: usize) -> String {
    match row.get_ref(column) {
        Ok(ValueRef::Text(bytes) | ValueRef::Blob(bytes)) => {
            String::from_utf8_lossy(bytes).trim().to_owned()
        }
        Ok(ValueRef::Integer(number)) => number.to_string(),
        Ok(ValueRef::Real(number)) => number.to_string(),
        _ => String::new(),
    }
}

impl From<rusqlite::Error> for ReadError {
    fn from(error: rusqlite::Error) -> Self {
        Self::damaged("database", crate::output::excerpt(&error.to_string()))
    }
}

/// The copy of a Firefox database holds the browsing history, which other users must not see.
fn private_folder() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("tagloom-import-").tempdir()
}

fn copy_if_present(from: &Path, to: &Path) -> Result<()> {
    let mut original = match File::open(from) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        opened => opened?,
    };
    ReadError::check_size("the database", original.metadata()?.len(), limits::FILE_BYTES)?;
    io::copy(&mut original, &mut File::create(to)?)?;
    Ok(())
}

fn stamp(path: &Path) -> io::Result<(u64, SystemTime)> {
    let metadata = fs::metadata(path)?;
    Ok((metadata.len(), metadata.modified()?))
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn the_copy_is_private_and_is_removed_at_once() {
        let folder = private_folder().unwrap();
        assert_eq!(fs::metadata(&folder).unwrap().permissions().mode() & 0o777, 0o700);
        let original = tempfile::NamedTempFile::new().unwrap();
        let snapshot = Snapshot::of(original.path()).unwrap();
        assert!(!Path::new(snapshot.db.path().unwrap()).parent().unwrap().exists());
    }
}
