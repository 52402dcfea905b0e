//! `review` and `accept`.

mod accept;
mod by_tag;
mod queue;

use clap::{Args, Subcommand};
use tagloom_core::review::{Forecast, Scope, Summary};
use tagloom_core::{Library, Result};

use crate::Context;
use crate::engine::EngineArgs;
use crate::output::Output;

#[derive(Subcommand)]
pub enum Command {
    /// Work through suggestions, page by page or tag by tag
    #[command(subcommand)]
    Review(Review),
    /// Give a page some tags, or accept all suggestions of some confidence or more
    #[command(
        override_usage = "tagloom accept URL TAG...\n       tagloom accept --above P [OPTIONS]"
    )]
    Accept(accept::Accept),
}

#[derive(Subcommand)]
pub enum Review {
    /// List the next pages of the queue, with the likely tags ticked
    Queue(queue::List),
    /// Finish a page's review, which takes it out of the queue
    Done(queue::Done),
    /// Put reviewed pages back in the queue
    Reopen(ScopeArgs),
    /// List the tags that pages probably deserve, the most rewarding first
    Tags(by_tag::Tags),
    /// List the pages that probably deserve a tag, or accept it down to a line
    Tag(by_tag::Tag),
    /// List the rejected tags, page by page; `unreject` lifts them
    Rejected {
        /// Only pages that this search finds
        #[arg(long, value_name = "QUERY", allow_hyphen_values = true)]
        search: Option<String>,
    },
}

#[derive(Args)]
pub struct ScopeArgs {
    /// Only pages that this search finds, such as folder:Work
    #[arg(long, value_name = "QUERY", allow_hyphen_values = true)]
    search: Option<String>,
    /// Also pages that you have tagged
    #[arg(long)]
    tagged: bool,
}

impl ScopeArgs {
    fn scope(&self) -> Scope {
        Scope { query: self.search.clone().unwrap_or_default(), tagged: self.tagged }
    }
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Accept(accept) => accept.run(context),
            Self::Review(Review::Queue(list)) => list.run(context),
            Self::Review(Review::Done(done)) => done.run(context),
            Self::Review(Review::Reopen(scope)) => queue::reopen(context, &scope.scope()),
            Self::Review(Review::Tags(tags)) => tags.run(context),
            Self::Review(Review::Tag(tag)) => tag.run(context),
            Self::Review(Review::Rejected { search }) => {
                queue::rejected(context, &search.unwrap_or_default())
            }
        }
    }
}

fn forecast(
    context: &Context,
    library: &mut Library,
    engine: &EngineArgs,
    scope: &Scope,
) -> Result<Forecast> {
    let (engine, mut forecast) = (engine.engine(context, library)?, Forecast::default());
    forecast.cover(library, &engine, scope, &context.progress())?;
    Ok(forecast)
}

fn print_heading(output: &Output, page: &Summary) -> Result<()> {
    output.line(if page.title.is_empty() { "(no title)" } else { &page.title })?;
    output.line(format_args!("  {}", page.url))
}

/// Reads `0.9`, `0,9` or `90%`.
pub fn confidence(text: &str) -> Result<f32, &'static str> {
    let text = text.trim().replace(',', ".");
    let (number, whole) = text.strip_suffix('%').map_or((&*text, 1.0), |number| (number, 100.0));
    let share = number.trim().parse::<f32>().map(|number| number / whole).ok();
    share.filter(|share| (0.0..=1.0).contains(share)).ok_or("write it from 0 to 1, or as 90%")
}
