//! The papers' methods and their evaluation.

mod choosing;
mod evaluating;
mod naive;
mod properties;
mod support;
mod text;
mod worked;
