//! `backup`.

use std::path::PathBuf;

use clap::Subcommand;
use indicatif::DecimalBytes;
use serde_json::json;
use tagloom_core::Result;
use tagloom_core::backup::{self, Reason};

use crate::Context;

#[derive(Subcommand)]
pub enum Command {
    /// List, make, restore and remove backups of the library
    #[command(subcommand)]
    Backup(Action),
}

#[derive(Subcommand)]
pub enum Action {
    /// List the backups, newest first
    List,
    /// Make a backup now
    Create,
    /// Put the library back as it was in a backup, keeping a copy of how it is now
    Restore {
        /// A name from `backup list`, or a file
        backup: PathBuf,
    },
    /// Delete a backup; only the daily ones and those before an upgrade go by themselves
    Remove {
        /// A name from `backup list`
        name: String,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self::Backup(action) = self;
        let (output, library) = (&context.output, context.library_path()?);
        match action {
            Action::List => {
                let backups = backup::list(&library)?;
                if backups.is_empty() {
                    output.note(
                        "There is no backup yet. One is made before the first change of each day.",
                    );
                }
                (backups.iter()).try_for_each(|backup| {
                    output.result(
                        backup,
                        format_args!("{}  {}", backup.name, DecimalBytes(backup.bytes)),
                    )
                })
            }
            Action::Create => {
                let backup = backup::create(&context.open()?, Reason::Manual)?;
                output.result(&backup, format_args!("Backed up to {}", backup.path.display()))
            }
            Action::Remove { name } => {
                backup::remove(&library, &name)?;
                output.result(&json!({ "name": name }), format_args!("Removed {name}."))
            }
            Action::Restore { backup } => {
                let kept = backup::restore(&library, &backup)?;
                let before = kept
                    .as_ref()
                    .map(|path| format!(" The library as it was is in {}", path.display()));
                output.result(
                    &json!({ "kept": kept }),
                    format_args!("Restored.{}", before.unwrap_or_default()),
                )
            }
        }
    }
}
