//! Content as both papers see it: plain term frequencies, compared by their cosine, δ.

use rayon::prelude::*;

use super::sparse::{Inverted, Vector, squared_length};
use crate::{Corpus, Slot};

pub(super) fn frequencies(corpus: &Corpus, page: Slot) -> Vector {
    let counts = corpus.term_frequencies(page).into_iter();
    counts.map(|(term, count)| (term.index() as u32, count as f32)).collect()
}

/// Some pages of a corpus, ready to be compared with any other.
pub(super) struct Cache {
    pages: Vec<Slot>,
    lengths: Vec<f64>,
    words: Inverted,
}

impl Cache {
    /// `pages` must be in the order of their numbers.
    pub fn new(corpus: &Corpus, pages: Vec<Slot>) -> Self {
        let vectors: Vec<_> = pages.par_iter().map(|&page| frequencies(corpus, page)).collect();
        let lengths = vectors.iter().map(|vector| length(vector)).collect();
        Self { pages, lengths, words: Inverted::new(&vectors) }
    }

    pub fn pages(&self) -> &[Slot] {
        &self.pages
    }

    /// δ between `page` and each of [`Cache::pages`], but 0 for `page` itself.
    pub fn similarities(&self, corpus: &Corpus, page: Slot) -> Vec<f64> {
        let query = frequencies(corpus, page);
        let own_length = length(&query);
        let mut similarities = self.words.dots(&query);
        for (dot, length) in similarities.iter_mut().zip(&self.lengths) {
            *dot /= own_length * length;
        }
        if let Ok(own) = self.pages.binary_search(&page) {
            similarities[own] = 0.0;
        }
        similarities
    }
}

/// Counts are whole, so only a page without words is shorter than 1; its dot products are all 0.
pub(super) fn length(frequencies: &[(u32, f32)]) -> f64 {
    squared_length(frequencies).sqrt().max(1.0)
}
