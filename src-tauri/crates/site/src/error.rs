//! Why a file is left alone.

use std::io;

/// What stands in the way of reading or rewriting one file. Messages follow the file's path.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("it is larger than {} MB", crate::document::MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("it is not a text file")]
    Binary,
    #[error("its name is not valid Unicode")]
    Name,
    #[error("its front matter cannot be read: {cause} (line {line})")]
    FrontMatter { cause: String, line: usize },
    #[error("it has {0}, which cannot be edited")]
    OtherFrontMatter(&'static str),
    #[error("its HTML cannot be read: {0}")]
    Html(String),
    #[error("`{0}` holds neither a list nor text")]
    NotKeywords(String),
    #[error("`{0}` cannot take a field of keywords")]
    NoPlace(String),
    #[error("its keywords are tied to another field by a YAML anchor")]
    Anchored,
    #[error("the keywords cannot be written in its encoding, {0}")]
    Encoding(&'static str),
    #[error("its keywords are laid out in a way that cannot be edited safely")]
    Layout,
    #[error("it has changed since Tagloom read it")]
    Changed,
    #[error("it is read-only")]
    ReadOnly,
    #[error("it is not a page: {0}")]
    NotAPage(&'static str),
    /// A page that no reader is meant to find.
    #[error("{0}")]
    Unpublished(&'static str),
    #[error("it is excluded")]
    Excluded,
    /// A page, or what looks like one, that cannot be given keywords.
    #[error("{0}")]
    Unsupported(&'static str),
}

/// A file that was left alone.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, ts_rs::TS)]
pub struct SkippedFile {
    pub path: String,
    pub reason: String,
    /// False for what needs no keywords, such as a redirect or a fragment of a page.
    pub is_fault: bool,
}

impl SkippedFile {
    pub fn new(path: &str, error: &FileError) -> Self {
        let is_fault = !matches!(
            error,
            FileError::NotAPage(_) | FileError::Unpublished(_) | FileError::Excluded
        );
        Self { path: path.to_owned(), reason: error.to_string(), is_fault }
    }
}
