//! What waits to be sent, and the record of what was. Nothing here reaches a source.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use tagloom_page::{Origin, Page, tag};
use ts_rs::TS;

use super::record::{Pairing, Record};
use super::spelling::{Spellings, is_spelling_of};
use super::{Kind, Source, SourceId, TagChange, store};
use crate::pages::{self, Detail};
use crate::{Library, PageId, Result};

/// What is to change on one page at one source.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "WaitingChange")]
pub struct Waiting {
    pub source: SourceId,
    pub page: PageId,
    pub url: String,
    pub title: String,
    /// The source's ids for its bookmarks of the page.
    pub ids: Vec<String>,
    #[serde(flatten)]
    pub tags: TagChange,
    /// The tags to add that the owner has not chosen one by one, such as those of `autotag`.
    pub guesses: Vec<String>,
    /// The folder to move to, for a source that takes moves.
    pub folder: Option<Vec<String>>,
}

/// Pages in the trash, and those gone from the source, wait for nothing.
pub fn waiting(library: &Library, source: SourceId) -> Result<Vec<Waiting>> {
    library.read(|db| waiting_for(db, &store::source(db, source)?))
}

pub(super) fn waiting_for(db: &Connection, source: &Source) -> Result<Vec<Waiting>> {
    let candidates = match source.kind {
        kind if kind.takes_tags() => store::with_other_tags(db, source.id)?,
        kind if kind.takes_moves() => store::with_other_folders(db, source.id)?,
        _ => Vec::new(),
    };
    if candidates.is_empty() {
        return Ok(Vec::new());
    }
    waiting_among(db, source, &Spellings::of(db, source)?, &candidates)
}

pub(super) fn waiting_among(
    db: &Connection,
    source: &Source,
    spellings: &Spellings,
    pages: &[PageId],
) -> Result<Vec<Waiting>> {
    let detail = if source.kind.takes_moves() { Detail::Summary } else { Detail::Listing };
    let mut waiting = Vec::new();
    pages::store::for_each(db, pages, detail, |saved| {
        let (record, page) = (store::record(db, source.id, saved.id)?, saved.page);
        let (tags, guesses) = if source.kind.takes_tags() {
            tag_change(&page, &record, spellings)
        } else {
            Default::default()
        };
        let folder = new_folder(&page, &record).filter(|_| source.kind.takes_moves());
        if !saved.trashed && (!tags.is_empty() || folder.is_some()) {
            let (url, title, ids) = (page.url, page.title, record.fields.ids.into_iter().collect());
            waiting.push(Waiting {
                source: source.id,
                page: saved.id,
                url,
                title,
                ids,
                tags,
                guesses,
                folder,
            });
        }
        Ok(())
    })?;
    Ok(waiting)
}

/// The change, and those of its additions that are guesses.
fn tag_change(page: &Page, record: &Record, spellings: &Spellings) -> (TagChange, Vec<String>) {
    let paired = record.tags.iter().into_group_map_by(|it| it.here.as_str());
    let present = record.keys_there();
    let (mut change, mut guesses, mut wanted) = (TagChange::default(), Vec::new(), BTreeSet::new());
    let (known, new): (Vec<_>, Vec<_>) =
        page.tags.iter().partition(|name| paired.contains_key(tag::key(name).as_str()));
    for name in known {
        wanted.extend(paired[tag::key(name).as_str()].iter().map(|it| tag::key(&it.there)));
    }
    // Another program's guesses are not passed on as the owner's.
    for name in new.into_iter().filter(|name| page.origin_of(name) != Origin::Machine) {
        let there = spellings.there(name);
        let key = tag::key(&there);
        if !there.is_empty() && !present.contains(&key) && !wanted.contains(&key) {
            if matches!(page.origin_of(name), Origin::Auto | Origin::Bulk) {
                guesses.push(there.clone());
            }
            change.add.push(there);
        }
        wanted.insert(key);
    }
    let removable = record.tags.iter().filter(|it| !it.here.is_empty() && !it.there.is_empty());
    let unwanted = removable.map(|it| &it.there).filter(|name| !wanted.contains(&tag::key(name)));
    change.remove = unwanted.unique().cloned().collect();
    (change, guesses)
}

