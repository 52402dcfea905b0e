//! The inverted index: for each term, the pages that have it.

use std::sync::OnceLock;

use smallvec::SmallVec;

use super::PageId;
use super::content::Content;
use crate::text::Term;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Posting {
    pub page: PageId,
    pub weight: f32,
}

/// Tagged pages are listed apart, so that a few of them are found quickly among many.
#[derive(Debug, Clone, Default)]
pub(crate) struct Postings {
    pub tagged: SmallVec<[Posting; 1]>,
    pub untagged: SmallVec<[Posting; 1]>,
}

impl Postings {
    pub fn page_count(&self) -> usize {
        self.tagged.len() + self.untagged.len()
    }

    fn list(&mut self, tagged: bool) -> &mut SmallVec<[Posting; 1]> {
        if tagged { &mut self.tagged } else { &mut self.untagged }
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Index {
    terms: Vec<Postings>,
    /// The length of each page's TF-IDF vector.
    pub lengths: OnceLock<Vec<OnceLock<f32>>>,
}

impl Index {
    pub fn add(&mut self, page: PageId, content: &Content, tagged: bool) {
        self.lengths.take();
        for entry in &content.entries {
            if self.terms.len() <= entry.term.index() {
                self.terms.resize_with(entry.term.index() + 1, Postings::default);
            }
            let list = self.terms[entry.term.index()].list(tagged);
            let at = list.partition_point(|posting| posting.page < page);
            list.insert(at, Posting { page, weight: entry.weight() });
        }
    }

    pub fn remove(&mut self, page: PageId, content: &Content, tagged: bool) {
        self.lengths.take();
        for entry in &content.entries {
            let list = self.terms[entry.term.index()].list(tagged);
            if let Ok(at) = list.binary_search_by_key(&page, |posting| posting.page) {
                list.remove(at);
            }
        }
    }
}

impl std::ops::Index<Term> for Index {
    type Output = Postings;

    fn index(&self, term: Term) -> &Postings {
        &self.terms[term.index()]
    }
}
