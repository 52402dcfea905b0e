//! The real `tagloom` binary, run in scratch folders.
#![allow(clippy::unwrap_used)]

mod backup;
mod chat;
mod duplicates;
mod durability;
mod export;
#[cfg(target_os = "linux")]
mod extension;
mod fetch;
mod first_run;
mod lab;
mod model;
mod pages;
mod review;
mod search;
#[path = "../../../web/tests/web/server.rs"]
mod server;
mod site;
mod sources;
mod suggest;
mod support;
mod transfer;
mod vocabulary;
