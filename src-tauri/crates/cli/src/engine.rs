//! The options of every command that makes suggestions.

use std::path::PathBuf;

use clap::Args;
use tagloom_core::suggest::{Embedder, Engine};
use tagloom_core::{Library, Result};

use crate::Context;

#[derive(Args)]
pub struct EngineArgs {
    /// Do without the language model, even if it is installed
    #[arg(long)]
    no_model: bool,
    /// Use these weights, written by tagloom-fit, in place of the shipped ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

impl EngineArgs {
    /// An engine that has embedded and adapted all there is, so that its answers are repeatable.
    pub fn engine(&self, context: &Context, library: &mut Library) -> Result<Engine> {
        let engine = self.unrefined(context)?;
        engine.refine(library, &context.progress())?;
        Ok(engine)
    }

    /// An engine that has read no library yet. Its suggester and embedder also serve other corpora.
    pub fn unrefined(&self, context: &Context) -> Result<Engine> {
        let embedder = if self.no_model { Ok(None) } else { Embedder::installed() };
        let embedder = embedder.unwrap_or_else(|damage| {
            context.output.warn(format_args!("{damage} Going on without it."));
            None
        });
        Engine::new(self.weights.as_deref(), embedder)
    }
}
