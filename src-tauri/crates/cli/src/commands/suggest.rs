//! `suggest`.

use std::collections::HashSet;

use clap::{Args, Subcommand};
use serde::Serialize;
use tagloom_core::chat::Advice;
use tagloom_core::predict::methods::Choice;
use tagloom_core::predict::{Ask, Suggestion};
use tagloom_core::search::{self, Sort};
use tagloom_core::suggest::Engine;
use tagloom_core::{Error, Library, PageId, Result, pages};

use crate::Context;
use crate::context::pages_at;
use crate::engine::EngineArgs;
use crate::output::Output;

#[derive(Subcommand)]
pub enum Command {
    /// Rank the tags that pages lack; changes no tag
    Suggest(Suggest),
}

#[derive(Args)]
pub struct Suggest {
    /// The pages to suggest for [default: all]
    #[arg(value_name = "URL")]
    urls: Vec<String>,
    /// Only pages that have no tags
    #[arg(long)]
    untagged: bool,
    /// Only pages that this search finds
    #[arg(long, value_name = "QUERY", allow_hyphen_values = true)]
    search: Option<String>,
    /// Suggest folders in place of tags
    #[arg(long, conflicts_with_all = ["method", "settings"])]
    folders: bool,
    /// The most suggestions for one page
    #[arg(long, value_name = "N", default_value_t = 5)]
    limit: usize,
    /// The default suggester, or one of the papers' methods
    #[arg(long, value_name = "NAME", default_value = "default")]
    method: String,
    /// A setting of the method
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<String>,
    /// Also ask the connected chat model, one page a request, and wait for it
    #[arg(long, conflicts_with_all = ["method", "folders"])]
    ask: bool,
    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(Serialize)]
struct Record<'a> {
    url: &'a str,
    suggestions: &'a [Suggestion],
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let (Self::Suggest(arguments), output) = (self, &context.output);
        let choice =
            Choice::parse(&arguments.method, &arguments.settings).map_err(Error::invalid)?;
        let mut library = context.open()?;
        let pages = arguments.pages(&library)?;
        if pages.is_empty() {
            output.note("There is no page to suggest for.");
        }
        let engine = if choice.is_default() {
            arguments.engine.engine(context, &mut library)?
        } else {
            Engine::default()
        };
        if arguments.folders {
            return super::folder::suggest(context, &library, &engine, &pages, arguments.limit);
        }
        let progress = context.progress();
        let advice = if arguments.ask {
            super::chat::consult(context, &mut library, &engine, &pages)?
        } else {
            Advice::default()
        };
        let view = engine.view(&library, &progress)?;
        let ask = Ask::with_reasons(arguments.limit);
        let predictor = view.predictor(&choice, &progress)?;
        view.suggest_each(&*predictor, &pages, ask, &progress, |page, suggestions| {
            let Some(slot) = view.slot(page) else { return Ok(()) };
            let suggestions = advice.blend(&library, page, suggestions, ask.limit)?;
            let (url, title) = (view.corpus().url(slot), view.corpus().title(slot));
            output.record(&Record { url, suggestions: &suggestions }, || {
                output.line(if title.is_empty() { "(no title)" } else { title })?;
                output.line(format_args!("  {url}"))?;
                print_suggestions(output, &suggestions)
            })
        })
    }
}

impl Suggest {
    fn pages(&self, library: &Library) -> Result<Vec<PageId>> {
        let mut pages = if self.urls.is_empty() {
            pages::all(library)?
        } else {
            pages_at(library, &self.urls)?
        };
        for query in
            self.untagged.then_some("is:untagged").into_iter().chain(self.search.as_deref())
        {
            let found: HashSet<_> =
                search::find(library, query, Sort::Newest)?.into_iter().collect();
            pages.retain(|page| found.contains(page));
        }
        Ok(pages)
    }
}

/// A line for each: the confidence or score, the tag, and why.
pub fn print_suggestions(output: &Output, suggestions: &[Suggestion]) -> Result<()> {
    if suggestions.is_empty() {
        return output.line("  No suggestions.");
    }
    suggestions.iter().try_for_each(
        |Suggestion { tag, confidence, score, new, reasons, .. }| {
            let measure = match confidence {
                Some(confidence) => format!("{:.0}%", confidence * 100.0),
                None => format!("{score:.2}"),
            };
            let tag = if *new { format!("{tag} (new)") } else { tag.clone() };
            output.line(format_args!("  {measure:>5}  {tag:<20}  {}", reasons.join("; ")))
        },
    )
}
