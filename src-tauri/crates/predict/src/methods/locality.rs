//! Topic locality (Rahmani et al., section 4.2): whether a library's clusters differ in topic.

use itertools::Itertools;
use serde::Serialize;
use ts_rs::TS;

use super::Halt;
use super::clustering::{Clustering, Similarity, default_k};
use super::neighbourhood::tag_counts;
use super::ranking::{counted, tie_break};
use super::sparse::Tally;
use crate::{Corpus, Slot};

/// Clustering time grows with the square of the pages, so a larger library is sampled.
const MOST_PAGES: usize = 10_000;

/// The paper draws no line between low and high.
const HIGH: f64 = 0.5;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "TopicLocality")]
pub struct Locality {
    /// `topics / clusters`.
    pub value: f64,
    /// The distinct tags that are the commonest of some cluster.
    pub topics: usize,
    /// The clusters that have a tagged page.
    pub clusters: usize,
    /// How many pages were clustered.
    pub pages: usize,
    /// Where it is high the paper advises `reinforcement` or `som`, and otherwise `majority`.
    pub high: bool,
}

impl Locality {
    /// The locality of the clusters that `k-means` makes by default; `None` if no page has tags.
    pub fn of(corpus: &Corpus, halt: Halt) -> Option<Self> {
        let step = corpus.page_count().div_ceil(MOST_PAGES).max(1);
        let pages = corpus.pages().step_by(step).collect_vec();
        let clustering =
            Clustering::new(corpus, &pages, default_k(pages.len()), Similarity::Cosine, 0, halt);
        Self::of_clusters(corpus, &clustering.members)
    }

    pub fn of_clusters(corpus: &Corpus, clusters: &[Vec<Slot>]) -> Option<Self> {
        let mut tally = Tally::default();
        let commonest = |pages: &Vec<Slot>| {
            let counts = tag_counts(corpus, pages, &mut tally);
            let tags = counted(&counts).max_set_by(|a, b| a.1.total_cmp(&b.1));
            tags.into_iter().map(|(tag, _)| tag).min_by_key(|&tag| tie_break(corpus, tag))
        };
        let tags = clusters.iter().filter_map(commonest).collect_vec();
        let topics = tags.iter().unique().count();
        let value = (!tags.is_empty()).then(|| topics as f64 / tags.len() as f64)?;
        let pages = clusters.iter().map(Vec::len).sum();
        Some(Self { value, topics, clusters: tags.len(), pages, high: value >= HIGH })
    }
}
