//! Fetching the bookmarks' text, links and keywords, and crawling a site for keyworded pages.
//!
//! A bulk fetch is planned, queued in the library, and then run; it resumes from the queue after any
//! stop. All of it is background work, outside the undo history.

mod crawl;
mod hosts;
mod icons;
mod neighbourhood;
mod plan;
mod queue;
mod run;
mod status;
mod store;
mod unsaved;
mod verdict;

use std::collections::HashSet;
use std::time::Duration;

pub use crawl::{CrawlSummary, Crawled, clear_crawled, crawl, crawled};
pub use hosts::{allow_host, allowed_hosts, forget_host};
pub use neighbourhood::{Neighbourhood, Relative, Tie, neighbourhood};
pub use plan::{LeftOut, Plan, Scope, cancel, enqueue, plan};
pub use queue::run_queue;
pub use run::{Stop, Summary, fetch_named};
pub use status::{Overview, State, Status, overview, queue_length, statuses};
use tagloom_web::Limits;
pub use tagloom_web::{AllowedHost, CrawlLimits, serve_as_pdf_reader_if_asked};
pub use unsaved::fetch_unsaved;

use crate::{Library, PageId, Result};

/// What the user is told before anything is sent.
pub const NOTICE: &str = "Each site will see your IP address, the name Tagloom and which of its \
    pages are asked for, but no cookies, passwords, tags or notes.";

/// What holds for one run alone.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// Private hosts that may be reached, besides those that the library allows.
    pub allowed: Vec<AllowedHost>,
    /// How long one request may take, in place of the usual.
    pub timeout: Option<Duration>,
}

impl Options {
    fn all_allowed(&self, library: &Library) -> Result<Vec<AllowedHost>> {
        Ok([allowed_hosts(library)?, self.allowed.clone()].concat())
    }

    fn limits(&self) -> Limits {
        let usual = Limits::default();
        self.timeout.map_or(usual, |time| Limits { time, silence: time, ..usual })
    }
}

/// The bookmarks whose text or keywords came from an allowed private host, and so are not for publishing.
pub fn intranet_pages(library: &Library) -> Result<HashSet<PageId>> {
    Ok(library.read(store::intranet_pages)?.into_iter().collect())
}
