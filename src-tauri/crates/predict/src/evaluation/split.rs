//! Which of the tagged pages have their tags hidden.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::text::Key;

/// One tagged page in this many is hidden.
const SHARE: usize = 5;

/// More would take longer and hardly sharpen the figures.
const MOST_HIDDEN: usize = 2500;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "LabSplit")]
pub enum Split {
    /// As in a library that was tagged on and off.
    #[default]
    Scattered,
    /// As when tagging what was saved lately.
    Newest,
}

impl Split {
    /// The places in `tagged`, the address and date of each tagged page in the library's order, of
    /// those to hide. Neither the tags nor chance have a say. A page without a date counts as old.
    pub fn hide<Date: Ord>(self, tagged: &[(impl AsRef<str>, Option<Date>)]) -> Vec<usize> {
        let mut places = self.order(tagged);
        places.truncate(tagged.len().div_ceil(SHARE).min(MOST_HIDDEN));
        places
    }

    /// All the places in `tagged`, those to hide first. A trial that leaves only a few pages their
    /// tags takes them from the end.
    pub fn order<Date: Ord>(self, tagged: &[(impl AsRef<str>, Option<Date>)]) -> Vec<usize> {
        let places = 0..tagged.len();
        match self {
            Self::Scattered => places.sorted_by_cached_key(|&at| scramble(tagged[at].0.as_ref())),
            Self::Newest => places.sorted_by_key(|&at| Reverse((&tagged[at].1, at))),
        }
        .collect()
    }
}

/// Depends on the address alone, so that a growing library keeps hiding nearly the same pages.
fn scramble(url: &str) -> u64 {
    fastrand::Rng::with_seed(Key::of(url).value()).u64(..)
}
