//! Scoring predictors on a library's own tags: some are hidden, and each predictor tries to find them.

mod calibration;
mod scores;
mod split;
mod sweep;
mod trial;

pub use calibration::{Bin, Calibration};
pub use scores::{MOST_TAGS, Measures, Scores, USUAL_TAGS};
pub use split::Split;
pub use sweep::Sweep;
pub use trial::{Outcome, Trial, judged_tags};
