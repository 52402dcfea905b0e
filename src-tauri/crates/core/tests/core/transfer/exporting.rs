use std::fs;
use std::path::Path;

use serde_json::json;
use tagloom_core::formats::ExportFormat::Jsonl;
use tagloom_core::{Progress, Result, backup, transfer};

use super::{export, import, write};
use crate::support::{Fixture, url};

fn export_to(library: &Fixture, path: &Path, progress: &Progress) -> Result<usize> {
    transfer::export_to_file(library, "", Jsonl, path, progress)
}

#[test]
fn a_search_exports_its_pages_and_nothing_of_the_rest() {
    let mut library = Fixture::new();
    import(
        &mut library,
        json!({"url": url("a"), "vocabulary": {"never_suggest": ["secret"]}}).to_string(),
    );
    library.add("b", "B", &["tea"]);
    let lines = export(&library, "#tea", Jsonl);
    assert!(
        lines.lines().count() == 1 && lines.contains("/b") && !lines.contains("secret"),
        "{lines}"
    );
}

#[test]
fn a_failed_export_leaves_the_old_file_and_no_draft() {
    let mut library = Fixture::new();
    library.add("a", "A", &[]);
    let file = write(&library, "out.jsonl", "last week's");
    let files = || fs::read_dir(library.folder.path()).unwrap().count();
    let (before, cancelled) = (files(), Progress::default());
    cancelled.cancel();
    export_to(&library, &file, &cancelled).unwrap_err();
    assert_eq!((fs::read_to_string(&file).unwrap().as_str(), files()), ("last week's", before));
    assert_eq!(export_to(&library, &file, &Progress::default()), Ok(1));
    assert_eq!(fs::read_to_string(&file).unwrap(), export(&library, "", Jsonl));
}

#[test]
fn an_export_never_replaces_the_library_or_a_backup() {
    let mut library = Fixture::new();
    library.add("a", "A", &[]);
    let folder = library.folder.path();
    fs::hard_link(library.path(), folder.join("twin")).unwrap();
    let backup = backup::create(&library, backup::Reason::Manual).unwrap().path;
    let own =
        ["library.db", "./library.db-wal", "library.db-shm", "twin"].map(|name| folder.join(name));
    for path in own.iter().chain([&backup]) {
        let message = export_to(&library, path, &Progress::default()).unwrap_err().message;
        assert!(message.contains("never replaces"), "{message}");
    }
}

#[cfg(unix)]
#[test]
fn an_export_writes_through_a_link_and_keeps_the_files_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let mut library = Fixture::new();
    library.add("a", "A", &[]);
    let (file, link) = (write(&library, "out.jsonl", ""), library.folder.path().join("link"));
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    export_to(&library, &link, &Progress::default()).unwrap();
    let written = fs::metadata(&file).unwrap();
    assert!(link.is_symlink() && written.len() > 0);
    assert_eq!(written.permissions().mode() & 0o777, 0o640);
}
