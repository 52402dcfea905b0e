//! Reinforcement (Rahmani et al., section 3.2): learns which tags stand next to which in the graph.
//!
//! The paper's `Col(i, j)` is dense, as every tag that is not near a page is punished. Here all are
//! punished for every page that has `i`, and those that were near are paid back with their reward:
//! `Col(i, j) = (gain(i, j) − punish · pages(i)) / support(j)`, where `gain` is sparse.

use rayon::prelude::*;

use super::catalogue::{Basis, Method, Setting, SettingKind};
use super::choice::Setup;
use super::neighbourhood::{nearby_tags, tag_counts, training_inputs, within};
use super::ranking::{Grounds, counted, rank, weightiest};
use super::sparse::{Tally, Vector, value_at};
use crate::{Ask, Corpus, Predictor, Slot, Suggestion, TagId};

const COEFFICIENT: SettingKind = SettingKind::Number { min: 0.0, max: 1000.0 };

pub(super) const METHOD: Method = Method {
    name: "reinforcement",
    title: "Reinforcement",
    description: "Tags that have often stood next to the tags of the linked pages",
    basis: Basis::Links,
    settings: &[
        Setting {
            name: "reward",
            title: "Reward",
            description: "What two tags gain when they are on linked pages",
            kind: COEFFICIENT,
            default: Some("2"),
        },
        Setting {
            name: "punish",
            title: "Punishment",
            description: "What they lose when they are not",
            kind: COEFFICIENT,
            default: Some("1"),
        },
        Setting {
            name: "candidates",
            title: "Candidates",
            description: "Consider the tags within this many links, or all tags",
            kind: SettingKind::OneOf { values: &["1", "2", "3", "4", "all"] },
            default: Some("1"),
        },
    ],
    build: |setup| Box::new(Reinforcement::new(setup)),
};

struct Reinforcement {
    /// By [`TagId::index`].
    tags: Vec<Learned>,
    /// How many links away a candidate may be; `None` for all tags.
    reach: Option<usize>,
}

struct Learned {
    gains: Vector,
    punishment: f64,
    /// The sum of the degrees of the pages that have the tag.
    support: f64,
}

impl Reinforcement {
    fn new(setup: &Setup) -> Self {
        let corpus = setup.corpus;
        let (reward, punish): (f64, f64) = (setup.value("reward"), setup.value("punish"));
        let inputs = training_inputs(corpus);
        let degrees: Vec<_> =
            (0..corpus.page_slots()).map(|at| corpus.neighbours(Slot::new(at)).len()).collect();
        let learn = |tally: &mut Tally, tag| {
            let pages = corpus.pages_with(TagId::new(tag));
            for (nearby, count) in pages.iter().flat_map(|page| counted(&inputs[page.index()])) {
                tally.add(nearby.index(), count * reward + punish);
            }
            let support: usize = pages.iter().map(|page| degrees[page.index()]).sum();
            Learned {
                gains: tally.take(),
                punishment: punish * pages.len() as f64,
                support: support as f64,
            }
        };
        let tags =
            (0..corpus.tag_slots()).into_par_iter().map_init(Tally::default, learn).collect();
        Self { tags, reach: setup.optional("candidates") }
    }

    /// `NB(p, j) · Col(j, candidate)` for each tag `j` that is `nearby`.
    fn terms(&self, nearby: &Vector, candidate: TagId) -> impl Iterator<Item = (TagId, f64)> {
        let support = self.tags.get(candidate.index()).map_or(0.0, |it| it.support);
        counted(nearby).filter_map(move |(tag, count)| {
            let learned = self.tags.get(tag.index()).filter(|_| support > 0.0)?;
            let gain = f64::from(value_at(&learned.gains, candidate.index()));
            Some((tag, count * (gain - learned.punishment) / support))
        })
    }

    /// The sum of [`Reinforcement::terms`] for each candidate, in one pass over the gains.
    fn scorer(&self, nearby: &Vector) -> impl Fn(TagId) -> f64 {
        let (mut gains, mut punishment) = (vec![0.0; self.tags.len()], 0.0);
        for (tag, count) in counted(nearby) {
            if let Some(learned) = self.tags.get(tag.index()) {
                counted(&learned.gains)
                    .for_each(|(other, gain)| gains[other.index()] += count * gain);
                punishment += count * learned.punishment;
            }
        }
        move |tag| match self.tags.get(tag.index()) {
            Some(it) if it.support > 0.0 => (gains[tag.index()] - punishment) / it.support,
            _ => 0.0,
        }
    }
}

impl Predictor for Reinforcement {
    fn suggest(&self, corpus: &Corpus, page: Slot, ask: Ask) -> Vec<Suggestion> {
        let mut tally = Tally::default();
        let nearby = nearby_tags(corpus, page, &mut tally);
        if nearby.is_empty() {
            return Vec::new();
        }
        let candidates: Vec<TagId> = match self.reach {
            Some(links) => {
                let counts = tag_counts(corpus, &within(corpus, page, links), &mut tally);
                counted(&counts).map(|(tag, _)| tag).collect()
            }
            None => corpus.tags().collect(),
        };
        let score = self.scorer(&nearby);
        rank(corpus, page, ask, candidates.into_iter().map(|tag| (tag, score(tag))), |tag| {
            let mut grounds = Grounds::links(corpus, tag, page);
            if let Some(names) = weightiest(corpus, self.terms(&nearby, tag)) {
                grounds
                    .reasons
                    .insert(0, format!("Often on pages linked with those tagged {names}"));
            } else if grounds.reasons.is_empty() {
                grounds
                    .reasons
                    .push("Among the tags least at odds with the linked pages".to_owned());
            }
            grounds
        })
    }
}
