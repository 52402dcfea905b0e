//! How good a set of answers is.

use itertools::Itertools;
use serde::Deserialize;
use tagloom_page::tag;
use tagloom_predict::{Suggester, Suggestion};

use crate::situations::Question;

/// How many suggestions of each page are scored.
pub const LIMIT: usize = 5;

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Scores {
    /// Of the first five suggestions, averaged over pages.
    pub f1: f64,
    /// The share of true tags that can be accepted in bulk at 80% precision.
    pub sure: f64,
    /// The mean gap between confidence and precision, in ten bins.
    pub calibration_error: f64,
    /// Mean confidence less precision: above zero if the suggester is too sure.
    pub bias: f64,
    /// The precision of the ticked suggestions.
    pub ticked: f64,
    /// Distinct tags for each tag, among as many of the likeliest suggestions as there are true
    /// tags, over the same among the true tags.
    pub variety: f64,
}

impl Scores {
    pub fn of(questions: &[Question], answers: &[Vec<Suggestion>]) -> Self {
        let (mut f1, mut pooled, mut all_wanted) = (0.0, Vec::new(), Vec::new());
        for ((_, wanted), answer) in questions.iter().zip(answers) {
            let wanted = wanted.iter().map(|name| tag::spelling_key(name)).unique().collect_vec();
            let judged = answer
                .iter()
                .map(|it| (it, wanted.contains(&tag::spelling_key(&it.tag))))
                .collect_vec();
            let hits = judged.iter().filter(|(_, is_hit)| *is_hit).count();
            f1 += ratio(2 * hits, LIMIT + wanted.len());
            pooled.extend(judged);
            all_wanted.extend(wanted);
        }
        pooled.sort_by(|a, b| b.0.score.total_cmp(&a.0.score));
        let (mut right, mut sure, mut gaps) = (0, 0, [0.0; 10]);
        for (taken, &(suggestion, is_hit)) in (1..).zip(&pooled) {
            right += usize::from(is_hit);
            sure = if 5 * right >= 4 * taken { right } else { sure };
            let confidence = f64::from(suggestion.confidence.unwrap_or_default());
            gaps[((confidence * 10.0) as usize).min(9)] += confidence - f64::from(is_hit);
        }
        let ticked = pooled.iter().filter(|(it, _)| Suggester::is_ticked(it)).collect_vec();
        let likeliest = &pooled[..all_wanted.len().min(pooled.len())];
        let distinct = likeliest.iter().map(|(it, _)| tag::spelling_key(&it.tag)).unique().count();
        let count = pooled.len().max(1) as f64;
        Self {
            f1: f1 / questions.len().max(1) as f64,
            sure: ratio(sure, all_wanted.len()),
            calibration_error: gaps.iter().map(|gap| gap.abs()).sum::<f64>() / count,
            bias: gaps.iter().sum::<f64>() / count,
            ticked: ratio(ticked.iter().filter(|(_, is_hit)| *is_hit).count(), ticked.len()),
            variety: ratio(distinct, likeliest.len())
                / ratio(all_wanted.iter().unique().count(), all_wanted.len()),
        }
    }

    pub fn mean(all: &[Self]) -> Self {
        let mean =
            |part: fn(&Self) -> f64| all.iter().map(part).sum::<f64>() / all.len().max(1) as f64;
        let ticked = all.iter().map(|it| it.ticked).filter(|&it| it > 0.0).collect_vec();
        Self {
            f1: mean(|it| it.f1),
            sure: mean(|it| it.sure),
            calibration_error: mean(|it| it.calibration_error),
            bias: mean(|it| it.bias),
            ticked: ticked.iter().sum::<f64>() / ticked.len().max(1) as f64,
            variety: mean(|it| it.variety),
        }
    }
}

impl std::fmt::Display for Scores {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { f1, sure, calibration_error, bias, ticked, variety } = self;
        write!(f, "F1@5 {f1:.4}  sure {sure:.3}  calibration {calibration_error:.3} ({bias:+.3})")?;
        write!(f, "  ticked {ticked:.2}  variety {variety:.2}")
    }
}

fn ratio(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}
