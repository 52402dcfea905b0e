//! Keeping the tags tidy: names and aliases, merges and rules.

mod browse;
mod completion;
mod edit;
mod nesting;
pub mod rules;
pub(crate) mod standing;
pub(crate) mod store;
pub mod tidy;

pub use browse::{Exploration, TagSummary, explore, list, list_fitting};
pub use completion::{Fit, Typed, complete};
pub(crate) use edit::merge_in;
pub use edit::{Merged, add_alias, delete, merge, remove_alias, rename, set_never_suggest};
pub(crate) use nesting::with_descendants;
pub use nesting::{TagNode, tree};
pub(crate) use rules::apply_to_new as apply_rules;
