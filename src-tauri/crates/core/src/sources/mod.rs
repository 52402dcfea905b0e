//! Stays in step with where the bookmarks live: browsers, services and lines of export files.
//!
//! The library keeps a record of what each source last said of each page. A listing is merged three
//! ways against that record, and whatever else tells the library's tags from it waits to be sent.
//!
//! A merge writes the record inside the undo history, so an undone sync is simply read again.
//! Sending writes it outside, so undoing what was sent makes the reverse wait to be sent.
//!
//! [`sync`] does the reading and sending for browsers' files and services. A source that is reached
//! some other way uses [`register`], [`merge`], [`waiting`], [`begin_sending`] and [`record_sent`].

mod adoption;
pub(crate) mod exports;
mod follow;
mod kind;
mod manage;
mod merge;
mod outbox;
mod reach;
mod record;
mod schedule;
mod send;
mod spelling;
mod states;
mod store;
mod sync;

pub use kind::Kind;
pub use manage::{
    Overview, Standing, connect, list, named, overview, register, remove, set_send_at_once,
};
pub(crate) use manage::{browser_at, browser_source};
pub(crate) use merge::{Merge, tag_with_folders};
pub use merge::{News, merge};
pub use outbox::{Waiting, begin_sending, record_sent, waiting};
pub use schedule::Schedule;
pub use send::{Consent, agreed, digest, send};
use serde::Serialize;
pub use states::{GONE, NEW, clear_inbox, keep_gone};
pub(crate) use states::{State, pages_in};
pub use sync::{Report, sync};
pub use tagloom_services::{Bookmark, Listing, TagChange};
use ts_rs::TS;

pub type SourceId = i64;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Source {
    pub id: SourceId,
    pub kind: Kind,
    pub name: String,
    /// A browser's file, a service's address, or the format of a line of exports.
    pub location: String,
    pub folders_as_tags: bool,
    /// Whether the owner's own changes go there without being shown first.
    pub send_at_once: bool,
    /// When it was last read with success.
    #[ts(as = "Option<String>")]
    pub last_look: Option<jiff::Timestamp>,
    /// What went wrong the last time, in a sentence or two.
    pub trouble: Option<String>,
    /// How many merges have altered anything.
    #[serde(skip)]
    merges: i64,
    #[serde(skip)]
    account: String,
}

impl Source {
    /// Once on, it stays on: the next listing would otherwise seem to have lost those tags.
    pub(crate) fn with_folders_as_tags(self, is_asked: bool) -> Self {
        Self { folders_as_tags: self.folders_as_tags || is_asked, ..self }
    }
}
