//! The library, the owner's habits, and how the candidate stands among the others.

use itertools::Itertools;

use super::Signal::*;
use super::{Evidence, Family, Reason};
use crate::corpus::Field;
use crate::suggester::pool::{Candidate, Pool};
use crate::suggester::query::Query;

/// How many of the commonest tags are candidates for every page.
const COMMONEST: usize = 6;

pub(super) struct Context;

impl Family for Context {
    fn propose(&self, query: &Query, pool: &mut Pool) {
        for &tag in query.taggings.tags.iter().take(pool.allowance(COMMONEST)) {
            pool.offer_tag(tag);
        }
    }

    fn measure(&self, query: &Query, pool: &mut Pool) {
        pool.set_each(Uses, |it| it.uses as f32);
        pool.set_each(Rate, |it| it.used_tag().map_or(0.0, |tag| query.taggings.rate(tag)));
        // Trees split at quantiles, and too few tags are this common for `Rate` to tell them apart.
        pool.set_each(Ubiquity, |it| (it[Rate] - 0.5).max(0.0));
        pool.set_each(Estimate, estimate);
        pool.set_relative(RelativeEstimate, Estimate);
        let tags = pool.candidates.iter().filter(|it| it.uses > 0);
        let estimates =
            tags.map(|it| it[Estimate]).sorted_unstable_by(|a, b| b.total_cmp(a)).collect_vec();
        pool.set_each(EstimateRank, |it| {
            estimates.partition_point(|&other| other > it[Estimate]) as f32
        });
        let habits = query.habits;
        let settings = [
            (EstimateTotal, estimates.iter().map(|it| it * it).sum::<f32>() / habits.tags_a_page),
            (TaggedPages, query.taggings.timeline.len() as f32),
            (AllPages, query.corpus.page_count() as f32),
            (TagsAPage, habits.tags_a_page),
            (Coining, habits.coining),
            (Quoting, habits.quoting),
            (TitleTaking, habits.title_taking),
            (Phrasing, habits.phrasing),
            (Pluralising, habits.pluralising),
            (IsOwnSite, query.is_of_own_site().into()),
            (PageLength, query.content.prose().len() as f32),
            (TitleLength, query.content.field(Field::Title).len() as f32),
        ];
        settings.into_iter().for_each(|(signal, value)| pool.set_all(signal, value));
    }

    fn reason(&self, query: &Query, candidate: &Candidate) -> Option<Reason> {
        let text = match candidate.uses {
            0 => return None,
            1 => "You have used it once".to_owned(),
            uses => format!("On {uses} of your {} tagged pages", query.taggings.timeline.len()),
        };
        Some(Reason::new(Evidence::OtherPages, text))
    }
}

/// A first guess at the candidate's chance, from a few strong signals that need no embeddings.
pub(super) fn estimate(candidate: &Candidate) -> f32 {
    let chances = [
        0.5 * (candidate[Votes] + candidate[RidgeVotes].clamp(0.0, 1.0)),
        0.9 * candidate[TakenWhenProminent],
        0.4 * candidate[BestWord].powi(2),
        0.3 * candidate[LetterVotes],
        0.3 * candidate[SessionShare],
    ];
    1.0 - chances.iter().map(|chance| 1.0 - chance).product::<f32>()
}
