//! Fitting the signals' weights to one library: a multinomial logit, by Newton's method.

use itertools::Itertools;

use super::signals::{self, Signals};
use super::{dot, solve};

/// Every weight starts here, and stays near it in a library with few filed pages.
const PRIOR_WEIGHT: f32 = 0.5;
const PRIOR_STRENGTH: f32 = 10.0;
const STEPS: usize = 8;
/// A full Newton step from far away can overshoot.
const LONGEST_STEP: f32 = 0.5;
/// The other folders of a trial are too unlikely to move the weights.
const RIVALS_KEPT: usize = 100;

/// A filed page that was left out: the signals of its own folder, and then those of the rivals.
pub(super) struct Trial(Vec<Signals>);

impl Trial {
    pub fn new(rows: Vec<Signals>, own: &[usize]) -> Self {
        // A page that is alone in its folder was given a new one.
        let right = own.iter().copied().find(|&folder| signals::has_pages(&rows[folder]));
        let right = right.unwrap_or(rows.len() - 1);
        let rivals = (0..rows.len()).filter(|at| *at != right && !own.contains(at));
        let strength = |&at: &usize| rows[at].iter().sum::<f32>();
        let rivals = rivals.k_largest_by(RIVALS_KEPT, |a, b| strength(a).total_cmp(&strength(b)));
        Self([right].into_iter().chain(rivals).map(|at| rows[at]).collect())
    }
}

pub(super) fn fit(trials: &[Trial]) -> Signals {
    let mut weights = Signals::default().map(|_| PRIOR_WEIGHT);
    let size = weights.len();
    for _ in 0..STEPS {
        let mut gradient = weights.map(|weight| PRIOR_STRENGTH * (weight - PRIOR_WEIGHT));
        let mut hessian = vec![vec![0.0; size]; size];
        (0..size).for_each(|at| hessian[at][at] = PRIOR_STRENGTH);
        for Trial(rows) in trials {
            let chances = probabilities(rows, &weights);
            let weighted = || rows.iter().zip(&chances);
            let mean: Signals =
                std::array::from_fn(|at| weighted().map(|(row, chance)| chance * row[at]).sum());
            (0..size).for_each(|at| gradient[at] += mean[at] - rows[0][at]);
            for (row, chance) in weighted() {
                let off: Signals = std::array::from_fn(|at| row[at] - mean[at]);
                for (line, one) in hessian.iter_mut().zip(off) {
                    line.iter_mut().zip(off).for_each(|(sum, other)| *sum += chance * one * other);
                }
            }
        }
        let step = solve(&hessian, &gradient, 200);
        let scale = (LONGEST_STEP / dot(&step, &step).sqrt()).min(1.0);
        weights.iter_mut().zip(step).for_each(|(weight, step)| *weight -= scale * step);
    }
    weights
}

/// The softmax of the rows' weighted sums.
pub(super) fn probabilities(rows: &[Signals], weights: &Signals) -> Vec<f32> {
    let scores = rows.iter().map(|row| dot(row, weights)).collect_vec();
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds = scores.into_iter().map(|score| (score - best).exp()).collect_vec();
    let sum: f32 = odds.iter().sum();
    odds.into_iter().map(|odds| odds / sum).collect()
}
