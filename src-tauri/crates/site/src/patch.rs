//! Changes to files' bytes that can be made, and taken back, only on the very file they were made for.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use sha2::{Digest, Sha256};

use crate::FileError;
use crate::document::MAX_FILE_BYTES;

/// Tells one content of a file from any other.
pub type Fingerprint = [u8; 32];

/// The bytes `old` at offset `at` become `new`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Splice {
    pub at: usize,
    pub old: Vec<u8>,
    pub new: Vec<u8>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Patch {
    /// Absolute, and through no symbolic link.
    pub file: PathBuf,
    pub splice: Splice,
    pub before: Fingerprint,
    pub after: Fingerprint,
}

impl Splice {
    pub fn apply(&self, bytes: &[u8]) -> Result<Vec<u8>, FileError> {
        let (head, rest) = bytes.split_at_checked(self.at).ok_or(FileError::Changed)?;
        let tail = rest.strip_prefix(&self.old[..]).ok_or(FileError::Changed)?;
        Ok([head, &self.new, tail].concat())
    }
}

impl Patch {
    pub fn reversed(self) -> Self {
        let splice = Splice { at: self.splice.at, old: self.splice.new, new: self.splice.old };
        Self { file: self.file, splice, before: self.after, after: self.before }
    }

    /// Whether the file already is as this patch would leave it.
    pub fn is_applied(&self) -> bool {
        read_unchanged(&self.file, &self.after).is_ok()
    }

    /// Fails as [`Patch::apply`] would, without writing.
    pub fn check(&self) -> Result<(), FileError> {
        read_unchanged(&self.file, &self.before)?;
        let is_locked = fs::metadata(&self.file)?.permissions().readonly();
        if is_locked { Err(FileError::ReadOnly) } else { Ok(()) }
    }

    /// Replaces the file in one step, so that a crash leaves the old one or the new one.
    pub fn apply(&self) -> Result<(), FileError> {
        let (folder, name) = (self.file.parent().unwrap_or(Path::new(".")), self.copy_name());
        // A write that was killed may have left its copy behind.
        let _ = fs::remove_file(folder.join(&name));
        let bytes = self.splice.apply(&read_unchanged(&self.file, &self.before)?)?;
        let metadata = fs::metadata(&self.file)?;
        let mut copy = tempfile::Builder::new().prefix(&name).rand_bytes(0).tempfile_in(folder)?;
        copy.write_all(&bytes)?;
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Each is kept where the system lets this user give it.
            let _ = fchown(copy.as_file(), None, Some(metadata.gid()));
            let _ = fchown(copy.as_file(), Some(metadata.uid()), None);
        }
        copy.as_file().set_permissions(metadata.permissions())?;
        copy.as_file().sync_all()?;
        // Syncing can take long enough for an editor to save meanwhile.
        self.check()?;
        copy.persist(&self.file).map_err(|failure| failure.error)?;
        Ok(())
    }

    /// Hidden, so that no generator publishes it, and the same each time.
    fn copy_name(&self) -> String {
        let digest = fingerprint(self.file.as_os_str().as_encoded_bytes());
        format!(".tagloom-{:02x}", digest[..8].iter().format(""))
    }
}

pub fn fingerprint(bytes: &[u8]) -> Fingerprint {
    Sha256::digest(bytes).into()
}

pub fn read(file: &Path) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    File::open(file)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES { Err(FileError::TooLarge) } else { Ok(bytes) }
}

pub fn read_unchanged(file: &Path, expected: &Fingerprint) -> Result<Vec<u8>, FileError> {
    // A link that has since been put in the file's place could lead out of the site.
    if file.canonicalize()? != file || !file.is_file() {
        return Err(FileError::Changed);
    }
    let bytes = read(file)?;
    if fingerprint(&bytes) == *expected { Ok(bytes) } else { Err(FileError::Changed) }
}
