//! The inverted index: for each term, the pages that have it.

use std::sync::OnceLock;

use smallvec::SmallVec;

use super::PageId;
use super::content::{Content, View};
use crate::text::Term;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Posting {
    pub page: PageId,
    pub weight: f32,
}

/// Tagged pages are listed apart, so that a few of them are found quickly among many.
#[derive(Debug, Clone, Default)]
struct Postings {
    tagged: SmallVec<[Posting; 1]>,
    untagged: SmallVec<[Posting; 1]>,
}

impl Postings {
    fn list(&mut self, tagged: bool) -> &mut SmallVec<[Posting; 1]> {
        if tagged { &mut self.tagged } else { &mut self.untagged }
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Index {
    terms: Vec<Postings>,
    /// The pages in each of `terms`, where a pass over many terms finds them close together.
    counts: Vec<u32>,
    /// The length of each page's TF-IDF vector, in each [`View`].
    pub lengths: [OnceLock<Vec<OnceLock<f32>>>; View::ALL.len()],
}

impl Index {
    pub fn add(&mut self, page: PageId, content: &Content, tagged: bool) {
        for entry in content.all_entries() {
            if self.terms.len() <= entry.term.index() {
                self.terms.resize_with(entry.term.index() + 1, Postings::default);
                self.counts.resize(self.terms.len(), 0);
            }
            self.counts[entry.term.index()] += 1;
            let list = self.terms[entry.term.index()].list(tagged);
            let is_last = list.last().is_none_or(|last| last.page < page);
            let at = if is_last { list.len() } else { list.partition_point(|it| it.page < page) };
            list.insert(at, Posting { page, weight: entry.weight() });
        }
    }

    pub fn remove(&mut self, page: PageId, content: &Content, tagged: bool) {
        for entry in content.all_entries() {
            let list = self.terms[entry.term.index()].list(tagged);
            if let Ok(at) = list.binary_search_by_key(&page, |posting| posting.page) {
                list.remove(at);
                self.counts[entry.term.index()] -= 1;
            }
        }
    }

    /// Any page that comes or goes changes the rarity of terms, and so every length.
    pub fn forget_lengths(&mut self) {
        self.lengths = Default::default();
    }

    pub fn page_count(&self, term: Term) -> usize {
        self.counts.get(term.index()).map_or(0, |&count| count as usize)
    }

    pub fn tagged(&self, term: Term) -> &[Posting] {
        self.terms.get(term.index()).map_or(&[], |postings| &postings.tagged)
    }

    pub fn untagged(&self, term: Term) -> &[Posting] {
        self.terms.get(term.index()).map_or(&[], |postings| &postings.untagged)
    }
}
