//! `tag`: the library's tags.

use clap::Subcommand;
use serde_json::json;
use tagloom_core::Result;
use tagloom_core::page::tag;
use tagloom_core::vocabulary::{self, Merged, TagSummary};
use tagloom_core::wording::{count, grouped, tag_list};

use super::tidy::Tidy;
use crate::Context;

#[derive(Subcommand)]
pub enum Command {
    /// List the tags, commonest first, with their aliases and marks
    List {
        /// Only tags that have this in their name or an alias
        text: Option<String>,
        /// Sort by name
        #[arg(long)]
        by_name: bool,
    },
    /// List the tags with those that lie under them, as craft/pottery does under craft
    Tree,
    /// List the other tags of the pages that have all of these
    Related {
        #[arg(value_name = "TAG", required = true)]
        tags: Vec<String>,
    },
    /// Rename a tag, merging it if NEW exists; OLD stays as an alias, and tags under it come along
    Rename { old: String, new: String },
    /// Make several tags one; their names stay as aliases
    Merge {
        #[arg(value_name = "TAG", required = true)]
        tags: Vec<String>,
        /// A new name, or any tag
        #[arg(long, value_name = "TAG")]
        into: String,
    },
    /// Take tags off every page, and keep them out of imports and suggestions
    Delete {
        #[arg(value_name = "TAG", required = true)]
        tags: Vec<String>,
    },
    /// Let ALIAS stand for TAG wherever it is typed, imported or suggested
    Alias { alias: String, tag: String },
    /// Remove an alias
    Unalias { alias: String },
    /// Never suggest a tag, for any page
    NeverSuggest { tag: String },
    /// Let a deleted or never-suggested tag be imported and suggested again
    Allow { tag: String },
    /// Propose merges: other spellings, plurals, typos and tags that mean the same
    Tidy(Tidy),
    /// Never propose to merge these two tags again
    Dismiss { tag: String, other: String },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let output = &context.output;
        let library = || context.open_to_change();
        match self {
            Self::List { text, by_name } => list(context, &text.unwrap_or_default(), by_name),
            Self::Tree => vocabulary::tree(&context.open()?)?.iter().try_for_each(|node| {
                let (pages, indent) = (grouped(node.pages as usize), "  ".repeat(node.depth));
                output.result(node, format_args!("{pages:>7}  {indent}{}", node.label))
            }),
            Self::Related { tags } => related(context, &tags),
            Self::Rename { old, new } => {
                print_merged(context, &[&old], &vocabulary::rename(&mut library()?, &old, &new)?)
            }
            Self::Merge { tags, into } => {
                print_merged(context, &tags, &vocabulary::merge(&mut library()?, &tags, &into)?)
            }
            Self::Delete { tags } => {
                let pages = vocabulary::delete(&mut library()?, &tags)? as usize;
                let line = format!("Deleted {} from {}.", tag_list(&tags), count(pages, "page"));
                output.result(&json!({ "deleted": tags, "pages": pages }), line)
            }
            Self::Alias { alias, tag } => {
                vocabulary::add_alias(&mut library()?, &alias, &tag)?;
                let line = format!("“{alias}” now stands for “{tag}”.");
                output.result(&json!({ "alias": alias, "tag": tag }), line)
            }
            Self::Unalias { alias } => {
                vocabulary::remove_alias(&mut library()?, &alias)?;
                output.result(&json!({ "removed": alias }), format!("Removed the alias “{alias}”."))
            }
            Self::NeverSuggest { tag } => {
                vocabulary::set_never_suggest(&mut library()?, &tag, true)?;
                let line = format!("“{tag}” will not be suggested.");
                output.result(&json!({ "tag": tag, "never_suggest": true }), line)
            }
            Self::Allow { tag } => {
                vocabulary::set_never_suggest(&mut library()?, &tag, false)?;
                let line = format!("“{tag}” may be suggested and imported.");
                output.result(&json!({ "tag": tag, "never_suggest": false }), line)
            }
            Self::Tidy(tidy) => tidy.run(context),
            Self::Dismiss { tag, other } => {
                vocabulary::tidy::dismiss(&mut library()?, &tag, &other)?;
                let line = format!("“{tag}” and “{other}” stay apart.");
                output.result(&json!({ "distinct": [tag, other] }), line)
            }
        }
    }
}

fn list(context: &Context, text: &str, by_name: bool) -> Result<()> {
    let mut tags = vocabulary::list_fitting(&context.open()?, text)?;
    if by_name {
        tags.sort_by_cached_key(|it| tag::key(&it.name));
    }
    if tags.is_empty() {
        context.output.note("No tags found.");
    }
    tags.iter().try_for_each(|summary| context.output.result(summary, describe(summary)))
}

fn describe(TagSummary { name, pages, aliases, never_suggest, deleted }: &TagSummary) -> String {
    let mut line = format!("{:>7}  {name}", grouped(*pages as usize));
    if !aliases.is_empty() {
        line += &format!("  (also {})", aliases.join(", "));
    }
    if *deleted || *never_suggest {
        line += if *deleted { "  (deleted)" } else { "  (never suggested)" };
    }
    line
}

fn related(context: &Context, tags: &[String]) -> Result<()> {
    let found = vocabulary::explore(&context.open()?, tags)?;
    context.output.note(format_args!("{}: {}", found.query, count(found.pages as usize, "page")));
    found.related.iter().try_for_each(|it| {
        context.output.result(it, format_args!("{:>7}  {}", grouped(it.pages as usize), it.name))
    })
}

fn print_merged(context: &Context, old: &[impl AsRef<str>], outcome: &Merged) -> Result<()> {
    let (verb, to) = if outcome.merged { ("Merged", "into") } else { ("Renamed", "to") };
    let pages = count(outcome.pages as usize, "page");
    let mut line = format!("{verb} {} {to} “{}”, which is on {pages}.", tag_list(old), outcome.tag);
    if outcome.descendants > 0 {
        line += &format!(" {} under it came along.", count(outcome.descendants as usize, "tag"));
    }
    context.output.result(outcome, line)
}
