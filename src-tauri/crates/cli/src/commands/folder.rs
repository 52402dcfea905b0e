//! `folder`, and the folders of `suggest --folders`.

use clap::{Args, Subcommand};
use serde_json::json;
use tagloom_core::folders::as_tags::{self, Choice, FolderName};
use tagloom_core::folders::{self, Filing, Moved, display};
use tagloom_core::page::tag;
use tagloom_core::predict::folders::FolderSuggestion;
use tagloom_core::suggest::Engine;
use tagloom_core::wording::count;
use tagloom_core::{Error, Library, PageId, Result, pages};

use super::review::confidence;
use crate::Context;
use crate::engine::EngineArgs;

#[derive(Subcommand)]
pub enum Command {
    /// Rename, merge and delete folders, file pages, and turn folders into tags
    #[command(subcommand)]
    Folder(Folder),
}

#[derive(Subcommand)]
pub enum Folder {
    /// Rename or move a folder, merging it if NEW exists
    Rename {
        /// Its whole path, such as Work/Rust
        old: String,
        /// The whole new path; write a slash inside a name as \/
        new: String,
    },
    /// Delete a folder; its pages and folders move up a level
    Delete { path: String },
    /// File every unfiled page whose best folder has some confidence or more, as one change
    File(File),
    /// List the folders' names as tags, or give their pages those tags
    Tags(Tags),
}

#[derive(Args)]
pub struct File {
    /// The least confidence
    #[arg(long, value_name = "P", value_parser = confidence)]
    above: f32,
    /// Only pages that this search finds
    #[arg(long, value_name = "QUERY", allow_hyphen_values = true)]
    search: Option<String>,
    /// List what would be filed, and change nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(Args)]
pub struct Tags {
    /// A folder's name to turn into a tag, perhaps spelled otherwise
    #[arg(value_name = "NAME[=TAG]")]
    names: Vec<String>,
    /// Also every name that the list ticks
    #[arg(long)]
    ticked: bool,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self::Folder(command) = self;
        match command {
            Folder::Rename { old, new } => {
                let mut library = context.open_to_change()?;
                let from = existing(&library, &old)?;
                let other = folders::find(&library, &new)?.filter(|other| *other != from);
                let to = other.unwrap_or_else(|| folders::parse_path(&new));
                print_moved(context, &folders::rename(&mut library, &from, &to)?)
            }
            Folder::Delete { path } => {
                let mut library = context.open_to_change()?;
                let path = existing(&library, &path)?;
                print_moved(context, &folders::delete(&mut library, &path)?)
            }
            Folder::File(file) => file.run(context),
            Folder::Tags(tags) => tags.run(context),
        }
    }
}

fn existing(library: &Library, text: &str) -> Result<Vec<String>> {
    folders::find(library, text)?
        .ok_or_else(|| Error::not_found(format!("There is no folder “{text}”.")))
}

fn print_moved(context: &Context, moved: &Moved) -> Result<()> {
    let place = match &moved.path[..] {
        [] => "up a level".to_owned(),
        path => format!("to “{}”", display(path)),
    };
    context.output.result(moved, format!("Moved {} {place}.", count(moved.pages, "page")))
}

impl File {
    fn run(self, context: &Context) -> Result<()> {
        let mut library = if self.dry_run { context.open()? } else { context.open_to_change()? };
        let (engine, progress) = (self.engine.engine(context, &mut library)?, context.progress());
        let (view, query) = (engine.view(&library, &progress)?, self.search.unwrap_or_default());
        let sure = folders::sure_filings(&library, &view, &query, self.above, &progress)?;
        if self.dry_run {
            for (page, folder) in &sure {
                let page = pages::summary(&library, *page)?.page;
                print_page(context, &page.url, &page.title, std::slice::from_ref(folder))?;
            }
            context.output.note(format_args!("Would file {}.", count(sure.len(), "page")));
            return Ok(());
        }
        let filings = sure.into_iter().map(|(page, folder)| Filing { page, path: folder.path });
        let filed = folders::file(&mut library, &Vec::from_iter(filings))?;
        context
            .output
            .result(&json!({ "filed": filed }), format!("Filed {}.", count(filed, "page")))
    }
}

impl Tags {
    fn run(self, context: &Context) -> Result<()> {
        let output = &context.output;
        if self.names.is_empty() && !self.ticked {
            return as_tags::names(&context.open()?)?.iter().try_for_each(|it| {
                let tick = if it.ticked { "[x]" } else { "[ ]" };
                output.result(it, format_args!("{tick} {:>7}  {} → {}", it.pages, it.name, it.tag))
            });
        }
        let mut library = context.open_to_change()?;
        let mut offered = as_tags::names(&library)?;
        let mut choices = Vec::new();
        for text in &self.names {
            let (name, tag) = text.split_once('=').map_or((&**text, None), |it| (it.0, Some(it.1)));
            let is_it = |it: &mut FolderName| tag::key(&it.name) == tag::key(name.trim());
            let proposed = offered.extract_if(.., is_it).next().map(|it| it.tag);
            let tag = tag.map(str::to_owned).or(proposed).unwrap_or_else(|| name.to_owned());
            choices.push(Choice { name: name.to_owned(), tag });
        }
        let ticked = offered.into_iter().filter(|it| self.ticked && it.ticked);
        choices.extend(ticked.map(|it| Choice { name: it.name, tag: it.tag }));
        let given = as_tags::give(&mut library, &choices)?;
        let (tags, pages) = (count(given.tags, "tag"), count(given.pages, "page"));
        output.result(&given, format!("Gave {tags} to {pages}."))
    }
}

/// What `suggest --folders` prints.
pub fn suggest(
    context: &Context,
    library: &Library,
    engine: &Engine,
    pages: &[PageId],
    limit: usize,
) -> Result<()> {
    let progress = context.progress();
    let view = engine.view(library, &progress)?;
    let suggester = folders::suggester(library, &view)?;
    folders::suggest_each(&suggester, &view, pages, limit, &progress, |_, page, folders| {
        print_page(context, page.url, page.title, &folders)
    })
}

fn print_page(context: &Context, url: &str, title: &str, found: &[FolderSuggestion]) -> Result<()> {
    let output = &context.output;
    output.record(&json!({ "url": url, "folders": found }), || {
        output.line(if title.is_empty() { "(no title)" } else { title })?;
        output.line(format_args!("  {url}"))?;
        if found.is_empty() {
            return output.line("  The library has no folders.");
        }
        found.iter().try_for_each(|FolderSuggestion { path, confidence }| {
            output.line(format_args!("  {:>4.0}%  {}", confidence * 100.0, display(path)))
        })
    })
}
