//! Works through pages: hands them to the fetcher, and stores the answers in batches.

use std::time::{Duration, Instant};

use foldhash::{HashMap, HashSet};
use jiff::Timestamp;
use serde::Serialize;
use tagloom_page::{Page, address};
use tagloom_web::{
    AllowedHost, Body, Failure, Fetched, Fetcher, Purpose, Request, icon_source, looks_intranet,
};
use ts_rs::TS;
use url::Url;

use super::hosts::is_allowed;
use super::icons::Icons;
use super::verdict::{Record, absorb};
use super::{Options, State, store};
use crate::library::Writer;
use crate::pages::{self, Detail};
use crate::{Error, Library, PageId, Progress, Result};

/// A batch is stored when it is this old or this large. A kill costs no more than that.
const BATCH_TIME: Duration = Duration::from_millis(500);
const BATCH_PAGES: usize = 400;
const POLL: Duration = Duration::from_millis(50);
/// An answer from one site vouches for the user's connection for this long.
const ONLINE_TIME: Duration = Duration::from_secs(2);
/// When this many sites in a row are silent that were not so before, the connection is down.
const OUTAGE_SITES: usize = 100;

/// Why a fetch ended before its last page.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "FetchStop")]
pub enum Stop {
    /// The rest is still in the queue.
    Paused,
    Cancelled,
    /// No site answers. The rest is still in the queue.
    Offline,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "FetchSummary")]
pub struct Summary {
    pub fetched: usize,
    pub moved: usize,
    pub dead: usize,
    pub failed: usize,
    pub remaining: usize,
    pub stop: Option<Stop>,
    /// The pages that were tried.
    #[serde(skip)]
    pub pages: Vec<PageId>,
}

/// Fetches pages that the user named one by one, even those that a bulk fetch leaves out.
pub fn fetch_named(
    library: &mut Library,
    ids: &[PageId],
    options: &Options,
    progress: &Progress,
) -> Result<Summary> {
    let mut run = Run::new(library, options)?;
    let not_web = |url| Error::invalid(format!("{url} is not an http or https address."));
    let targets = library
        .read(|db| store::candidates(db, ids))?
        .into_iter()
        .map(|page| Ok((page.id, address::web_url(&page.url).ok_or_else(|| not_web(page.url))?)));
    for (id, url) in targets.collect::<Result<Vec<_>>>()? {
        run.ask(library, id, url, Purpose::Named)?;
    }
    while !run.is_over() {
        run.batch(library, progress)?;
    }
    Ok(run.finish())
}

enum Ticket {
    /// With the number of the request: a page may be withdrawn, and then asked for anew.
    Page(PageId, usize),
    Icon(Url),
}

struct Answer {
    page: PageId,
    asked: Url,
    result: Result<Fetched, Failure>,
    is_online: bool,
}

pub(super) struct Run {
    fetcher: Fetcher<Ticket>,
    allowed: Vec<AllowedHost>,
    pub waiting: HashMap<PageId, (usize, Url)>,
    requests: usize,
    icons: Icons,
    /// When a site of the public web last answered.
    last_heard: Option<Instant>,
    /// The sites that have fallen silent since any answered.
    silent_sites: HashSet<String>,
    pub summary: Summary,
}

impl Run {
    pub fn new(library: &Library, options: &Options) -> Result<Self> {
        let allowed = options.all_allowed(library)?;
        Ok(Self {
            fetcher: Fetcher::new(&allowed, options.limits()).map_err(Error::failed)?,
            allowed,
            waiting: HashMap::default(),
            requests: 0,
            icons: Icons::default(),
            last_heard: None,
            silent_sites: HashSet::default(),
            summary: Summary::default(),
        })
    }

    pub fn ask(
        &mut self,
        library: &Library,
        page: PageId,
        url: Url,
        purpose: Purpose,
    ) -> Result<()> {
        if self.waiting.get(&page).is_none_or(|(_, asked)| *asked != url) {
            let validators = library.read(|db| store::validators(db, page))?;
            self.requests += 1;
            self.waiting.insert(page, (self.requests, url.clone()));
            self.fetcher
                .add(Ticket::Page(page, self.requests), Request { url, purpose, validators });
        }
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        self.waiting.is_empty() && self.icons.is_done() || self.summary.stop.is_some()
    }

    /// Sends no further request for these pages, and stores no answer.
    pub fn withdraw(&mut self, pages: HashSet<PageId>) {
        self.waiting.retain(|page, _| !pages.contains(page));
        self.fetcher
            .withdraw(move |it| matches!(it, Ticket::Page(page, _) if pages.contains(page)));
    }

    pub fn finish(self) -> Summary {
        let remaining = self.waiting.len();
        Summary { remaining, stop: self.summary.stop.filter(|_| remaining > 0), ..self.summary }
    }

