//! `import`, `export`, `browsers` and `sample`.

mod browsers;
mod export;
mod import;

use clap::Subcommand;
use serde_json::json;
use tagloom_core::transfer::sample;
use tagloom_core::wording::count;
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
    /// Try Tagloom on a small sample library
    #[command(subcommand)]
    Sample(Sample),
}

#[derive(Subcommand)]
pub enum Sample {
    /// Add the sample's pages to the library
    Add,
    /// Take them out again
    Remove,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Import(arguments) => arguments.run(context),
            Self::Export(arguments) => arguments.run(context),
            Self::Browsers { action } => action.unwrap_or(browsers::Action::List).run(context),
            Self::Sample(Sample::Add) => {
                let report = sample::add(&mut context.open_or_create()?)?;
                context.output.record(&report, || import::describe(&report, false, &context.output))
            }
            Self::Sample(Sample::Remove) => {
                let removed = sample::remove(&mut context.open_to_change()?)?;
                let line = format!("Removed {}.", count(removed, "sample page"));
                context.output.result(&json!({ "removed": removed }), line)
            }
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
