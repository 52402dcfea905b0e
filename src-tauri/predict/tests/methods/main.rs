//! The papers' methods and their evaluation.

mod choosing;
mod support;
mod worked;
