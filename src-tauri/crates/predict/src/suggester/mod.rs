//! The default suggester, which weighs every signal.
//!
//! A page becomes a `Query`. The families of `signals` put candidates in a `Pool` and measure them,
//! the `ranker` turns each candidate's signals into a probability, and `reasons` explains the best.

mod adaptation;
mod common_tags;
mod junk;
mod mentions;
mod pool;
mod query;
mod ranker;
mod reasons;
mod ridge;
mod signals;
mod spelling;
pub mod training;
mod weights;

use std::sync::Arc;

use adaptation::Adaptation;
use itertools::Itertools;
use pool::{Candidate, Pool};
use query::Query;
use ranker::{Forest, Table};
use weights::Kind;
pub use weights::{Weights, WeightsError};

use crate::corpus::Taggings;
use crate::{Ask, Corpus, Predictor, Slot, Suggestion};

/// [`Suggester::ranking`] looks at about this many times the usual number of candidates.
const RANKING_BREADTH: usize = 4;

/// Ranks tags by the probability that the owner wants them. It is cheap to clone, and holds nothing
/// that a change to the corpus makes wrong: an accepted tag counts for the very next page.
#[derive(Debug, Clone)]
pub struct Suggester {
    weights: Weights,
    adaptation: Arc<Adaptation>,
}

impl Default for Suggester {
    fn default() -> Self {
        Self::new(Weights::shipped())
    }
}

impl Suggester {
    pub fn new(weights: Weights) -> Self {
        Self { weights, adaptation: Arc::default() }
    }

    /// A suggester fitted to this owner's habits, to use in place of `self`. The work is bounded
    /// whatever the library's size; it is worth repeating after many decisions or new embeddings.
    #[must_use]
    pub fn adapt(&self, corpus: &Corpus) -> Self {
        let adaptation = Arc::new(Adaptation::learn(&self.weights.0, corpus));
        Self { weights: self.weights.clone(), adaptation }
    }

    /// What [`Suggester::adapt`] learnt, for [`Suggester::with_adaptation`] under the same weights.
    pub fn adaptation_bytes(&self) -> Vec<u8> {
        postcard::to_stdvec(&*self.adaptation).expect("plain data is always written")
    }

    pub fn with_adaptation(&self, bytes: &[u8]) -> Option<Self> {
        let adaptation = Arc::new(postcard::from_bytes(bytes).ok()?);
        Some(Self { weights: self.weights.clone(), adaptation })
    }

    /// A few hundred tags for the page, best first and without reasons: the order for typed completions.
    pub fn ranking(&self, corpus: &Corpus, page: Slot) -> Vec<Suggestion> {
        self.answer(
            corpus,
            corpus.taggings(),
            page,
            Ask::without_reasons(usize::MAX),
            RANKING_BREADTH,
        )
    }

    /// Whether review shows the suggestion already ticked: it is more likely wanted than not.
    pub fn is_ticked(suggestion: &Suggestion) -> bool {
        suggestion.confidence.is_some_and(|confidence| confidence >= 0.5)
    }

    /// What would be suggested for these pages if none of them had its tags.
    pub fn suggest_as_untagged(
        &self,
        corpus: &Corpus,
        pages: &[Slot],
        ask: Ask,
    ) -> Vec<Vec<Suggestion>> {
        // A part at a time, so that most of the library's tags are still there to learn from.
        let parts = pages.chunks(corpus.tagged_count().div_ceil(10).max(1)).flat_map(|part| {
            let taggings = Taggings::new(corpus, &part.iter().copied().sorted().collect_vec());
            part.iter().map(move |&page| self.answer(corpus, &taggings, page, ask, 1))
        });
        parts.collect()
    }

    /// A new tag's name in the owner's usual letter case and separator.
    pub fn respell(corpus: &Corpus, name: &str) -> String {
        spelling::respell(corpus.taggings().habits(corpus), name.split([' ', '-', '_']))
    }

    fn answer(
        &self,
        corpus: &Corpus,
        taggings: &Taggings,
        page: Slot,
        ask: Ask,
        breadth: usize,
    ) -> Vec<Suggestion> {
        let query = Query::new(corpus, taggings, &self.weights.0, page);
        let candidates = Pool::of(&query, breadth).candidates;
        let scored = candidates.iter().zip(self.scores(&candidates));
        let ranked = scored.sorted_by(|a, b| b.1.total_cmp(&a.1).then(a.0.family.cmp(&b.0.family)));
        let mut best: Vec<(&Candidate, Suggestion)> = Vec::new();
        for (candidate, score) in ranked {
            if best.len() == ask.limit {
                break;
            }
            if !best.iter().any(|(better, _)| junk::repeats(&query, candidate, better)) {
                let suggestion = Suggestion {
                    tag: spelling::name(&query, candidate),
                    confidence: Some(ranker::probability(score)),
                    score,
                    new: candidate.tag.is_none_or(|tag| corpus.is_new(tag)),
                    ..Suggestion::default()
                };
                best.push((candidate, suggestion));
            }
        }
        if ask.reasons {
            reasons::explain(&query, &mut best, |candidates| self.scores(candidates));
        }
        best.into_iter().map(|(_, suggestion)| suggestion).collect()
    }

    /// The log-odds that each candidate is wanted.
    fn scores(&self, candidates: &[Candidate]) -> Vec<f32> {
        let mut scores = vec![0.0; candidates.len()];
        for kind in Kind::ALL {
            let rows = candidates.iter().positions(|it| Kind::of(it) == kind).collect_vec();
            let mut table = Table::default();
            rows.iter().for_each(|&row| table.push(&candidates[row].signals));
            let forests = [&self.weights.0.forests, &self.adaptation.forests];
            let forests = forests.map(|forests| &forests[kind as usize]);
            for (row, score) in rows.into_iter().zip(Forest::scores(&forests, &table)) {
                let bias = self.adaptation.biases.get(&candidates[row].family);
                let ceiling = signals::rejections::ceiling(&candidates[row]);
                scores[row] = ceiling.min(score + bias.unwrap_or(&0.0));
            }
        }
        scores
    }
}

impl Predictor for Suggester {
    fn suggest(&self, corpus: &Corpus, page: Slot, ask: Ask) -> Vec<Suggestion> {
        self.answer(corpus, corpus.taggings(), page, ask, 1)
    }
}
