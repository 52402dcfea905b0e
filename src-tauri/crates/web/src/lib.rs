//! Downloads web pages safely.
//!
//! Every function here blocks; the asynchronous work runs on threads of the crate's own.

mod client;
mod compression;
mod crawl;
mod failure;
mod fetcher;
mod file;
mod guard;
mod icon;
mod obstacle;
mod parked;
mod pdf;
mod robots;

pub use client::{Limits, USER_AGENT, Validators, builder as client_builder, retry_after};
pub use crawl::{Crawl, CrawlLimits, Visit};
pub use failure::{Failure, Unread};
pub use fetcher::{Body, Fetched, Fetcher, Purpose, Request, download_page};
pub use file::download_file;
pub use guard::{AllowedHost, is_public, looks_intranet};
pub use icon::{IconSource, icon_source};
pub use pdf::serve_as_pdf_reader_if_asked;
