//! `duplicates`, `merge`, `keep-apart` and `parameters`.

use clap::Subcommand;
use serde_json::json;
use tagloom_core::duplicates;
use tagloom_core::wording::count;
use tagloom_core::{Error, Library, PageId, Result, pages};

use crate::Context;
use crate::context::pages_at;

#[derive(Subcommand)]
pub enum Command {
    /// List the pages that are probably saved twice, the one to keep first
    Duplicates {
        /// Merge every group into its first page
        #[arg(long)]
        merge: bool,
    },
    /// Merge pages into the first, which gains their tags, notes and folders
    Merge {
        #[arg(value_name = "URL", required = true, num_args = 2..)]
        urls: Vec<String>,
    },
    /// Stop listing these pages as duplicates of each other
    KeepApart {
        #[arg(value_name = "URL", required = true, num_args = 2..)]
        urls: Vec<String>,
    },
    /// List the parameters that `duplicates` ignores besides the usual ones, or change the list
    Parameters {
        #[command(subcommand)]
        action: Option<ParameterAction>,
    },
}

#[derive(Subcommand)]
pub enum ParameterAction {
    /// List addresses that differ only in this parameter as duplicates: NAME, or START*
    Ignore { name: String },
    /// Stop ignoring a parameter
    Forget { name: String },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let output = &context.output;
        match self {
            Self::Duplicates { merge: false } => list_duplicates(context),
            Self::Duplicates { merge: true } => {
                report_merged(context, duplicates::merge_all(&mut context.open_to_change()?)?)
            }
            Self::Merge { urls } => {
                let mut library = context.open_to_change()?;
                let mut others = different_pages(&library, &urls)?;
                report_merged(context, pages::merge(&mut library, &[(others.remove(0), others)])?)
            }
            Self::KeepApart { urls } => {
                let mut library = context.open_to_change()?;
                let ids = different_pages(&library, &urls)?;
                duplicates::keep_apart(&mut library, &ids)?;
                let kept = count(ids.len(), "page");
                output.result(&json!({ "pages": ids.len() }), format_args!("Kept {kept} apart."))
            }
            Self::Parameters { action } => parameters(context, action),
        }
    }
}

fn parameters(context: &Context, action: Option<ParameterAction>) -> Result<()> {
    let mut library = context.open()?;
    let say = |name: String, is_ignored: bool, news: &str| {
        let record = json!({ "parameter": name, "ignored": is_ignored });
        context.output.result(&record, format_args!("{name}{news}"))
    };
    match action {
        Some(ParameterAction::Ignore { name }) => {
            say(duplicates::ignore_parameter(&mut library, &name)?, true, " is ignored.")
        }
        Some(ParameterAction::Forget { name }) => {
            say(duplicates::forget_parameter(&mut library, &name)?, false, " is no longer ignored.")
        }
        None => {
            let names = duplicates::ignored_parameters(&library)?;
            if names.is_empty() {
                context
                    .output
                    .note("Only the usual parameters for tracking and sharing are ignored.");
            }
            names.into_iter().try_for_each(|name| say(name, true, ""))
        }
    }
}

fn different_pages(library: &Library, urls: &[String]) -> Result<Vec<PageId>> {
    let ids = pages_at(library, urls)?;
    match (1..ids.len()).find(|&at| ids[..at].contains(&ids[at])) {
        Some(at) => Err(Error::invalid(format!("{} names a page a second time.", urls[at]))),
        None => Ok(ids),
    }
}

fn list_duplicates(context: &Context) -> Result<()> {
    let (library, output) = (context.open()?, &context.output);
    let groups = duplicates::find(&library)?;
    if groups.is_empty() {
        output.note("No likely duplicates.");
    }
    groups.iter().try_for_each(|group| {
        let url = |&id: &PageId| Ok(pages::summary(&library, id)?.page.url);
        let urls = group.pages.iter().map(url).collect::<Result<Vec<_>>>()?;
        output.record(&json!({ "urls": urls, "reason": group.reason }), || {
            output.line(&urls[0])?;
            urls[1..].iter().try_for_each(|url| output.line(format_args!("  {url}")))
        })
    })
}

fn report_merged(context: &Context, merged: usize) -> Result<()> {
    let line = format!("Merged {}.", count(merged, "duplicate"));
    context.output.result(&json!({ "pages": merged }), line)
}
