//! `reject`, `untag` and `unreject`.

use clap::{Args, Subcommand};
use serde_json::json;
use tagloom_core::wording::{count, tag_list};
use tagloom_core::{Library, PageId, Result, pages, tagging};

use crate::Context;

#[derive(Subcommand)]
pub enum Command {
    /// Never suggest these tags for a page again
    Reject(Targets),
    /// Take tags off a page, which rejects them for it
    Untag(Targets),
    /// Let rejected tags be suggested for a page again
    Unreject(Targets),
}

/// Some tags, and the page or pages that they are for.
#[derive(Args)]
pub struct Targets {
    /// The page's address or, with --search, a query
    #[arg(value_name = "URL")]
    pages: String,
    #[arg(value_name = "TAG", required = true)]
    tags: Vec<String>,
    /// Act on every page that the first argument finds as a search
    #[arg(long)]
    search: bool,
}

/// The page at an address, or all that a query finds.
pub fn pages_named(library: &Library, name: &str, is_query: bool) -> Result<Vec<PageId>> {
    if is_query {
        super::search::selected(library, name)
    } else {
        Ok(vec![pages::require(library, name)?])
    }
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let (Self::Reject(targets) | Self::Untag(targets) | Self::Unreject(targets)) = &self;
        let tags = &targets.tags;
        let mut library = context.open_to_change()?;
        let ids = pages_named(&library, &targets.pages, targets.search)?;
        match self {
            Self::Reject(_) => {
                tagging::reject(&mut library, &ids, tags)?;
                let line = format!("Rejected {} for {}.", tag_list(tags), count(ids.len(), "page"));
                context.output.result(&json!({ "pages": ids.len(), "rejected": tags }), line)
            }
            Self::Untag(_) => {
                let removed = tagging::untag(&mut library, &ids, tags)?;
                context.output.result(
                    &json!({ "removed": removed }),
                    format_args!("Took off {}.", count(removed, "tag")),
                )
            }
            Self::Unreject(_) => {
                let lifted = tagging::lift_rejections(&mut library, &ids, tags)?;
                context.output.result(
                    &json!({ "lifted": lifted }),
                    format_args!("Lifted {}.", count(lifted, "rejection")),
                )
            }
        }
    }
}
