//! The core against real SQLite files.
#![allow(clippy::unwrap_used)]

mod add_link;
mod autotag;
mod duplicates;
mod fetch;
mod folders;
mod history;
mod lab;
mod review;
mod saved_searches;
mod search;
mod site;
mod sources;
mod suggest;
mod support;
mod transfer;
mod vocabulary;
