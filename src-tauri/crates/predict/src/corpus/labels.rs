//! The tags of each page, by how they stand to it.

use smallvec::SmallVec;

use super::{Slot, TagId};
use crate::storage::Lists;

/// The tags of one page, each list in the order of their stamps.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Labels<'a> {
    /// Chosen by the owner, for a page that is fully tagged: any tag that it lacks was not wanted.
    pub judged: &'a [TagId],
    /// Chosen by the owner, for a page that may still lack others.
    pub partial: &'a [TagId],
    /// Accepted in bulk or given by a rule: the page has them, but they teach nothing.
    pub automatic: &'a [TagId],
    pub rejected: &'a [TagId],
    pub keywords: &'a [TagId],
    /// The spellings in which the page has its tags, and its keywords.
    pub(super) spellings: [&'a [u32]; 2],
}

/// The [`Labels`] of a page before they are stored.
#[derive(Default)]
pub(super) struct NewLabels {
    pub judged: SmallVec<[TagId; 8]>,
    pub partial: SmallVec<[TagId; 8]>,
    pub automatic: SmallVec<[TagId; 8]>,
    pub rejected: SmallVec<[TagId; 8]>,
    pub keywords: SmallVec<[TagId; 8]>,
    pub spellings: [SmallVec<[u32; 8]>; 2],
}

#[derive(Debug, Clone, Default)]
pub(super) struct PageLabels {
    pub judged: Lists<TagId>,
    pub partial: Lists<TagId>,
    automatic: Lists<TagId>,
    rejected: Lists<TagId>,
    pub keywords: Lists<TagId>,
    tag_spellings: Lists<u32>,
    keyword_spellings: Lists<u32>,
}

crate::stored!(PageLabels {
    judged,
    partial,
    automatic,
    rejected,
    keywords,
    tag_spellings,
    keyword_spellings
});

impl PageLabels {
    pub fn get(&self, page: Slot) -> Labels<'_> {
        let at = page.index();
        Labels {
            judged: &self.judged[at],
            partial: &self.partial[at],
            automatic: &self.automatic[at],
            rejected: &self.rejected[at],
            keywords: &self.keywords[at],
            spellings: [&self.tag_spellings[at], &self.keyword_spellings[at]],
        }
    }

    pub fn set(&mut self, page: Slot, labels: &NewLabels) {
        let at = page.index();
        self.judged.set(at, &labels.judged);
        self.partial.set(at, &labels.partial);
        self.automatic.set(at, &labels.automatic);
        self.rejected.set(at, &labels.rejected);
        self.keywords.set(at, &labels.keywords);
        self.tag_spellings.set(at, &labels.spellings[0]);
        self.keyword_spellings.set(at, &labels.spellings[1]);
    }
}
