//! The library, and everything that the window and the command line do to it.
//!
//! Operations are plain functions that take a [`Library`]. A module's SQL is in its `store`.

pub mod add_link;
pub mod autotag;
pub mod backup;
pub mod chat;
pub mod duplicates;
mod error;
pub mod extension;
pub mod fetch;
pub mod folders;
pub mod history;
pub mod lab;
mod library;
pub mod model;
pub mod pages;
mod progress;
pub mod review;
pub mod saved_searches;
pub mod search;
pub mod secrets;
pub mod settings;
pub mod site;
pub mod sources;
pub mod suggest;
pub mod tagging;
pub mod transfer;
pub mod vocabulary;
pub mod wording;

pub use error::{Error, ErrorCode, Result};
pub use library::Library;
pub use pages::PageId;
pub use progress::{Progress, ProgressReport};
pub use {
    tagloom_formats as formats, tagloom_page as page, tagloom_predict as predict,
    tagloom_services as services,
};
