//! The tags of pages with the same words.

use foldhash::HashMap;
use itertools::Itertools;

use super::Signal::*;
use super::{Family, Reason};
use crate::corpus::Analyzer;
use crate::suggester::pool::{Candidate, Pool};
use crate::suggester::query::Query;
use crate::suggester::ridge;
use crate::{Corpus, Slot};

/// How many similar pages a reason counts.
pub(super) const PAGES_NAMED: usize = 8;

/// How many of a tag's pages are compared with this one.
const PAGES_COMPARED: usize = 64;

const MONTH: f32 = 30.0 * 86_400.0;

pub(super) struct SimilarPages;

impl Family for SimilarPages {
    fn propose(&self, query: &Query, pool: &mut Pool) {
        let voters = || query.voters.iter().map(|it| (it.page, it.similarity));
        let votes = pool.shares(voters().map(|(page, it)| (page, it * it)), 0.01);
        pool.record(Votes, votes, 20);
        let close = pool.shares(voters().take(5).map(|(page, it)| (page, it.powi(4))), 1e-4);
        pool.record(CloseVotes, close, 5);
        let recent = voters().filter_map(|(page, it)| {
            let apart = query.content.added?.abs_diff(query.corpus.added(page)?) as f32;
            Some((page, it * it / (1.0 + apart / MONTH)))
        });
        let recent = pool.shares(recent, 0.003);
        pool.record(RecentVotes, recent, 5);

        let pages = voters().map(|(page, _)| page).collect_vec();
        let cosines = Cosines::among(query.corpus, query.page, &pages);
        let weights = ridge::weights(cosines.to_page(), 0.7, |a, b| cosines.between(a, b));
        let ridge = pool.votes(pages.into_iter().zip(weights));
        pool.record(RidgeVotes, ridge, 8);
    }

    fn measure(&self, query: &Query, pool: &mut Pool) {
        for candidate in &mut pool.candidates {
            let Some(tag) = candidate.used_tag() else { continue };
            let pages = query.taggings.pages_with(tag, query.moment, PAGES_COMPARED);
            let (sum, best) = pages
                .map(|page| query.likeness.of(page))
                .fold((0.0, 0.0), |(sum, best), it| (sum + it, it.max(best)));
            let nearest = query.voters.iter().find(|it| query.has(it.page, tag));
            candidate[NearestWithTag] = nearest.map_or(best, |it| it.similarity);
            let count = candidate.uses.min(PAGES_COMPARED) as f32;
            // Near the cosine to the tag's centroid, if its pages have a tenth in common.
            candidate[MeanLikeness] = sum / (count + 0.1 * count * (count - 1.0)).sqrt();
        }
        pool.set_relative(RelativeVotes, Votes);
        pool.set_relative(RelativeLikeness, MeanLikeness);
        pool.set_all(BestLikeness, query.voters.first().map_or(0.0, |it| it.similarity));
        pool.set_all(VoteWeight, query.voters.iter().map(|it| it.similarity.powi(2)).sum());
    }

    fn reason(&self, query: &Query, candidate: &Candidate) -> Option<Reason> {
        let pages = |limit| query.voters.iter().take(limit).map(|it| it.page);
        let count = |limit| {
            Reason::on_pages(query, candidate, pages(limit), ("a similar page", "similar pages"))
        };
        count(PAGES_NAMED).or_else(|| count(usize::MAX))
    }
}

/// The exact cosines between some pages, and between each of them and one more.
pub(super) struct Cosines {
    size: usize,
    products: Vec<f32>,
    inverse_lengths: Vec<f32>,
}

impl Cosines {
    pub fn among(corpus: &Corpus, page: Slot, others: &[Slot]) -> Self {
        /// One page's weight for a term, and the entry of the page before it with that term.
        struct Link {
            page: usize,
            weight: f32,
            before: Option<u32>,
        }
        let size = others.len() + 1;
        let pages = || {
            others.iter().chain([&page]).map(|&page| corpus.content(page).entries(Analyzer::Words))
        };
        let entry_count = pages().map(<[_]>::len).sum();
        let mut products = vec![0.0; size * size];
        let mut links: Vec<Link> = Vec::with_capacity(entry_count);
        let mut latest = HashMap::with_capacity_and_hasher(entry_count, Default::default());
        for (page, entries) in pages().enumerate() {
            let row = &mut products[page * size..][..size];
            for entry in entries {
                let weight = entry.weight() * corpus.rarity(entry.term());
                let mut next = Some(links.len() as u32);
                links.push(Link {
                    page,
                    weight,
                    before: latest.insert(entry.term(), links.len() as u32),
                });
                while let Some(link) = next.map(|at| &links[at as usize]) {
                    row[link.page] += weight * link.weight;
                    next = link.before;
                }
            }
        }
        let inverse_lengths =
            (0..size).map(|at| products[at * size + at].max(1e-9).sqrt().recip()).collect();
        Self { size, products, inverse_lengths }
    }

    /// `b` must not be above `a`.
    pub fn between(&self, a: usize, b: usize) -> f32 {
        self.products[a * self.size + b] * self.inverse_lengths[a] * self.inverse_lengths[b]
    }

    pub fn to_page(&self) -> Vec<f32> {
        (0..self.size - 1).map(|other| self.between(self.size - 1, other)).collect()
    }
}
