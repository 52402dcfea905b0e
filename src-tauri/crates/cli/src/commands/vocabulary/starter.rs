//! `tag starter`.

use clap::Args;
use serde_json::json;
use tagloom_core::page::tag;
use tagloom_core::vocabulary::starter::{self, Choices, Kept, Proposal};
use tagloom_core::wording::count;
use tagloom_core::{Error, Result};

use super::print_examples;
use crate::Context;
use crate::engine::EngineArgs;

#[derive(Args)]
pub struct Starter {
    /// The most tags to propose
    #[arg(long, value_name = "N", default_value_t = 40)]
    limit: usize,
    /// Put a proposed tag on its example pages, perhaps under another name
    #[arg(long, value_name = "TAG[=NAME]")]
    keep: Vec<String>,
    /// Never suggest this tag
    #[arg(long, value_name = "TAG")]
    drop: Vec<String>,
    /// Keep every proposed tag that is not dropped
    #[arg(long)]
    keep_rest: bool,
    #[command(flatten)]
    engine: EngineArgs,
}

impl Starter {
    pub fn run(self, context: &Context) -> Result<()> {
        let output = &context.output;
        let only_looks = self.keep.is_empty() && self.drop.is_empty() && !self.keep_rest;
        let mut library = if only_looks { context.open() } else { context.open_to_change() }?;
        let engine = self.engine.engine(context, &mut library)?;
        let proposals = starter::propose(&library, &engine, self.limit, &context.progress())?;
        if only_looks {
            if proposals.is_empty() {
                output.note("No new tag fits several untagged pages.");
            }
            return proposals.iter().try_for_each(|proposal| {
                output.record(proposal, || {
                    output.line(format!(
                        "{} (about {})",
                        proposal.tag,
                        count(proposal.pages, "page")
                    ))?;
                    print_examples(output, &proposal.examples)
                })
            });
        }
        let choices = Choices { kept: self.kept(proposals)?, dropped: self.drop };
        let pages = starter::adopt(&mut library, &choices)?;
        let (kept, dropped) = (choices.kept.len(), choices.dropped.len());
        output.result(
            &json!({ "kept": kept, "dropped": dropped, "pages": pages }),
            format!(
                "Kept {} on {}, and dropped {dropped}.",
                count(kept, "tag"),
                count(pages, "page")
            ),
        )
    }

    fn kept(&self, mut proposals: Vec<Proposal>) -> Result<Vec<Kept>> {
        let is_named =
            |proposal: &Proposal, name: &str| tag::key(&proposal.tag) == tag::key(name.trim());
        proposals.retain(|proposal| !self.drop.iter().any(|name| is_named(proposal, name)));
        let mut kept = Vec::new();
        for choice in &self.keep {
            let (proposed, name) = choice.split_once('=').unwrap_or((choice, choice));
            let at = proposals.iter().position(|proposal| is_named(proposal, proposed));
            let at = at.ok_or_else(|| {
                Error::not_found(format!("“{proposed}” is not among the proposals that are left."))
            })?;
            kept.push(keep(&proposals.remove(at), name));
        }
        if self.keep_rest {
            kept.extend(proposals.iter().map(|proposal| keep(proposal, &proposal.tag)));
        }
        Ok(kept)
    }
}

fn keep(proposal: &Proposal, name: &str) -> Kept {
    Kept {
        proposed: proposal.tag.clone(),
        name: name.to_owned(),
        pages: proposal.examples.iter().map(|page| page.id).collect(),
        wrong: Vec::new(),
    }
}
