//! The tags of pages whose title and address have the same runs of letters.

use super::Signal::*;
use super::{Evidence, Family, Reason};
use crate::corpus::Analyzer;
use crate::suggester::pool::{Candidate, Pool};
use crate::suggester::query::Query;

pub(super) struct SimilarHeadings;

impl Family for SimilarHeadings {
    fn propose(&self, query: &Query, pool: &mut Pool) {
        let likeness = query.corpus.likeness(query.page, Analyzer::Letters);
        let nearest = likeness.nearest(query.corpus, 20, |page| query.is_voter(page));
        let votes = pool.shares(nearest.iter().map(|it| (it.page, it.similarity.powi(2))), 0.02);
        pool.record(LetterVotes, votes, 8);
        let close = pool.votes(nearest.iter().take(3).map(|it| (it.page, it.similarity.powi(2))));
        pool.record(LetterNearest, close, 0);
    }

    fn reason(&self, _query: &Query, candidate: &Candidate) -> Option<Reason> {
        (candidate[LetterVotes] >= 0.1)
            .then(|| Reason::new(Evidence::OtherPages, "On pages with similar titles"))
    }
}
