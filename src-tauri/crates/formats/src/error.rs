//! Why a file was refused, in words for the person who picked it.

use std::io;

use crate::{Format, limits};

pub(crate) type Result<T, E = ReadError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("the file cannot be read: {0}")]
    Io(io::Error),
    #[error("this is a folder; pick the export file inside it")]
    Folder,
    #[error(
        "the system denies access to Safari's bookmarks; in Safari, choose File > Export and import that file"
    )]
    SafariDenied,
    #[error("the file is empty")]
    Empty,
    #[error(
        "this is not a bookmark export, a list of addresses, or a table or document with links in it"
    )]
    Unrecognised,
    #[error("this file holds passwords, so it is not read")]
    Passwords,
    #[error("{0}")]
    Unsuitable(&'static str),
    #[error("the {0} is incomplete: the file was cut off, so export or download it again")]
    CutOff(&'static str),
    #[error("the {syntax} is damaged: {cause}")]
    Damaged { syntax: &'static str, cause: String },
    #[error("no bookmarks were found in this file ({format}){detail}")]
    NoBookmarks { format: Format, detail: String },
    #[error("the date {0} could have the day or the month first")]
    AmbiguousDate(String),
    #[error("{what} is larger than the limit of {} MB", limit >> 20)]
    TooLarge { what: &'static str, limit: u64 },
    #[error("the file has more {what} than the limit of {limit}")]
    TooMany { what: &'static str, limit: u64 },
    #[error("folders are nested deeper than the limit of {}", limits::NESTING)]
    TooDeep,
    /// The sink asked for it.
    #[error("the import was stopped")]
    Stopped,
}

impl ReadError {
    pub(crate) fn damaged(syntax: &'static str, cause: impl ToString) -> Self {
        Self::Damaged { syntax, cause: cause.to_string() }
    }

    pub(crate) fn entry_too_large() -> Self {
        Self::TooLarge { what: "one entry", limit: limits::ENTRY_BYTES }
    }

    pub(crate) fn check_size(what: &'static str, size: u64, limit: u64) -> Result<()> {
        if size > limit { Err(Self::TooLarge { what, limit }) } else { Ok(()) }
    }
}

/// Our own errors come back this way after a trip through a parser's reader.
impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(Self::Io)
    }
}
