//! The tags that the owner was using when the page was saved.

use super::Signal::*;
use super::{Family, Reason};
use crate::PageId;
use crate::suggester::case::Case;
use crate::suggester::sheet::{Candidate, Sheet};

const HOUR: f32 = 3600.0;

/// How many tagged pages on either side of this one make its season, and its era.
const SEASON: usize = 25;
const ERA: usize = 200;

pub(super) struct Time;

impl Family for Time {
    fn propose(&self, case: &Case, sheet: &mut Sheet) {
        let adjacent = sheet.shares(nearby(case, 2).map(|(page, _)| (page, 1.0)), 0.0);
        sheet.record(AdjacentShare, adjacent, 0);
        let session =
            nearby(case, 8).map(|(page, apart)| (page, 1.0 / (1.0 + apart / HOUR).sqrt()));
        let session = sheet.shares(session, 0.3);
        sheet.record(SessionShare, session, 6);
        let season = sheet.shares(nearby(case, SEASON).map(|(page, _)| (page, 1.0)), 1.0);
        sheet.record(SeasonShare, season, 6);
    }

    fn measure(&self, case: &Case, sheet: &mut Sheet) {
        if case.content.added.is_none() {
            return;
        }
        let timeline = &case.lessons.timeline;
        let era = case.moment.saturating_sub(ERA)..(case.moment + ERA).min(timeline.len());
        for candidate in &mut sheet.candidates {
            let Some(tag) = candidate.used_tag() else { continue };
            let uses = case.lessons.uses(tag);
            let before = |place: usize| uses.partition_point(|&at| (at as usize) < place);
            candidate[EraShare] =
                (before(era.end) - before(era.start)) as f32 / (era.len() + 1) as f32;
            candidate[SeasonLift] =
                (candidate[SeasonShare] + candidate[EraShare]) / case.lessons.rate(tag);
            let next = before(case.moment);
            for &at in &uses[next.saturating_sub(1)..(next + 1).min(uses.len())] {
                let apart = seconds_from(case, timeline[at as usize].0).unwrap_or(f32::MAX);
                let pages_apart = (at as f32 + 0.5 - case.moment as f32).abs();
                candidate[Recency] = candidate[Recency].max(HOUR / (60.0 + apart));
                candidate[RecencyInPages] = candidate[RecencyInPages].max(1.0 / pages_apart);
            }
        }
        let gap = nearby(case, 1).map(|(_, apart)| 1.0 + apart).reduce(f32::min);
        sheet.set_all(GapToTagged, gap.unwrap_or(0.0));
        sheet.set_all(IsNewest, f32::from(case.moment == timeline.len()));
    }

    fn reason(&self, _case: &Case, candidate: &Candidate) -> Option<Reason> {
        let hours_apart = 1.0 / candidate[Recency];
        let text = match hours_apart {
            ..=1.0 => "You used it within an hour of saving this",
            ..=24.0 => "You used it within a day of saving this",
            _ if candidate[SeasonShare] >= 0.06 => "You used it often around that time",
            _ => return None,
        };
        Some(text.into())
    }
}

/// Up to `count` tagged pages on either side in time, each with its distance in seconds.
fn nearby(case: &Case, count: usize) -> impl Iterator<Item = (PageId, f32)> {
    let timeline = &case.lessons.timeline;
    let moments =
        &timeline[case.moment.saturating_sub(count)..(case.moment + count).min(timeline.len())];
    let others = moments.iter().filter(|&&(_, page)| page != case.page);
    others.filter_map(|&(added, page)| Some((page, seconds_from(case, added)?)))
}

pub(super) fn seconds_from(case: &Case, added: Option<i64>) -> Option<f32> {
    Some(case.content.added?.abs_diff(added?) as f32)
}
