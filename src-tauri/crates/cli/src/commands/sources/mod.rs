//! `source` and `sync`.

mod source;
mod sync;

use clap::Subcommand;
use tagloom_core::Result;

use crate::Context;

#[derive(Subcommand)]
pub enum Command {
    /// Connect a bookmark service, or list and manage the places that the library stays in step with
    #[command(alias = "sources")]
    Source {
        #[command(subcommand)]
        action: Option<source::Action>,
    },
    /// Read every source, and say what waits to be sent
    Sync(sync::Arguments),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Source { action } => action.unwrap_or(source::Action::List).run(context),
            Self::Sync(arguments) => arguments.run(context),
        }
    }
}
