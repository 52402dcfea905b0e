//! Tells the open library's own files from all others.

use std::path::Path;

use crate::Library;

/// Whether `path` leads to the library or to one of SQLite's files beside it.
///
/// It opens none of them, because closing one would release this process's locks on the library.
pub(super) fn includes(library: &Library, path: &Path) -> bool {
    let (Ok(own), Ok(id)) = (library.path().canonicalize(), file_id::get_file_id(path)) else {
        return false;
    };
    ["", "-wal", "-shm"].into_iter().any(|suffix| {
        let mut name = own.clone().into_os_string();
        name.push(suffix);
        file_id::get_file_id(name).is_ok_and(|own_id| own_id == id)
    })
}
