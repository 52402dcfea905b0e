//! Where else the owner has rejected the candidate.

use super::Family;
use super::Signal::*;
use crate::corpus::around;
use crate::suggester::case::Case;
use crate::suggester::sheet::{Candidate, Sheet};

const PAGES_READ: usize = 64;

/// As if a page this alike, squared, had been given the tag. It keeps far-off rejections from counting.
const DOUBT: f32 = 0.15;

/// The highest log-odds that the owner's decisions on similar pages leave the candidate. Corpora
/// have no real rejections, so the trees alone heed them too little.
pub(in crate::suggester) fn ceiling(candidate: &Candidate) -> f32 {
    ((1.0 - candidate[RefusedNearby]) / candidate[RefusedNearby]).ln()
}

pub(super) struct Refusals;

impl Family for Refusals {
    fn measure(&self, case: &Case, sheet: &mut Sheet) {
        let tags = &case.corpus.tags;
        for candidate in &mut sheet.candidates {
            let spellings = tags.family(candidate.family).iter();
            let refused = spellings
                .flat_map(|&tag| around(&tags[tag].rejected_on, PAGES_READ, |&it| it < case.page));
            let (count, weight) = refused
                .filter(|&&page| page != case.page)
                .fold((0.0, 0.0), |(count, weight), &page| {
                    (count + 1.0, weight + case.likeness.of(page).powi(2))
                });
            if count > 0.0 {
                let given = candidate.used_tag().into_iter();
                let given =
                    given.flat_map(|tag| case.lessons.pages_with(tag, case.moment, PAGES_READ));
                let given: f32 = given.map(|page| case.likeness.of(page).powi(2)).sum();
                candidate[RefusedNearby] = weight / (weight + given + DOUBT);
                candidate[RefusalCount] = count;
                candidate[RefusedShare] =
                    count / (count + candidate.uses.min(PAGES_READ) as f32 + 1.0);
            }
        }
    }
}
