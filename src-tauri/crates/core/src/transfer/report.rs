//! The account of an import, which is also its preview.

use serde::Serialize;
use tagloom_formats::Skipped;
use ts_rs::TS;

use crate::pages::Outcome;
use crate::sources::exports::Standing;

/// Every entry of the files is counted once, as added, merged, unchanged, deleted or skipped.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
pub struct ImportReport {
    pub added: usize,
    /// Entries that changed a known page, such as by giving it a tag.
    pub merged: usize,
    /// Entries that repeat a known page and hold nothing new.
    pub unchanged: usize,
    /// Entries for pages that the owner has deleted, and that stay deleted.
    pub deleted: usize,
    /// Entries that are no bookmarks.
    pub skipped: usize,
    /// Pages of an earlier export that a newer one lacks. They stay, as `is:gone`.
    pub gone: usize,
    /// The search for the pages added. Empty if none were, or if they are the whole library.
    pub new_pages: String,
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
    pub earlier: Option<EarlierExport>,
    /// At most [`tagloom_formats::limits::SKIPPED_LISTED`].
    pub skipped: Vec<Skipped>,
    pub warnings: Vec<String>,
    /// Whether the file ends early, so that bookmarks may be missing.
    pub cut_off: bool,
}

/// An export of the same bookmarks that was imported before.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct EarlierExport {
    pub name: String,
    /// Whether the file is plainly newer, so that its changes are followed. If not, it only adds.
    pub is_updated: bool,
}

impl EarlierExport {
    pub(super) fn of(standing: &Standing) -> Option<Self> {
        let (Standing::Newer(line) | Standing::NotNewer(line)) = standing else { return None };
        Some(Self { name: line.name.clone(), is_updated: matches!(standing, Standing::Newer(_)) })
    }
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
