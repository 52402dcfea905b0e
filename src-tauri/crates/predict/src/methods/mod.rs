//! The methods of the two papers, one a file, and a baseline. `docs/methods.md` defines them.
//!
//! A [`Choice`] names a method and its settings, and builds it. What a method learns when built is
//! a snapshot: after the corpus changes its answers may be stale, but it can still be asked.

mod bayes;
mod catalogue;
mod choice;
mod clustering;
mod content;
mod k_means;
mod locality;
mod majority;
mod most_similar;
mod neighbourhood;
mod popular;
mod ranking;
mod reinforcement;
mod som;
mod sparse;

pub use catalogue::{Basis, Method, Setting, SettingKind, catalogue};
pub use choice::{Choice, ChoiceError, Halt};
pub use locality::Locality;
