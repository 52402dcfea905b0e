//! Finding the pages whose TF-IDF vectors lie nearest to a page's.

use std::sync::OnceLock;

use super::{Corpus, PageId};
use crate::best::keep_best;
use crate::text::Term;

/// A search reads the rarest terms first, and stops after about this many postings.
const POSTINGS_READ: usize = 8000;

/// A page, and how like another it is, from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Similar {
    pub page: PageId,
    pub similarity: f32,
}

impl Corpus {
    /// The pages most like this one in words, address and folder, the most alike first.
    pub fn similar_pages(&self, page: PageId, limit: usize) -> Vec<Similar> {
        let mut entries = self.contents[page.index()].entries.to_vec();
        entries.sort_by_key(|entry| self.index[entry.term].page_count());
        let (mut sums, mut touched, mut read) = (vec![0.0; self.page_slots()], Vec::new(), 0);
        for entry in entries {
            if read > POSTINGS_READ {
                break;
            }
            let postings = &self.index[entry.term];
            read += postings.page_count();
            let weight = entry.weight() * self.rarity(entry.term).powi(2);
            for posting in postings.tagged.iter().chain(&postings.untagged) {
                if sums[posting.page.index()] == 0.0 && posting.page != page {
                    touched.push(posting.page);
                }
                sums[posting.page.index()] += weight * posting.weight;
            }
        }
        let cosine = |other: PageId| sums[other.index()] / (self.length(page) * self.length(other));
        let mut found =
            touched.into_iter().map(|page| Similar { page, similarity: cosine(page) }).collect();
        keep_best(&mut found, limit, |it: &Similar| {
            (it.similarity, self.contents[it.page.index()].stamp)
        });
        found
    }

    fn rarity(&self, term: Term) -> f32 {
        ((self.page_count + 1) as f32 / self.index[term].page_count() as f32).ln()
    }

    fn length(&self, page: PageId) -> f32 {
        let lengths = self.index.lengths.get_or_init(|| vec![OnceLock::new(); self.page_slots()]);
        *lengths[page.index()].get_or_init(|| {
            let entries = self.contents[page.index()].entries.iter();
            entries
                .map(|entry| (entry.weight() * self.rarity(entry.term)).powi(2))
                .sum::<f32>()
                .sqrt()
        })
    }
}
