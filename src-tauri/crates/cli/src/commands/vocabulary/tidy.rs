//! `tag tidy`.

use clap::{Args, ValueEnum};
use serde_json::json;
use tagloom_core::Result;
use tagloom_core::vocabulary::tidy::{self, Likeness, Merge, Proposal};
use tagloom_core::wording::{count, grouped};

use crate::Context;
use crate::engine::EngineArgs;

#[derive(Args)]
pub struct Tidy {
    /// Make the proposed merges of these kinds, as one step
    #[arg(long, value_name = "KIND", value_delimiter = ',')]
    merge: Vec<Kind>,
    /// List the proposals that were dismissed
    #[arg(long, conflicts_with = "merge")]
    dismissed: bool,
    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kind {
    Spelling,
    Plural,
    Typo,
    Meaning,
}

impl From<Likeness> for Kind {
    fn from(likeness: Likeness) -> Self {
        match likeness {
            Likeness::Spelling => Self::Spelling,
            Likeness::Plural => Self::Plural,
            Likeness::Typo => Self::Typo,
            Likeness::Meaning => Self::Meaning,
        }
    }
}

impl Tidy {
    pub fn run(self, context: &Context) -> Result<()> {
        let output = &context.output;
        let mut library =
            if self.merge.is_empty() { context.open() } else { context.open_to_change() }?;
        let embedder = self.engine.unrefined(context)?.embedder();
        let mut proposals = tidy::propose(&mut library, embedder.as_deref(), &context.progress())?;
        proposals.retain(|proposal| proposal.dismissed == self.dismissed);
        if self.merge.is_empty() {
            if proposals.is_empty() {
                output.note("No merges to propose.");
            }
            return proposals
                .iter()
                .try_for_each(|proposal| output.result(proposal, describe(proposal)));
        }
        let merges: Vec<_> = (proposals.into_iter())
            .filter(|proposal| self.merge.contains(&proposal.likeness.into()))
            .map(|proposal| Merge { from: proposal.from.tag, into: proposal.into.tag })
            .collect();
        tidy::merge_all(&mut library, &merges)?;
        let line = format!("Merged {} of tags.", count(merges.len(), "pair"));
        output.result(&json!({ "merged": merges.len() }), line)
    }
}

fn describe(Proposal { from, into, evidence, .. }: &Proposal) -> String {
    let [from, into] = [from, into].map(|side| format!("{} ({})", side.tag, grouped(side.pages)));
    format!("{from} → {into}  {}", evidence.join("; "))
}
