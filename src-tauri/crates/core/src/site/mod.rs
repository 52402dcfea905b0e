//! Keywords for the owner's own web pages.
//!
//! An [`OpenSite`] suggests. The owner's decisions wait in the library until a [`Plan`] writes them
//! into the files, so that reviewing touches no file and every step can be undone.

mod adviser;
mod draft;
mod open;
mod plan;
mod review;
mod store;
mod teachers;
mod verdicts;
mod write;

pub use draft::Draft;
pub use open::{OpenSite, read};
pub use plan::{Change, Plan, likely};
pub use review::{Card, Overview, Row};
pub use tagloom_site::{Edit, Place, Site, SiteAudit, SkippedFile, SnippetFormat};
pub use verdicts::{discard, reject, unreject};
pub(crate) use write::sync_files;
