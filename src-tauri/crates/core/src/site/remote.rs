//! A site without sources: one on the web, or a WordPress export.

use std::collections::VecDeque;
use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;
use tagloom_page::address;
use tagloom_site::{Listing, Site, SkippedFile};
use tagloom_web::{
    AllowedHost, Body, Crawl, CrawlLimits, Failure, Fetcher, Limits, Purpose, Request, Visit,
};
use url::Url;

use crate::wording::grouped;
use crate::{Error, Progress, Result};

const MAX_PAGES: usize = 5000;
const MAX_SITEMAPS: usize = 50;
/// How many links from its first page a site without a sitemap is followed.
const MAX_DEPTH: u32 = 10;
const POLL: Duration = Duration::from_millis(50);

/// Whether `source` is the address of a sitemap, or a file that is one or a WordPress export.
pub fn is_listing(source: &Path) -> bool {
    let source = source.to_string_lossy();
    let path =
        address::web_url(&source).map_or(source.to_lowercase(), |url| url.path().to_lowercase());
    path.ends_with(".xml") || path.ends_with(".wxr")
}

pub(super) fn read_listing(
    file: &Path,
    allowed: &[AllowedHost],
    progress: &Progress,
) -> Result<Site> {
    let path = file.canonicalize().map_err(Error::file("read", file))?;
    let input = BufReader::new(File::open(&path).map_err(Error::file("read", file))?);
    let refusal =
        |cause: &str| Error::invalid(format!("{} cannot be used: {cause}.", file.display()));
    let Listing { addresses, sitemaps, posts } =
        Listing::read(input).map_err(|cause| refusal(&cause))?;
    if !posts.is_empty() {
        let posts = posts.into_iter().unique_by(|post| post.path.clone()).collect();
        return Ok(Site::without_files(path, posts, Vec::new()));
    }
    let sitemaps = sitemaps.iter().filter_map(|it| address::web_url(it)).collect();
    let mut pages = addresses.iter().filter_map(|it| address::web_url(it)).collect_vec();
    pages.extend(listed(sitemaps, allowed, progress)?.0);
    if pages.is_empty() {
        return Err(refusal("it is no sitemap, and no WordPress export with a published page"));
    }
    download(path, Crawl::of_list(pages, MAX_PAGES, allowed, Limits::default()), None, progress)
}

/// The pages of the sitemap at `url`, or else those below `url`: by the site's sitemap, or its links.
pub(super) fn read_address(url: Url, allowed: &[AllowedHost], progress: &Progress) -> Result<Site> {
    let (name, limits) = (PathBuf::from(url.as_str()), Limits::default());
    if is_listing(&name) {
        let (pages, fault) = listed(vec![url.clone()], allowed, progress)?;
        if pages.is_empty() {
            let cause = fault.unwrap_or_else(|| "It lists no page".into());
            return Err(Error::failed(format!("The sitemap {url} cannot be used. {cause}.")));
        }
        return download(name, Crawl::of_list(pages, MAX_PAGES, allowed, limits), None, progress);
    }
    let is_file = url.path().rsplit('/').next().is_some_and(|last| last.contains('.'));
    let folder =
        if is_file { url.path().rsplit_once('/').map_or("", |it| it.0) } else { url.path() };
    let folder = format!("{}/", folder.trim_end_matches('/'));
    let robots = url.join("/robots.txt").ok().and_then(|it| text_at(it, allowed, progress).ok());
    let named = robots.iter().flat_map(|text| text.lines()).filter_map(|line| line.split_once(':'));
    let named = named
        .filter(|(key, _)| key.trim().eq_ignore_ascii_case("sitemap"))
        .map(|(_, it)| it.trim().to_owned());
    let sitemaps =
        named.chain([format!("{folder}sitemap.xml")]).filter_map(|it| url.join(&it).ok());
    let mut pages =
        listed(sitemaps.filter(|it| is_same_site(it, &url)).collect(), allowed, progress)?.0;
    pages.retain(|page| is_same_site(page, &url) && is_below(page, &folder));
    let crawl = match pages.is_empty() {
        true => {
            Crawl::new(url, CrawlLimits { depth: MAX_DEPTH, pages: MAX_PAGES }, allowed, limits)
        }
        false => Crawl::of_list(pages, MAX_PAGES, allowed, limits),
    };
    download(name, crawl, Some(&folder), progress)
}

