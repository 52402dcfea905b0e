//! Prints suggestions, or keywords ready to paste.

use std::io;

use serde_json::{Value, json};
use tagloom_core::predict::{Ask, Suggestion};
use tagloom_core::site::{Draft, OpenSite, SnippetFormat};
use tagloom_core::{Error, Result};

use super::{Keywords, allowed_hosts, library_if_any};
use crate::Context;
use crate::commands::suggest::print_suggestions;
use crate::output::Output;

pub fn for_site(context: &Context, arguments: &Keywords, open: &OpenSite) -> Result<()> {
    let (output, files) = (&context.output, &open.site().files);
    let pages: Vec<_> = (0..files.len()).collect();
    let answers = open.suggest(&pages, Ask::with_reasons(arguments.limit), &context.progress())?;
    files.iter().zip(answers).enumerate().try_for_each(|(page, (file, suggestions))| {
        let (path, existing) = (&file.path, &file.keywords);
        let record = json!({ "path": path, "existing": existing, "suggestions": suggestions });
        let Some(format) = arguments.snippet else {
            return print(output, &record, path, existing, &suggestions);
        };
        if files.len() > 1 && !output.json {
            output.line(path)?;
        }
        let likely = open.likely(page, &suggestions, arguments.limit);
        print_snippet(output, record, format, existing, &likely)
    })
}

pub fn for_draft(context: &Context, arguments: &Keywords) -> Result<()> {
    if arguments.needs_a_site() {
        return Err(Error::invalid(
            "That option needs a site's folder or a page's file. For a site on the web, add --site.",
        ));
    }
    let mut library = library_if_any(context)?;
    let page = match arguments.url() {
        Some(url) => Draft::download(url, &allowed_hosts(context, arguments)?)?,
        None => Draft::read_from(io::stdin())?,
    };
    let (engine, progress) = (arguments.engine.unrefined(context)?, context.progress());
    let Draft { title, existing, suggestions, likely } =
        Draft::of(page, None, library.as_mut(), &engine, arguments.limit, &progress)?;
    let record =
        json!({ "path": arguments.path, "existing": existing, "suggestions": suggestions });
    let heading = if title.is_empty() { "(no title)" } else { &title };
    match arguments.snippet {
        Some(format) => print_snippet(&context.output, record, format, &existing, &likely),
        None => print(&context.output, &record, heading, &existing, &suggestions),
    }
}

fn print(
    output: &Output,
    record: &Value,
    heading: &str,
    existing: &[String],
    suggestions: &[Suggestion],
) -> Result<()> {
    output.record(record, || {
        output.line(heading)?;
        if !existing.is_empty() {
            output.line(format_args!("  Has: {}", existing.join(", ")))?;
        }
        print_suggestions(output, suggestions)
    })
}

/// Of the page's own keywords or, if it has none, of the likely ones.
fn print_snippet(
    output: &Output,
    mut record: Value,
    format: SnippetFormat,
    existing: &[String],
    likely: &[String],
) -> Result<()> {
    let snippet = format.write(if existing.is_empty() { likely } else { existing });
    record["snippet"] = snippet.as_str().into();
    output.record(&record, || snippet.lines().try_for_each(|line| output.line(line)))
}
