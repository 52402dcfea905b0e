//! Self-organising map (Rahmani et al., section 3.2): a neuron for each tag learns what the
//! neighbourhood of a page with that tag looks like.
//!
//! A neuron's weights are always a weighted sum of the inputs of its own pages. Training keeps only
//! each page's share in that sum, and adds the inputs up when the weights themselves are needed.

use std::cmp::Reverse;

use itertools::Itertools;
use rayon::prelude::*;

use super::catalogue::{Basis, Method, Setting, SettingKind};
use super::choice::Setup;
use super::neighbourhood::{nearby_tags, training_inputs};
use super::ranking::{Grounds, counted, rank, weightiest};
use super::sparse::{Inverted, Tally, Vector, squared_length, value_at};
use crate::{Ask, Corpus, Predictor, Slot, Suggestion, TagId};

/// Ends a training whose rate hardly decays. The default settings need a few dozen passes.
const MOST_PASSES: usize = 1000;

pub(super) const METHOD: Method = Method {
    name: "som",
    title: "Self-organising map",
    description: "Tags whose pages have linked pages like this one's",
    basis: Basis::Links,
    settings: &[
        Setting {
            name: "rate",
            title: "Learning rate",
            description: "How far a neuron moves towards each page, in the first pass",
            kind: SettingKind::Number { min: 0.0001, max: 1.0 },
            default: Some("0.5"),
        },
        Setting {
            name: "decay",
            title: "Decay",
            description: "What the rate is multiplied by after each pass",
            kind: SettingKind::Number { min: 0.0, max: 1.0 },
            default: Some("0.5"),
        },
        Setting {
            name: "stop",
            title: "Stopping change",
            description: "Training ends once a pass moves no weight this far",
            kind: SettingKind::Number { min: 1e-12, max: 1e6 },
            default: Some("0.001"),
        },
    ],
    build: |setup| Box::new(Map::new(setup)),
};

struct Neuron<'a> {
    pages: &'a [Slot],
    shares: Vec<f64>,
    /// How the last pass changed the shares.
    changes: Vec<f64>,
}

impl Neuron<'_> {
    /// Each step `W += rate · (input − W)` shrinks all that came before it by `1 − rate`.
    fn pass(&mut self, rate: f64) {
        let kept = (1.0 - rate).powf(self.pages.len() as f64);
        let mut gained = rate;
        for (share, change) in self.shares.iter_mut().zip(&mut self.changes).rev() {
            *change = (kept - 1.0) * *share + gained;
            *share += *change;
            gained *= 1.0 - rate;
        }
    }

    fn sum(&self, factors: &[f64], inputs: &[Vector], tally: &mut Tally) -> Vector {
        for (page, &factor) in self.pages.iter().zip(factors) {
            tally.add_scaled(&inputs[page.index()], factor);
        }
        tally.take()
    }
}

/// The weights of each tag's neuron, by [`TagId::index`].
fn train(setup: &Setup) -> Vec<Vector> {
    let (mut rate, decay, stop): (f64, f64, f32) =
        (setup.value("rate"), setup.value("decay"), setup.value("stop"));
    let inputs = training_inputs(setup.corpus);
    let untrained = |tag| {
        let pages = setup.corpus.pages_with(TagId::new(tag));
        Neuron { pages, shares: vec![0.0; pages.len()], changes: vec![0.0; pages.len()] }
    };
    let mut neurons = (0..setup.corpus.tag_slots()).map(untrained).collect_vec();
    // The neurons with most pages settle last, so most passes need to look at only one.
    let busiest =
        (0..neurons.len()).sorted_by_key(|&at| Reverse(neurons[at].pages.len())).collect_vec();
    let mut tally = Tally::default();
    for _ in 0..MOST_PASSES {
        neurons.iter_mut().for_each(|neuron| neuron.pass(rate));
        let moved = busiest.iter().map(|&at| &neurons[at]).any(|neuron| {
            let movement = neuron.sum(&neuron.changes, &inputs, &mut tally);
            movement.iter().any(|(_, by)| by.abs() >= stop)
        });
        if !moved || (setup.halt)() {
            break;
        }
        rate *= decay;
    }
    let weights = |tally: &mut Tally, neuron: &Neuron| neuron.sum(&neuron.shares, &inputs, tally);
    neurons.par_iter().map_init(Tally::default, weights).collect()
}

struct Map {
    weights: Inverted,
    squared_lengths: Vec<f64>,
}

impl Map {
    fn new(setup: &Setup) -> Self {
        let weights = train(setup);
        let squared_lengths = weights.iter().map(|neuron| squared_length(neuron)).collect();
        Self { weights: Inverted::new(&weights), squared_lengths }
    }
}

impl Predictor for Map {
    fn suggest(&self, corpus: &Corpus, page: Slot, ask: Ask) -> Vec<Suggestion> {
        let input = nearby_tags(corpus, page, &mut Tally::default());
        if input.is_empty() {
            return Vec::new();
        }
        let (dots, input_length) = (self.weights.dots(&input), squared_length(&input));
        let scores = corpus.tags().filter(|tag| tag.index() < dots.len()).map(|tag| {
            let squared =
                self.squared_lengths[tag.index()] - 2.0 * dots[tag.index()] + input_length;
            (tag, -squared.max(0.0).sqrt())
        });
        rank(corpus, page, ask, scores, |tag| {
            let shared = counted(&input).map(|(nearby, count)| {
                (
                    nearby,
                    count * f64::from(value_at(self.weights.having(nearby.index()), tag.index())),
                )
            });
            let reason = match weightiest(corpus, shared) {
                Some(names) => {
                    format!("Its pages are linked with pages tagged {names}, as this one is")
                }
                None => {
                    "Its pages' neighbourhoods are among the least unlike this one's".to_owned()
                }
            };
            let mut grounds = Grounds::links(corpus, tag, page);
            grounds.reasons.insert(0, reason);
            grounds
        })
    }
}
