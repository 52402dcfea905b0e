//! What speaks for filing a page in each folder. A signal is 0 without evidence, and seldom over 5.

use itertools::Itertools;

use super::examples::{Examples, Features, GRAMS, MEANING, Similarities, WORDS};
use super::{dot, solve};
use crate::best::keep_best;

/// What each way of comparing pages counts for in choosing a page's neighbours.
const BLEND: Similarities = [0.28, 0.32, 0.1, 0.3];
const NEIGHBOURS: usize = 40;
const NEIGHBOURS_IN_TIME: usize = 20;
const RIDGE_PENALTY: f32 = 0.3;

#[derive(Clone, Copy)]
enum Signal {
    /// Kernel ridge regression over the page's neighbours, so that near copies share one vote.
    Neighbours,
    /// The share of the neighbours that are in the same branch of the tree.
    Branch,
    /// Mean similarities to the folder's pages.
    MeanWords,
    MeanGrams,
    MeanMeaning,
    /// The page spells the folder's name, or those of the folders around it.
    Name,
    OuterName,
    /// The folder's share of the pages saved at about the same time, and how close the closest is.
    TimeShare,
    TimeClosest,
    Size,
    /// Set only in the last row, which stands for a folder that does not exist yet.
    NewFolder,
}

pub(super) type Signals = [f32; Signal::NewFolder as usize + 1];

pub(super) fn has_pages(row: &Signals) -> bool {
    row[Signal::Size as usize] > 0.0
}

/// A row for each folder, and one for a new folder. The example `itself` is left out.
pub(super) fn measure(examples: &Examples, page: &Features, itself: Option<usize>) -> Vec<Signals> {
    let mut rows = Rows { examples, rows: vec![Signals::default(); examples.folders.len()] };
    let others = || (0..examples.pages.len()).filter(|&at| Some(at) != itself);
    let similarities = examples.compare_all(page);
    for at in others() {
        rows.add(at, Signal::MeanWords, similarities[at][WORDS]);
        rows.add(at, Signal::MeanGrams, similarities[at][GRAMS]);
        rows.add(at, Signal::MeanMeaning, similarities[at][MEANING]);
    }
    let neighbours = best(others().map(|at| (at, dot(&similarities[at], &BLEND))), NEIGHBOURS);
    for (&(at, _), weight) in neighbours.iter().zip(ridge_weights(examples, &neighbours)) {
        rows.add(at, Signal::Neighbours, weight);
    }
    let mut branches = vec![0.0; examples.folders.len()];
    for (at, share) in shares(neighbours.iter().map(|&(at, it)| (at, it * it))) {
        let folders = &examples.pages[at].folders;
        folders.iter().for_each(|&folder| branches[examples.folders[folder].branch] += share);
    }

    let minutes_apart = |at: usize| {
        let seconds = page.added?.abs_diff(examples.pages[at].features.added?);
        Some(seconds as f32 / 60.0)
    };
    let closeness = |at| Some((at, (1.0 + minutes_apart(at)? / 10.0).sqrt().recip()));
    let dated = others().filter_map(closeness).collect_vec();
    // Pages that were imported together share a date, and count alike.
    let least = best(dated.iter().copied(), NEIGHBOURS_IN_TIME).last().map_or(0.0, |it| it.1);
    for (at, share) in shares(dated.iter().copied().filter(|it| it.1 >= least)) {
        rows.add(at, Signal::TimeShare, share);
    }
    for (at, minutes) in others().filter_map(|at| Some((at, minutes_apart(at)?))) {
        for &folder in &examples.pages[at].folders {
            let closest = &mut rows.rows[folder][Signal::TimeClosest as usize];
            *closest = closest.max((1.0 + minutes).recip());
        }
    }

    let own = itself.map_or(&[][..], |at| &examples.pages[at].folders);
    let mut rows = rows.rows;
    for (at, (row, folder)) in rows.iter_mut().zip(&examples.folders).enumerate() {
        let size = (folder.size - usize::from(own.contains(&at))) as f32;
        let mut scale = |signal: Signal, scale: &dyn Fn(f32) -> f32| {
            row[signal as usize] = scale(row[signal as usize]);
        };
        scale(Signal::Neighbours, &|sum| 7.0 * sum.max(0.0).sqrt());
        scale(Signal::Branch, &|_| (50.0 * branches[folder.branch]).ln_1p());
        for mean in [Signal::MeanWords, Signal::MeanGrams, Signal::MeanMeaning] {
            scale(mean, &|sum| 7.0 * (sum / (size + 1.0)).sqrt());
        }
        scale(Signal::Name, &|_| 3.0 * page.share_of(&folder.name).powi(2));
        scale(Signal::OuterName, &|_| 2.0 * page.share_of(&folder.outer_names).powi(2));
        scale(Signal::TimeShare, &|share| (50.0 * share).ln_1p());
        // Falls from 3 within the minute to 0 after two years.
        scale(Signal::TimeClosest, &|closest| (3.0 + closest.ln() * 3.0 / 14.0).max(0.0));
        scale(Signal::Size, &|_| size.ln_1p() / 2.0);
    }
    let mut new_folder = Signals::default();
    new_folder[Signal::NewFolder as usize] = 6.0;
    rows.push(new_folder);
    rows
}

struct Rows<'a> {
    examples: &'a Examples,
    rows: Vec<Signals>,
}

impl Rows<'_> {
    /// Adds to the signal of each folder that holds the example.
    fn add(&mut self, example: usize, signal: Signal, value: f32) {
        for &folder in &self.examples.pages[example].folders {
            self.rows[folder][signal as usize] += value;
        }
    }
}

fn best(weighted: impl Iterator<Item = (usize, f32)>, limit: usize) -> Vec<(usize, f32)> {
    let mut weighted = weighted.filter(|it| it.1 > 0.0).collect_vec();
    keep_best(&mut weighted, limit, |&(at, weight)| (weight, at as u64));
    weighted
}

/// Weights as shares of their sum. Where all are faint, the shares are too.
fn shares(
    weighted: impl Iterator<Item = (usize, f32)> + Clone,
) -> impl Iterator<Item = (usize, f32)> {
    let sum = 0.05 + weighted.clone().map(|it| it.1).sum::<f32>();
    weighted.map(move |(at, weight)| (at, weight / sum))
}

fn ridge_weights(examples: &Examples, neighbours: &[(usize, f32)]) -> Vec<f32> {
    let features = |at: usize| &examples.pages[neighbours[at].0].features;
    let mut kernel = vec![vec![0.0; neighbours.len()]; neighbours.len()];
    for (one, other) in (0..neighbours.len()).flat_map(|one| (0..=one).map(move |it| (one, it))) {
        let penalty = if one == other { RIDGE_PENALTY } else { 0.0 };
        let similarity = dot(&features(one).compare(features(other)), &BLEND) + penalty;
        (kernel[one][other], kernel[other][one]) = (similarity, similarity);
    }
    solve(&kernel, &neighbours.iter().map(|it| it.1).collect_vec(), 20)
}
