//! Learning one owner's ways, by asking the suggester about pages whose tags are already known.
//!
//! Many pages are held out at once, rather than one at a time. If each page left out only its own
//! tags, a tag's count would be one lower exactly where the tag is wanted, and trees would learn that.

use foldhash::HashMap;
use itertools::Itertools;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::pool::{Candidate, Pool};
use super::query::Query;
use super::ranker::{Examples, Forest, Plan, boost, probability};
use super::training::usable_signals;
use super::weights::{Fitted, Kind};
use crate::corpus::Taggings;
use crate::{Corpus, Slot};

/// With fewer tagged pages there is nothing to learn that the signals do not already say.
const FEWEST_PAGES: usize = 15;

/// The most pages that are asked about, and the share of the tagged pages that is held out at a time.
const PAGES_ASKED: usize = 1000;
const FOLDS: usize = 8;

const PLAN: Plan = Plan {
    trees: 100,
    depth: 4,
    learning_rate: 0.06,
    penalty: 30.0,
    sample_rows: 6000,
    signals_a_tree: 32,
};

/// Draws a tag's bias toward none, until many pages agree on it.
const DOUBT: f32 = 8.0;

/// What was learnt of one owner.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Adaptation {
    /// For each [`Kind`].
    pub forests: [Forest; Kind::ALL.len()],
    /// Log-odds to add for tags that this owner wants more or less than their signals say, by family.
    pub biases: HashMap<u64, f32>,
}

impl Adaptation {
    pub fn learn(fitted: &Fitted, corpus: &Corpus) -> Self {
        if corpus.tagged_count() < FEWEST_PAGES {
            return Self::default();
        }
        let trials = trials(fitted, corpus);
        let mut adaptation = Self::default();
        for kind in Kind::ALL {
            let (mut examples, mut families) = (Examples::default(), Vec::new());
            let rows = trials.iter().flatten();
            for (candidate, is_wanted) in rows.filter(|(it, _)| Kind::of(it) == kind) {
                examples.table.push(&candidate.signals);
                examples.wanted.push(*is_wanted);
                families.push(candidate.family);
            }
            let shipped = &fitted.forests[kind as usize];
            let mut scores = Forest::scores(&[shipped], &examples.table);
            adaptation.forests[kind as usize] =
                boost(&examples, &mut scores, &usable_signals(&[]), PLAN);
            if kind == Kind::Known {
                adaptation.biases = biases(&families, &scores, &examples.wanted);
            }
        }
        adaptation
    }
}

/// One held-out page's candidates, and whether the owner gave it each.
type Trial = Vec<(Candidate, bool)>;

fn trials(fitted: &Fitted, corpus: &Corpus) -> Vec<Trial> {
    let shuffled = |page: &Slot| corpus.content(*page).stamp.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let asked = corpus.tagged_pages().k_smallest_by_key(PAGES_ASKED, shuffled).collect_vec();
    let mut trials = Vec::with_capacity(asked.len());
    for fold in asked.chunks(corpus.tagged_count().div_ceil(FOLDS)) {
        let held_out = fold.iter().copied().sorted_unstable().collect_vec();
        let taggings = Taggings::new(corpus, &held_out);
        trials.par_extend(held_out.par_iter().map(|&page| {
            let query = Query::new(corpus, &taggings, fitted, page);
            let is_given = |it: &Candidate| {
                let mut given = corpus.tags_of(page).iter();
                given.any(|&tag| {
                    it.used_tag().map_or(corpus.tags[tag].family == it.family, |own| own == tag)
                })
            };
            let rows = Pool::of(&query, 1).candidates.into_iter().map(|it| {
                let is_given = is_given(&it);
                (it, is_given)
            });
            rows.collect_vec()
        }));
    }
    trials
}

fn biases(families: &[u64], scores: &[f32], wanted: &[bool]) -> HashMap<u64, f32> {
    let mut sums: HashMap<u64, (f32, f32)> = HashMap::default();
    for ((&family, &score), &is_wanted) in families.iter().zip(scores).zip(wanted) {
        let (chance, (surplus, curvature)) = (probability(score), sums.entry(family).or_default());
        *surplus += f32::from(is_wanted) - chance;
        *curvature += chance * (1.0 - chance);
    }
    sums.into_iter()
        .map(|(family, (surplus, curvature))| (family, surplus / (curvature + DOUBT)))
        .collect()
}
