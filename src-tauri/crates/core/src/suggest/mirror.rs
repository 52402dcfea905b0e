//! The library as a [`Corpus`], and what it takes to keep the two alike.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use foldhash::{HashMap, HashSet};
use rusqlite::Connection;
use tagloom_page::{Page, Vocabulary};
use tagloom_predict::{Corpus, Embedding, PageId as Slot, Suggester};

use super::store;
use crate::library::revisions;
use crate::pages::{self, Detail};
use crate::{PageId, Progress, Result, tagging};

/// The suggester adapts again once this share of the tagged pages has changed, or [`FEWEST_CHANGES`].
const CHANGED_SHARE: usize = 20;
const FEWEST_CHANGES: usize = 10;

/// A page of the corpus, by its row in the library.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Member {
    Bookmark(PageId),
    Crawled(i64),
}

impl Member {
    pub fn bookmark(self) -> Option<PageId> {
        match self {
            Self::Bookmark(page) => Some(page),
            Self::Crawled(_) => None,
        }
    }
}

#[derive(Clone)]
struct Seat {
    member: Member,
    /// Of the page as it was last read; `None` while it is out of the corpus.
    content: Option<Fingerprint>,
    embedded: Option<Fingerprint>,
}

/// Stands for all of a page but its tags, so that a decision need not index the page again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(page: &Page) -> Self {
        let words = (&page.title, &page.description, &page.text, &page.notes, &page.highlights);
        let addresses = (&page.url, &page.former_urls, &page.moved_to, &page.links);
        let rest = (&page.folders, page.added, &page.language, &page.keywords);
        Self(FixedState::default().hash_one((words, addresses, rest)))
    }
}

/// What was written to the library since the mirror last followed it.
pub(super) enum Missed {
    Nothing,
    /// These touched the listed pages, and perhaps the vocabulary or the crawled pages.
    Writes(Vec<PageId>),
    TooMuch,
}

/// A point in one mirror's life.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    mirror: u64,
    changes: usize,
}

#[derive(Clone)]
pub(super) struct Mirror {
    pub corpus: Corpus,
    pub suggester: Suggester,
    /// Tells this mirror from one read later, whose pages and tags are numbered differently.
    identity: u64,
    revision: i64,
    slots: HashMap<Member, Slot>,
    seats: Vec<Seat>,
    crawled: HashSet<i64>,
    vocabulary: Vocabulary,
    changes: usize,
    changes_when_adapted: Option<usize>,
}

impl Mirror {
    pub fn read(db: &Connection, suggester: Suggester, progress: &Progress) -> Result<Self> {
        let mut mirror = Self {
            corpus: Corpus::default(),
            suggester,
            identity: fastrand::u64(..),
            revision: 0,
            slots: HashMap::default(),
            seats: Vec::new(),
            crawled: HashSet::default(),
            vocabulary: Vocabulary::default(),
            changes: 0,
            changes_when_adapted: None,
        };
        mirror.follow(db, &pages::store::live_ids(db)?, progress)?;
        Ok(mirror)
    }

    pub fn missed_in(&self, db: &Connection) -> Result<Missed> {
        if revisions::latest(db)? == self.revision {
            return Ok(Missed::Nothing);
        }
        Ok(revisions::touched_since(db, self.revision)?.map_or(Missed::TooMuch, Missed::Writes))
    }

    /// Reads the `touched` pages, which are in order of id, again. If it is cancelled, the next call makes up for it.
    pub fn follow(
        &mut self,
        db: &Connection,
        touched: &[PageId],
        progress: &Progress,
    ) -> Result<()> {
        let vocabulary = tagging::store::vocabulary(db)?;
        if vocabulary != self.vocabulary {
            self.corpus.set_vocabulary(&vocabulary);
            self.vocabulary = vocabulary;
        }
        let mut live = Vec::with_capacity(touched.len());
        pages::store::for_each(db, touched, Detail::Full, |saved| {
            if live.len() % 512 == 511 {
                progress.report("Reading the library", live.len() as u64, touched.len() as u64)?;
            }
            if !saved.trashed {
                self.put(Member::Bookmark(saved.id), &saved.page);
                live.push(saved.id);
            }
            Ok(())
        })?;
        let gone = touched.iter().filter(|id| live.binary_search(id).is_err());
        gone.for_each(|&id| self.remove(Member::Bookmark(id)));
        self.follow_crawled(db)?;
        self.revision = revisions::latest(db)?;
        Ok(())
    }

    fn follow_crawled(&mut self, db: &Connection) -> Result<()> {
        let stored = store::crawled_ids(db)?;
        let gone: Vec<_> =
            self.crawled.extract_if(|id| stored.binary_search(id).is_err()).collect();
        gone.into_iter().for_each(|id| self.remove(Member::Crawled(id)));
        for id in stored {
            if !self.crawled.contains(&id)
                && let Some(page) = store::crawled_page(db, id)?
            {
                self.put(Member::Crawled(id), &page);
                self.crawled.insert(id);
            }
        }
        Ok(())
    }

    fn put(&mut self, member: Member, page: &Page) {
        let content = Some(Fingerprint::of(page));
        self.changes += 1;
        let Some(&slot) = self.slots.get(&member) else {
            self.slots.insert(member, self.corpus.push(page));
            return self.seats.push(Seat { member, content, embedded: None });
        };
        if std::mem::replace(&mut self.seats[slot.index()].content, content) == content {
            self.corpus.set_tags(slot, page);
        } else {
            self.corpus.replace(slot, page);
        }
    }

    fn remove(&mut self, member: Member) {
        if let Some(slot) = self.slot(member) {
            self.corpus.remove(slot);
            self.seats[slot.index()] = Seat { member, content: None, embedded: None };
            self.changes += 1;
        }
    }

    pub fn slot(&self, member: Member) -> Option<Slot> {
        self.slots.get(&member).copied().filter(|slot| self.seats[slot.index()].content.is_some())
    }

    pub fn member(&self, slot: Slot) -> Option<Member> {
        self.seats.get(slot.index()).map(|seat| seat.member)
    }

    pub fn crawled_count(&self) -> usize {
        self.crawled.len()
    }

    /// The pages that have no embedding, or one of an earlier text.
    pub fn unembedded(&self) -> Vec<Member> {
        let lacking = self.seats.iter().filter(|seat| seat.content != seat.embedded);
        lacking.map(|seat| seat.member).collect()
    }

    pub fn take_embeddings(&mut self, embeddings: Vec<(Member, Fingerprint, Embedding)>) {
        for (member, content, embedding) in embeddings {
            if let Some(slot) = self.slot(member) {
                self.corpus.set_page_embedding(slot, embedding);
                self.seats[slot.index()].embedded = Some(content);
                self.changes += 1;
            }
        }
    }

    pub fn is_due_to_adapt(&self) -> bool {
        let enough = FEWEST_CHANGES.max(self.corpus.tagged_count() / CHANGED_SHARE);
        self.changes_when_adapted.is_none_or(|then| self.changes - then >= enough)
    }

    pub fn moment(&self) -> Moment {
        Moment { mirror: self.identity, changes: self.changes }
    }

    /// Takes on a suggester that was adapted to the corpus as it was at `moment`.
    pub fn adopt(&mut self, suggester: Suggester, moment: Moment) {
        if moment.mirror == self.identity {
            self.suggester = suggester;
            self.changes_when_adapted = Some(moment.changes);
        }
    }
}
