//! The keywords that authors gave the page, and the pages like it or linked to it.

use itertools::Itertools;

use super::Signal::*;
use super::{Evidence, Family, Reason, links};
use crate::corpus::Place;
use crate::suggester::pool::{Candidate, Pool, Tally};
use crate::suggester::query::Query;
use crate::{Slot, TagId};

const SIMILAR_PAGES: usize = 15;
const PAGES_OF_A_HOST: usize = 16;

pub(super) struct Keywords;

impl Family for Keywords {
    fn propose(&self, query: &Query, pool: &mut Pool) {
        if !query.corpus.tags.has_keywords() {
            return;
        }
        let own = shares(query, pool, [(query.page, 1.0)], 0.0);
        pool.record(IsKeyword, own, 20);
        let has_keywords = |page| !query.corpus.keywords_of(page).is_empty();
        let similar = query.likeness.nearest(query.corpus, SIMILAR_PAGES, has_keywords);
        let votes =
            shares(query, pool, similar.iter().map(|it| (it.page, it.similarity.powi(2))), 0.03);
        pool.record(KeywordVotes, votes, 6);
        let linked = shares(query, pool, links::neighbours(query), 0.1);
        pool.record(LinkedKeywordShare, linked, 4);
        // A keyword that the whole site has says nothing of this page.
        let on_host =
            query.places(Place::Host).flat_map(|host| query.pages_with(host, PAGES_OF_A_HOST));
        let on_host = shares(query, pool, on_host.map(|page| (page, 1.0)), 1.0);
        pool.record(KeywordHostShare, on_host, 0);
        let voters = query.voters.iter().map(|it| it.page);
        let taken = voters.flat_map(|page| {
            standing(query, pool, page)
                .map(move |tag| (tag, if query.has(page, tag) { 1.0 } else { -1.0 }))
        });
        let taken = taken.collect_vec();
        let taken = pool.sum(taken.into_iter());
        pool.record(TakenWhenKeyword, taken, 0);
    }

    fn measure(&self, query: &Query, pool: &mut Pool) {
        let corpus = query.corpus;
        if corpus.tags.has_keywords() {
            let uses = |it: &Candidate| it.tag.map_or(0, |tag| corpus.tags[tag].keyword_uses);
            pool.set_each(KeywordRate, |it| uses(it) as f32 / corpus.page_count() as f32);
            pool.set_all(KeywordCount, corpus.keywords_of(query.page).len() as f32);
            pool.set_all(KeywordTaking, query.habits.keyword_taking);
        }
    }

    fn reason(&self, _query: &Query, candidate: &Candidate) -> Option<Reason> {
        let reasons = [
            (IsKeyword, Evidence::Page, "One of the page’s own keywords"),
            (KeywordVotes, Evidence::OtherPages, "A keyword of similar pages"),
            (LinkedKeywordShare, Evidence::OtherPages, "A keyword of linked pages"),
        ];
        reasons
            .into_iter()
            .find(|&(signal, ..)| candidate[signal] > 0.0)
            .map(|(_, evidence, text)| Reason::new(evidence, text))
    }
}

/// The page's keywords, each as the owner's tag where it is a spelling of one.
fn standing(query: &Query, pool: &Pool, page: Slot) -> impl Iterator<Item = TagId> {
    query.corpus.keywords_of(page).iter().map(|&keyword| pool.standing_for(keyword)).unique()
}

/// As [`Pool::shares`], among those of the pages that have keywords.
fn shares(
    query: &Query,
    pool: &mut Pool,
    pages: impl IntoIterator<Item = (Slot, f32)>,
    doubt: f32,
) -> Tally {
    let pages = pages
        .into_iter()
        .filter(|&(page, _)| !query.corpus.keywords_of(page).is_empty())
        .collect_vec();
    let total = doubt + pages.iter().map(|(_, weight)| weight).sum::<f32>();
    let amounts = pages.iter().flat_map(|&(page, weight)| {
        standing(query, pool, page).map(move |tag| (tag, weight / total))
    });
    let amounts = amounts.collect_vec();
    pool.sum(amounts.into_iter())
}
