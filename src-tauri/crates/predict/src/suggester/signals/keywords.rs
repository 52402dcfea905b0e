//! The keywords that authors gave the page, and the pages like it or linked to it.

use itertools::Itertools;

use super::Signal::*;
use super::{Family, Reason, links};
use crate::corpus::Place;
use crate::suggester::case::Case;
use crate::suggester::sheet::{Candidate, Sheet, Tally};
use crate::{PageId, TagId};

const SIMILAR_PAGES: usize = 15;
const PAGES_OF_A_HOST: usize = 16;

pub(super) struct Keywords;

impl Family for Keywords {
    fn propose(&self, case: &Case, sheet: &mut Sheet) {
        if !case.corpus.tags.has_keywords() {
            return;
        }
        let own = shares(case, sheet, [(case.page, 1.0)], 0.0);
        sheet.record(IsKeyword, own, 20);
        let has_keywords = |page| !case.corpus.keywords_of(page).is_empty();
        let similar = case.likeness.nearest(case.corpus, SIMILAR_PAGES, has_keywords);
        let votes =
            shares(case, sheet, similar.iter().map(|it| (it.page, it.similarity.powi(2))), 0.03);
        sheet.record(KeywordVotes, votes, 6);
        let linked = shares(case, sheet, links::neighbours(case), 0.1);
        sheet.record(LinkedKeywordShare, linked, 4);
        // A keyword that the whole site has says nothing of this page.
        let on_host =
            case.places(Place::Host).flat_map(|host| case.pages_with(host, PAGES_OF_A_HOST));
        let on_host = shares(case, sheet, on_host.map(|page| (page, 1.0)), 1.0);
        sheet.record(KeywordHostShare, on_host, 0);
        let teachers = case.teachers.iter().map(|it| it.page);
        let taken = teachers.flat_map(|page| {
            standing(case, sheet, page)
                .map(move |tag| (tag, if case.has(page, tag) { 1.0 } else { -1.0 }))
        });
        let taken = taken.collect_vec();
        let taken = sheet.sum(taken.into_iter());
        sheet.record(TakenWhenKeyword, taken, 0);
    }

    fn measure(&self, case: &Case, sheet: &mut Sheet) {
        let corpus = case.corpus;
        if corpus.tags.has_keywords() {
            let uses = |it: &Candidate| it.tag.map_or(0, |tag| corpus.tags[tag].keyword_uses);
            sheet.set_each(KeywordRate, |it| uses(it) as f32 / corpus.page_count() as f32);
            sheet.set_all(KeywordCount, corpus.keywords_of(case.page).len() as f32);
            sheet.set_all(KeywordTaking, case.habits.keyword_taking);
        }
    }

    fn reason(&self, _case: &Case, candidate: &Candidate) -> Option<Reason> {
        let reasons = [
            (IsKeyword, "One of the page’s own keywords"),
            (KeywordVotes, "A keyword of similar pages"),
            (LinkedKeywordShare, "A keyword of linked pages"),
        ];
        reasons
            .into_iter()
            .find(|&(signal, _)| candidate[signal] > 0.0)
            .map(|(_, text)| text.into())
    }
}

/// The page's keywords, each as the owner's tag where it is a spelling of one.
fn standing(case: &Case, sheet: &Sheet, page: PageId) -> impl Iterator<Item = TagId> {
    case.corpus.keywords_of(page).iter().map(|&keyword| sheet.standing_for(keyword)).unique()
}

/// As [`Sheet::shares`], among those of the pages that have keywords.
fn shares(
    case: &Case,
    sheet: &mut Sheet,
    pages: impl IntoIterator<Item = (PageId, f32)>,
    doubt: f32,
) -> Tally {
    let pages = pages
        .into_iter()
        .filter(|&(page, _)| !case.corpus.keywords_of(page).is_empty())
        .collect_vec();
    let total = doubt + pages.iter().map(|(_, weight)| weight).sum::<f32>();
    let amounts = pages.iter().flat_map(|&(page, weight)| {
        standing(case, sheet, page).map(move |tag| (tag, weight / total))
    });
    let amounts = amounts.collect_vec();
    sheet.sum(amounts.into_iter())
}
