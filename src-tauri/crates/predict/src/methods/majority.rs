//! Majority rule (Rahmani et al., section 3.2): the commonest tags of the pages linked with a page.

use super::catalogue::{Basis, Method, Setting, SettingKind};
use super::neighbourhood::{tag_counts, within};
use super::ranking::{Grounds, counted, rank};
use super::sparse::Tally;
use crate::{Ask, Corpus, Predictor, Slot, Suggestion};

pub(super) const METHOD: Method = Method {
    name: "majority",
    title: "Majority rule",
    description: "The commonest tags of the pages linked with this one",
    basis: Basis::Links,
    settings: &[Setting {
        name: "level",
        title: "Level",
        description: "How many links away a page may be and still vote",
        kind: SettingKind::Integer { min: 1, max: 3 },
        default: Some("1"),
    }],
    build: |setup| Box::new(Majority { level: setup.value("level") }),
};

struct Majority {
    level: usize,
}

impl Predictor for Majority {
    fn suggest(&self, corpus: &Corpus, page: Slot, ask: Ask) -> Vec<Suggestion> {
        let voters = within(corpus, page, self.level);
        let votes = tag_counts(corpus, &voters, &mut Tally::default());
        rank(corpus, page, ask, counted(&votes), |tag| match self.level {
            1 => Grounds::links(corpus, tag, page),
            level => Grounds::share(corpus, tag, &voters, |pages| {
                format!("{pages} within {level} links")
            }),
        })
    }
}
