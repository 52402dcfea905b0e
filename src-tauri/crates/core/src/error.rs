//! The one error type: a sentence for people, and a code for the callers that branch on it.

use std::fmt::Display;
use std::io;
use std::path::Path;

use serde::Serialize;
use ts_rs::TS;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[error("{message}")]
#[ts(rename = "CoreError")]
pub struct Error {
    pub code: ErrorCode,
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    /// The request cannot be met as it stands; the message says what to change.
    Invalid,
    /// A table's dates could have the day or the month first, and the owner must say which.
    AmbiguousDate,
    NotFound,
    NoLibrary,
    /// The library's file is unreadable, and a backup may help.
    Damaged,
    Cancelled,
    /// The disk, the network or another program got in the way.
    Failed,
}

impl Error {
    pub fn new(code: ErrorCode, message: impl Display) -> Self {
        Self { code, message: message.to_string() }
    }

    pub fn invalid(message: impl Display) -> Self {
        Self::new(ErrorCode::Invalid, message)
    }

    pub fn not_found(message: impl Display) -> Self {
        Self::new(ErrorCode::NotFound, message)
    }

    pub fn failed(message: impl Display) -> Self {
        Self::new(ErrorCode::Failed, message)
    }

    pub fn cancelled() -> Self {
        Self::new(ErrorCode::Cancelled, "Cancelled.")
    }

    pub(crate) fn damaged() -> Self {
        Self::new(ErrorCode::Damaged, "The library's file is damaged, or is not a library.")
    }

    pub(crate) fn busy() -> Self {
        Self::failed(
            "Another program is busy changing the library. Try again when it has finished.",
        )
    }

    /// For `map_err`: "Could not `verb` `path`: cause".
    pub fn file<'a>(verb: &'a str, path: &'a Path) -> impl Fn(io::Error) -> Self + 'a {
        move |cause| Self::failed(format!("Could not {verb} {}: {cause}", path.display()))
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::ErrorCode::*;
        match error.sqlite_error_code() {
            Some(DatabaseCorrupt | NotADatabase) => Self::damaged(),
            Some(DiskFull) => Self::failed("The disk is full. Nothing was changed."),
            Some(SystemIoFailure) => Self::failed(format!(
                "The library could not be read or written ({error}); the disk may be full. Nothing was changed."
            )),
            Some(ReadOnly | CannotOpen | PermissionDenied) => Self::failed(
                "The library or its folder is read-only, or belongs to someone else. Nothing was changed.",
            ),
            Some(DatabaseBusy | DatabaseLocked) => Self::busy(),
            _ => Self::failed(format!("The library reported an error: {error}")),
        }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::new(
            ErrorCode::Damaged,
            format!("The library holds a value that cannot be read: {error}"),
        )
    }
}

impl From<tagloom_predict::methods::ChoiceError> for Error {
    fn from(error: tagloom_predict::methods::ChoiceError) -> Self {
        Self::invalid(error)
    }
}

impl From<tagloom_services::Error> for Error {
    fn from(error: tagloom_services::Error) -> Self {
        use tagloom_services::Error::*;
        match error {
            Cancelled => Self::cancelled(),
            NotAnAddress | SecretInAddress | NotAToken | PlainHttp => Self::invalid(error),
            _ => Self::failed(error),
        }
    }
}
