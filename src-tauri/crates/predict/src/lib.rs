//! Predicts a page's tags from the pages around it.
//!
//! A [`Corpus`] indexes a library and follows its changes. A [`Predictor`] reads it and gives
//! [`Suggestion`]s: the default [`Suggester`], or one of the papers' [`methods`].

mod best;
pub mod corpus;
pub mod embedding;
pub mod evaluation;
pub mod folders;
pub mod methods;
mod predictor;
pub mod storage;
mod suggester;
pub mod text;

pub use corpus::{Corpus, Similar, Slot, TagId};
pub use embedding::Embedding;
pub use predictor::{Ask, Predictor, SimilarPage, Suggestion};
pub use suggester::{Suggester, Weights, WeightsError, training};
