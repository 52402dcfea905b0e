//! Fitting [`Weights`] from libraries whose tags are known. `tagloom-fit` is the command for it.

use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;
use tagloom_page::tag;

use super::pool::Pool;
use super::query::Query;
use super::ranker::{Examples, Forest, Plan, boost};
use super::signals::priors::{Lookup, Priors, WordCounts};
use super::signals::{FAMILIES, NAMES};
use super::spelling;
use super::weights::{Fitted, Kind, Weights};
use crate::{Corpus, PageId};

/// The family whose signals need embeddings.
const MEANING: &str = "meaning";

/// What one library teaches the ranker.
#[derive(Default)]
pub struct Study {
    word_counts: WordCounts,
    /// For each [`Kind`].
    examples: [Examples; 2],
    lookups: [Vec<Lookup>; 2],
}

impl Study {
    /// Counts the words of a corpus that has all its tags.
    pub fn count_words(&mut self, corpus: &Corpus) {
        self.word_counts.add(corpus);
    }

    /// Takes the candidates of these pages as examples. With each page come the tags that it should get.
    pub fn observe(&mut self, corpus: &Corpus, pages: &[(PageId, &[String])]) {
        let no_priors = Priors::default();
        let observe = |&(page, wanted): &(PageId, &[String])| {
            let query = Query::new(corpus, corpus.taggings(), &no_priors, page);
            let wanted = wanted.iter().map(|name| tag::spelling_key(name)).collect_vec();
            let candidates = Pool::of(&query, 1).candidates.into_iter();
            let is_wanted =
                |it: &_| wanted.contains(&tag::spelling_key(&spelling::name(&query, it)));
            candidates.map(|it| (is_wanted(&it), it)).collect_vec()
        };
        let observed: Vec<_> = pages.par_iter().map(observe).collect();
        for (is_wanted, candidate) in observed.into_iter().flatten() {
            let kind = Kind::of(&candidate) as usize;
            self.examples[kind].table.push(&candidate.signals);
            self.examples[kind].wanted.push(is_wanted);
            self.lookups[kind].push(Lookup::of(&corpus.lexicon, &candidate));
        }
    }

    pub fn example_count(&self) -> usize {
        self.lookups.iter().map(Vec::len).sum()
    }

    fn consult(&mut self, priors: &Priors) {
        for (examples, lookups) in self.examples.iter_mut().zip(&self.lookups) {
            for (row, &lookup) in lookups.iter().enumerate() {
                for (signal, value) in priors.signals(lookup) {
                    examples.table.set(row, signal as usize, value);
                }
            }
        }
    }
}

/// How to fit.
#[derive(Debug, Clone)]
pub struct Recipe {
    /// How many trees rank the owner's tags. Fewer take longer steps, and are quicker to fit.
    pub trees: usize,
    /// Signals, or whole families of them, that the trees may not ask about.
    pub without: Vec<String>,
}

/// The names that [`Recipe::without`] knows.
pub fn signal_names() -> impl Iterator<Item = &'static str> {
    FAMILIES.iter().map(|member| member.name).chain(NAMES.iter().copied())
}

/// Weights that have seen these libraries and no others. The same input gives the same weights.
pub fn fit(studies: &mut [&mut Study], recipe: &Recipe) -> Weights {
    // In use the priors never know the library at hand, so in training they must not either.
    let priors_without = |studies: &[&mut Study], left_out: Option<usize>| {
        let others = studies.iter().enumerate().filter(|&(at, _)| Some(at) != left_out);
        Priors::learn(&others.map(|(_, study)| &study.word_counts).collect_vec())
    };
    for at in 0..studies.len() {
        let priors = priors_without(studies, Some(at));
        studies[at].consult(&priors);
    }
    let grow = |has_meaning: bool, kind: Kind| {
        let examples = studies.iter().map(|study| &study.examples[kind as usize]).collect_vec();
        let mut scores = examples.iter().map(|it| Forest::scores(&[], &it.table)).collect_vec();
        let trees = if kind == Kind::Known { recipe.trees } else { recipe.trees * 2 / 3 };
        let plan = Plan {
            trees,
            depth: 6,
            learning_rate: (30.0 / trees as f32).min(0.25),
            penalty: 20.0,
            sample_rows: 40_000,
            signals_a_tree: 32,
        };
        boost(&examples, &mut scores, &usable_signals(has_meaning, &recipe.without), plan)
    };
    let both = |has_meaning| Kind::ALL.map(|kind| grow(has_meaning, kind));
    let (plain, with_meaning) = rayon::join(|| both(false), || both(true));
    Weights(Arc::new(Fitted {
        priors: priors_without(studies, None),
        forests: [plain, with_meaning],
    }))
}

pub(super) fn usable_signals(has_meaning: bool, without: &[String]) -> Vec<usize> {
    let is_allowed = |name: &str| without.iter().all(|other| other != name);
    let families =
        FAMILIES.iter().filter(|it| is_allowed(it.name) && (has_meaning || it.name != MEANING));
    let signals = families.flat_map(|member| member.evidence.iter().chain(member.setting));
    signals.map(|&signal| signal as usize).filter(|&signal| is_allowed(NAMES[signal])).collect()
}
