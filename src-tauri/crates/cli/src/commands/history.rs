//! `undo`, `redo` and `history`.

use clap::Subcommand;
use tagloom_core::Result;
use tagloom_core::history::{self, Step};
use tagloom_core::wording::local_time;

use crate::Context;

#[derive(Subcommand)]
pub enum Command {
    /// Take back the last change, a whole import or bulk accept included
    Undo {
        /// Take back every change from the last to this one, as `history` numbers them
        #[arg(long, value_name = "NUMBER")]
        to: Option<i64>,
    },
    /// Make the change that was undone last again
    Redo {
        /// Make every undone change up to this one again
        #[arg(long, value_name = "NUMBER")]
        to: Option<i64>,
    },
    /// List the changes that can be undone or redone, newest first
    History {
        #[arg(long, value_name = "N", default_value_t = 20)]
        limit: usize,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let output = &context.output;
        let report = |done: &str, steps: Vec<Step>| {
            steps.iter().try_for_each(|step| {
                step.warnings.iter().for_each(|warning| output.warn(warning));
                output.result(step, format_args!("{done}: {}", describe(step)))
            })
        };
        match self {
            Self::Undo { to } => {
                let library = &mut context.open_to_change()?;
                match to {
                    Some(step) => report("Undone", history::undo_through(library, step)?),
                    None => report("Undone", vec![history::undo(library)?]),
                }
            }
            Self::Redo { to } => {
                let library = &mut context.open_to_change()?;
                match to {
                    Some(step) => report("Redone", history::redo_through(library, step)?),
                    None => report("Redone", vec![history::redo(library)?]),
                }
            }
            Self::History { limit } => {
                history::list(&context.open()?)?.iter().take(limit).try_for_each(|step| {
                    let state = if step.undone { " (undone)" } else { "" };
                    output.result(
                        step,
                        format_args!(
                            "{:>4}  {}  {}{state}",
                            step.id,
                            local_time(step.made),
                            describe(step)
                        ),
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
