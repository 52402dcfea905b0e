//! Putting a library back as it was.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::{Reason, TIME_IN_NAME, create, list, remove_if_present};
use crate::library::{PrivateCopy, with_suffix};
use crate::{Error, ErrorCode, Library, Result};

/// Puts the library back as it was in `backup`: a name from [`list`], or the path of any library.
/// Returns where the library as it was just now has been kept, if there was one.
pub fn restore(library: &Path, backup: &Path) -> Result<Option<PathBuf>> {
    let listed = list(library)?.into_iter().find(|listed| backup == Path::new(&listed.name));
    let source = PrivateCopy::of(listed.as_ref().map_or(backup, |listed| &listed.path), library)?;
    let kept =
        match Library::open(library).and_then(|current| create(&current, Reason::BeforeRestore)) {
            Ok(kept) => Some(kept.path),
            Err(error) if error.code == ErrorCode::NoLibrary => None,
            Err(error) if error.code == ErrorCode::Damaged => Some(set_aside(library)?),
            Err(error) => return Err(error),
        };
    Library::open_or_create(library)?.replace_with(&source.library)?;
    crate::suggest::discard_saved_index(library)?;
    Ok(kept)
}

/// Moves a damaged library out of the way together with its log, which would damage its successor.
fn set_aside(library: &Path) -> Result<PathBuf> {
    let aside =
        with_suffix(library, &format!(".damaged-{}", Timestamp::now().strftime(TIME_IN_NAME)));
    remove_if_present(&with_suffix(library, "-shm"))?;
    for suffix in ["-wal", ""] {
        let part = with_suffix(library, suffix);
        if part.exists() {
            fs::rename(&part, with_suffix(&aside, suffix)).map_err(Error::file("move", &part))?;
        }
    }
    Ok(aside)
}
