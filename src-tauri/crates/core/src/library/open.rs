//! Finding, creating and opening a library's file.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::functions::FunctionFlags;
use rusqlite::{Connection, OpenFlags};
use tagloom_page::Origin;
use tempfile::TempPath;

use super::{DRAFT_PREFIX, Library, schema, with_suffix};
use crate::{Error, ErrorCode, Result, backup};

/// Long enough to sit out another process's import of a million bookmarks.
const WAIT_FOR_WRITER: Duration = Duration::from_secs(60);

impl Library {
    /// Where the library is kept unless the owner names another.
    pub fn default_path() -> Result<PathBuf> {
        match std::env::var_os("TAGLOOM_LIBRARY").filter(|path| !path.is_empty()) {
            Some(path) => Ok(path.into()),
            None => Ok(Self::data_folder()?.join("library.db")),
        }
    }

    /// Tagloom's folder in the platform's place for data.
    pub fn data_folder() -> Result<PathBuf> {
        let data = dirs::data_dir()
            .ok_or_else(|| Error::failed("This account has no data folder; set HOME."))?;
        Ok(data.join("tagloom"))
    }

    /// Opens a library that exists, and brings it up to the current format.
    pub fn open(path: &Path) -> Result<Self> {
        if !path.try_exists().map_err(Error::file("open", path))? {
            let message = format!(
                "There is no library at {}. Importing or adding a page creates it.",
                path.display()
            );
            return Err(Error::new(ErrorCode::NoLibrary, message));
        }
        if path.is_dir() {
            return Err(Error::invalid(format!(
                "{} is a folder, and a library is a file.",
                path.display()
            )));
        }
        refuse_if_emptied(path)?;
        let mut library = Self { db: connect(path)?, path: path.to_owned() };
        if schema::is_behind(&library.db, path)? {
            backup::before_migration(&library)?;
            schema::migrate(&mut library.db)?;
        }
        configure(&library.db)?;
        Ok(library)
    }

    /// Shrinks SQLite's page cache to a quarter, for a process that keeps several connections open.
    pub fn with_small_cache(self) -> Result<Self> {
        self.db.pragma_update(None, "cache_size", -16384)?;
        Ok(self)
    }

    pub fn open_or_create(path: &Path) -> Result<Self> {
        if !path.exists() {
            create(path)?;
        }
        Self::open(path)
    }

    /// An empty library that vanishes when dropped, for previews where there is no library yet.
    pub fn scratch() -> Result<Self> {
        // An empty name is SQLite's private temporary database, which spills to disk as it grows.
        let mut db = Connection::open("")?;
        schema::migrate(&mut db)?;
        configure(&db)?;
        Ok(Self { db, path: PathBuf::new() })
    }
}

/// An empty file is a new library, unless what lies beside it shows that it was one before.
fn refuse_if_emptied(path: &Path) -> Result<()> {
    let size = |path: &Path| path.metadata().map_or(0, |file| file.len());
    if size(path) > 0 || size(&with_suffix(path, "-wal")) == 0 && backup::list(path)?.is_empty() {
        return Ok(());
    }
    let message = format!(
        "The library's file has been emptied, and was left as it is. Its backups are in {}.",
        backup::folder(path).display()
    );
    Err(Error::new(ErrorCode::Damaged, message))
}

/// Builds the file under another name first, so that no process ever meets half a library.
fn create(path: &Path) -> Result<()> {
    let failed = Error::file("create", path);
    fs::create_dir_all(path.parent().unwrap_or(path)).map_err(&failed)?;
    backup::before_creation(path)?;
    let draft = draft_beside(path)?;
    schema::migrate(&mut connect(&draft)?)?;
    match draft.persist_noclobber(path) {
        Err(refused) if refused.error.kind() != ErrorKind::AlreadyExists => {
            Err(failed(refused.error))
        }
        _ => Ok(()),
    }
}

/// A temporary file is readable by its owner alone, and keeps that mode when it is renamed.
pub(super) fn draft_beside(path: &Path) -> Result<TempPath> {
    let failed = Error::file("create", path);
    let path = std::path::absolute(path).map_err(&failed)?;
    let draft =
        tempfile::Builder::new().prefix(DRAFT_PREFIX).tempfile_in(path.parent().unwrap_or(&path));
    Ok(draft.map_err(failed)?.into_temp_path())
}

pub(super) fn connect(path: &Path) -> Result<Connection> {
    // Absolute, so that SQLite cannot take a name such as `:memory:` or `file:x` for an instruction.
    let path = std::path::absolute(path).map_err(Error::file("open", path))?;
    let db = Connection::open_with_flags(
        path,
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    db.busy_timeout(WAIT_FOR_WRITER)?;
    // On macOS a plain fsync leaves data in the drive's cache. Elsewhere these do nothing.
    db.execute_batch("PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON;")?;
    Ok(db)
}

fn configure(db: &Connection) -> Result<()> {
    db.execute_batch(
        "PRAGMA foreign_keys = ON;
         PRAGMA secure_delete = ON;
         PRAGMA cache_size = -65536;
         PRAGMA journal_size_limit = 16777216;",
    )?;
    db.set_prepared_statement_cache_capacity(128);
    db.create_scalar_function("is_judgement", 1, FunctionFlags::SQLITE_DETERMINISTIC, |call| {
        Ok(Origin::named(&call.get::<String>(0)?).is_some_and(Origin::is_judgement))
    })?;
    Ok(())
}
