//! `autotag`.

use clap::{Args, Subcommand, ValueEnum};
use tagloom_core::Result;
use tagloom_core::autotag::{self, Boldness, Choices, Outcome, Overview};
use tagloom_core::wording::{count, grouped};

use crate::Context;
use crate::engine::EngineArgs;
use crate::output::Output;

const EXAMPLES_PRINTED: usize = 3;

#[derive(Subcommand)]
pub enum Command {
    /// Choose a vocabulary and tag the untagged pages, as one change
    ///
    /// The tags are marked as automatic: `search is:auto` finds them, and they teach nothing until
    /// you confirm them. Run it again to redo them with what you have decided since.
    Autotag(Autotag),
}

#[derive(Args)]
pub struct Autotag {
    /// Only pages that this search finds
    #[arg(long, value_name = "QUERY", allow_hyphen_values = true)]
    search: Option<String>,
    /// Show the plan, each tag with its count and examples, and change nothing
    #[arg(long)]
    dry_run: bool,
    #[arg(long, default_value = "balanced")]
    boldness: BoldnessArg,
    /// Give a tag of the plan another name; two with one name are merged
    #[arg(long, value_name = "TAG=NAME", value_parser = renaming)]
    rename: Vec<(String, String)>,
    /// Leave a tag out and, unless you use it yourself, never suggest it
    #[arg(long, value_name = "TAG")]
    drop: Vec<String>,
    /// First ask the connected chat model, one page a request, and wait for it
    #[arg(long)]
    ask: bool,
    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum BoldnessArg {
    /// Fewer tags, and fewer mistakes
    Careful,
    /// A tag for nearly every page
    Balanced,
    /// More tags on each page
    Bold,
}

fn renaming(text: &str) -> Result<(String, String), &'static str> {
    let (tag, name) = text.split_once('=').ok_or("write it as js=javascript")?;
    Ok((tag.to_owned(), name.to_owned()))
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let (Self::Autotag(arguments), output) = (self, &context.output);
        let Autotag { search, dry_run, boldness, rename, drop: dropped, ask, engine } = arguments;
        let boldness = match boldness {
            BoldnessArg::Careful => Boldness::Careful,
            BoldnessArg::Balanced => Boldness::Balanced,
            BoldnessArg::Bold => Boldness::Bold,
        };
        let mut library = if dry_run { context.open()? } else { context.open_to_change()? };
        let (engine, query) = (engine.engine(context, &mut library)?, search.unwrap_or_default());
        if ask {
            let pages = autotag::pages(&library, &query)?;
            super::chat::consult(context, &mut library, &engine, &pages)?;
        }
        let progress = context.progress();
        let rankings = autotag::rank(&library, &engine, &query, &progress)?;
        let renamed = rename.into_iter().collect();
        let plan = rankings.plan(&Choices { boldness, renamed, dropped })?;
        if dry_run {
            return print_plan(output, &plan.overview(&library)?);
        }
        let outcome = autotag::apply(&mut library, &plan, &progress)?;
        output.result(&outcome, summary(outcome))
    }
}

fn print_plan(output: &Output, overview: &Overview) -> Result<()> {
    let kept = || overview.tags.iter().filter(|tag| !tag.dropped);
    for tag in kept() {
        output.record(tag, || {
            output.line(format_args!("{} ({})", tag.tag, count(tag.pages, "page")))?;
            let step = (tag.examples.len() / EXAMPLES_PRINTED).max(1);
            tag.examples.iter().step_by(step).take(EXAMPLES_PRINTED).try_for_each(|page| {
                let title = if page.title.is_empty() { &page.url } else { &page.title };
                output.line(format_args!("  {title}"))
            })
        })?;
    }
    let (covered, pages) = (grouped(overview.covered), count(overview.pages, "page"));
    output.note(format_args!("{} would cover {covered} of {pages}.", count(kept().count(), "tag")));
    Ok(())
}

fn summary(Outcome { pages, added, removed }: Outcome) -> String {
    let (added, on) = (count(added, "tag"), count(pages, "page"));
    match (pages, removed) {
        (0, _) => "There was no tag to add or take off.".to_owned(),
        (_, 0) => format!("Added {added} to {on}. `tagloom undo` takes them all back."),
        _ => format!("Added {added} and took off {}, on {on}.", grouped(removed)),
    }
}
