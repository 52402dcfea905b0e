//! The readers and writers against real files. The core's tests check each case file's values.
#![allow(clippy::unwrap_used)]

mod archives;
mod browsers;
mod damage;
mod documents;
mod handwritten;
mod limits;
mod other_programs;
mod writing;

use std::fs;

use tagloom_formats::{ReadError, ReadOptions, Reading};
use tagloom_page::Page;

fn attempt(content: impl AsRef<[u8]>) -> Result<(Vec<Page>, Reading), ReadError> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, content).unwrap();
    let mut pages = Vec::new();
    let reading = tagloom_formats::read(file.path(), ReadOptions::default(), &mut pages)?;
    Ok((pages, reading))
}

#[track_caller]
fn pages(content: impl AsRef<[u8]>) -> Vec<Page> {
    attempt(content).unwrap().0
}

#[track_caller]
fn assert_refused(content: impl AsRef<[u8]>, cause: &str) {
    let message = attempt(content).map(|(_, reading)| reading).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

/// Each page as `Folder/Inner: Title <end of the address> Description #tag`.
fn outlined(pages: &[Page]) -> Vec<String> {
    let line = |page: &Page| {
        let folders = page.folders.iter().map(|path| path.join("/") + ":");
        let address = format!("<{}>", page.url.trim_start_matches("https://example.org/"));
        let texts = [page.title.clone(), address, page.description.clone()];
        let parts = folders.chain(texts).chain(page.tags.iter().map(|tag| format!("#{tag}")));
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    };
    pages.iter().map(line).collect()
}
