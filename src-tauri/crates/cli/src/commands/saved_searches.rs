//! `searches`.

use clap::Subcommand;
use serde_json::json;
use tagloom_core::Result;
use tagloom_core::saved_searches::{self, SavedSearch};

use super::search::Order;
use crate::Context;

#[derive(Subcommand)]
pub enum Command {
    /// List, save and delete saved searches; `search --saved NAME` runs one
    Searches {
        #[command(subcommand)]
        action: Option<SearchAction>,
    },
}

#[derive(Subcommand)]
pub enum SearchAction {
    /// Save a search under a name, replacing one of that name
    Save {
        name: String,
        #[arg(allow_hyphen_values = true)]
        query: String,
        #[arg(long, default_value = "relevance")]
        sort: Order,
    },
    /// Delete a saved search; its pages stay
    Delete { name: String },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let output = &context.output;
        match self {
            Self::Searches { action: None } => {
                saved_searches::list(&context.open()?)?.iter().try_for_each(|search| {
                    output.result(search, format_args!("{}\t{}", search.name, search.query))
                })
            }
            Self::Searches { action: Some(SearchAction::Save { name, query, sort }) } => {
                let search = SavedSearch { name, query, sort: sort.into() };
                saved_searches::save(&mut context.open_to_change()?, &search)?;
                output.result(&search, format_args!("Saved “{}”.", search.name))
            }
            Self::Searches { action: Some(SearchAction::Delete { name }) } => {
                saved_searches::delete(&mut context.open_to_change()?, &name)?;
                output.result(&json!({ "name": name }), format_args!("Deleted “{name}”."))
            }
        }
    }
}
