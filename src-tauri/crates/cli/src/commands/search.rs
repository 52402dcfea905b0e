//! `search` and `folders`.

use clap::{Subcommand, ValueEnum};
use tagloom_core::page::Page;
use tagloom_core::pages::{self, Detail};
use tagloom_core::saved_searches;
use tagloom_core::search::{self, Handling, Sort};
use tagloom_core::suggest::Engine;
use tagloom_core::{Error, Library, PageId, Result};

use crate::Context;

#[derive(Subcommand)]
pub enum Command {
    /// List matching pages, best first
    #[command(after_help = SYNTAX)]
    Search {
        /// Nothing lists every page
        #[arg(allow_hyphen_values = true, default_value = "", hide_default_value = true)]
        query: String,
        /// More terms, as if they were in QUERY
        #[arg(value_name = "TERM")]
        terms: Vec<String>,
        #[arg(long, value_name = "N")]
        limit: Option<usize>,
        /// [default: relevance]
        #[arg(long)]
        sort: Option<Order>,
        /// Run a saved search, which QUERY narrows
        #[arg(long, value_name = "NAME")]
        saved: Option<String>,
        /// List other pages instead, which lack the words but are near them in meaning
        #[arg(long, conflicts_with = "sort")]
        near: bool,
    },
    /// List the folders, with how many pages each holds
    Folders,
}

const SYNTAX: &str = "Terms: word, \"a phrase\", -word, one or other, #tag, site:example.org, folder:Work, \
before:2024-06, after:2023, is:untagged, is:unread, is:favorite, is:archived, is:private, is:dead, is:trashed, \
is:unfiled, is:any. By how a tag came: is:auto, is:bulk, is:rule, is:machine, or for one tag, bulk:TAG.";

#[derive(Clone, Copy, ValueEnum)]
pub enum Order {
    Relevance,
    Newest,
    Oldest,
    Title,
    Site,
}

impl From<Order> for Sort {
    fn from(order: Order) -> Self {
        match order {
            Order::Relevance => Self::Relevance,
            Order::Newest => Self::Newest,
            Order::Oldest => Self::Oldest,
            Order::Title => Self::Title,
            Order::Site => Self::Site,
        }
    }
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let library = context.open()?;
        match self {
            Self::Search { query, terms, limit, sort, saved, near } => {
                let saved = saved.map(|name| saved_searches::get(&library, &name)).transpose()?;
                let (base, usual) =
                    saved.map(|saved| (saved.query, saved.sort)).unwrap_or_default();
                let query = format!("{base} {query} {}", terms.join(" "));
                let mut found = if near {
                    let view = Engine::default().view(&library, &context.progress())?;
                    search::near_in_meaning(&library, &view, &query)?
                } else {
                    search::browse(&library, &query, sort.map_or(usual, Sort::from))?
                };
                for unclear in search::unclear(&query) {
                    context.output.warn(&unclear.message);
                    // A script may act on this list, so a mistyped filter must not lengthen it.
                    if unclear.handling == Handling::Ignored {
                        found.clear();
                    }
                }
                if found.is_empty() {
                    context.output.note("No page matches.");
                }
                if !near && search::finds_little(&query, found.len()) {
                    if let Some(better) = search::correction(&library, &query)? {
                        context.output.note(format_args!("Did you mean: {better}"));
                    } else if found.is_empty() {
                        context.output.note("With --near, pages near in meaning are listed.");
                    }
                }
                found.truncate(limit.unwrap_or(usize::MAX));
                print_pages(context, &library, &found)
            }
            Self::Folders => search::folders(&library)?.iter().try_for_each(|folder| {
                context.output.result(
                    folder,
                    format_args!("{:>7}  {}", folder.pages, folder.path.join(" / ")),
                )
            }),
        }
    }
}

/// The pages for a command to change. A blank query is most often a script's unset variable.
pub fn selected(library: &Library, query: &str) -> Result<Vec<PageId>> {
    if query.trim().is_empty() {
        return Err(Error::invalid(
            "The search is empty. To change every page, search for is:any.",
        ));
    }
    search::find(library, query, Sort::Newest)
}

/// Page objects under `--json`; otherwise each page's title, address and tags.
pub fn print_pages(context: &Context, library: &Library, ids: &[PageId]) -> Result<()> {
    let output = &context.output;
    let describe = |page: &Page| {
        output.line(if page.title.is_empty() { "(no title)" } else { &page.title })?;
        output.line(format_args!("  {}", page.url))?;
        if page.tags.is_empty() {
            Ok(())
        } else {
            output.line(format_args!("  {}", page.tags.join(", ")))
        }
    };
    let detail = if output.json { Detail::Full } else { Detail::Listing };
    pages::for_each(library, ids, detail, |saved| {
        output.record(&saved.page, || describe(&saved.page))
    })
}
