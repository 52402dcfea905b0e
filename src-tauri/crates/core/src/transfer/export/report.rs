//! What an export wrote, and what it held back.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::wording::count;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct ExportReport {
    /// Pages written.
    pub pages: usize,
    /// Those of them that are marked as shared.
    pub shared: usize,
    /// Those that their source shared, but that are marked as private.
    pub unshared: usize,
    /// Those written without their notes, because others will see them.
    pub without_notes: usize,
    /// Pages that are not for others to see, and were not written.
    pub left_out: usize,
    /// Tags that the reader would split or drop, each with its spelling in the file.
    pub respelled: BTreeMap<String, String>,
}

impl ExportReport {
    /// A sentence for each way in which the file differs from the library, or shows it to others.
    pub fn remarks(&self) -> Vec<String> {
        let counts = [
            ("Marked as shared, as at the source", self.shared),
            (
                "Marked as private though shared at the source, to keep a note or a secret",
                self.unshared,
            ),
            ("Written without your notes, which others would see", self.without_notes),
            (
                "Left out for being private, not on the public web, or holding a secret in the address",
                self.left_out,
            ),
        ];
        let counted = counts.into_iter().filter(|(_, pages)| *pages > 0);
        let respelled = self.respelled.first_key_value().map(|(tag, written)| {
            let tags = count(self.respelled.len(), "tag");
            format!("Respelled to fit: {tags}, such as “{tag}” as “{written}”.")
        });
        counted
            .map(|(what, pages)| format!("{what}: {}.", count(pages, "page")))
            .chain(respelled)
            .collect()
    }
}
