//! Walks one site from a first page, nearest pages first, obeying its robots.txt.

use std::collections::VecDeque;
use std::time::Duration;

use foldhash::{HashMap, HashSet};
use tagloom_html::Content;
use tagloom_page::address;
use url::{Origin, Url};

use crate::robots::Robots;
use crate::{AllowedHost, Body, Failure, Fetched, Fetcher, Limits, Purpose, Request};

/// Links that end so are not even asked for.
const OTHER_FILES: &str = "png jpg jpeg gif webp svg ico pdf zip gz tgz xz bz2 7z tar mp3 mp4 \
    webm mov css js json xml rss atom txt csv exe dmg deb rpm iso woff woff2";
/// Links in waiting for each page that may be fetched, which bounds memory.
const FRONTIER_PER_PAGE: usize = 20;

#[derive(Debug, Clone, Copy)]
pub struct CrawlLimits {
    /// How many links away from the first page to go.
    pub depth: u32,
    /// How many addresses to ask for.
    pub pages: usize,
}

/// What came of one address.
#[derive(Debug)]
pub enum Visit {
    Page(Url, Box<Content>),
    /// Another kind of file, a redirect off the site, or a page that asks not to be indexed.
    Passed(Url),
    Failed(Url, Failure),
}

struct Target {
    url: Url,
    depth: u32,
    redirects: usize,
}

enum Errand {
    Robots(Origin),
    Page(Target),
}

pub struct Crawl {
    fetcher: Fetcher<Errand>,
    bounds: CrawlLimits,
    limits: Limits,
    /// The first page after its redirects, which may lead to the site's real name.
    home: Url,
    frontier: VecDeque<Target>,
    seen: HashSet<String>,
    robots: HashMap<Origin, Result<Robots, Failure>>,
    /// The depth of the pages under way. The next depth waits, so each page gets its least.
    depth: u32,
    asked: usize,
}

impl Crawl {
    pub fn new(
        start: Url,
        bounds: CrawlLimits,
        allowed: &[AllowedHost],
        limits: Limits,
    ) -> Result<Self, Failure> {
        Ok(Self {
            fetcher: Fetcher::new(allowed, limits)?,
            bounds,
            limits,
            seen: [address::key(start.as_str())].into_iter().collect(),
            frontier: [Target { url: start.clone(), depth: 0, redirects: 0 }].into(),
            home: start,
            robots: HashMap::default(),
            depth: 0,
            asked: 0,
        })
    }

    /// Visits up to `most` of these pages, those on the site of the first, and follows no link.
    pub fn of_list(
        pages: Vec<Url>,
        most: usize,
        allowed: &[AllowedHost],
        limits: Limits,
    ) -> Result<Self, Failure> {
        let first = pages.first().cloned().ok_or(Failure::NotWeb)?;
        let mut crawl = Self::new(first, CrawlLimits { depth: 1, pages: most }, allowed, limits)?;
        (crawl.frontier, crawl.seen) = Default::default();
        crawl.discover(&pages.into_iter().map(String::from).collect::<Vec<_>>(), 1);
        Ok(crawl)
    }

    /// How many addresses are known to be still ahead. The crawl is over at none.
    pub fn remaining(&self) -> usize {
        self.fetcher.pending() + self.frontier.len().min(self.bounds.pages - self.asked)
    }

    /// Works for at most `wait`, and returns a visit if one ended.
    pub fn step(&mut self, wait: Duration) -> Option<Visit> {
        if let Some(refused) = self.send_out() {
            return Some(refused);
        }
        match self.fetcher.next(wait)? {
            (Errand::Page(target), answer) => self.take_in(target, answer),
            (Errand::Robots(origin), answer) => {
                let robots = Robots::from_answer(answer);
                if let Ok(robots) = &robots {
                    self.fetcher.pace(&self.home, robots.delay().min(self.limits.longest_wait));
                }
                self.robots.insert(origin, robots);
                None
            }
        }
    }

    /// Asks for the pages of the present depth. Stops at one that robots.txt rules out.
    fn send_out(&mut self) -> Option<Visit> {
        while self.asked < self.bounds.pages {
            let (next, is_idle) = (self.frontier.front()?, self.fetcher.pending() == 0);
            if next.depth > self.depth && !is_idle {
                return None;
            }
            let Some(robots) = self.robots.get(&next.url.origin()) else {
                if is_idle {
                    let file = next.url.join("/robots.txt").unwrap_or_else(|_| next.url.clone());
                    let request = Request::new(file, Purpose::Robots);
                    self.fetcher.add(Errand::Robots(next.url.origin()), request);
                }
                return None;
            };
            let target = self.frontier.pop_front()?;
            match robots {
                Ok(robots) if robots.allows(&target.url) => {}
                Ok(_) => return Some(Visit::Failed(target.url, Failure::Disallowed)),
                Err(failure) => return Some(Visit::Failed(target.url, failure.clone())),
            }
            self.depth = target.depth;
            self.asked += 1;
            let request = Request::new(target.url.clone(), Purpose::Crawl);
            self.fetcher.add(Errand::Page(target), request);
        }
        None
    }

    fn take_in(&mut self, target: Target, answer: Result<Fetched, Failure>) -> Option<Visit> {
        Some(match answer {
            Err(failure) => Visit::Failed(target.url, failure),
            Ok(Fetched { body: Body::Redirect(to), .. }) => return self.redirect(target, to),
            Ok(Fetched { body: Body::Page(mut content), url, .. }) => {
                self.discover(&std::mem::take(&mut content.exits), target.depth + 1);
                if content.noindex { Visit::Passed(url) } else { Visit::Page(url, content) }
            }
            Ok(_) => Visit::Passed(target.url),
        })
    }

    fn redirect(&mut self, from: Target, to: Url) -> Option<Visit> {
        if from.redirects == self.limits.redirects {
            return Some(Visit::Failed(from.url, Failure::TooManyRedirects));
        }
        if from.depth == 0 {
            self.home = to.clone();
        }
        if !self.is_wanted(&to) || !self.seen.insert(address::key(to.as_str())) {
            return Some(Visit::Passed(from.url));
        }
        // The page is still to come, and is counted then.
        self.asked -= 1;
        self.frontier.push_front(Target { url: to, redirects: from.redirects + 1, ..from });
        None
    }

    fn discover(&mut self, links: &[String], depth: u32) {
        let room = self.bounds.pages.saturating_mul(FRONTIER_PER_PAGE);
        for mut url in links.iter().filter_map(|link| address::web_url(link)) {
            if depth > self.bounds.depth || self.frontier.len() >= room {
                return;
            }
            url.set_fragment(None);
            if self.is_wanted(&url) && self.seen.insert(address::key(url.as_str())) {
                self.frontier.push_back(Target { url, depth, redirects: 0 });
            }
        }
    }

    fn is_wanted(&self, url: &Url) -> bool {
        let ending = url.path().rsplit_once('.').map_or("", |(_, ending)| ending);
        let site = |url: &Url| address::host(url.as_str()).map(|host| (host, url.port()));
        site(url).is_some_and(|found| Some(found) == site(&self.home))
            && !OTHER_FILES.split_whitespace().any(|other| other.eq_ignore_ascii_case(ending))
            && address::risk(url).is_none()
    }
}
