//! Reads a site's source files and rewrites only their keywords.
//!
//! [`Site::read`] gives the pages. [`Site::rewrite`] turns an [`Edit`] of one page's keywords into
//! a [`Patch`], which writes nothing until it is applied, and can be reversed.

mod audit;
mod charset;
mod document;
mod error;
mod fields;
mod file;
mod generator;
mod html;
mod includes;
mod keyword;
mod lines;
mod links;
mod listing;
mod markup;
mod matter;
mod patch;
mod publishing;
mod rewrite;
mod rst;
mod scope;
mod site;
mod snippet;
mod style;
mod template;
mod walk;

pub use audit::{KeywordSpelling, PastedList, SiteAudit, StuffedPage};
pub use document::{Edit, MAX_FILE_BYTES};
pub use error::{FileError, SkippedFile};
pub use file::{SiteFile, page_of, read_text};
pub use generator::Generator;
pub use listing::Listing;
pub use patch::{Fingerprint, Patch, Splice};
pub use rewrite::Rewrite;
pub use site::Site;
pub use snippet::SnippetFormat;
pub use style::Place;
pub use template::TemplateGap;

/// For patterns that are written in this crate, and so are valid.
fn pattern(source: &str) -> regex::Regex {
    regex::Regex::new(source).expect("the pattern is valid")
}
