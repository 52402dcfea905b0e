//! A page as every part of Tagloom sees it, and what makes two addresses or tags the same.

pub mod address;
pub mod icon;
mod page;
mod root;
pub mod tag;
pub mod title;
mod vocabulary;
pub mod word_list;

pub use page::{Fetched, LastFetch, Origin, Page};
pub use root::BrowserRoot;
pub use vocabulary::{Alias, Rule, RuleField, Search, Vocabulary};
