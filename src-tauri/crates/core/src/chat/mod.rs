//! An optional second opinion from a large language model, which counts as much as it has earned.
//!
//! `asking` sends questions and keeps the answers. `Advice` blends the kept answers into the
//! suggester's own, and never waits for the server.

mod advice;
mod answer;
mod asking;
mod connection;
mod disclosure;
mod prompt;
mod store;
mod trust;

pub(crate) use advice::SiteAdvice;
pub use advice::{Advice, Record};
pub use asking::{Asked, Asker, Estimate, example_request};
pub use connection::{
    Connection, Found, announce_answers, connect, connection, disconnect, discover, models,
};
pub use tagloom_services::chat::Message;
