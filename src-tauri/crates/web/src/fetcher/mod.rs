//! Downloads many pages at once, politely.
//!
//! One thread decides what to ask for next ([`schedule`]), a few more wait on the network and
//! read what arrives ([`hop`]), and the caller takes the results at its own pace.

mod document;
mod hop;
mod schedule;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::{Duration, Instant};

use tagloom_html::Content;
use tagloom_page::address;
use tokio::runtime::Runtime;
use url::Url;

use crate::client::Client;
use crate::{AllowedHost, Failure, Limits, Unread, Validators};
use hop::Hop;
use schedule::{Job, Schedule};

/// Results that may wait for the caller before new requests are held back.
const BACKLOG: usize = 256;
const MAX_THREADS: usize = 4;

/// Why an address is asked for, which decides how far its redirects are followed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The user named this very page.
    Named,
    /// One of many: a redirect to what looks like an action is not followed.
    Bulk,
    /// Redirects are reported, for the crawler to judge.
    Crawl,
    /// The body is wanted as plain text.
    Robots,
    /// The body is wanted as a small image. It goes before its host's pages, and gets one try.
    Icon,
}

#[derive(Debug, Clone)]
pub struct Request {
    pub url: Url,
    pub purpose: Purpose,
    pub validators: Validators,
}

impl Request {
    pub fn new(url: Url, purpose: Purpose) -> Self {
        Self { url, purpose, validators: Validators::default() }
    }
}

/// A good answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fetched {
    /// Where the answer came from, after any redirects.
    pub url: Url,
    /// There were redirects, and all of them were permanent.
    pub moved: bool,
    pub validators: Validators,
    pub body: Body,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Body {
    Page(Box<Content>),
    /// Not modified since the validators were given.
    Unchanged,
    /// The file is there, but gives no text.
    Unread(Unread),
    /// Only for [`Purpose::Crawl`].
    Redirect(Url),
    /// Only for [`Purpose::Robots`].
    Text(String),
    /// Only for [`Purpose::Icon`]: a `data:` address.
    Icon(String),
}

type Finished<K> = (K, Result<Fetched, Failure>);

enum Event<K> {
    Add(Job<K>),
    Answered(Job<K>, Box<Result<Hop, Failure>>),
    Pace(Url, Duration),
    Withdraw(Box<dyn Fn(&K) -> bool + Send>),
    Stop,
}

/// Fetches what is added to it, and gives each result back with its key. Dropping it abandons
/// the requests under way.
pub struct Fetcher<K> {
    events: Sender<Event<K>>,
    results: Receiver<Finished<K>>,
    pending: usize,
}

impl<K: Send + 'static> Fetcher<K> {
    pub fn new(allowed: &[AllowedHost], limits: Limits) -> Result<Self, Failure> {
        let client = Arc::new(Client::new(allowed, limits)?);
        let threads = std::thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS);
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(threads)
            .enable_all()
            .build()?;
        let (events, inbox) = mpsc::channel();
        let (outbox, results) = mpsc::sync_channel(BACKLOG);
        let answers = events.clone();
        std::thread::Builder::new().name("fetcher".into()).spawn(move || {
            drive(&runtime, &client, &inbox, &answers, &outbox);
            runtime.shutdown_background();
        })?;
        Ok(Self { events, results, pending: 0 })
    }

    pub fn add(&mut self, key: K, request: Request) {
        self.pending += usize::from(self.events.send(Event::Add(Job::new(key, request))).is_ok());
    }

    /// Leaves at least `gap` between the starts of requests to the host of `url`.
    pub(crate) fn pace(&self, url: &Url, gap: Duration) {
        let _ = self.events.send(Event::Pace(url.clone(), gap));
    }

    /// Ends the waiting requests whose keys `is_unwanted` picks, as [`Failure::Cancelled`].
    pub fn withdraw(&self, is_unwanted: impl Fn(&K) -> bool + Send + 'static) {
        let _ = self.events.send(Event::Withdraw(Box::new(is_unwanted)));
    }

    /// How many results are still to come.
    pub fn pending(&self) -> usize {
        self.pending
    }

    /// The next result, if one comes within `wait`.
    pub fn next(&mut self, wait: Duration) -> Option<Finished<K>> {
        if self.pending == 0 {
            return None;
        }
        let result = self.results.recv_timeout(wait);
        match result {
            Ok(_) => self.pending -= 1,
            Err(RecvTimeoutError::Disconnected) => self.pending = 0,
            Err(RecvTimeoutError::Timeout) => {}
        }
        result.ok()
    }
}

impl<K> Drop for Fetcher<K> {
    fn drop(&mut self) {
        let _ = self.events.send(Event::Stop);
    }
}

/// Runs the schedule until the fetcher is dropped.
fn drive<K: Send + 'static>(
    runtime: &Runtime,
    client: &Arc<Client>,
    inbox: &Receiver<Event<K>>,
    answers: &Sender<Event<K>>,
    outbox: &SyncSender<Finished<K>>,
) {
    let mut schedule = Schedule::new(client.limits);
    loop {
        let wait = schedule.next_wake().map(|at| at.saturating_duration_since(Instant::now()));
        let first = inbox.recv_timeout(wait.unwrap_or(Duration::MAX)).ok();
        for event in first.into_iter().chain(inbox.try_iter()) {
            match event {
                Event::Add(job) => schedule.add(job),
                Event::Answered(job, answer) => schedule.answered(job, *answer, Instant::now()),
                Event::Pace(url, gap) => schedule.pace(&url, gap),
                Event::Withdraw(is_unwanted) => schedule.withdraw(&is_unwanted),
                Event::Stop => return,
            }
        }
        while let Some((job, keep_alive)) = schedule.start(Instant::now()) {
            let (client, answers) = (client.clone(), answers.clone());
            let (request, url) = (job.request.clone(), job.url.clone());
            // A task of its own, so that a panic in a parser fails one page and no more.
            let hop =
                runtime.spawn(async move { hop::run(&client, &request, url, keep_alive).await });
            runtime.spawn(async move {
                let answer = hop.await.unwrap_or(Err(Failure::Broken));
                let _ = answers.send(Event::Answered(job, Box::new(answer)));
            });
        }
        if schedule.finished.drain(..).any(|finished| outbox.send(finished).is_err()) {
            return;
        }
    }
}

/// Downloads and reads one page that the user named. Returns its address after any redirects.
pub fn download_page(address: &str, allowed: &[AllowedHost]) -> Result<(Url, Content), Failure> {
    let url = address::web_url(address).ok_or(Failure::NotWeb)?;
    // Someone is waiting for this one, and would rather hear of a failure than sit out a retry.
    let mut fetcher = Fetcher::new(allowed, Limits { attempts: 1, ..Limits::default() })?;
    fetcher.add((), Request::new(url, Purpose::Named));
    let fetched = fetcher.next(Duration::MAX).ok_or(Failure::Cancelled)?.1?;
    match fetched.body {
        Body::Page(content) => Ok((fetched.url, *content)),
        Body::Unread(why) => Err(Failure::Unread(why)),
        Body::Unchanged | Body::Redirect(_) | Body::Text(_) | Body::Icon(_) => Err(Failure::Broken),
    }
}
