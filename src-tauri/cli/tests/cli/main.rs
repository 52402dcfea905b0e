//! The real `tagloom` binary, run in scratch folders.
#![allow(clippy::unwrap_used)]

mod everyday;
mod fetch;
mod lab;
mod pages;
mod review;
mod site;
mod support;
mod transfer;
mod vocabulary;
