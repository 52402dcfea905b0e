//! Keywords for the owner's own web pages.
//!
//! An [`OpenSite`] suggests. The owner's decisions wait in the library until a [`Plan`] writes them
//! into the files, so that reviewing touches no file and every step can be undone.

mod adviser;
mod chat;
mod check;
mod choice;
mod draft;
mod exclusions;
mod open;
mod phrases;
mod plan;
mod remote;
mod review;
mod store;
mod table;
mod teachers;
mod verdicts;
mod write;

pub use check::Check;
pub use draft::Draft;
pub use exclusions::{Exclusions, exclude, include};
pub use open::{OpenSite, read, read_anywhere};
pub use plan::{Change, Plan};
pub use remote::is_listing;
pub use review::{Card, MOST_GUESSES, Overview, Row};
pub use table::{TableRow, write_table};
pub use tagloom_site::{Edit, Place, Site, SiteAudit, SkippedFile, SnippetFormat, TemplateGap};
pub use verdicts::{discard, reject, unreject};
pub(crate) use write::sync_files;