fn is_same_site(one: &Url, other: &Url) -> bool {
    address::host(one.as_str()) == address::host(other.as_str()) && one.port() == other.port()
}

fn is_below(page: &Url, folder: &str) -> bool {
    format!("{}/", page.path()).starts_with(folder)
}

/// The pages in these sitemaps and in those that they name, and why one could not be read.
fn listed(
    sitemaps: Vec<Url>,
    allowed: &[AllowedHost],
    progress: &Progress,
) -> Result<(Vec<Url>, Option<String>)> {
    let (mut waiting, mut done) = (VecDeque::from(sitemaps), Vec::new());
    let (mut pages, mut fault) = (Vec::new(), None);
    while let Some(sitemap) =
        waiting.pop_front().filter(|_| done.len() < MAX_SITEMAPS && pages.len() <= MAX_PAGES)
    {
        if done.contains(&sitemap) {
            continue;
        }
        progress.report("Reading the sitemap", 0, 0)?;
        let text =
            text_at(sitemap.clone(), allowed, progress).map_err(|failure| failure.to_string());
        match text
            .and_then(|text| Listing::read(text.as_bytes()).map_err(|_| "It is not XML".into()))
        {
            Ok(Listing { addresses, sitemaps, .. }) => {
                let urls =
                    |all: Vec<String>| all.into_iter().filter_map(|it| address::web_url(&it));
                pages.extend(urls(addresses));
                waiting.extend(urls(sitemaps).filter(|it| is_same_site(it, &sitemap)));
            }
            Err(cause) => fault = Some(cause),
        }
        done.push(sitemap);
    }
    Ok((pages, fault))
}

fn text_at(url: Url, allowed: &[AllowedHost], progress: &Progress) -> Result<String, Failure> {
    let mut fetcher = Fetcher::new(allowed, Limits { attempts: 1, ..Limits::default() })?;
    fetcher.add((), Request::new(url, Purpose::Robots));
    while !progress.is_cancelled() {
        if let Some(((), answer)) = fetcher.next(POLL) {
            return if let Body::Text(text) = answer?.body {
                Ok(text)
            } else {
                Err(Failure::Broken)
            };
        }
    }
    Err(Failure::Cancelled)
}

fn download(
    name: PathBuf,
    crawl: Result<Crawl, Failure>,
    folder: Option<&str>,
    progress: &Progress,
) -> Result<Site> {
    let mut crawl = crawl.map_err(Error::failed)?;
    let (mut files, mut skipped, mut visited) = (Vec::new(), Vec::new(), 0);
    let mut skip = |path: String, reason: String, is_fault| {
        skipped.push(SkippedFile { path, reason, is_fault })
    };
    while crawl.remaining() > 0 {
        progress.report(
            "Downloading the site",
            visited as u64,
            (visited + crawl.remaining()) as u64,
        )?;
        let Some(visit) = crawl.step(POLL) else { continue };
        visited += 1;
        match visit {
            Visit::Page(url, content) if folder.is_none_or(|folder| is_below(&url, folder)) => {
                files.push(tagloom_site::page_of(url.into(), *content));
            }
            Visit::Failed(url, failure) => {
                skip(url.into(), failure.to_string(), failure != Failure::Disallowed)
            }
            _ => {}
        }
    }
    if visited >= MAX_PAGES {
        skip(
            "The rest".into(),
            format!("no more than {} pages are read", grouped(MAX_PAGES)),
            true,
        );
    }
    files.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(Site::without_files(name, files, skipped))
}
