//! Downloads web pages safely.
//!
//! Every function here blocks; the asynchronous work runs on threads of the crate's own.

mod caution;
mod client;
mod crawl;
mod failure;
mod fetcher;
mod file;
mod guard;
mod obstacle;
mod robots;

pub use caution::{Caution, caution};
pub use client::{Limits, USER_AGENT, Validators, builder as client_builder, retry_after};
pub use crawl::{Crawl, CrawlLimits, Visit};
pub use failure::Failure;
pub use fetcher::{Body, Fetched, Fetcher, Purpose, Request, download_page};
pub use file::download_file;
pub use guard::{AllowedHost, is_public, looks_intranet};
