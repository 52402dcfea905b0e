mod cases;
mod exporting;
mod importing;
mod round_trip;
mod sample;

use std::fs;
use std::path::PathBuf;

use tagloom_core::formats::ExportFormat;
use tagloom_core::transfer::{self, ImportOptions, ImportReport};
use tagloom_core::{Progress, Result};

use crate::support::Fixture;

fn write(library: &Fixture, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = library.folder.path().join(name);
    fs::write(&path, content).unwrap();
    path
}

fn import_files(library: &mut Fixture, files: &[PathBuf]) -> Result<ImportReport> {
    transfer::import(library, files, ImportOptions::default(), &Progress::default())
}

#[track_caller]
fn import(library: &mut Fixture, content: impl AsRef<[u8]>) -> ImportReport {
    let file = write(library, "bookmarks", content);
    import_files(library, &[file]).unwrap()
}

fn export(library: &Fixture, query: &str, format: ExportFormat) -> String {
    let mut bytes = Vec::new();
    transfer::export(library, query, format, &mut bytes, &Progress::default()).unwrap();
    String::from_utf8(bytes).unwrap()
}
