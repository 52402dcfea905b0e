//! The tags of linked pages, and of pages that link to the same addresses.

use super::Signal::*;
use super::{Evidence, Family, Reason};
use crate::Slot;
use crate::corpus::around;
use crate::suggester::pool::{Candidate, Pool};
use crate::suggester::query::Query;

const NEIGHBOURS_READ: usize = 60;
const LINKS_READ: usize = 60;
const PAGES_OF_A_LINK: usize = 20;

pub(super) struct Links;

impl Family for Links {
    fn propose(&self, query: &Query, pool: &mut Pool) {
        let shares = pool.shares(neighbours(query).filter(|&(page, _)| query.is_voter(page)), 0.1);
        pool.record(LinkShare, shares, 5);
        let citing =
            query.corpus.graph.sharing_links(query.page).take(LINKS_READ).flat_map(|pages| {
                let read = around(pages, PAGES_OF_A_LINK, |&page| page < query.page);
                let weight = 1.0 / (read.len() as f32 * (pages.len() as f32).sqrt());
                read.iter().filter(|&&page| query.is_voter(page)).map(move |&page| (page, weight))
            });
        let shares = pool.shares(citing, 0.1);
        pool.record(CitationShare, shares, 5);
    }

    fn measure(&self, query: &Query, pool: &mut Pool) {
        pool.set_all(LinkedPages, voters(query).count() as f32);
    }

    fn reason(&self, query: &Query, candidate: &Candidate) -> Option<Reason> {
        let cited = || {
            (candidate[CitationShare] >= 0.2)
                .then(|| Reason::new(Evidence::OtherPages, "On pages with the same links"))
        };
        Reason::on_pages(query, candidate, voters(query), ("a linked page", "linked pages"))
            .or_else(cited)
    }
}

/// The linked pages, those that are also alike counting for more.
pub(super) fn neighbours(query: &Query) -> impl Iterator<Item = (Slot, f32)> {
    let pages = query.corpus.neighbours(query.page);
    let read = around(&pages, NEIGHBOURS_READ, |&page| page < query.page).to_vec();
    read.into_iter().map(|page| (page, 0.05 + query.likeness.of(page)))
}

fn voters(query: &Query) -> impl Iterator<Item = Slot> {
    neighbours(query).map(|(page, _)| page).filter(|&page| query.is_voter(page))
}
