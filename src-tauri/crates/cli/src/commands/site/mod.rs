//! `keywords`.

mod arguments;
mod audit;
mod suggest;
mod write;

use arguments::Keywords;
use clap::Subcommand;
use serde_json::json;
use tagloom_core::site::{self, Edit, OpenSite, Plan, Site, SkippedFile};
use tagloom_core::wording::{count, tag_list};
use tagloom_core::{Error, ErrorCode, Library, Result};

use crate::Context;
use crate::output::Output;

#[derive(Subcommand)]
pub enum Command {
    /// Suggest keywords for a site's folder or one page, and write them into the files
    Keywords(Box<Keywords>),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let (Self::Keywords(arguments), output) = (self, &context.output);
        if arguments.is_draft() {
            return suggest::for_draft(context, &arguments);
        }
        let site = site::read(&arguments.path, arguments.field.clone())?;
        report_skipped(output, &site.skipped);
        if arguments.check {
            audit::check(output, &site)
        } else if arguments.audit {
            audit::print(output, &site)
        } else if !arguments.reject.is_empty() {
            site::reject(&mut context.open_or_create()?, &site, &arguments.reject)?;
            let line = format!("Rejected {}.", tag_list(&arguments.reject));
            output.result(&json!({ "rejected": arguments.reject }), line)
        } else if !arguments.unreject.is_empty() {
            let lifted =
                site::unreject(&mut context.open_to_change()?, &site, &arguments.unreject)?;
            let line = format!("Lifted {}.", count(lifted, "rejection"));
            output.result(&json!({ "lifted": lifted }), line)
        } else if !(arguments.add.is_empty() && arguments.remove.is_empty()) {
            if site.path.is_dir() && !arguments.add.is_empty() {
                return Err(Error::invalid("--add takes one page's file, and not a folder."));
            }
            let edit = Edit { add: arguments.add.clone(), remove: arguments.remove.clone() };
            write::carry_out(context, Plan::of_edit(&site, &edit), arguments.diff)
        } else if arguments.write || arguments.diff {
            let site = open(context, &arguments, site)?;
            let plan = site.plan_filling(arguments.limit, &context.progress())?;
            write::carry_out(context, plan, arguments.diff)
        } else {
            suggest::for_site(context, &arguments, &open(context, &arguments, site)?)
        }
    }
}

fn open(context: &Context, arguments: &Keywords, site: Site) -> Result<OpenSite> {
    let engine = arguments.engine.unrefined(context)?;
    OpenSite::new(site, library_if_any(context)?.as_mut(), &engine, &context.progress())
}

/// A site needs no library until there is something to keep.
fn library_if_any(context: &Context) -> Result<Option<Library>> {
    match context.open() {
        Err(error) if error.code == ErrorCode::NoLibrary => Ok(None),
        library => library.map(Some),
    }
}

fn report_skipped(output: &Output, skipped: &[SkippedFile]) {
    for SkippedFile { path, reason, .. } in skipped.iter().filter(|file| file.is_fault) {
        output.warn(format_args!("{path} was left alone: {reason}."));
    }
}
