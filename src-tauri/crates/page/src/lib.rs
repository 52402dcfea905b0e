//! A page as every part of Tagloom sees it, and what makes two addresses or tags the same.

pub mod address;
mod page;
pub mod tag;
mod vocabulary;

pub use page::{Fetched, LastFetch, Origin, Page};
pub use vocabulary::{Alias, Rule, RuleField, Search, Vocabulary};
