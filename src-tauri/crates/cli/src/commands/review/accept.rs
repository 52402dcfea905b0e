//! `accept`.

use clap::Args;
use serde_json::json;
use tagloom_core::page::Origin;
use tagloom_core::review::{Bulk, Totals};
use tagloom_core::wording::count;
use tagloom_core::{Result, pages, tagging};

use super::{ScopeArgs, confidence, forecast, print_heading};
use crate::Context;
use crate::commands::suggest::print_suggestions;
use crate::engine::EngineArgs;

const BULK_OPTIONS: [&str; 7] =
    ["above", "search", "tagged", "partly_tagged", "new_tags", "dry_run", "sample"];

#[derive(Args)]
pub struct Accept {
    /// The page to tag
    #[arg(required_unless_present = "above", requires = "tags", conflicts_with_all = BULK_OPTIONS)]
    url: Option<String>,
    /// Suggested or not; a rejection of them is lifted
    #[arg(value_name = "TAG")]
    tags: Vec<String>,
    /// Accept every suggestion of this confidence or more, as one change
    #[arg(long, value_name = "P", value_parser = confidence)]
    above: Option<f32>,
    #[command(flatten)]
    scope: ScopeArgs,
    /// Also pages that have some tags and still wait for review
    #[arg(long)]
    partly_tagged: bool,
    /// Also tags that no page has yet
    #[arg(long)]
    new_tags: bool,
    /// Say what would be accepted, with a sample, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// How many pages the dry run shows
    #[arg(long, value_name = "N", default_value_t = 10, requires = "dry_run")]
    sample: usize,
    #[command(flatten)]
    engine: EngineArgs,
}

impl Accept {
    pub fn run(self, context: &Context) -> Result<()> {
        let mut library = if self.dry_run { context.open()? } else { context.open_to_change()? };
        let output = &context.output;
        let Some(above) = self.above else {
            let page = pages::require(&library, &self.url.unwrap_or_default())?;
            let added = tagging::give(&mut library, &[page], &self.tags, Origin::Accepted)?;
            let line = format!("Added {}.", count(added, "tag"));
            return output.result(&json!({ "added": added }), line);
        };
        let Self { new_tags, partly_tagged, .. } = self;
        let bulk = Bulk { scope: self.scope.scope(), above, new_tags, partly_tagged };
        let mut forecast = forecast(context, &mut library, &self.engine, &bulk.scope)?;
        if !self.dry_run {
            let totals = forecast.accept(&mut library, &bulk, &context.progress())?;
            return output.result(&totals, summary("Accepted", totals));
        }
        let (totals, sample) = forecast.preview(&library, &bulk, self.sample)?;
        let Totals { tags, pages, precision } = totals;
        let record =
            json!({ "tags": tags, "pages": pages, "precision": precision, "sample": sample });
        output.record(&record, || {
            for example in &sample {
                print_heading(output, &example.page)?;
                print_suggestions(output, &example.suggestions)?;
            }
            output.line(summary("Would accept", totals))
        })
    }
}

fn summary(verb: &str, Totals { tags, pages, precision }: Totals) -> String {
    if tags == 0 {
        return "No suggestion is that likely.".to_owned();
    }
    let (tags, pages) = (count(tags, "tag"), count(pages, "page"));
    format!("{verb} {tags} on {pages}. Expect about {:.0}% to be right.", precision * 100.0)
}
