//! The account of an import, which is also its preview.

use serde::Serialize;
use tagloom_formats::Skipped;
use ts_rs::TS;

use crate::pages::Outcome;

/// Every entry of the files is counted once, as added, merged, unchanged, deleted or skipped.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
pub struct ImportReport {
    pub added: usize,
    /// Entries that gave a known page something new, such as a tag or a folder.
    pub merged: usize,
    /// Entries that repeat a known page and hold nothing new.
    pub unchanged: usize,
    /// Entries for pages that the owner has deleted, and that stay deleted.
    pub deleted: usize,
    /// Entries that are no bookmarks.
    pub skipped: usize,
    /// Of the pages added, those without a tag.
    pub untagged: usize,
    /// How many different tags the added pages have.
    pub tags: usize,
    /// How many different folders the added pages are in.
    pub folders: usize,
    /// Whether any entry is in a folder.
    pub has_folders: bool,
    /// The first few pages added, to show that the file was understood.
    pub examples: Vec<Example>,
    pub files: Vec<FileReport>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ImportExample")]
pub struct Example {
    pub url: String,
    pub title: String,
    pub tags: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ImportedFile")]
pub struct FileReport {
    pub name: String,
    pub format: String,
    /// Repeats included.
    pub bookmarks: u64,
    /// At most [`tagloom_formats::limits::SKIPPED_LISTED`].
    pub skipped: Vec<Skipped>,
    pub warnings: Vec<String>,
    /// Whether the file ends early, so that bookmarks may be missing.
    pub cut_off: bool,
}

impl ImportReport {
    pub(super) fn count(&mut self, outcome: Outcome) {
        *match outcome {
            Outcome::Added => &mut self.added,
            Outcome::Merged => &mut self.merged,
            Outcome::Unchanged => &mut self.unchanged,
            Outcome::Deleted => &mut self.deleted,
        } += 1;
    }
}
