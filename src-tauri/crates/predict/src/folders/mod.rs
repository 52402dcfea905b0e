//! Suggesting a folder for a page, from the pages that its owner has filed.
//!
//! Each folder is measured by a few `signals`, and a multinomial logit turns those into
//! probabilities. No weights are shipped: they are fitted to the library, by leaving out one filed
//! page at a time. So dates count for an owner who files by project, and words for one who files
//! by subject.

mod examples;
mod fitting;
mod signals;

use examples::Examples;
use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;
use signals::Signals;
use tagloom_page::Page;
use ts_rs::TS;

use crate::{Corpus, Embedding, Slot};

/// Bounds the work of learning, whatever the library's size.
#[derive(Debug, Clone, Copy)]
pub struct Budget {
    /// The most filed pages that are read: the newest of each folder.
    examples: usize,
    /// How many of them the weights are fitted on.
    trials: usize,
}

impl Budget {
    pub const FULL: Self = Self { examples: 8000, trials: 300 };
    /// For one page whose answer is being waited for.
    pub const QUICK: Self = Self { examples: 3000, trials: 64 };
}

/// One folder proposed for one page.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct FolderSuggestion {
    pub path: Vec<String>,
    /// The probability that the owner would file the page there.
    pub confidence: f32,
}

/// What is read of a page to file it.
#[derive(Debug, Clone, Copy)]
pub struct Bookmark<'a> {
    pub url: &'a str,
    pub title: &'a str,
    /// In seconds since 1970.
    pub added: Option<i64>,
    pub embedding: Option<&'a Embedding>,
}

impl<'a> Bookmark<'a> {
    pub fn saved(corpus: &'a Corpus, page: Slot) -> Self {
        Self {
            url: corpus.url(page),
            title: corpus.title(page),
            added: corpus.added(page),
            embedding: corpus.page_embedding(page),
        }
    }

    pub fn unsaved(page: &'a Page, embedding: Option<&'a Embedding>) -> Self {
        let added = page.added.map(|added| added.as_second());
        Self { url: &page.url, title: &page.title, added, embedding }
    }
}

/// Ranks a library's folders for a page. It is a snapshot: make another after pages were filed.
pub struct FolderSuggester {
    examples: Examples,
    weights: Signals,
}

impl FolderSuggester {
    /// `folders` lists each folder's path with the pages directly in it.
    pub fn learn(corpus: &Corpus, folders: Vec<(Vec<String>, Vec<Slot>)>, budget: Budget) -> Self {
        let examples = Examples::new(corpus, folders, budget.examples);
        let step = examples.pages.len().div_ceil(budget.trials).max(1);
        let trials = examples.pages.par_iter().enumerate().step_by(step).map(|(at, page)| {
            fitting::Trial::new(
                signals::measure(&examples, &page.features, Some(at)),
                &page.folders,
            )
        });
        Self { weights: fitting::fit(&trials.collect::<Vec<_>>()), examples }
    }

    /// The likeliest folders, best first. A page that is filed is judged as though it were not.
    pub fn suggest(&self, page: Bookmark, limit: usize) -> Vec<FolderSuggestion> {
        let itself = self.examples.position(page.url);
        let rows = signals::measure(&self.examples, &self.examples.read(page), itself);
        let chances = fitting::probabilities(&rows, &self.weights);
        // The last row stands for a folder that does not exist yet.
        (self.examples.folders.iter().zip(chances))
            .k_smallest_by(limit, |a, b| b.1.total_cmp(&a.1).then(a.0.path.cmp(&b.0.path)))
            .map(|(folder, confidence)| FolderSuggestion { path: folder.path.clone(), confidence })
            .collect()
    }

    /// [`FolderSuggester::suggest`] for each of `pages`, in their order.
    pub fn suggest_many(&self, pages: &[Bookmark], limit: usize) -> Vec<Vec<FolderSuggestion>> {
        pages.par_iter().map(|&page| self.suggest(page, limit)).collect()
    }
}

/// Solves `matrix × x = target` by Gauss–Seidel, for a symmetric, positive definite matrix.
fn solve(matrix: &[Vec<f32>], target: &[f32], sweeps: usize) -> Vec<f32> {
    let mut x = vec![0.0; target.len()];
    for _ in 0..sweeps {
        for (at, row) in matrix.iter().enumerate() {
            x[at] += (target[at] - dot(row, &x)) / row[at];
        }
    }
    x
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
