//! `completions` and `manual`, made from the same definitions as `--help`.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use clap::{CommandFactory, Subcommand};
use clap_complete::Shell;
use tagloom_core::{Error, Result};

use crate::output::unwritable;
use crate::{Arguments, Context};

#[derive(Subcommand)]
pub enum Command {
    /// Print a shell's completion script
    Completions { shell: Shell },
    /// Write the man pages into a folder
    #[command(hide = true)]
    Manual { folder: PathBuf },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Completions { shell } => {
                // Into memory first, since the generator panics on a closed pipe.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Arguments::command(), "tagloom", &mut script);
                (&context.output).write_all(&script).map_err(unwritable)
            }
            Self::Manual { folder } => fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(Arguments::command(), &folder))
                .map_err(Error::file("write to", &folder)),
        }
    }
}
