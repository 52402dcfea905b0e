//! The inverted index: for each term, the pages that have it.

use std::sync::{Arc, OnceLock};

use bytemuck::{Pod, Zeroable};
use foldhash::HashMap;
use itertools::Itertools;
use smallvec::SmallVec;

use super::Slot;
use super::content::{Analyzer, Content, Counted};
use crate::storage::{Array, Column};
use crate::text::Term;

/// A page that has a term, with the term's weight there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Posting(Counted);

impl Posting {
    pub fn page(self) -> Slot {
        Slot::new(self.0.number())
    }

    pub fn weight(self) -> f32 {
        self.0.weight()
    }
}

/// Each term has two lists of postings, in the order of the pages: tagged pages are listed apart, so
/// that a few of them are found quickly among many.
#[derive(Debug, Clone, Default)]
pub(crate) struct Index {
    /// How many pages have each term.
    counts: Column<u32>,
    /// Where each list starts in `frozen`, and where the last one ends.
    starts: Array<u32>,
    frozen: Array<Posting>,
    edits: HashMap<u32, Arc<Edits>>,
}

// Only an index without edits is written.
crate::stored!(Index { counts, starts, frozen; edits });

/// How one list differs from its frozen part. Most lists that an edit touches are never read, so
/// the two are merged only on demand.
#[derive(Debug, Clone, Default)]
struct Edits {
    added: SmallVec<[Posting; 4]>,
    removed: SmallVec<[Posting; 4]>,
    merged: OnceLock<Arc<[Posting]>>,
}

fn list(term: Term, tagged: bool) -> usize {
    2 * term.index() + usize::from(tagged)
}

/// The page's postings, each with its list. Only tagged pages are ever sought by their letters.
fn postings(page: Slot, content: Content, tagged: bool) -> impl Iterator<Item = (usize, Posting)> {
    let entries = content.all_entries().filter(move |(it, _)| tagged || *it == Analyzer::Words);
    entries.map(move |(_, entry)| {
        (list(entry.term(), tagged), Posting(Counted::new(page.index(), entry.count())))
    })
}

impl Index {
    /// Indexes pages, each with whether it is tagged, all at once.
    pub fn of<'a>(
        pages: impl DoubleEndedIterator<Item = (Slot, Content<'a>, bool)> + Clone,
        term_count: usize,
    ) -> Self {
        let (mut counts, mut starts) = (vec![0; term_count], vec![0; 2 * term_count + 1]);
        for (page, content, tagged) in pages.clone() {
            content.all_entries().for_each(|(_, entry)| counts[entry.term().index()] += 1);
            postings(page, content, tagged).for_each(|(list, _)| starts[list] += 1);
        }
        // A counting sort: each list's end moves down to its start as the list fills.
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut frozen = vec![Posting::zeroed(); starts[2 * term_count] as usize];
        for (page, content, tagged) in pages.rev() {
            postings(page, content, tagged).for_each(|(list, posting)| {
                starts[list] -= 1;
                frozen[starts[list] as usize] = posting;
            });
        }
        Self {
            counts: counts.into(),
            starts: starts.into(),
            frozen: frozen.into(),
            edits: HashMap::default(),
        }
    }

    pub fn is_edited(&self) -> bool {
        !self.edits.is_empty()
    }

    pub fn add(&mut self, page: Slot, content: Content, tagged: bool) {
        for (_, entry) in content.all_entries() {
            self.counts.grow(entry.term().index() + 1);
            self.counts[entry.term().index()] += 1;
        }
        self.toggle(page, content, tagged, true);
    }

    pub fn remove(&mut self, page: Slot, content: Content, tagged: bool) {
        content.all_entries().for_each(|(_, entry)| self.counts[entry.term().index()] -= 1);
        self.toggle(page, content, tagged, false);
    }

    /// Moves the page to the lists of tagged pages, or out of them.
    pub fn set_tagged(&mut self, page: Slot, content: Content, tagged: bool) {
        self.toggle(page, content, !tagged, false);
        self.toggle(page, content, tagged, true);
    }

    fn toggle(&mut self, page: Slot, content: Content, tagged: bool, is_added: bool) {
        for (list, posting) in postings(page, content, tagged) {
            let Edits { added, removed, merged } =
                Arc::make_mut(self.edits.entry(list as u32).or_default());
            let (same, opposite) = if is_added { (added, removed) } else { (removed, added) };
            match opposite.binary_search(&posting) {
                Ok(at) => drop(opposite.remove(at)),
                Err(_) => same.insert(same.partition_point(|&it| it < posting), posting),
            }
            merged.take();
        }
    }

    #[inline]
    pub fn page_count(&self, term: Term) -> usize {
        self.counts.get(term.index()).map_or(0, |&count| count as usize)
    }

    pub fn tagged(&self, term: Term) -> &[Posting] {
        self.postings(term, true)
    }

    pub fn untagged(&self, term: Term) -> &[Posting] {
        self.postings(term, false)
    }

    /// The length of [`Index::postings`], without the cost of merging them.
    pub fn posting_count(&self, term: Term, tagged: bool) -> usize {
        let (frozen, edits) = self.parts(list(term, tagged));
        edits.map_or(frozen.len(), |it| frozen.len() + it.added.len() - it.removed.len())
    }

    pub fn postings(&self, term: Term, tagged: bool) -> &[Posting] {
        match self.parts(list(term, tagged)) {
            (frozen, None) => frozen,
            ([], Some(edits)) => &edits.added,
            (frozen, Some(Edits { added, removed, merged })) => merged.get_or_init(|| {
                let mut removed = removed.iter().peekable();
                let kept = frozen.iter().filter(|it| removed.next_if_eq(it).is_none());
                kept.merge(added).copied().collect()
            }),
        }
    }

    #[inline]
    fn parts(&self, list: usize) -> (&[Posting], Option<&Edits>) {
        let frozen = match self.starts.get(list..list + 2) {
            Some(&[start, end]) => &self.frozen[start as usize..end as usize],
            _ => &[],
        };
        (frozen, self.edits.get(&(list as u32)).map(|edits| &**edits))
    }
}
