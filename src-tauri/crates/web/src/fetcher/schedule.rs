//! Decides which request goes out next. It does no I/O and reads no clock.
//!
//! Each host has its own line. A redirect joins the line of the host that it leads to, and a
//! request that must wait holds no slot meanwhile, so one slow host holds up no other.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, VecDeque};
use std::time::{Duration, Instant};

use foldhash::HashMap;
use tagloom_page::address::{Risk, risk};
use url::{Position, Url};

use super::hop::Hop;
use super::{Body, Fetched, Finished, Purpose, Request};
use crate::Failure::{Broken, Busy, NameNotFound, ServerError, TimedOut, Unreachable};
use crate::{Failure, Limits, Validators};

/// After this many failures in a row of a kind that concerns the whole host, it is left alone.
const MAX_STRIKES: u32 = 8;
/// A connection is kept open only for a host with this many requests still to come.
const KEEP_ALIVE_FROM: usize = 3;

pub struct Job<K> {
    key: K,
    pub request: Request,
    /// Where the redirects have led so far.
    pub url: Url,
    redirects: usize,
    all_permanent: bool,
    failures: u32,
}

impl<K> Job<K> {
    pub fn new(key: K, request: Request) -> Self {
        let url = as_sent(request.url.clone());
        Self { key, request, url, redirects: 0, all_permanent: true, failures: 0 }
    }
}

/// The address without credentials, which are never sent, and without its fragment.
fn as_sent(mut url: Url) -> Url {
    // These fail only for addresses that cannot hold credentials.
    let _ = (url.set_username(""), url.set_password(None));
    url.set_fragment(None);
    url
}

struct Host<K> {
    line: VecDeque<Job<K>>,
    active: usize,
    resting_until: Option<Instant>,
    gap: Duration,
    strikes: u32,
    /// Why the host is left alone. Its other pages fail likewise, unasked.
    given_up: Option<Failure>,
}

enum Alarm<K> {
    Retry(Box<Job<K>>),
    Rested(usize),
}

pub struct Schedule<K> {
    limits: Limits,
    host_ids: HashMap<String, usize>,
    hosts: Vec<Host<K>>,
    /// Hosts by the length of their lines: the longest takes longest, so it goes first.
    /// An entry whose length is out of date has a newer one, and is passed over.
    ready: BinaryHeap<(usize, Reverse<usize>)>,
    alarms: BTreeMap<Instant, Vec<Alarm<K>>>,
    active: usize,
    pub finished: Vec<Finished<K>>,
}

