//! Bookmarks in and out: importing files and browsers, and exporting.

pub mod browsers;
mod export;
mod feed;
mod import;
mod own_files;
mod report;
pub mod sample;
mod store;

pub use export::{ExportReport, export, export_to_file};
pub use import::{ImportOptions, import, preview};
pub use report::{EarlierExport, FileReport, ImportReport};
