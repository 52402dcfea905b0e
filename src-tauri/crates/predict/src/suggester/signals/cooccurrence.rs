//! Tags that go with those that the page has, or is likely to get.

use foldhash::HashMap;
use itertools::Itertools;

use super::Signal::{self, *};
use super::{Evidence, Family, Reason, context};
use crate::best::keep_best;
use crate::suggester::pool::{Candidate, Pool};
use crate::suggester::query::Query;
use crate::{Slot, TagId};

const PAGES_OF_A_TAG: usize = 48;
const OWN_TAGS_READ: usize = 12;
const LIKELY_TAGS: usize = 6;

pub(super) struct Cooccurrence;

impl Family for Cooccurrence {
    fn propose(&self, query: &Query, pool: &mut Pool) {
        pool.enter_tallies();
        let likely =
            pool.candidates.iter().filter_map(|it| Some((it.used_tag()?, context::estimate(it))));
        let mut likely = likely.collect_vec();
        keep_best(&mut likely, LIKELY_TAGS, |&(tag, estimate)| (estimate, tag.index() as u64));
        record(query, pool, &likely, (LikelyBest, LikelyMean), 6);

        let own = query.chosen_tags().take(OWN_TAGS_READ).map(|tag| (tag, 1.0)).collect_vec();
        record(query, pool, &own, (OwnBest, OwnMean), 10);
        let agreeing = query.voters.iter().filter(|_| !own.is_empty()).map(|it| {
            let shared = own.iter().filter(|&&(tag, _)| query.has(it.page, tag)).count();
            (it.page, (it.similarity * shared as f32 / own.len() as f32).powi(2))
        });
        let votes = pool.shares(agreeing, 0.005);
        pool.record(OwnVotes, votes, 4);
    }

    fn measure(&self, query: &Query, pool: &mut Pool) {
        pool.set_all(OwnTags, query.own_tags().len() as f32);
        pool.set_all(OwnFill, query.own_tags().len() as f32 / query.habits.tags_a_page);
    }

    fn reason(&self, query: &Query, candidate: &Candidate) -> Option<Reason> {
        let tag = candidate.used_tag()?;
        let named = query.mentions.all.iter().filter_map(|mention| mention.tag);
        let others: Vec<_> = match (candidate[OwnBest], candidate[LikelyBest]) {
            (0.2.., _) => query.chosen_tags().take(OWN_TAGS_READ).collect(),
            (_, 0.2..) => named.filter(|&other| other != tag).take(LIKELY_TAGS).collect(),
            _ => return None,
        };
        let share = |other: TagId| {
            let (having, all) = voters(query, other).fold((0.0, 1.0), |(having, all), page| {
                (having + f32::from(query.has(page, tag)), all + 1.0)
            });
            having / all
        };
        let (other, share) =
            others.into_iter().map(|it| (it, share(it))).max_by(|a, b| a.1.total_cmp(&b.1))?;
        (share >= 0.2).then(|| {
            Reason::new(
                Evidence::Habit,
                format!("Often goes with “{}”", query.corpus.tag_name(other)),
            )
        })
    }
}

/// Records how often each tag goes with the weighted `tags`: with the best of them, and on average.
fn record(
    query: &Query,
    pool: &mut Pool,
    tags: &[(TagId, f32)],
    signals: (Signal, Signal),
    offers: usize,
) {
    let total = 0.2 + tags.iter().map(|(_, weight)| weight).sum::<f32>();
    let mut found: HashMap<TagId, (f32, f32)> = HashMap::default();
    for &(tag, weight) in tags {
        let shares = pool.shares(voters(query, tag).map(|page| (page, 1.0)), 1.0);
        for (other, share) in shares.into_iter().filter(|&(other, _)| other != tag) {
            let (best, mean) = found.entry(other).or_default();
            *best = best.max(share * weight);
            *mean += share * weight / total;
        }
    }
    pool.record(signals.0, found.iter().map(|(&tag, it)| (tag, it.0)).collect(), 0);
    pool.record(signals.1, found.iter().map(|(&tag, it)| (tag, it.1)).collect(), offers);
}

fn voters(query: &Query, tag: TagId) -> impl Iterator<Item = Slot> {
    query.taggings.pages_with(tag, query.moment, PAGES_OF_A_TAG).filter(|&page| page != query.page)
}