    /// Gathers answers for a moment, and stores them.
    pub fn batch(&mut self, library: &mut Library, progress: &Progress) -> Result<()> {
        let (started, mut answers) = (Instant::now(), Vec::new());
        while !self.is_over() && answers.len() < BATCH_PAGES && started.elapsed() < BATCH_TIME {
            for url in self.icons.to_ask.drain(..) {
                self.fetcher.add(Ticket::Icon(url.clone()), Request::new(url, Purpose::Icon));
            }
            if self.fetcher.pending() == 0 {
                return Err(Error::failed("Fetching stopped unexpectedly."));
            }
            answers.extend(self.next_answer());
            let done = (self.summary.pages.len() + answers.len()) as u64;
            if progress.report("Fetching pages", done, done + self.waiting.len() as u64).is_err() {
                self.summary.stop = Some(Stop::Paused);
            }
        }
        if !answers.is_empty() || !self.icons.found.is_empty() {
            library.write(|writer| {
                answers.into_iter().try_for_each(|it| self.store(writer, it))?;
                self.icons.found.drain(..).try_for_each(|(id, icon)| store_icon(writer, id, icon))
            })?;
        }
        if self.silent_sites.len() >= OUTAGE_SITES {
            self.summary.stop = Some(Stop::Offline);
        }
        Ok(())
    }

    fn next_answer(&mut self) -> Option<Answer> {
        let (page, request, result) = match self.fetcher.next(POLL)? {
            (Ticket::Page(page, request), result) => (page, request, result),
            (Ticket::Icon(url), result) => {
                self.icons.answered(&url, result);
                return None;
            }
        };
        self.waiting.get(&page).filter(|(awaited, _)| *awaited == request)?;
        let (_, asked) = self.waiting.remove(&page)?;
        // An intranet may be out of reach while the internet works, and the other way round.
        let is_public = !is_allowed(&self.allowed, &asked) && !looks_intranet(asked.as_str());
        if is_public && result.as_ref().map_or_else(Failure::is_answer, |_| true) {
            self.last_heard = Some(Instant::now());
        }
        let is_online = is_public && self.last_heard.is_some_and(|at| at.elapsed() < ONLINE_TIME);
        Some(Answer { page, asked, result, is_online })
    }

    fn store(&mut self, writer: &Writer, answer: Answer) -> Result<()> {
        let Answer { page: id, asked, result, is_online } = answer;
        // The page may have been deleted, or given another address, while the request was out.
        if store::address(writer, id)?.and_then(|url| address::web_url(&url)).as_ref()
            != Some(&asked)
        {
            return Ok(());
        }
        let (before, now) = (store::record(writer, id)?, Timestamp::now().as_second());
        let record = match result {
            Ok(fetched) => {
                let record = Record::of_answer(&asked, &fetched, now);
                let is_taken = self.take_contents(writer, id, fetched, &before)?;
                is_taken.then_some(record).ok_or(Failure::StandIn)
            }
            Err(failure) => Err(failure),
        };
        match &record {
            Err(failure) if !failure.may_be_outage() => self.silent_sites.clear(),
            Err(_) if before.reason.is_empty() => {
                self.silent_sites.insert(asked.authority().to_owned());
            }
            Err(_) => {}
            Ok(_) => self.silent_sites.clear(),
        }
        let has_failed = record.is_err();
        let record = record.unwrap_or_else(|it| before.after_failure(&it, is_online, now));
        *match record.state {
            State::Dead => &mut self.summary.dead,
            _ if has_failed => &mut self.summary.failed,
            State::Moved => &mut self.summary.moved,
            _ => &mut self.summary.fetched,
        } += 1;
        self.summary.pages.push(id);
        store::set_record(writer, id, &record)?;
        store::dequeue(writer, id)?;
        writer.touch(id);
        Ok(())
    }

    /// False if the answer only stands in for the page, whose earlier contents then stay.
    fn take_contents(
        &mut self,
        writer: &Writer,
        id: PageId,
        fetched: Fetched,
        before: &Record,
    ) -> Result<bool> {
        let old = pages::store::get(writer, id, Detail::Full)?.page;
        if old.fetched.text && before.is_stand_in(&old.text, &fetched) {
            return Ok(false);
        }
        if !store::has_icon(writer, id)? {
            let named = if let Body::Page(content) = &fetched.body { &content.icon } else { &None };
            self.icons.want(id, icon_source(&fetched.url, named.as_ref()));
        }
        if let Body::Page(content) = fetched.body {
            let mut new = old.clone();
            absorb(&mut new, *content);
            new.intranet |= is_allowed(&self.allowed, &fetched.url);
            pages::store::update(writer, id, &old, &new)?;
        }
        Ok(true)
    }
}

fn store_icon(writer: &Writer, id: PageId, icon: String) -> Result<()> {
    // The trash may have been emptied of the page meanwhile.
    if store::address(writer, id)?.is_some() {
        pages::store::add_extras(writer, id, &Page { icon, ..Page::default() })?;
        writer.touch(id);
    }
    Ok(())
}