/// Where the page has gone, if it has left the source's folders for another.
fn new_folder(page: &Page, record: &Record) -> Option<Vec<String>> {
    let has_left = !page.folders.iter().any(|path| record.fields.folders.contains(path));
    page.folders.first().filter(|_| has_left).cloned()
}

/// Call this before sending. If [`record_sent`] never follows, the next merge then knows the change
/// for its own, and does not take it for one made at the source.
pub fn begin_sending(library: &mut Library, change: &Waiting) -> Result<()> {
    let keys = change.tags.add.iter().chain(&change.tags.remove).map(|name| tag::key(name));
    library.cache(|db| {
        store::edit_record(db, change.source, change.page, |it| it.in_doubt.extend(keys))
    })
}

/// For a change that the source turned down whole.
pub(super) fn abandon_sending(library: &mut Library, change: &Waiting) -> Result<()> {
    library.cache(|db| store::edit_record(db, change.source, change.page, |it| settle(it, change)))
}

/// Records that a change was sent, and that the source then had the tags and folders of `stored`.
/// Whatever else has changed there is left to the next merge. Returns what the source did not take.
pub fn record_sent(library: &mut Library, change: &Waiting, stored: &Page) -> Result<TagChange> {
    let mut refused = TagChange::default();
    library.write(|writer| {
        let kind = store::source(writer, change.source)?.kind;
        store::take_from_inbox(writer, &[change.page])?;
        let keys_here = store::tag_keys(writer, change.page)?;
        store::edit_record(writer, change.source, change.page, |record| {
            refused = record_tags(record, kind, &keys_here, &change.tags, &stored.tags);
            if change.folder.is_some() {
                record.fields.folders = stored.folders.iter().cloned().collect();
            }
            settle(record, change);
        })
    })?;
    Ok(refused)
}

fn settle(record: &mut Record, change: &Waiting) {
    for name in change.tags.add.iter().chain(&change.tags.remove) {
        record.in_doubt.remove(&tag::key(name));
    }
}

fn record_tags(
    record: &mut Record,
    kind: Kind,
    keys_here: &[String],
    sent: &TagChange,
    stored: &[String],
) -> TagChange {
    let stored = stored.iter().filter_map(|name| tag::tidy(name));
    let stored: BTreeMap<String, String> = stored.map(|name| (tag::key(&name), name)).collect();
    let (known, mut refused) = (record.keys_there(), TagChange::default());
    for name in &sent.remove {
        let key = tag::key(name);
        record.tags.retain(|it| tag::key(&it.there) != key);
        if let Some(there) = stored.get(&key) {
            record.tags.insert(Pairing { here: String::new(), there: there.clone() });
            refused.remove.push(name.clone());
        }
    }
    for name in &sent.add {
        let mut forms = stored.get(&tag::key(name)).into_iter().cloned().collect_vec();
        if forms.is_empty() {
            // It was respelled, split or cut short.
            let whole = tag::spelling_key(name);
            let new = stored.iter().filter(|(key, _)| !known.contains(*key)).map(|(_, name)| name);
            forms.extend(new.filter(|it| whole.contains(&tag::spelling_key(it))).cloned());
        }
        if forms.is_empty() {
            forms.push(String::new());
            refused.add.push(name.clone());
        }
        let mut ours =
            keys_here.iter().filter(|key| is_spelling_of(kind, key, name)).cloned().collect_vec();
        if ours.is_empty() {
            // The page has lost it in the meantime, so its removal waits now.
            ours.push(tag::key(name));
        }
        record.tags.extend(
            ours.into_iter().cartesian_product(forms).map(|(here, there)| Pairing { here, there }),
        );
    }
    refused
}
