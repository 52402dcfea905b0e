//! Folders: renaming, merging and deleting them, filing pages, and turning their names into tags.
//!
//! A folder exists for as long as a page is in it, so each of these changes is a change to pages.

pub mod as_tags;
mod edit;
mod store;
mod suggest;

pub use edit::{Moved, delete, find, parse_path, rename};
pub use suggest::{Filing, file, suggest_each, suggest_unsaved, suggester, sure_filings};

/// `Work / Rust`
pub fn display(path: &[String]) -> String {
    path.join(" / ")
}
