//! `tag` and `rule`.

mod rule;
mod tag;
mod tidy;

use clap::Subcommand;
use tagloom_core::Result;
use tagloom_core::search::Hit;

use crate::Context;
use crate::output::Output;

#[derive(Subcommand)]
pub enum Command {
    /// List, rename, merge and delete tags
    #[command(subcommand)]
    Tag(tag::Command),
    /// Give pages a tag by their host, path, title or folder
    #[command(subcommand)]
    Rule(rule::Command),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Tag(command) => command.run(context),
            Self::Rule(command) => command.run(context),
        }
    }
}

fn print_examples(output: &Output, pages: &[Hit]) -> Result<()> {
    pages.iter().try_for_each(|page| {
        let title: String = page.title.iter().map(|span| span.text.as_str()).collect();
        output.line(format_args!("  {title} ({})", page.host))
    })
}
