//! Keeping the tags tidy: names and aliases, merges, rules, and a first vocabulary.

mod browse;
mod edit;
pub mod rules;
pub(crate) mod standing;
pub mod starter;
mod store;
pub mod tidy;

pub use browse::{Exploration, TagSummary, explore, list};
pub use edit::{Merged, add_alias, delete, merge, remove_alias, rename, set_never_suggest};
pub(crate) use rules::apply_to_new as apply_rules;
