//! The library as a [`Corpus`], and what it takes to keep the two alike.

use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use foldhash::quality::FixedState;
use itertools::Itertools;
use rusqlite::Connection;
use tagloom_page::Page;
use tagloom_predict::corpus::Builder;
use tagloom_predict::storage::{Column, Table};
use tagloom_predict::{Corpus, Embedding, Slot, stored};

use super::store::{self, Revision};
use crate::library::revisions;
use crate::pages::{self, Detail};
use crate::{PageId, Progress, Result, tagging};

/// Following changes to more pages than this, and to over half of all, is slower than starting afresh.
const MANY_PAGES: usize = 1000;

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

    fn key(self) -> u64 {
        match self {
            Self::Bookmark(id) => (id << 1).cast_unsigned(),
            Self::Crawled(id) => (id << 1 | 1).cast_unsigned(),
        }
    }

    fn of(key: u64) -> Self {
        let id = key.cast_signed() >> 1;
        if key & 1 == 0 { Self::Bookmark(id) } else { Self::Crawled(id) }
    }
}

/// What is known of the page in one slot.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Row {
    member: u64,
    /// Of the page as it was last read; none while it is out of the corpus.
    content: Fingerprint,
    embedded: Fingerprint,
}

/// Stands for all of a page but its tags, so that a decision need not index the page again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    const NONE: Self = Self(0);

    pub fn of(page: &Page) -> Self {
        let words = (&page.title, &page.description, &page.text, &page.notes, &page.highlights);
        let addresses = (&page.url, &page.former_urls, &page.moved_to, &page.links);
        let rest = (&page.folders, page.added, &page.language, &page.keywords);
        Self(digest((words, addresses, rest)) | 1)
    }
}

