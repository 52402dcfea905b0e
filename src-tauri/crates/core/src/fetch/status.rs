//! What fetching found, as the owner sees it.

use jiff::Timestamp;
use serde::Serialize;
use tagloom_page::address;
use tagloom_web::looks_intranet;
use ts_rs::TS;

use super::plan::for_bulk;
use super::store;
use crate::pages::{self, Detail, SavedPage};
use crate::{Library, PageId, Result};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "FetchState")]
pub enum State {
    #[default]
    Unfetched,
    Fetched,
    /// Fetched, at another address to which this one leads for good.
    Moved,
    Dead,
    /// No page came, for a reason that may pass.
    Failed,
}

impl State {
    /// As the library stores it, and as `is:` finds it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unfetched => "unfetched",
            Self::Fetched => "fetched",
            Self::Moved => "moved",
            Self::Dead => "dead",
            Self::Failed => "failed",
        }
    }

    pub(super) fn named(name: &str) -> Self {
        let stored = [Self::Fetched, Self::Moved, Self::Dead, Self::Failed];
        stored.into_iter().find(|state| state.name() == name).unwrap_or_default()
    }
}

/// An empty string means "none".
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "FetchStatus")]
pub struct Status {
    pub url: String,
    pub state: State,
    /// Why the last try brought no text, or why a bulk fetch leaves the page out.
    pub reason: String,
    pub moved_to: String,
    #[ts(as = "Option<String>")]
    pub checked: Option<Timestamp>,
    /// Where the Wayback Machine would have a page that is dead or failed.
    pub wayback: String,
}

/// How many pages outside the trash are in each state.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "FetchOverview")]
pub struct Overview {
    pub unfetched: u32,
    pub fetched: u32,
    pub moved: u32,
    pub dead: u32,
    pub failed: u32,
    /// Waiting in the queue, whatever their state.
    pub queued: u32,
}

pub fn overview(library: &Library) -> Result<Overview> {
    library.read(store::overview)
}

/// How many pages wait in the queue.
pub fn queue_length(library: &Library) -> Result<u32> {
    library.read(store::queue_length)
}

/// In the order of `ids`. Pages that no longer exist are passed over.
pub fn statuses(library: &Library, ids: &[PageId]) -> Result<Vec<Status>> {
    library.read(|db| {
        let mut statuses = Vec::new();
        pages::store::for_each(db, ids, Detail::Summary, |SavedPage { id, page, .. }| {
            let record = store::record(db, id)?;
            let left_out = for_bulk(&page.url, page.private).err();
            let is_lost = matches!(record.state, State::Dead | State::Failed);
            statuses.push(Status {
                state: record.state,
                reason: match left_out {
                    Some(reason) if record.state == State::Unfetched => reason.to_owned(),
                    _ => record.reason,
                },
                moved_to: record.moved_to,
                checked: record.checked.and_then(|second| Timestamp::from_second(second).ok()),
                wayback: wayback(&page.url, page.added).filter(|_| is_lost).unwrap_or_default(),
                url: page.url,
            });
            Ok(())
        })?;
        Ok(statuses)
    })
}

/// The copy nearest to the day of bookmarking. No address that should stay secret is offered to the archive.
fn wayback(address: &str, added: Option<Timestamp>) -> Option<String> {
    let url = address::web_url(address)
        .filter(|url| address::risk(url).is_none() && !looks_intranet(address))?;
    let day = added.map(|added| added.strftime("%Y%m%d/").to_string()).unwrap_or_default();
    Some(format!("https://web.archive.org/web/{day}{url}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_archive_is_offered_only_addresses_of_the_public_web() {
        let added = "2019-03-04T05:06:07Z".parse().ok();
        let archived = wayback("https://example.org/a?b=c", added).unwrap();
        assert_eq!(archived, "https://web.archive.org/web/20190304/https://example.org/a?b=c");
        let undated = wayback("http://example.org/", None).unwrap();
        assert_eq!(undated, "https://web.archive.org/web/http://example.org/");
        for secret in ["https://me:pw@example.org/", "https://example.org/?token=1", "http://wiki/"]
        {
            assert_eq!(wayback(secret, added), None, "{secret}");
        }
    }
}
