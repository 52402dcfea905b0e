//! How much a model's answers count: a logistic regression from the suggester's log-odds, and the
//! tag's place in the model's answer, to whether the owner wanted it.

use foldhash::HashSet;
use itertools::Itertools;
use tagloom_page::tag::spelling_key;

use super::answer::Answer;

/// 1, the own log-odds, and for a tag that the model named: 1, the own log-odds, its place.
type Weights = [f32; 5];

const IGNORED: Weights = [0.0, 1.0, 0.0, 0.0, 0.0];
/// What is assumed of a model that has been seen to answer to the point, before any is checked.
const ASSUMED: Weights = [-1.1, 1.0, 2.0, -0.6, -0.25];
/// How firmly each weight is held to what was assumed. A place says little that a few dozen
/// answers could show.
const FIRMNESS: Weights = [1.0, 4.0, 0.5, 4.0, 60.0];
/// For a tag that the suggester did not think of.
const UNLISTED_LOG_ODDS: f32 = -5.3;
/// With fewer checked answers than this, a model is judged by its agreement with the suggester.
pub(super) const FEWEST_CHECKED: usize = 12;
/// The log-likelihood by which answers must explain the owner's tags better. Chance gives about 1.5.
const LEAST_EVIDENCE: f32 = 6.0;
/// How many standard errors the agreement must stand above chance.
const LEAST_AGREEMENT: f32 = 3.0;
const SWEEPS: usize = 60;

/// An answer about a page whose tags are known.
pub(super) struct Checked {
    pub candidates: Vec<(Weights, bool)>,
    pub wanted: usize,
}

impl Checked {
    /// `wanted` holds spelling keys.
    pub fn new(answer: &Answer, mut wanted: HashSet<String>) -> Self {
        for tag in &answer.had {
            wanted.remove(&spelling_key(tag));
        }
        let own = answer.own.iter().map(|(tag, _)| tag);
        let keys = own.chain(&answer.named).map(|tag| spelling_key(tag)).unique();
        let evidence = Evidence::of(answer);
        let candidate = |key: String| {
            (signals(evidence.own(&key), evidence.place(&key)), wanted.contains(&key))
        };
        Self { candidates: keys.map(candidate).collect(), wanted: wanted.len() }
    }

    /// The F1 of the five best.
    pub fn f1(&self, trust: Trust) -> f32 {
        let score = |(signals, _): &&(Weights, bool)| dot(&trust.0, signals);
        let best = self.candidates.iter().k_largest_by(5, |a, b| score(a).total_cmp(&score(b)));
        let shown = best.len();
        2.0 * best.filter(|(_, is_wanted)| *is_wanted).count() as f32
            / (shown + self.wanted).max(1) as f32
    }
}

/// An answer, to be looked up by spelling key.
pub(super) struct Evidence {
    own: Vec<(String, f32)>,
    named: Vec<String>,
}

impl Evidence {
    pub fn of(answer: &Answer) -> Self {
        Self {
            own: answer.own.iter().map(|(tag, log_odds)| (spelling_key(tag), *log_odds)).collect(),
            named: answer.named.iter().map(|tag| spelling_key(tag)).collect(),
        }
    }

    pub fn own(&self, key: &str) -> f32 {
        self.own
            .iter()
            .find(|(own, _)| own == key)
            .map_or(UNLISTED_LOG_ODDS, |(_, log_odds)| *log_odds)
    }

    pub fn place(&self, key: &str) -> Option<usize> {
        self.named.iter().position(|named| named == key)
    }

    /// How much of the suggester's confidence lies on the tags that `other` names.
    fn agreement(&self, other: &Self) -> f32 {
        other.named.iter().map(|key| probability(self.own(key)).sqrt()).sum()
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Trust(Weights);

impl Trust {
    pub const NONE: Self = Self(IGNORED);

    /// `answers` are the latest, checked or not.
    pub fn learn(checked: &[&Checked], answers: &[Answer]) -> Self {
        let rows = checked.iter().flat_map(|page| &page.candidates).collect_vec();
        if checked.len() < FEWEST_CHECKED {
            return if is_to_the_point(answers) {
                Self(fit(&rows, ASSUMED, 5).0)
            } else {
                Self::NONE
            };
        }
        let (without, with) = (fit(&rows, IGNORED, 2), fit(&rows, IGNORED, 5));
        // Naming a tag must speak for it, at the odds where most tags lie.
        let speaks_for = Self(with.0).log_odds(-3.0, Some(2)) > Self(with.0).log_odds(-3.0, None);
        if speaks_for && with.1 - without.1 >= LEAST_EVIDENCE { Self(with.0) } else { Self::NONE }
    }

    /// Of a tag with these own log-odds, and this place in the model's answer.
    pub fn log_odds(self, own: f32, place: Option<usize>) -> f32 {
        dot(&self.0, &signals(own, place))
    }
}

/// Whether answers agree with the suggester more on their own pages than on other pages.
fn is_to_the_point(answers: &[Answer]) -> bool {
    let evidence = answers.iter().map(Evidence::of).collect_vec();
    let count = evidence.len() as f32;
    let lead = |(at, page): (usize, &Evidence)| {
        let others =
            (1..evidence.len()).take(8).map(|step| &evidence[(at + step) % evidence.len()]);
        let compared = others.len() as f32;
        page.agreement(page) - others.map(|other| page.agreement(other)).sum::<f32>() / compared
    };
    let leads = evidence.iter().enumerate().map(lead).collect_vec();
    let mean = leads.iter().sum::<f32>() / count;
    let variance = leads.iter().map(|lead| (lead - mean).powi(2)).sum::<f32>() / (count - 1.0);
    evidence.len() >= FEWEST_CHECKED && mean > LEAST_AGREEMENT * (variance / count).sqrt()
}

fn signals(own: f32, place: Option<usize>) -> Weights {
    match place {
        Some(place) => [1.0, own, 1.0, own, place as f32 - 1.0],
        None => [1.0, own, 0.0, 0.0, 0.0],
    }
}

/// Fits the first `free` weights by Newton steps on one at a time, and gives the log-likelihood too.
fn fit(rows: &[&(Weights, bool)], prior: Weights, free: usize) -> (Weights, f32) {
    let mut weights = prior;
    for at in (0..free).cycle().take(free * SWEEPS) {
        let (mut slope, mut curvature) = (FIRMNESS[at] * (prior[at] - weights[at]), FIRMNESS[at]);
        for (signals, is_wanted) in rows.iter().filter(|(signals, _)| signals[at] != 0.0) {
            let chance = probability(dot(&weights, signals));
            slope += signals[at] * (f32::from(*is_wanted) - chance);
            curvature += signals[at].powi(2) * chance * (1.0 - chance);
        }
        weights[at] += (slope / curvature).clamp(-0.5, 0.5);
    }
    let likelihood = |(signals, is_wanted): &&(Weights, bool)| {
        probability(dot(&weights, signals) * if *is_wanted { 1.0 } else { -1.0 }).ln()
    };
    (weights, rows.iter().map(likelihood).sum())
}

fn dot(weights: &Weights, signals: &Weights) -> f32 {
    weights.iter().zip(signals).map(|(weight, signal)| weight * signal).sum()
}

pub(super) fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
