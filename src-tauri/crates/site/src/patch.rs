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
/// Stands for a file that does not exist.
const ABSENT: Fingerprint = [0; 32];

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
    /// How many folders above a new file are made for it, and go with it.
    pub new_folders: usize,
}

impl Splice {
    pub fn apply(&self, bytes: &[u8]) -> Result<Vec<u8>, FileError> {
        let (head, rest) = bytes.split_at_checked(self.at).ok_or(FileError::Changed)?;
        let tail = rest.strip_prefix(&self.old[..]).ok_or(FileError::Changed)?;
        Ok([head, &self.new, tail].concat())
    }
}

impl Patch {
    pub(crate) fn new(file: &Path, bytes: &[u8], splice: Splice) -> Result<Self, FileError> {
        let (before, after) = (fingerprint(bytes), fingerprint(&splice.apply(bytes)?));
        Ok(Self { file: file.to_owned(), splice, before, after, new_folders: 0 })
    }

    pub(crate) fn creating(file: &Path, bytes: Vec<u8>) -> Self {
        let new_folders = file.ancestors().skip(1).take_while(|it| !it.exists()).count();
        let (after, splice) = (fingerprint(&bytes), Splice { at: 0, old: Vec::new(), new: bytes });
        Self { file: file.to_owned(), splice, before: ABSENT, after, new_folders }
    }

    pub fn creates(&self) -> bool {
        self.before == ABSENT
    }

    pub fn reversed(self) -> Self {
        let splice = Splice { at: self.splice.at, old: self.splice.new, new: self.splice.old };
        Self { splice, before: self.after, after: self.before, ..self }
    }

    /// Whether the file already is as this patch would leave it.
    pub fn is_applied(&self) -> bool {
        read_unchanged(&self.file, &self.after).is_ok()
    }

    /// Fails as [`Patch::apply`] would, without writing.
    pub fn check(&self) -> Result<(), FileError> {
        read_unchanged(&self.file, &self.before)?;
        let is_locked = !self.creates() && fs::metadata(&self.file)?.permissions().readonly();
        if is_locked { Err(FileError::ReadOnly) } else { Ok(()) }
    }

    /// Replaces the file in one step, so that a crash leaves the old one or the new one.
    pub fn apply(&self) -> Result<(), FileError> {
        let (folder, name) = (self.file.parent().unwrap_or(Path::new(".")), self.copy_name());
        // A write that was killed may have left its copy behind.
        let _ = fs::remove_file(folder.join(&name));
        let bytes = self.splice.apply(&read_unchanged(&self.file, &self.before)?)?;
        if self.after == ABSENT {
            fs::remove_file(&self.file)?;
            // One that has gained other files stays.
            folder.ancestors().take(self.new_folders).for_each(|it| drop(fs::remove_dir(it)));
            return Ok(());
        }
        fs::create_dir_all(folder)?;
        let mut copy = tempfile::Builder::new()
            .prefix(&name)
            .rand_bytes(0)
            .make_in(folder, |it| File::create_new(it))?;
        if !self.creates() {
            take_over_access(copy.as_file(), &fs::metadata(&self.file)?)?;
        }
        copy.write_all(&bytes)?;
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

fn take_over_access(copy: &File, original: &fs::Metadata) -> std::io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Each is kept where the system lets this user give it.
        let _ = fchown(copy, None, Some(original.gid()));
        let _ = fchown(copy, Some(original.uid()), None);
    }
    copy.set_permissions(original.permissions())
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
    // A link that has since been put in the file's place, or above it, could lead out of the site.
    let nearest = file.ancestors().find(|path| path.symlink_metadata().is_ok()).unwrap_or(file);
    let is_absent = nearest != file;
    if nearest.canonicalize()? != nearest || is_absent != (*expected == ABSENT) {
        return Err(FileError::Changed);
    } else if is_absent {
        return Ok(Vec::new());
    } else if !file.is_file() {
        return Err(FileError::Changed);
    }
    let bytes = read(file)?;
    if fingerprint(&bytes) == *expected { Ok(bytes) } else { Err(FileError::Changed) }
}
