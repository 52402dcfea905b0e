//! Saved searches, duplicates and adding from a browser.

pub mod duplicates;
pub mod link;
pub mod saved;
mod store;
