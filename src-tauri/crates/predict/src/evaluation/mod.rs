//! Scoring predictors on a library's own tags: some are hidden, and each predictor tries to find them.
//!
//! The Lab and `tagloom-fit` share it: a [`Split`] chooses the pages, each answer is [`Marked`], and
//! [`Scores`] and [`Calibration`] sum the marks up.

mod calibration;
mod scores;
mod split;
mod sweep;
mod trial;

pub use calibration::{Bin, Calibration};
pub use scores::{MOST_TAGS, Marked, Measures, Scores, USUAL_TAGS};
pub use split::Split;
pub use sweep::Sweep;
pub use trial::{Outcome, Trial};
