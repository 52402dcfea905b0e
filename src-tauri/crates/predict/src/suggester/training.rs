//! Fitting [`Weights`] from libraries whose tags are known. `tagloom-fit` is the command for it.

use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;
use tagloom_page::tag;

use super::common_tags::{CommonTags, TagStatistics};
use super::pool::Pool;
use super::query::Query;
use super::ranker::{self, Forest, Plan, boost};
use super::signals::priors::{Priors, WordCounts};
use super::signals::{FAMILIES, NAMES};
use super::spelling;
use super::weights::{Fitted, Kind, Weights};
use crate::{Corpus, Slot};

/// One library's use of words and tags.
#[derive(Default)]
pub struct Statistics {
    words: WordCounts,
    tags: TagStatistics,
}

impl Statistics {
    /// Counts a corpus that has all its tags and embeddings.
    pub fn add(&mut self, corpus: &Corpus) {
        self.words.add(corpus);
        self.tags.add(corpus);
    }
}

/// Candidates with their signals, and whether each was wanted.
#[derive(Default)]
pub struct Examples([ranker::Examples; Kind::ALL.len()]);

impl Examples {
    /// Takes the candidates of these pages. With each page come the tags that it should get.
    ///
    /// In use the weights never know the library at hand, so `weights` must not know this one.
    pub fn observe(&mut self, weights: &Weights, corpus: &Corpus, pages: &[(Slot, Vec<String>)]) {
        let observe = |(page, wanted): &(Slot, Vec<String>)| {
            let query = Query::new(corpus, corpus.taggings(), &weights.0, *page);
            let wanted = wanted.iter().map(|name| tag::spelling_key(name)).collect_vec();
            let candidates = Pool::of(&query, 1).candidates.into_iter();
            let is_wanted =
                |it: &_| wanted.contains(&tag::spelling_key(&spelling::name(&query, it)));
            candidates.map(|it| (is_wanted(&it), it)).collect_vec()
        };
        let observed: Vec<_> = pages.par_iter().map(observe).collect();
        for (is_wanted, candidate) in observed.into_iter().flatten() {
            let examples = &mut self.0[Kind::of(&candidate) as usize];
            examples.table.push(&candidate.signals);
            examples.wanted.push(is_wanted);
        }
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|examples| examples.wanted.len()).sum()
    }
}

/// How to fit.
#[derive(Debug, Clone)]
pub struct Recipe {
    /// How many trees rank the owner's tags, and how many rank new ones. Fewer take longer steps, and are quicker to fit.
    pub trees: usize,
    /// Signals, or whole families of them, that the trees may not ask about.
    pub without: Vec<String>,
}

/// The names that [`Recipe::without`] knows.
pub fn signal_names() -> impl Iterator<Item = &'static str> {
    FAMILIES.iter().map(|member| member.name).chain(NAMES.iter().copied())
}

/// The same input always gives the same weights.
impl Weights {
    /// The word priors and common tags of these libraries, and no trees yet.
    pub fn knowing(libraries: &[&Statistics]) -> Self {
        Self(Arc::new(Fitted {
            priors: Priors::learn(&libraries.iter().map(|it| &it.words).collect_vec()),
            common: CommonTags::learn(&libraries.iter().map(|it| &it.tags).collect_vec()),
            forests: Default::default(),
        }))
    }

    /// These weights with trees grown on `examples`.
    #[must_use]
    pub fn fit(&self, examples: &Examples, recipe: &Recipe) -> Self {
        let plan = Plan {
            trees: recipe.trees,
            depth: 6,
            learning_rate: (36.0 / recipe.trees as f32).min(0.25),
            penalty: 20.0,
            sample_rows: 60_000,
            signals_a_tree: 40,
        };
        let forests = Kind::ALL.map(|kind| {
            // There are few sites to learn from, and more trees would only learn those by heart.
            let trees = if kind == Kind::NewKeyword { plan.trees / 2 } else { plan.trees };
            let (examples, plan) = (&examples.0[kind as usize], Plan { trees, ..plan });
            let mut scores = Forest::scores(&[], &examples.table);
            boost(examples, &mut scores, &usable_signals(&recipe.without), plan)
        });
        Self(Arc::new(Fitted { forests, ..Fitted::clone(&self.0) }))
    }

    /// These weights with the trees of `other`.
    #[must_use]
    pub fn with_trees_of(&self, other: &Self) -> Self {
        Self(Arc::new(Fitted { forests: other.0.forests.clone(), ..Fitted::clone(&self.0) }))
    }
}

pub(super) fn usable_signals(without: &[String]) -> Vec<usize> {
    let is_allowed = |name: &str| without.iter().all(|other| other != name);
    let families = FAMILIES.iter().filter(|it| is_allowed(it.name));
    let signals = families.flat_map(|member| member.evidence.iter().chain(member.setting));
    signals.map(|&signal| signal as usize).filter(|&signal| is_allowed(NAMES[signal])).collect()
}
