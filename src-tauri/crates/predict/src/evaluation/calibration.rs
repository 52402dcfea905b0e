//! Whether suggestions are right as often as their confidence says.

use serde::Serialize;
use ts_rs::TS;

use super::scores::{Marked, USUAL_TAGS};

const BINS: usize = 10;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "LabCalibration")]
pub struct Calibration {
    /// The mean gap between stated confidence and observed precision.
    pub error: f64,
    /// The tenths of confidence that hold a suggestion, the lowest first.
    pub bins: Vec<Bin>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "LabBin")]
pub struct Bin {
    pub suggestions: usize,
    /// Their mean confidence.
    pub confidence: f64,
    /// The share of them that were right.
    pub precision: f64,
}

impl Calibration {
    /// Of each page's first [`USUAL_TAGS`] suggestions; `None` if none states a confidence.
    pub fn of(pages: &[Marked]) -> Option<Self> {
        let mut sums = [(0, 0.0, 0.0); BINS];
        let shown = pages.iter().flat_map(|page| page.suggestions.iter().take(USUAL_TAGS));
        for (is_right, stated) in
            shown.filter_map(|&(is_right, it)| Some((is_right, f64::from(it?))))
        {
            let (count, confidence, right) =
                &mut sums[((stated * BINS as f64) as usize).min(BINS - 1)];
            *count += 1;
            *confidence += stated;
            *right += f64::from(is_right);
        }
        let total: usize = sums.iter().map(|sum| sum.0).sum();
        let gaps: f64 = sums.iter().map(|(_, confidence, right)| (confidence - right).abs()).sum();
        let bins = sums.into_iter().filter(|sum| sum.0 > 0).map(|(count, confidence, right)| Bin {
            suggestions: count,
            confidence: confidence / count as f64,
            precision: right / count as f64,
        });
        (total > 0).then(|| Self { error: gaps / total as f64, bins: bins.collect() })
    }
}
