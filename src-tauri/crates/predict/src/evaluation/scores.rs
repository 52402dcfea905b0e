//! How well ranked suggestions match the owner's tags.

use foldhash::HashSet;
use serde::Serialize;
use tagloom_page::tag;
use ts_rs::TS;

use crate::Suggestion;

/// Scores are given for every number of suggestions up to this.
pub const MOST_TAGS: usize = 10;

/// How many tags the first paper predicts, and `suggest` gives unless told otherwise.
pub const USUAL_TAGS: usize = 5;

/// One page's suggestions, marked right or wrong.
#[derive(Debug, Clone)]
pub struct Marked {
    /// Best first: whether the owner chose the tag, and the confidence stated for it.
    pub suggestions: Vec<(bool, Option<f32>)>,
    /// How many tags the owner chose.
    pub wanted: usize,
}

impl Marked {
    /// Any spelling of a wanted tag is right, but only once.
    pub fn new(wanted: &[String], answer: &[Suggestion]) -> Self {
        let mut missing: HashSet<_> = wanted.iter().map(|name| tag::spelling_key(name)).collect();
        let wanted = missing.len();
        let suggestions =
            answer.iter().map(|it| (missing.remove(&tag::spelling_key(&it.tag)), it.confidence));
        Self { suggestions: suggestions.collect(), wanted }
    }
}

/// Means over pages, of the first `tags` suggestions.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[ts(rename = "LabMeasures")]
pub struct Measures {
    pub tags: usize,
    /// Between the set of suggestions given and the set of the owner's tags.
    pub cosine: f64,
    /// Right suggestions over `tags`, so one that was not given counts as wrong.
    pub precision: f64,
    pub recall: f64,
    pub f1: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "LabScores")]
pub struct Scores {
    pub pages: usize,
    /// The pages that got any suggestion.
    pub answered: usize,
    /// For 1 to [`MOST_TAGS`] suggestions.
    pub at: Vec<Measures>,
}

impl Scores {
    pub fn of(pages: &[Marked]) -> Self {
        Self {
            pages: pages.len(),
            answered: pages.iter().filter(|page| !page.suggestions.is_empty()).count(),
            at: (1..=MOST_TAGS).map(|tags| Measures::of(pages, tags)).collect(),
        }
    }

    /// The measures of the first `tags` suggestions, from 1 to [`MOST_TAGS`].
    pub fn first(&self, tags: usize) -> Measures {
        self.at[tags - 1]
    }
}

impl Measures {
    fn of(pages: &[Marked], tags: usize) -> Self {
        // Each measure is the number of right suggestions over something of `given` and `wanted`.
        let mean = |divisor: &dyn Fn(f64, f64) -> f64| {
            let shares = pages.iter().map(|page| {
                let given = &page.suggestions[..page.suggestions.len().min(tags)];
                let right = given.iter().filter(|(is_right, _)| *is_right).count();
                right as f64 / divisor(given.len().max(1) as f64, page.wanted.max(1) as f64)
            });
            shares.sum::<f64>() / pages.len().max(1) as f64
        };
        Self {
            tags,
            cosine: mean(&|given, wanted| (given * wanted).sqrt()),
            precision: mean(&|_, _| tags as f64),
            recall: mean(&|_, wanted| wanted),
            f1: mean(&|_, wanted| (tags as f64 + wanted) / 2.0),
        }
    }
}