pub(super) fn digest(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// What was written to the library since the mirror last followed it.
pub(super) enum Missed {
    Nothing,
    /// These touched the listed pages, and perhaps the vocabulary or the crawled pages.
    Writes(Vec<PageId>),
    TooMuch,
}

#[derive(Clone, Default)]
pub(super) struct Mirror {
    pub corpus: Corpus,
    /// Tells this mirror, saved or not, from one that was built afresh.
    pub identity: u64,
    pub revision: Revision,
    /// How often a page has been read, removed or embedded.
    pub changes: usize,
    slots: Table,
    rows: Column<Row>,
    /// A digest of the aliases and of the tags never to suggest.
    vocabulary: u64,
    /// The ids of the crawled pages in order, once they have been looked up.
    crawled: Option<Arc<[i64]>>,
}

stored!(Mirror { identity, revision, changes, slots, rows, vocabulary, corpus; crawled });

impl Mirror {
    pub fn build(db: &Connection, progress: &Progress) -> Result<Self> {
        let (mut mirror, mut corpus) = (Self::default(), Builder::default());
        let (bookmarks, crawled) = (pages::store::live_ids(db)?, store::crawled_ids(db)?);
        let mut push = |member, page: &Page| {
            mirror.add_row(member, page);
            report(progress, corpus.push(page).index(), bookmarks.len() + crawled.len())
        };
        pages::store::for_each(db, &bookmarks, Detail::Full, |saved| {
            push(Member::Bookmark(saved.id), &saved.page)
        })?;
        for &id in &crawled {
            store::crawled_page(db, id)?.map_or(Ok(()), |page| push(Member::Crawled(id), &page))?;
        }
        (mirror.corpus, mirror.identity) = (corpus.finish(), fastrand::u64(..));
        mirror.follow(db, &[], progress)?;
        Ok(mirror)
    }

    pub fn missed_in(&self, db: &Connection) -> Result<Missed> {
        if !self.revision.is_of(db)? {
            return Ok(Missed::TooMuch);
        }
        if revisions::latest(db)? == self.revision.number {
            return Ok(Missed::Nothing);
        }
        let most = MANY_PAGES.max(self.corpus.page_count() / 2);
        let empty_slots = self.corpus.page_slots() - self.corpus.page_count();
        let touched = revisions::touched_since(db, self.revision.number)?;
        let touched = touched.filter(|pages| pages.len().max(empty_slots) <= most);
        Ok(touched.map_or(Missed::TooMuch, Missed::Writes))
    }

    /// Reads the `touched` pages, which are in order of id, again. If it is cancelled, the next call makes up for it.
    pub fn follow(
        &mut self,
        db: &Connection,
        touched: &[PageId],
        progress: &Progress,
    ) -> Result<()> {
        let vocabulary = tagging::store::vocabulary(db)?;
        let aliases = vocabulary.aliases.iter().map(|it| (&it.alias, &it.tag)).collect_vec();
        let digest = digest((aliases, &vocabulary.never_suggest));
        if std::mem::replace(&mut self.vocabulary, digest) != digest {
            self.corpus.set_vocabulary(&vocabulary);
        }
        let mut live = Vec::with_capacity(touched.len());
        pages::store::for_each(db, touched, Detail::Full, |saved| {
            report(progress, live.len(), touched.len())?;
            if !saved.trashed {
                self.put(Member::Bookmark(saved.id), &saved.page);
                live.push(saved.id);
            }
            Ok(())
        })?;
        let gone = touched.iter().filter(|id| live.binary_search(id).is_err());
        gone.for_each(|&id| self.remove(Member::Bookmark(id)));
        self.follow_crawled(db)?;
        self.revision = Revision::latest(db)?;
        Ok(())
    }

    fn follow_crawled(&mut self, db: &Connection) -> Result<()> {
        let known = self.crawled.take().unwrap_or_else(|| self.crawled_ids().sorted().collect());
        let stored = store::crawled_ids(db)?;
        let gone = known.iter().filter(|id| stored.binary_search(id).is_err());
        gone.for_each(|&id| self.remove(Member::Crawled(id)));
        for &id in stored.iter().filter(|id| known.binary_search(id).is_err()) {
            if let Some(page) = store::crawled_page(db, id)? {
                self.put(Member::Crawled(id), &page);
            }
        }
        self.crawled = Some(stored.into());
        Ok(())
    }

    fn crawled_ids(&self) -> impl Iterator<Item = i64> {
        let present = self.rows.iter().filter(|row| row.content != Fingerprint::NONE);
        present.filter_map(|row| match Member::of(row.member) {
            Member::Crawled(id) => Some(id),
            Member::Bookmark(_) => None,
        })
    }

    fn add_row(&mut self, member: Member, page: &Page) {
        let (member, content) = (member.key(), Fingerprint::of(page));
        self.slots.number(member);
        self.rows.push(Row { member, content, embedded: Fingerprint::NONE });
    }

    fn put(&mut self, member: Member, page: &Page) {
        self.changes += 1;
        let Some(at) = self.slots.get(member.key()) else {
            self.corpus.push(page);
            return self.add_row(member, page);
        };
        let (slot, content) = (Slot::new(at as usize), Fingerprint::of(page));
        if std::mem::replace(&mut self.rows[slot.index()].content, content) == content {
            self.corpus.set_tags(slot, page);
        } else {
            self.corpus.replace(slot, page);
        }
    }

    fn remove(&mut self, member: Member) {
        if let Some(slot) = self.slot(member) {
            self.corpus.remove(slot);
            self.rows[slot.index()] = Row { member: member.key(), ..Row::zeroed() };
            self.changes += 1;
        }
    }

    pub fn slot(&self, member: Member) -> Option<Slot> {
        let at = self.slots.get(member.key())? as usize;
        (self.rows[at].content != Fingerprint::NONE).then(|| Slot::new(at))
    }

    pub fn member(&self, slot: Slot) -> Option<Member> {
        self.rows.get(slot.index()).map(|row| Member::of(row.member))
    }

    pub fn crawled_count(&self) -> usize {
        self.crawled.as_ref().map_or_else(|| self.crawled_ids().count(), |ids| ids.len())
    }

    /// The pages that have no embedding, or one of an earlier text.
    pub fn unembedded(&self) -> Vec<Member> {
        let lacking = self.rows.iter().filter(|row| row.content != row.embedded);
        lacking.map(|row| Member::of(row.member)).collect()
    }

    pub fn take_embeddings(&mut self, embeddings: Vec<(Member, Fingerprint, Embedding)>) {
        for (member, content, embedding) in embeddings {
            if let Some(slot) = self.slot(member) {
                self.corpus.set_page_embedding(slot, embedding);
                self.rows[slot.index()].embedded = content;
                self.changes += 1;
            }
        }
    }
}

fn report(progress: &Progress, done: usize, total: usize) -> Result<()> {
    if done % 512 != 511 {
        return Ok(());
    }
    progress.report("Reading the library", done as u64, total as u64)
}
