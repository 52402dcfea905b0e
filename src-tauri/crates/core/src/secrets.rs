//! Tokens and keys. Each is a file that only the owner can read, outside every library, so that no
//! backup, export or copy of a library holds one.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use sha2::{Digest, Sha256};
pub use tagloom_services::Secret;
use tempfile::NamedTempFile;

use crate::{Error, Library, Result};

/// Put a secret's host in its name. A library that names another host then finds none to send there.
#[derive(Debug, Clone)]
pub struct Secrets {
    folder: PathBuf,
}

impl Secrets {
    /// Those in the account's data folder.
    pub fn standard() -> Result<Self> {
        Ok(Self::in_folder(Library::data_folder()?.join("secrets")))
    }

    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn get(&self, name: &str) -> Result<Option<Secret>> {
        match fs::read_to_string(self.file(name)) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
            read => Ok(Secret::new(&read.map_err(Error::file("read from", &self.folder))?).ok()),
        }
    }

    pub fn set(&self, name: &str, secret: &Secret) -> Result<()> {
        let failed = Error::file("write to", &self.folder);
        fs::create_dir_all(&self.folder).map_err(&failed)?;
        // A temporary file is readable by its owner alone, and keeps that mode when it is renamed.
        let mut draft = NamedTempFile::new_in(&self.folder).map_err(&failed)?;
        draft.write_all(secret.expose().as_bytes()).map_err(&failed)?;
        draft.as_file().sync_all().map_err(&failed)?;
        draft.persist(self.file(name)).map(drop).map_err(|refused| failed(refused.error))
    }

    pub fn remove(&self, name: &str) -> Result<()> {
        match fs::remove_file(self.file(name)) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed.map_err(Error::file("delete from", &self.folder)),
        }
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{:.32x}", Sha256::digest(name)))
    }
}
