//! `undo`, `redo` and `history`.

use clap::Subcommand;
use tagloom_core::Result;
use tagloom_core::history::{self, Step};
use tagloom_core::wording::local_time;

use crate::Context;

#[derive(Subcommand)]
pub enum Command {
    /// Take back the last change, a whole import or bulk accept included
    Undo,
    /// Make the change that was undone last again
    Redo,
    /// List the changes that can be undone or redone, newest first
    History {
        #[arg(long, value_name = "N", default_value_t = 20)]
        limit: usize,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let output = &context.output;
        match self {
            Self::Undo => {
                let step = history::undo(&mut context.open_to_change()?)?;
                output.result(&step, format_args!("Undone: {}", describe(&step)))
            }
            Self::Redo => {
                let step = history::redo(&mut context.open_to_change()?)?;
                output.result(&step, format_args!("Redone: {}", describe(&step)))
            }
            Self::History { limit } => {
                history::list(&context.open()?)?.iter().take(limit).try_for_each(|step| {
                    let state = if step.undone { " (undone)" } else { "" };
                    output.result(
                        step,
                        format_args!("{}  {}{state}", local_time(step.made), describe(step)),
                    )
                })
            }
        }
    }
}

fn describe(step: &Step) -> String {
    step.page_title
        .as_ref()
        .map_or_else(|| step.label.clone(), |title| format!("{} — {title}", step.label))
}
