//! A change to one file, as a patch to apply and a diff to read.

use std::path::Path;

use similar::TextDiff;

use crate::FileError;
use crate::charset::Charset;
use crate::patch::{self, Patch};

const DIFF_CONTEXT_LINES: usize = 2;

#[derive(Debug, Clone)]
pub struct Rewrite {
    /// From the site's folder.
    pub path: String,
    pub patch: Patch,
    /// A unified diff of the file's text.
    pub diff: String,
}

impl Rewrite {
    pub(crate) fn new(patch: Patch, path: String, old: &str, new: &str) -> Result<Self, FileError> {
        patch.check()?;
        let before = if patch.creates() { "/dev/null".to_owned() } else { format!("a/{path}") };
        let diff = TextDiff::from_lines(old, new)
            .unified_diff()
            .context_radius(DIFF_CONTEXT_LINES)
            .header(&before, &format!("b/{path}"))
            .to_string();
        Ok(Self { path, patch, diff })
    }

    /// Gives the file `text`, in UTF-8, and creates it if it is missing.
    pub(crate) fn of_text(file: &Path, path: String, text: &str) -> Result<Self, FileError> {
        if !file.exists() {
            return Self::new(Patch::creating(file, text.into()), path, "", text);
        }
        let bytes = patch::read(file)?;
        let old = Charset::UNICODE.decode(&bytes);
        let text = text.trim_start_matches('\u{feff}');
        let patch = Patch::new(file, &bytes, Charset::UNICODE.splice(&bytes, &old, text)?)?;
        Self::new(patch, path, &old, text)
    }
}
