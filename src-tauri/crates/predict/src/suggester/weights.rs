//! The fitted part of the suggester, and its file.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::common_tags::CommonTags;
use super::pool::Candidate;
use super::ranker::Forest;
use super::signals::{self, Signal, priors::Priors};
use crate::text::Key;

/// The owner's tags and new words are told apart by different signals, so each has its own trees.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Known,
    New,
    /// A new keyword for the owner's own site. It describes the page to strangers, as no tag has to.
    NewKeyword,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Known, Self::New, Self::NewKeyword];

    pub fn of(candidate: &Candidate) -> Self {
        match candidate.uses {
            1.. => Self::Known,
            0 if candidate[Signal::IsOwnSite] > 0.0 => Self::NewKeyword,
            0 => Self::New,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Fitted {
    pub priors: Priors,
    pub common: CommonTags,
    /// For each [`Kind`].
    pub forests: [Forest; Kind::ALL.len()],
}

/// How much each signal counts, and what other libraries use as tags. It is cheap to clone.
#[derive(Debug, Clone, PartialEq)]
pub struct Weights(pub(super) Arc<Fitted>);

#[derive(Debug, thiserror::Error)]
#[error("this is not a weights file of this version of Tagloom")]
pub struct WeightsError;

impl Weights {
    /// The weights that come with Tagloom.
    pub fn shipped() -> Self {
        static SHIPPED: LazyLock<Weights> = LazyLock::new(|| {
            Weights::from_bytes(include_bytes!("../../weights.bin"))
                .expect("the signals have changed, so `tagloom-fit` must refit weights.bin")
        });
        SHIPPED.clone()
    }

    /// Reads a file written by `tagloom-fit`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let body = bytes.strip_prefix(&header()).ok_or(WeightsError)?;
        let fitted: Fitted = postcard::from_bytes(body).map_err(|_| WeightsError)?;
        let is_sound = fitted.common.is_sound() && fitted.forests.iter().all(Forest::is_sound);
        is_sound.then(|| Self(Arc::new(fitted))).ok_or(WeightsError)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_extend(&*self.0, header().to_vec()).expect("plain data is always written")
    }
}

/// Stands for the list of signals, since trees know signals only by their place in it.
fn header() -> [u8; 8] {
    Key::of(&signals::NAMES.join(" ")).value().to_le_bytes()
}
