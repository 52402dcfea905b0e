//! One service at one address: keeps to its pace, and tries again where that may help.

use std::time::Duration;

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::http::{Cancelled, Client, Credential, Method};
use crate::{Error, Listing, Result, Secret, Service, TagChange};

const SILENCE: Duration = Duration::from_secs(120);
const ATTEMPTS: u32 = 4;
/// The waits before a second try. They double for each further one.
const AFTER_A_CUT: Duration = Duration::from_millis(200);
const WHEN_BUSY: Duration = Duration::from_secs(2);
/// A longer wait is left for a later sync.
const LONGEST_WAIT: Duration = Duration::from_secs(90);
/// No server is believed that asks for more.
const LONGEST_ABSENCE: Duration = Duration::from_secs(3600);

/// What a connection hands to the next, so that rate limits hold from one run to another.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pace {
    pub(crate) next_call: Timestamp,
    /// How often the pause between calls has been doubled.
    #[serde(skip)]
    pub(crate) slowdowns: u32,
    pub(crate) next_listing: Timestamp,
    pub(crate) next_glance: Timestamp,
    /// The service's mark of its last change, as of the last complete listing. While it stands, no
    /// listing is needed, so clear it if that listing was not kept.
    pub version: String,
}

pub struct Connection {
    service: Service,
    token: Secret,
    pub(crate) client: Client,
    pub pace: Pace,
    /// Why the last listing was not complete, if the owner should know.
    pub remark: Option<&'static str>,
}

impl Connection {
    pub fn new(
        service: Service,
        address: &str,
        token: Secret,
        pace: Pace,
        cancelled: Cancelled,
    ) -> Result<Self> {
        let client = Client::new(address, SILENCE, cancelled)?;
        Ok(Self { service, token, client, pace, remark: None })
    }

    /// `count` is told how many bookmarks have been read so far.
    pub fn list(&mut self, count: &dyn Fn(usize)) -> Result<Listing> {
        self.service.api().list(self, count)
    }

    /// Reads the bookmark, changes its tags if they still need it, and returns those that it then has.
    /// Returns `None` if it is gone, or if its id now belongs to an address that `is_ours` disowns.
    pub fn retag(
        &mut self,
        id: &str,
        is_ours: &dyn Fn(&str) -> bool,
        change: &TagChange,
    ) -> Result<Option<Vec<String>>> {
        let api = self.service.api();
        // Each try reads again: the last one may have got through, and the owner may have been there.
        let outcome = self.persevere(|connection| {
            let bookmark = api.read(connection, id)?;
            if !is_ours(&bookmark.page.url) {
                return Err(Error::NotFound);
            }
            let change = change.narrowed_to(&bookmark.page.tags);
            if change.is_empty() {
                return Ok(bookmark.page.tags);
            }
            api.write(connection, &bookmark, &change)
        });
        match outcome {
            Err(Error::NotFound) => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    pub(crate) fn get<T: DeserializeOwned>(&mut self, path: &str) -> Result<T> {
        self.call(Method::GET, path, None)
    }

    pub(crate) fn call<T: DeserializeOwned>(
        &mut self,
        method: Method,
        path: &str,
        body: Option<&Value>,
    ) -> Result<T> {
        let wait = time_until(self.pace.next_call, LONGEST_ABSENCE);
        if wait > LONGEST_WAIT {
            return Err(Error::Busy { wait: Some(wait) });
        }
        self.client.pause(wait)?;
        self.client.json(method, path, &self.credential()?, body)
    }

    pub(crate) fn credential(&self) -> Result<Credential> {
        self.service.api().credential(&self.token)
    }

    /// Runs `work` again after a cut, or after the wait that a busy server asks for.
    pub(crate) fn persevere<T>(&mut self, work: impl Fn(&mut Self) -> Result<T>) -> Result<T> {
        let mut failures = 0;
        loop {
            let outcome = work(self);
            let wait = match outcome {
                Err(Error::Busy { wait }) => wait.unwrap_or(WHEN_BUSY * (1 << failures)),
                Err(Error::Broken | Error::Status { status: 502 | 504, .. }) => {
                    AFTER_A_CUT * (1 << failures)
                }
                _ => return outcome,
            };
            self.hold_back(wait);
            failures += 1;
            if failures == ATTEMPTS || wait > LONGEST_WAIT {
                return outcome;
            }
        }
    }

    /// Makes no call for this long.
    pub(crate) fn hold_back(&mut self, wait: Duration) {
        let asked_before = time_until(self.pace.next_call, LONGEST_ABSENCE);
        self.pace.next_call = Timestamp::now() + wait.clamp(asked_before, LONGEST_ABSENCE);
    }
}

/// A time more than `longest` away shows that the clock was put back, and counts as past.
pub(crate) fn time_until(time: Timestamp, longest: Duration) -> Duration {
    let wait = Duration::try_from(time.duration_since(Timestamp::now())).ok();
    wait.filter(|wait| *wait <= longest).unwrap_or_default()
}
