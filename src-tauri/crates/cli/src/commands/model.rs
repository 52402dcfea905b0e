//! `model install`, `model status` and `model remove`.

use std::path::PathBuf;

use clap::Subcommand;
use indicatif::DecimalBytes;
use tagloom_core::Result;
use tagloom_core::model::{self, State, Status};

use crate::Context;

#[derive(Subcommand)]
pub enum Command {
    /// Install or remove the language model, or connect a chat model
    #[command(subcommand)]
    Model(Action),
}

#[derive(Subcommand)]
pub enum Action {
    /// Download the model from huggingface.co if it is missing, once for all libraries
    Install {
        /// Take its files from this folder, and download nothing
        #[arg(long, value_name = "FOLDER")]
        from: Option<PathBuf>,
    },
    /// Say whether the model is installed, and where
    Status,
    /// Delete the model's files
    Remove,
    #[command(flatten)]
    Chat(super::chat::Action),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self::Model(action) = self;
        match action {
            Action::Install { from } => model::install(from.as_deref(), &context.progress())?,
            Action::Status => {}
            Action::Chat(action) => return action.run(context),
            Action::Remove => model::remove()?,
        }
        let status = model::status()?;
        let Status { name, folder, bytes, origin, .. } = &status;
        let line = match status.state {
            State::Installed => format!("{name} is installed in {}", folder.display()),
            State::Damaged => format!("{name} is damaged. `tagloom model install` mends it."),
            State::Missing => format!(
                "{name} is not installed. `tagloom model install` downloads {} from {origin}",
                DecimalBytes(*bytes)
            ),
        };
        context.output.result(&status, line)
    }
}
