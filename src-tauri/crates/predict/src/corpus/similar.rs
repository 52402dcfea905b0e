//! Finding the pages whose TF-IDF vectors lie nearest to a page's.

use super::{Analyzer, Corpus, Slot, norms};
use crate::best::keep_best;
use crate::text::Term;

/// A search reads the most telling terms first, and leaves out those that would take it past this
/// many postings of tagged pages, and of untagged ones. So its cost does not grow with the library.
const POSTINGS_READ: [[usize; 2]; Analyzer::ALL.len()] = [[4000, 2500], [3000, 0]];

/// A page, and how like another it is, from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Similar {
    pub page: Slot,
    pub similarity: f32,
}

/// How like one page the others are.
pub(crate) struct Likeness {
    cosines: Vec<f32>,
    /// The pages whose cosine is above zero.
    alike: Vec<Slot>,
}

impl Likeness {
    pub fn of(&self, page: Slot) -> f32 {
        self.cosines[page.index()]
    }

    /// The most alike of the pages that pass `keep`, best first.
    pub fn nearest(
        &self,
        corpus: &Corpus,
        limit: usize,
        keep: impl Fn(Slot) -> bool,
    ) -> Vec<Similar> {
        let all = self.alike.iter().map(|&page| Similar { page, similarity: self.of(page) });
        corpus.most_similar(all, limit, keep)
    }
}

impl Corpus {
    /// The pages most like this one in words, address and folder, the most alike first.
    pub fn similar_pages(&self, page: Slot, limit: usize) -> Vec<Similar> {
        self.likeness(page, Analyzer::Words).nearest(self, limit, |_| true)
    }

    pub(crate) fn likeness(&self, page: Slot, analyzer: Analyzer) -> Likeness {
        let mut terms = self.vector(page, analyzer).collect::<Vec<_>>();
        let own_length = norms::length(terms.iter().map(|&(_, weight)| weight));
        terms.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut cosines = vec![0.0; self.page_slots()];
        let mut allowance = POSTINGS_READ[analyzer as usize];
        // Written to at every posting and advanced only at a page's first, which spares a branch.
        let mut alike = vec![page; allowance.iter().sum::<usize>() + 1];
        let mut found = 0;
        cosines[page.index()] = 1.0;
        for (term, weight) in terms {
            let weight = weight * self.rarity(term);
            for (tagged, allowance) in [true, false].into_iter().zip(&mut allowance) {
                let count = self.index.posting_count(term, tagged);
                let Some(left) = allowance.checked_sub(count) else { continue };
                *allowance = left;
                for posting in self.index.postings(term, tagged) {
                    let sum = &mut cosines[posting.page().index()];
                    alike[found] = posting.page();
                    found += usize::from(*sum == 0.0);
                    *sum += weight * posting.weight();
                }
            }
        }
        cosines[page.index()] = 0.0;
        alike.truncate(found);
        let length = self.norms.lookup(self, analyzer);
        alike.iter().for_each(|&other| cosines[other.index()] /= own_length * length(other));
        Likeness { cosines, alike }
    }

    /// The page's TF-IDF vector, in the order of the terms.
    pub(crate) fn vector(
        &self,
        page: Slot,
        analyzer: Analyzer,
    ) -> impl Iterator<Item = (Term, f32)> {
        let entries = self.content(page).entries(analyzer).iter();
        entries.map(|entry| (entry.term(), entry.weight() * self.rarity(entry.term())))
    }

    /// The inverse document frequency, which is always above zero.
    pub(crate) fn rarity(&self, term: Term) -> f32 {
        self.norms.rarity(self.index.page_count(term), self.page_count)
    }

    /// The best `limit` of `all` that pass `keep`. Most are dismissed by one comparison.
    pub(crate) fn most_similar(
        &self,
        all: impl Iterator<Item = Similar>,
        limit: usize,
        keep: impl Fn(Slot) -> bool,
    ) -> Vec<Similar> {
        let (mut best, mut least) = (Vec::<Similar>::new(), f32::MIN);
        let trim = |best: &mut Vec<Similar>| {
            keep_best(best, limit, |it| (it.similarity, it.page.index() as u64));
            best.last().map_or(f32::MAX, |last| last.similarity)
        };
        for similar in all {
            if similar.similarity >= least && keep(similar.page) {
                best.push(similar);
                if best.len() / 3 > limit {
                    least = trim(&mut best);
                }
            }
        }
        trim(&mut best);
        best
    }
}
