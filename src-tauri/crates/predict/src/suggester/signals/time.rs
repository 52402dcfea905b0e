//! The tags that the owner was using when the page was saved.

use super::Signal::*;
use super::{Evidence, Family, Reason};
use crate::Slot;
use crate::suggester::pool::{Candidate, Pool};
use crate::suggester::query::Query;

const HOUR: f32 = 3600.0;

/// How many tagged pages on either side of this one make its season, and its era.
const SEASON: usize = 25;
const ERA: usize = 200;

pub(super) struct Time;

impl Family for Time {
    fn propose(&self, query: &Query, pool: &mut Pool) {
        let adjacent = pool.shares(nearby(query, 2).map(|(page, _)| (page, 1.0)), 0.0);
        pool.record(AdjacentShare, adjacent, 0);
        let session =
            nearby(query, 8).map(|(page, apart)| (page, 1.0 / (1.0 + apart / HOUR).sqrt()));
        let session = pool.shares(session, 0.3);
        pool.record(SessionShare, session, 6);
        let season = pool.shares(nearby(query, SEASON).map(|(page, _)| (page, 1.0)), 1.0);
        pool.record(SeasonShare, season, 6);
    }

    fn measure(&self, query: &Query, pool: &mut Pool) {
        if query.content.added.is_none() {
            return;
        }
        let timeline = &query.taggings.timeline;
        let era = query.moment.saturating_sub(ERA)..(query.moment + ERA).min(timeline.len());
        for candidate in &mut pool.candidates {
            let Some(tag) = candidate.used_tag() else { continue };
            let uses = query.taggings.uses(tag);
            let before = |place: usize| uses.partition_point(|&at| (at as usize) < place);
            candidate[EraShare] =
                (before(era.end) - before(era.start)) as f32 / (era.len() + 1) as f32;
            candidate[SeasonLift] =
                (candidate[SeasonShare] + candidate[EraShare]) / query.taggings.rate(tag);
            let next = before(query.moment);
            for &at in &uses[next.saturating_sub(1)..(next + 1).min(uses.len())] {
                let apart = seconds_from(query, timeline[at as usize].0).unwrap_or(f32::MAX);
                let pages_apart = (at as f32 + 0.5 - query.moment as f32).abs();
                candidate[Recency] = candidate[Recency].max(HOUR / (60.0 + apart));
                candidate[RecencyInPages] = candidate[RecencyInPages].max(1.0 / pages_apart);
            }
        }
        let gap = nearby(query, 1).map(|(_, apart)| 1.0 + apart).reduce(f32::min);
        pool.set_all(GapToTagged, gap.unwrap_or(0.0));
        pool.set_all(IsNewest, f32::from(query.moment == timeline.len()));
    }

    fn reason(&self, _query: &Query, candidate: &Candidate) -> Option<Reason> {
        let hours_apart = 1.0 / candidate[Recency];
        let text = match hours_apart {
            ..=1.0 => "Used within the same hour",
            ..=24.0 => "Used within a day",
            _ if candidate[SeasonShare] >= 0.06 => "Often used around that time",
            _ => return None,
        };
        Some(Reason::new(Evidence::Habit, text))
    }
}

/// Up to `count` tagged pages on either side in time, each with its distance in seconds.
fn nearby(query: &Query, count: usize) -> impl Iterator<Item = (Slot, f32)> {
    let timeline = &query.taggings.timeline;
    let moments =
        &timeline[query.moment.saturating_sub(count)..(query.moment + count).min(timeline.len())];
    let others = moments.iter().filter(|&&(_, page)| page != query.page);
    others.filter_map(|&(added, page)| Some((page, seconds_from(query, added)?)))
}

pub(super) fn seconds_from(query: &Query, added: Option<i64>) -> Option<f32> {
    Some(query.content.added?.abs_diff(added?) as f32)
}
