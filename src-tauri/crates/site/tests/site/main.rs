//! The crate through its public interface, on real files.
#![allow(clippy::unwrap_used)]

mod audit;
mod front_matter;
mod generators;
mod html;
mod properties;
mod reading;
mod support;
mod templates;
mod writing;
