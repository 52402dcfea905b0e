//! A page as every part of Tagloom sees it, and what makes two addresses or tags the same.

pub mod address;
mod page;
pub mod tag;
pub mod title;
mod vocabulary;
pub mod word_list;

pub use page::{Fetched, LastFetch, Origin, Page};
pub use vocabulary::{Alias, Rule, RuleField, Search, Vocabulary};
