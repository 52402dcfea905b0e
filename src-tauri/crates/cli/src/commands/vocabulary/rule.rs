//! `rule`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};
use serde_json::json;
use tagloom_core::Result;
use tagloom_core::page::{Rule, RuleField};
use tagloom_core::vocabulary::rules::{self, Reach, RuleId, SavedRule};
use tagloom_core::wording::{count, grouped};

use super::print_examples;
use crate::Context;

#[derive(Subcommand)]
pub enum Command {
    /// List the rules, and the pages that each matches
    List,
    /// Add a rule, and apply it to the pages in the library and to those that come later
    Add(Add),
    /// Give the rules' tags to the matching pages that lack them
    Apply {
        /// The rules to apply [default: all]
        #[arg(value_name = "ID")]
        ids: Vec<RuleId>,
    },
    /// Remove a rule
    Remove {
        id: RuleId,
        /// Also take off the tags that it gave
        #[arg(long)]
        untag: bool,
    },
}

#[derive(Args)]
pub struct Add {
    #[arg(value_parser = field_parser())]
    field: RuleField,
    /// A host, which covers those below it; a piece of a path, or host/path; words of the title; a folder
    pattern: String,
    tag: String,
    /// Leave the pages that are in the library as they are
    #[arg(long)]
    new_only: bool,
    /// Put it in place of this rule
    #[arg(long, value_name = "ID")]
    replace: Option<RuleId>,
    /// Show the pages that it would tag, and change nothing
    #[arg(long, conflicts_with = "new_only")]
    dry_run: bool,
}

fn field_parser() -> impl TypedValueParser<Value = RuleField> {
    PossibleValuesParser::new(RuleField::ALL.map(RuleField::name)).try_map(|name| {
        RuleField::ALL.into_iter().find(|field| field.name() == name).ok_or("no such field")
    })
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let output = &context.output;
        match self {
            Self::List => {
                let saved = rules::list(&context.open()?)?;
                if saved.is_empty() {
                    output.note("There are no rules. `tagloom rule add` makes one.");
                }
                saved.iter().try_for_each(|saved| output.result(saved, describe(saved)))
            }
            Self::Add(add) => add.run(context),
            Self::Apply { ids } => {
                let given = rules::apply(&mut context.open_to_change()?, &ids)?;
                output.result(&json!({ "given": given }), format!("Gave {}.", count(given, "tag")))
            }
            Self::Remove { id, untag } => {
                let removed = rules::remove(&mut context.open_to_change()?, id, untag)?;
                let line = format!("Removed rule {id}, and took off {}.", count(removed, "tag"));
                output.result(&json!({ "id": id, "removed": removed }), line)
            }
        }
    }
}

impl Add {
    fn run(self, context: &Context) -> Result<()> {
        let output = &context.output;
        let rule = Rule { field: self.field, pattern: self.pattern, tag: self.tag };
        if self.dry_run {
            let preview = rules::preview(&context.open()?, &rule)?;
            return output.record(&preview, || {
                output.line(format_args!("{}.", describe_reach(preview.reach)))?;
                print_examples(output, &preview.examples)
            });
        }
        let saved =
            rules::save(&mut context.open_to_change()?, &rule, self.replace, !self.new_only)?;
        let pages = count(saved.given, "page");
        output
            .result(&saved, format!("Saved rule {}, and gave “{}” to {pages}.", saved.id, rule.tag))
    }
}

fn describe(SavedRule { id, rule, reach }: &SavedRule) -> String {
    let (field, reach) = (rule.field.name(), describe_reach(*reach));
    format!("{id:>3}  {field} {} → {}  ({reach})", rule.pattern, rule.tag)
}

fn describe_reach(Reach { waiting, tagged, rejected }: Reach) -> String {
    let (tagged, rejected) = (grouped(tagged), grouped(rejected));
    format!("{} to tag, {tagged} tagged already, {rejected} rejected", count(waiting, "page"))
}
