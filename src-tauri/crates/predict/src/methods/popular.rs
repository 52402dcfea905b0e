//! The baseline: the library's commonest tags, whatever the page.

use super::catalogue::{Basis, Method};
use super::ranking::{Grounds, rank};
use crate::{Ask, Corpus, Predictor, Slot, Suggestion};

pub(super) const METHOD: Method = Method {
    name: "popular",
    title: "Popular tags",
    description: "The commonest tags, whatever the page: the baseline to beat",
    basis: Basis::Frequency,
    settings: &[],
    build: |_| Box::new(Popular),
};

struct Popular;

impl Predictor for Popular {
    fn suggest(&self, corpus: &Corpus, page: Slot, ask: Ask) -> Vec<Suggestion> {
        let uses = |tag| corpus.pages_with(tag).len();
        rank(corpus, page, ask, corpus.tags().map(|tag| (tag, uses(tag) as f64)), |tag| {
            let reason = match corpus.tagged_count() {
                1 => "On the only tagged page".to_owned(),
                all => format!("On {} of {all} tagged pages", uses(tag)),
            };
            Grounds { reasons: vec![reason], pages: Vec::new() }
        })
    }
}
