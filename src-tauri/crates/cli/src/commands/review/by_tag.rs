//! `review tags` and `review tag`.

use clap::Args;
use serde_json::json;
use tagloom_core::Result;
use tagloom_core::review::{self, LikelyTag, TagDecision};
use tagloom_core::wording::count;

use super::{ScopeArgs, confidence, forecast};
use crate::Context;
use crate::context::pages_at;
use crate::engine::EngineArgs;

#[derive(Args)]
pub struct Tags {
    #[command(flatten)]
    scope: ScopeArgs,
    #[arg(long, value_name = "N", default_value_t = 20)]
    limit: usize,
    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(Args)]
pub struct Tag {
    #[arg(value_name = "TAG")]
    name: String,
    #[command(flatten)]
    scope: ScopeArgs,
    /// Give the tag to the listed pages of this confidence or more
    #[arg(long, value_name = "P", value_parser = confidence)]
    accept_above: Option<f32>,
    /// Knock this page out, which rejects the tag for it
    #[arg(long, value_name = "URL", requires = "accept_above")]
    except: Vec<String>,
    #[command(flatten)]
    engine: EngineArgs,
}

impl Tags {
    pub fn run(self, context: &Context) -> Result<()> {
        let (mut library, scope) = (context.open()?, self.scope.scope());
        let forecast = forecast(context, &mut library, &self.engine, &scope)?;
        let likely_tags = forecast.likely_tags();
        if likely_tags.is_empty() {
            context.output.note("No tag is likely for these pages.");
        }
        likely_tags.iter().take(self.limit).try_for_each(|likely| {
            let LikelyTag { tag, new, pages, expected } = likely;
            let new = if *new { " (new)" } else { "" };
            let line = format!("{expected:>7.0} likely of {pages:<7} {tag}{new}");
            context.output.result(likely, line)
        })
    }
}

impl Tag {
    pub fn run(self, context: &Context) -> Result<()> {
        let (scope, output) = (self.scope.scope(), &context.output);
        let is_change = self.accept_above.is_some();
        let mut library = if is_change { context.open_to_change()? } else { context.open()? };
        let rejected = pages_at(&library, &self.except)?;
        let forecast = forecast(context, &mut library, &self.engine, &scope)?;
        let candidates = forecast.candidates(&self.name).pages;
        if candidates.is_empty() {
            output.note(format_args!("No page is likely to want “{}”.", self.name));
        }
        let Some(above) = self.accept_above else {
            return candidates.iter().try_for_each(|candidate| {
                let Some(page) = review::summaries(&library, &[candidate.page])?.pop() else {
                    return Ok(());
                };
                let (url, title, confidence) = (page.url, page.title, candidate.confidence);
                output.result(
                    &json!({ "url": url, "title": title, "confidence": confidence }),
                    format_args!("{:>4.0}%  {title}  {url}", confidence * 100.0),
                )
            });
        };
        let above_line = candidates.iter().filter(|it| it.confidence >= above).map(|it| it.page);
        // Whether the list was read is not known, so the suggester does not learn from these.
        let unseen: Vec<_> = above_line.filter(|page| !rejected.contains(page)).collect();
        let counts = json!({ "accepted": unseen.len(), "rejected": rejected.len() });
        let line = format!(
            "Gave “{}” to {}, and rejected it for {}.",
            self.name,
            count(unseen.len(), "page"),
            rejected.len()
        );
        let decision = TagDecision { tag: self.name, accepted: Vec::new(), unseen, rejected };
        review::decide_tag(&mut library, &decision)?;
        output.result(&counts, line)
    }
}
