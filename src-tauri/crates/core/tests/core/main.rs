//! The core against real SQLite files.
#![allow(clippy::unwrap_used)]

mod everyday;
mod fetch;
mod history;
mod lab;
mod review;
mod search;
mod site;
mod suggest;
mod support;
mod transfer;
mod vocabulary;