impl<K> Schedule<K> {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            host_ids: HashMap::default(),
            hosts: Vec::new(),
            ready: BinaryHeap::new(),
            alarms: BTreeMap::new(),
            active: 0,
            finished: Vec::new(),
        }
    }

    pub fn add(&mut self, job: Job<K>) {
        let id = self.host_id(&job.url);
        match &self.hosts[id].given_up {
            Some(failure) => self.finished.push((job.key, Err(failure.clone()))),
            None if job.request.purpose == Purpose::Icon => self.hosts[id].line.push_front(job),
            None => self.hosts[id].line.push_back(job),
        }
        self.offer(id);
    }

    pub fn pace(&mut self, url: &Url, gap: Duration) {
        let id = self.host_id(url);
        self.hosts[id].gap = gap;
    }

    pub fn withdraw(&mut self, is_unwanted: &impl Fn(&K) -> bool) {
        let mut withdrawn = Vec::new();
        for id in 0..self.hosts.len() {
            let mut line = Vec::from(std::mem::take(&mut self.hosts[id].line));
            withdrawn.extend(line.extract_if(.., |job| is_unwanted(&job.key)));
            self.hosts[id].line = line.into();
            self.offer(id);
        }
        for alarms in self.alarms.values_mut() {
            let retries = alarms.extract_if(
                ..,
                |alarm| matches!(alarm, Alarm::Retry(job) if is_unwanted(&job.key)),
            );
            withdrawn.extend(retries.filter_map(|alarm| match alarm {
                Alarm::Retry(job) => Some(*job),
                Alarm::Rested(_) => None,
            }));
        }
        self.finished.extend(withdrawn.into_iter().map(|job| (job.key, Err(Failure::Cancelled))));
    }

    /// When [`Schedule::start`] may have something new without any answer coming in.
    pub fn next_wake(&self) -> Option<Instant> {
        self.alarms.keys().next().copied()
    }

    /// A request that may go out now, and whether its connection is worth keeping open.
    pub fn start(&mut self, now: Instant) -> Option<(Job<K>, bool)> {
        self.ring_alarms(now);
        while self.active < self.limits.requests {
            let (length, Reverse(id)) = self.ready.pop()?;
            let host = &mut self.hosts[id];
            if length != host.line.len()
                || host.active >= self.limits.requests_per_host
                || host.resting_until.is_some_and(|until| until > now)
            {
                continue;
            }
            let job = host.line.pop_front()?;
            host.active += 1;
            self.active += 1;
            let gap = host.gap;
            if !gap.is_zero() {
                self.rest(id, now + gap);
            }
            self.offer(id);
            return Some((job, length > KEEP_ALIVE_FROM));
        }
        None
    }

    pub fn answered(&mut self, job: Job<K>, answer: Result<Hop, Failure>, now: Instant) {
        let id = self.host_id(&job.url);
        let host = &mut self.hosts[id];
        host.active -= 1;
        self.active -= 1;
        let concerns_host =
            matches!(answer, Err(Busy { .. } | NameNotFound | Unreachable | TimedOut));
        let is_icon = job.request.purpose == Purpose::Icon;
        if !is_icon {
            host.strikes = if concerns_host { host.strikes + 1 } else { 0 };
        }
        match answer {
            Err(failure) if is_icon => self.finished.push((job.key, Err(failure))),
            Ok(Hop::Arrived(body, validators)) => self.arrive(job, body, validators),
            Ok(Hop::Redirect { to, .. }) if job.request.purpose == Purpose::Crawl => {
                self.arrive(job, Body::Redirect(as_sent(to)), Validators::default());
            }
            Ok(Hop::Redirect { to, permanent }) => self.follow(job, as_sent(to), permanent),
            Err(failure) => self.fail(id, job, failure, now),
        }
        self.offer(id);
    }

    fn arrive(&mut self, job: Job<K>, body: Body, validators: Validators) {
        let moved = job.redirects > 0 && job.all_permanent;
        self.finished.push((job.key, Ok(Fetched { url: job.url, moved, validators, body })));
    }

    fn follow(&mut self, mut job: Job<K>, to: Url, permanent: bool) {
        if job.redirects == self.limits.redirects {
            self.finished.push((job.key, Err(Failure::TooManyRedirects)));
        } else if job.request.purpose != Purpose::Named && risk(&to) == Some(Risk::Action) {
            self.finished.push((job.key, Err(Failure::RedirectToAction)));
        } else {
            job.redirects += 1;
            job.all_permanent &= permanent;
            job.url = to;
            self.add(job);
        }
    }

    fn fail(&mut self, id: usize, mut job: Job<K>, failure: Failure, now: Instant) {
        let mut wait = self.limits.backoff * 2u32.pow(job.failures);
        if let Busy { retry_after, .. } = failure {
            wait = wait.max(retry_after.unwrap_or_default());
        }
        if wait > self.limits.longest_wait || self.hosts[id].strikes >= MAX_STRIKES {
            self.give_up(id, &failure);
        } else if matches!(failure, Busy { .. }) {
            self.rest(id, now + wait);
        }
        job.failures += 1;
        let may_pass =
            matches!(failure, Busy { .. } | ServerError(_) | Broken | NameNotFound | Unreachable);
        if may_pass && job.failures < self.limits.attempts && self.hosts[id].given_up.is_none() {
            self.alarms.entry(now + wait).or_default().push(Alarm::Retry(Box::new(job)));
        } else {
            self.finished.push((job.key, Err(failure)));
        }
    }

    fn give_up(&mut self, id: usize, failure: &Failure) {
        let host = &mut self.hosts[id];
        host.given_up = Some(failure.clone());
        self.finished.extend(host.line.drain(..).map(|job| (job.key, Err(failure.clone()))));
    }

    fn rest(&mut self, id: usize, until: Instant) {
        let host = &mut self.hosts[id];
        host.resting_until = host.resting_until.max(Some(until));
        self.alarms.entry(until).or_default().push(Alarm::Rested(id));
    }

    fn ring_alarms(&mut self, now: Instant) {
        while let Some(due) = self.alarms.first_entry().filter(|entry| *entry.key() <= now) {
            for alarm in due.remove() {
                match alarm {
                    Alarm::Retry(job) => self.add(*job),
                    Alarm::Rested(id) => self.offer(id),
                }
            }
        }
    }

    /// Has [`Schedule::start`] look at the host again.
    fn offer(&mut self, id: usize) {
        let length = self.hosts[id].line.len();
        if length > 0 {
            self.ready.push((length, Reverse(id)));
        }
    }

    fn host_id(&mut self, url: &Url) -> usize {
        let name = &url[Position::BeforeHost..Position::AfterPort];
        *self.host_ids.entry(name.to_owned()).or_insert_with(|| {
            self.hosts.push(Host {
                line: VecDeque::new(),
                active: 0,
                resting_until: None,
                gap: Duration::ZERO,
                strikes: 0,
                given_up: None,
            });
            self.hosts.len() - 1
        })
    }
}
