//! Reads and writes bookmark files, and finds those of installed browsers.
//!
//! [`read`] recognises a file by its content and streams its pages into a [`Sink`]. It does not
//! merge repeated addresses: that is the library's job. [`Writer`] goes the other way.

pub mod browsers;
mod error;
mod format;
pub mod limits;
mod original;
mod output;
mod own_folders;
mod read;
mod source;
mod syntax;
mod write;

pub use error::ReadError;
pub use format::Format;
pub use output::{Reading, Sink, Skipped};
pub use read::{ReadOptions, read};
pub use syntax::dates::DateOrder;
pub use syntax::folders::filed;
pub use syntax::sqlite::SQLITE_MAGIC;
pub use write::{
    Audience, Destination, ExportFormat, Writer, escape_json_controls, guarded_csv_cell,
};
