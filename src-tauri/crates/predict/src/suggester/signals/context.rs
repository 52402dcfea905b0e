//! The library, the owner's habits, and how the candidate stands among the others.

use itertools::Itertools;

use super::Signal::*;
use super::{Family, Reason};
use crate::corpus::Field;
use crate::suggester::case::Case;
use crate::suggester::sheet::{Candidate, Sheet};

/// How many of the commonest tags are candidates for every page.
const COMMONEST: usize = 6;

pub(super) struct Context;

impl Family for Context {
    fn propose(&self, case: &Case, sheet: &mut Sheet) {
        for &tag in case.lessons.tags.iter().take(sheet.allowance(COMMONEST)) {
            sheet.offer_tag(tag);
        }
    }

    fn measure(&self, case: &Case, sheet: &mut Sheet) {
        sheet.set_each(Uses, |it| it.uses as f32);
        sheet.set_each(Rate, |it| it.used_tag().map_or(0.0, |tag| case.lessons.rate(tag)));
        // Trees split at quantiles, and too few tags are this common for `Rate` to tell them apart.
        sheet.set_each(Ubiquity, |it| (it[Rate] - 0.5).max(0.0));
        sheet.set_each(Hunch, hunch);
        sheet.set_relative(RelativeHunch, Hunch);
        let tags = sheet.candidates.iter().filter(|it| it.uses > 0);
        let hunches =
            tags.map(|it| it[Hunch]).sorted_unstable_by(|a, b| b.total_cmp(a)).collect_vec();
        sheet.set_each(HunchRank, |it| hunches.partition_point(|&other| other > it[Hunch]) as f32);
        let habits = case.habits;
        let settings = [
            (HunchTotal, hunches.iter().map(|it| it * it).sum::<f32>() / habits.tags_a_page),
            (TaggedPages, case.lessons.timeline.len() as f32),
            (AllPages, case.corpus.page_count() as f32),
            (TagsAPage, habits.tags_a_page),
            (Coining, habits.coining),
            (Quoting, habits.quoting),
            (TitleTaking, habits.title_taking),
            (Phrasing, habits.phrasing),
            (Pluralising, habits.pluralising),
            (PageLength, case.content.prose().len() as f32),
            (TitleLength, case.content.field(Field::Title).len() as f32),
        ];
        settings.into_iter().for_each(|(signal, value)| sheet.set_all(signal, value));
    }

    fn reason(&self, case: &Case, candidate: &Candidate) -> Option<Reason> {
        let text = match candidate.uses {
            0 => return None,
            1 => "You have used it once".to_owned(),
            uses => format!("On {uses} of your {} tagged pages", case.lessons.timeline.len()),
        };
        Some(text.into())
    }
}

/// A first guess at the candidate's chance, from a few strong signals that need no embeddings.
pub(super) fn hunch(candidate: &Candidate) -> f32 {
    let chances = [
        0.5 * (candidate[Votes] + candidate[RidgeVotes].clamp(0.0, 1.0)),
        0.9 * candidate[TakenWhenProminent],
        0.4 * candidate[BestWord].powi(2),
        0.3 * candidate[LetterVotes],
        0.3 * candidate[SessionShare],
    ];
    1.0 - chances.iter().map(|chance| 1.0 - chance).product::<f32>()
}
