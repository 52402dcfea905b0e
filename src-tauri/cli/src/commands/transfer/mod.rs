//! `import`, `export` and `browsers`.

mod browsers;
mod export;
mod import;

use clap::Subcommand;
use tagloom_core::{ErrorCode, Library, Result};

use crate::Context;

#[derive(Subcommand)]
pub enum Command {
    /// Read bookmarks from export files of any known kind, or from a browser
    Import(import::Arguments),
    /// Write the library, or the pages that a search finds
    Export(export::Arguments),
    /// List the browsers on this machine, or look in the watched ones for new bookmarks
    Browsers {
        #[command(subcommand)]
        action: Option<browsers::Action>,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Import(arguments) => arguments.run(context),
            Self::Export(arguments) => arguments.run(context),
            Self::Browsers { action } => action.unwrap_or(browsers::Action::List).run(context),
        }
    }
}

/// The library, or an empty stand-in where there is none yet, for commands that must not create it.
fn open_or_pretend(context: &Context) -> Result<Library> {
    match context.open() {
        Err(error) if error.code == ErrorCode::NoLibrary => Library::scratch(),
        opened => opened,
    }
}
