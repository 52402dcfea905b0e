//! The tags of partly tagged pages, such as review by tag leaves.
//!
//! Such a page says that a tag was wanted, and nothing of the tags that it lacks. So no other family
//! reads it, and giving one tag to some pages changes no other tag's signals.

use itertools::Itertools;

use super::Signal::*;
use super::{Family, Reason};
use crate::corpus::{around, spread};
use crate::suggester::pool::{Candidate, Pool};
use crate::suggester::query::Query;
use crate::{Similar, Slot, TagId};

/// How many of a tag's pages are compared with this one.
const PAGES_COMPARED: usize = 48;

/// How many pages that name a tag are read to see whether they were given it.
const PAGES_READ: usize = 64;

pub(super) struct PartlyTagged;

impl Family for PartlyTagged {
    fn propose(&self, query: &Query, pool: &mut Pool) {
        let by_meaning = &query.semantics.peers;
        for (signal, peers) in [(PartialVotes, &query.peers), (PartialMeaningVotes, by_meaning)] {
            let weight = |it: &Similar| it.similarity.max(0.0).powi(2);
            let total = 0.02 + peers.iter().map(weight).sum::<f32>();
            let votes = peers.iter().flat_map(|it| {
                let tags = query.corpus.partial_tags_of(it.page).iter();
                tags.map(move |&tag| (tag, weight(it) / total))
            });
            let votes = pool.sum(votes);
            pool.record(signal, votes, 6);
        }
    }

    fn measure(&self, query: &Query, pool: &mut Pool) {
        let corpus = query.corpus;
        for candidate in &mut pool.candidates {
            let Some(tag) = candidate.tag else { continue };
            let all @ [_, ..] = corpus.partly_tagged_with(tag) else { continue };
            candidate[PartialUses] = all.len() as f32;
            candidate[PartialRate] = all.len() as f32 / corpus.page_count() as f32;
            let nearby = around(all, PAGES_COMPARED, |&page| page < query.page);
            candidate[PartialNearest] =
                nearby.iter().map(|&page| query.likeness.of(page)).fold(0.0, f32::max);
            let apart = nearby.iter().map(|page| page.index().abs_diff(query.page.index())).min();
            candidate[PartialRecency] = 1.0 / apart.unwrap_or(0).max(1) as f32;
            let pages = spread(all, PAGES_COMPARED).filter_map(|&it| corpus.page_embedding(it));
            let cosines = pages.map(|it| it.cosine(&query.semantics.centred)).collect_vec();
            candidate[PartialMeanCosine] = cosines.iter().sum::<f32>() / (cosines.len() + 1) as f32;
            candidate[PartialBestCosine] = cosines.into_iter().fold(0.0, f32::max);
            let naming = candidate.term.map(|term| query.pages_with(term, PAGES_READ));
            let naming = naming.filter(|_| candidate[Prominence] > 0.0).unwrap_or_default();
            let given = naming.iter().filter(|&&page| has(query, page, tag)).count();
            candidate[PartialWhenNamed] = given as f32 / (naming.len() + 1) as f32;
        }
    }

    fn reason(&self, query: &Query, candidate: &Candidate) -> Option<Reason> {
        let tag = candidate.tag?;
        let peers = query.peers.iter().chain(&query.semantics.peers);
        let pages = peers.map(|it| it.page).unique().filter(|&page| has(query, page, tag));
        let pages = pages.collect_vec();
        let text = match pages.len() {
            0 => return None,
            1 => "On a similar page".to_owned(),
            count => format!("On {count} similar pages"),
        };
        Some(Reason::of_pages(text, pages))
    }
}

fn has(query: &Query, page: Slot, tag: TagId) -> bool {
    query.corpus.partial_tags_of(page).contains(&tag) || query.has(page, tag)
}
