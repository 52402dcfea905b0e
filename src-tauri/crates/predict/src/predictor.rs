//! What every way of predicting tags is asked, and what it answers.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Corpus, Slot};

/// A way of predicting tags. It must be asked about the corpus that it was made for.
pub trait Predictor: Send + Sync {
    /// Tags that the page lacks and has not had rejected, best first.
    fn suggest(&self, corpus: &Corpus, page: Slot, ask: Ask) -> Vec<Suggestion>;

    /// [`Predictor::suggest`] for each of `pages`, in their order.
    fn suggest_many(&self, corpus: &Corpus, pages: &[Slot], ask: Ask) -> Vec<Vec<Suggestion>> {
        pages.par_iter().map(|&page| self.suggest(corpus, page, ask)).collect()
    }
}

/// How much of an answer is wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ask {
    /// The most suggestions for one page.
    pub limit: usize,
    /// Whether to word reasons, which costs time.
    pub reasons: bool,
}

impl Ask {
    pub fn with_reasons(limit: usize) -> Self {
        Self { limit, reasons: true }
    }

    pub fn without_reasons(limit: usize) -> Self {
        Self { limit, reasons: false }
    }
}

/// One tag proposed for one page.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Suggestion {
    pub tag: String,
    /// The probability that the owner wants the tag. The papers' methods give none.
    pub confidence: Option<f32>,
    /// The predictor's own measure: higher is better.
    pub score: f32,
    /// No page of the library has this tag yet.
    pub new: bool,
    /// Why, in plain words, the weightiest first.
    pub reasons: Vec<String>,
    /// The pages that the reasons speak of.
    pub similar: Vec<SimilarPage>,
}

/// A page named as evidence for a suggestion.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct SimilarPage {
    pub url: String,
    pub title: String,
}

impl SimilarPage {
    pub fn of(corpus: &Corpus, page: Slot) -> Self {
        Self { url: corpus.url(page).to_owned(), title: corpus.title(page).to_owned() }
    }
}
