//! The tags of linked pages, and of pages that link to the same addresses.

use super::Signal::*;
use super::{Family, Reason};
use crate::PageId;
use crate::corpus::around;
use crate::suggester::case::Case;
use crate::suggester::sheet::{Candidate, Sheet};

const NEIGHBOURS_READ: usize = 60;
const LINKS_READ: usize = 60;
const PAGES_OF_A_LINK: usize = 20;

pub(super) struct Links;

impl Family for Links {
    fn propose(&self, case: &Case, sheet: &mut Sheet) {
        let shares = sheet.shares(neighbours(case).filter(|&(page, _)| case.is_teacher(page)), 0.1);
        sheet.record(LinkShare, shares, 5);
        let citing =
            case.corpus.graph.sharing_links(case.page).take(LINKS_READ).flat_map(|pages| {
                let read = around(pages, PAGES_OF_A_LINK, |&page| page < case.page);
                let weight = 1.0 / (read.len() as f32 * (pages.len() as f32).sqrt());
                read.iter().filter(|&&page| case.is_teacher(page)).map(move |&page| (page, weight))
            });
        let shares = sheet.shares(citing, 0.1);
        sheet.record(CitationShare, shares, 5);
    }

    fn measure(&self, case: &Case, sheet: &mut Sheet) {
        sheet.set_all(LinkedPages, teachers(case).count() as f32);
    }

    fn reason(&self, case: &Case, candidate: &Candidate) -> Option<Reason> {
        let cited =
            || (candidate[CitationShare] >= 0.2).then(|| "On pages with the same links".into());
        Reason::on_pages(case, candidate, teachers(case), ("a linked page", "linked pages"))
            .or_else(cited)
    }
}

/// The linked pages, those that are also alike counting for more.
pub(super) fn neighbours(case: &Case) -> impl Iterator<Item = (PageId, f32)> {
    let pages = case.corpus.neighbours(case.page);
    let read = around(&pages, NEIGHBOURS_READ, |&page| page < case.page).to_vec();
    read.into_iter().map(|page| (page, 0.05 + case.likeness.of(page)))
}

fn teachers(case: &Case) -> impl Iterator<Item = PageId> {
    neighbours(case).map(|(page, _)| page).filter(|&page| case.is_teacher(page))
}
