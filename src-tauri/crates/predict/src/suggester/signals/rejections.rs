//! Where else the owner has rejected the candidate.

use super::Family;
use super::Signal::*;
use crate::corpus::around;
use crate::suggester::pool::{Candidate, Pool};
use crate::suggester::query::Query;

const PAGES_READ: usize = 64;

/// As if a page this alike, squared, had been given the tag. It keeps far-off rejections from counting.
const DOUBT: f32 = 0.15;

/// The highest log-odds that the owner's decisions on similar pages leave the candidate. Corpora
/// have no real rejections, so the trees alone heed them too little.
pub(in crate::suggester) fn ceiling(candidate: &Candidate) -> f32 {
    ((1.0 - candidate[RejectedNearby]) / candidate[RejectedNearby]).ln()
}

pub(super) struct Rejections;

impl Family for Rejections {
    fn measure(&self, query: &Query, pool: &mut Pool) {
        let tags = &query.corpus.tags;
        for candidate in &mut pool.candidates {
            let spellings = tags.family(candidate.family).iter();
            let rejected = spellings
                .flat_map(|&tag| around(tags.rejected_on(tag), PAGES_READ, |&it| it < query.page));
            let (count, weight) = rejected
                .filter(|&&page| page != query.page)
                .fold((0.0, 0.0), |(count, weight), &page| {
                    (count + 1.0, weight + query.likeness.of(page).powi(2))
                });
            if count > 0.0 {
                let given = candidate.used_tag().into_iter();
                let given =
                    given.flat_map(|tag| query.taggings.pages_with(tag, query.moment, PAGES_READ));
                let given: f32 = given.map(|page| query.likeness.of(page).powi(2)).sum();
                candidate[RejectedNearby] = weight / (weight + given + DOUBT);
                candidate[RejectionCount] = count;
                candidate[RejectedShare] =
                    count / (count + candidate.uses.min(PAGES_READ) as f32 + 1.0);
            }
        }
    }
}
