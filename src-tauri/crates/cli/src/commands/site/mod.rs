//! `keywords`.

mod arguments;
mod audit;
mod suggest;
mod write;

use std::path::Path;

use arguments::Keywords;
use clap::Subcommand;
use serde_json::json;
use tagloom_core::fetch::AllowedHost;
use tagloom_core::site::{self, Edit, Exclusions, OpenSite, Plan, Site, SkippedFile, TemplateGap};
use tagloom_core::wording::{count, tag_list};
use tagloom_core::{Error, ErrorCode, Library, Result, fetch};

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
        let mut site = read(context, &arguments)?;
        if !arguments.include.is_empty() {
            let lifted = site::include(
                &mut context.open_to_change()?,
                &site,
                &patterns(&site, &arguments.include),
            )?;
            output.note(format_args!("Lifted {}.", count(lifted, "exclusion")));
        }
        if !arguments.exclude.is_empty() {
            site::exclude(
                &mut context.open_or_create()?,
                &site,
                &patterns(&site, &arguments.exclude),
            )?;
        }
        let exclusions = Exclusions::load(library_if_any(context)?.as_ref())?;
        exclusions.apply(&mut site)?;
        report_skipped(output, &site.skipped);
        if arguments.check {
            audit::check(output, &site, &exclusions)
        } else if arguments.audit {
            audit::print(output, &site, &exclusions, arguments.strict)
        } else if arguments.table {
            let rows =
                open(context, &arguments, site)?.table(arguments.limit, &context.progress())?;
            match output.json {
                true => rows.iter().try_for_each(|row| output.json_line(row)),
                false => site::write_table(&rows, &mut &*output),
            }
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
            write::carry_out(context, Plan::of_edit(&site, &edit), &arguments)
        } else if arguments.write || arguments.diff {
            let site = open(context, &arguments, site)?;
            let plan = site.plan_filling(arguments.limit, &context.progress())?;
            write::carry_out(context, plan, &arguments)
        } else {
            suggest::for_site(context, &arguments, &open(context, &arguments, site)?)
        }
    }
}

fn read(context: &Context, arguments: &Keywords) -> Result<Site> {
    if arguments.writes()
        && (arguments.url().is_some()
            || site::is_listing(&arguments.path) && arguments.path.is_file())
    {
        return Err(Error::invalid("These pages are in no files. --table prints their keywords."));
    }
    let (path, allowed) = (&arguments.path, allowed_hosts(context, arguments)?);
    let site = site::read_anywhere(path, arguments.field.clone(), &allowed, &context.progress())?;
    if site.built_by.as_ref().is_some_and(|(_, project)| *project == site.path) {
        context
            .output
            .note("This generator's sources cannot carry keywords, so its built pages are used.");
    }
    Ok(site)
}

/// A shell completes a path from the working folder, and a pattern starts at the site's.
fn patterns(site: &Site, given: &[String]) -> Vec<String> {
    let from_site = |pattern: &String| -> Option<String> {
        let path = Path::new(pattern).canonicalize().ok()?;
        let is_meant = Path::new(pattern).is_absolute() || !site.path.join(pattern).exists();
        let inner = path.strip_prefix(&site.path).ok().filter(|_| is_meant)?;
        Some(inner.iter().map(|name| format!("/{}", name.to_string_lossy())).collect())
    };
    given.iter().map(|pattern| from_site(pattern).unwrap_or_else(|| pattern.clone())).collect()
}

fn allowed_hosts(context: &Context, arguments: &Keywords) -> Result<Vec<AllowedHost>> {
    let saved = library_if_any(context)?.as_ref().map(fetch::allowed_hosts).transpose()?;
    Ok([saved.unwrap_or_default(), arguments.allow_host.clone()].concat())
}

fn open(context: &Context, arguments: &Keywords, site: Site) -> Result<OpenSite> {
    let engine = arguments.engine.unrefined(context)?;
    let mut open =
        OpenSite::new(site, library_if_any(context)?.as_mut(), &engine, &context.progress())?;
    if arguments.ask {
        open.consult(&mut context.open()?, &engine, &context.progress(), |library, asker| {
            super::chat::send(context, library, asker)
        })?;
    }
    Ok(open)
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

fn report_gap(output: &Output, gap: &TemplateGap) {
    let TemplateGap { message, line, place, .. } = gap;
    let offer = if gap.is_fixable { "Run `--write --template`, or put" } else { "Put" };
    let doubt = if gap.is_certain {
        ""
    } else {
        " Build the site, and run `--check` on the built folder to find out."
    };
    output.warn(format_args!("{message}{doubt}\n{offer} this in {place}:\n{line}"));
}
