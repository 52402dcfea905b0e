//! The tags of pages whose title and address have the same runs of letters.

use super::Signal::*;
use super::{Family, Reason};
use crate::corpus::View;
use crate::suggester::case::Case;
use crate::suggester::sheet::{Candidate, Sheet};

pub(super) struct SimilarHeadings;

impl Family for SimilarHeadings {
    fn propose(&self, case: &Case, sheet: &mut Sheet) {
        let likeness = case.corpus.likeness(case.page, View::Letters);
        let nearest = likeness.nearest(case.corpus, 20, |page| case.is_teacher(page));
        let votes = sheet.shares(nearest.iter().map(|it| (it.page, it.similarity.powi(2))), 0.02);
        sheet.record(LetterVotes, votes, 8);
        let close = sheet.votes(nearest.iter().take(3).map(|it| (it.page, it.similarity.powi(2))));
        sheet.record(LetterNearest, close, 0);
    }

    fn reason(&self, _case: &Case, candidate: &Candidate) -> Option<Reason> {
        (candidate[LetterVotes] >= 0.1).then(|| "On pages with a similar title or address".into())
    }
}
