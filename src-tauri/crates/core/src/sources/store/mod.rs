//! The SQL for sources.

mod pages;
mod records;
mod sources;

pub(super) use pages::*;
pub(super) use records::*;
pub(super) use sources::*;
