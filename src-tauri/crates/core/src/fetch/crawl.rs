//! Fills the cache with a site's keyworded pages, which teach the suggester and are no bookmarks.

use std::time::{Duration, Instant};

use itertools::Itertools;
use serde::Serialize;
use tagloom_html::Content;
use tagloom_page::{Page, address};
use tagloom_web::{Crawl, CrawlLimits, Visit};
use ts_rs::TS;

use super::hosts::is_allowed;
use super::verdict::absorb;
use super::{Options, store};
use crate::wording::grouped;
use crate::{Error, Library, Progress, Result, pages};

/// The cache keeps the newest pages up to this many, and one crawl asks for no more.
const MAX_CRAWLED: usize = 10_000;
/// A page's opening says what it is about, and the cache stays small.
const MAX_TEXT_BYTES: usize = 8_000;
const MAX_LINKS: usize = 100;
const BATCH_TIME: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(50);

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
pub struct CrawlSummary {
    /// Addresses that were tried.
    pub visited: usize,
    /// Pages that had keywords, and went into the cache.
    pub kept: usize,
    /// Addresses that failed, or that robots.txt rules out.
    pub failed: usize,
}

/// A site in the cache.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CrawledSite")]
pub struct Crawled {
    pub site: String,
    pub pages: usize,
}

/// Walks the site from `start`. Cancelling `progress` ends the crawl, and keeps what it has found.
pub fn crawl(
    library: &mut Library,
    start: &str,
    bounds: CrawlLimits,
    options: &Options,
    progress: &Progress,
) -> Result<CrawlSummary> {
    let url = address::web_url(&pages::typed_address(start)?)
        .ok_or_else(|| Error::invalid(format!("{start} is not an http or https address.")))?;
    if !(1..=MAX_CRAWLED).contains(&bounds.pages) {
        let most = grouped(MAX_CRAWLED);
        return Err(Error::invalid(format!("A crawl takes from 1 to {most} pages.")));
    }
    let allowed = options.all_allowed(library)?;
    let mut crawl = Crawl::new(url, bounds, &allowed, options.limits()).map_err(Error::failed)?;
    let (mut summary, mut found, mut stored) =
        (CrawlSummary::default(), Vec::new(), Instant::now());
    while crawl.remaining() > 0 {
        let done = summary.visited as u64;
        if progress.report("Crawling", done, done + crawl.remaining() as u64).is_err() {
            break;
        }
        let Some(visit) = crawl.step(POLL) else { continue };
        match visit {
            Visit::Failed(_, failure) if summary.visited == 0 => {
                return Err(Error::failed(format!("{start} could not be crawled. {failure}.")));
            }
            Visit::Failed(..) => summary.failed += 1,
            Visit::Page(url, content) if !content.keywords.is_empty() => {
                let private = is_allowed(&allowed, &url);
                found.push(abridged(Page { private, ..Page::at(url) }, *content));
            }
            Visit::Page(..) | Visit::Passed(_) => {}
        }
        summary.visited += 1;
        if stored.elapsed() > BATCH_TIME {
            summary.kept += keep(library, &std::mem::take(&mut found))?;
            stored = Instant::now();
        }
    }
    summary.kept += keep(library, &found)?;
    Ok(summary)
}

fn abridged(mut page: Page, content: Content) -> Page {
    absorb(&mut page, content);
    page.text.truncate(page.text.floor_char_boundary(MAX_TEXT_BYTES));
    page.links.truncate(MAX_LINKS);
    page
}

/// Returns how many were kept: a page that the owner deleted for good does not come back this way.
fn keep(library: &mut Library, found: &[Page]) -> Result<usize> {
    library.write(|writer| {
        let mut kept = 0;
        for page in found {
            let key = address::key(&page.url);
            if !pages::store::is_purged(writer, &key)? {
                store::keep_crawled(writer, &key, page)?;
                kept += 1;
            }
        }
        store::drop_oldest_crawled(writer, MAX_CRAWLED)?;
        Ok(kept)
    })
}

/// The sites in the cache, by name.
pub fn crawled(library: &Library) -> Result<Vec<Crawled>> {
    let sites =
        library.read(store::crawled_keys)?.iter().filter_map(|key| address::host(key)).counts();
    Ok(sites.into_iter().sorted().map(|(site, pages)| Crawled { site, pages }).collect())
}

/// Forgets the crawled pages of one site, or of all. Returns how many went.
pub fn clear_crawled(library: &mut Library, site: Option<&str>) -> Result<usize> {
    let host =
        |site: &str| address::host(site).or_else(|| address::host(&format!("http://{site}")));
    let wanted = site.map(host);
    library.write(|writer| {
        let mut keys = store::crawled_keys(writer)?;
        keys.retain(|key| wanted.as_ref().is_none_or(|wanted| address::host(key) == *wanted));
        store::delete_crawled(writer, &keys)
    })
}
