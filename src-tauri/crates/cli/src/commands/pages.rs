//! `add`, `edit`, `retag`, `delete`, `restore` and `empty-trash`.

use clap::{ArgGroup, Args, Subcommand};
use serde_json::json;
use tagloom_core::page::Origin;
use tagloom_core::pages::{self, NewPage, PageEdit};
use tagloom_core::search::{self, Sort};
use tagloom_core::wording::count;
use tagloom_core::{Error, Library, PageId, Result, tagging};

use crate::Context;
use crate::context::pages_at;

#[derive(Subcommand)]
pub enum Command {
    /// Save one page
    Add {
        url: String,
        #[arg(long, value_name = "TEXT")]
        title: Option<String>,
        #[arg(long, value_name = "TEXT")]
        description: Option<String>,
        #[arg(long, value_name = "TEXT")]
        notes: Option<String>,
        /// Repeat for several tags
        #[arg(long = "tag", value_name = "TAG")]
        tags: Vec<String>,
        /// Such as Work/Rust
        #[arg(long, value_name = "PATH")]
        folder: Option<String>,
        #[arg(long)]
        read_later: bool,
    },
    /// Change pages' address, title, notes, folder or flags
    Edit {
        #[command(flatten)]
        selection: Selection,
        #[command(flatten)]
        fields: Fields,
    },
    /// Put tags on many pages, or take tags off them
    #[command(group(ArgGroup::new("tags").required(true)))]
    Retag {
        #[command(flatten)]
        selection: Selection,
        /// Repeat for several tags
        #[arg(long, value_name = "TAG", group = "tags")]
        add: Vec<String>,
        /// Repeat for several tags
        #[arg(long, value_name = "TAG", group = "tags")]
        remove: Vec<String>,
    },
    /// Move pages to the trash
    Delete(Selection),
    /// Bring pages back from the trash
    Restore(Selection),
    /// Delete the pages in the trash for good; this cannot be undone
    EmptyTrash,
}

/// Pages named by address or by a search.
#[derive(Args)]
#[command(group(ArgGroup::new("pages").required(true)))]
pub struct Selection {
    #[arg(value_name = "URL", group = "pages")]
    urls: Vec<String>,
    /// Every page that this search finds
    #[arg(long, value_name = "QUERY", group = "pages", allow_hyphen_values = true)]
    search: Option<String>,
}

impl Selection {
    fn pages(&self, library: &Library) -> Result<Vec<PageId>> {
        match &self.search {
            Some(query) => super::search::selected(library, query),
            None => pages_at(library, &self.urls),
        }
    }

    fn trashed_pages(&self, library: &Library) -> Result<Vec<PageId>> {
        let find = |url: &String| {
            pages::find(library, url)?
                .ok_or_else(|| Error::not_found(format!("{url} is not in the trash.")))
        };
        match &self.search {
            Some(query) => search::find(library, &format!("is:trashed {query}"), Sort::Newest),
            None => self.urls.iter().map(find).collect(),
        }
    }
}

#[derive(Args)]
#[group(required = true)]
pub struct Fields {
    /// A new address
    #[arg(long)]
    url: Option<String>,
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[arg(long, value_name = "TEXT")]
    description: Option<String>,
    #[arg(long, value_name = "TEXT")]
    notes: Option<String>,
    /// Move to this folder, such as Work/Rust; "" for none
    #[arg(long, value_name = "PATH")]
    folder: Option<String>,
    #[arg(long, value_name = "BOOL")]
    read_later: Option<bool>,
    #[arg(long, value_name = "BOOL")]
    archived: Option<bool>,
    #[arg(long, value_name = "BOOL")]
    favorite: Option<bool>,
    #[arg(long, value_name = "BOOL")]
    private: Option<bool>,
}

impl From<Fields> for PageEdit {
    fn from(fields: Fields) -> Self {
        let Fields {
            url,
            title,
            description,
            notes,
            folder,
            read_later,
            archived,
            favorite,
            private,
        } = fields;
        let folders = folder.map(|path| vec![folder_path(&path)]);
        Self { url, title, description, notes, folders, read_later, archived, favorite, private }
    }
}

fn folder_path(path: &str) -> Vec<String> {
    path.split('/').map(str::to_owned).collect()
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let report = |verb: &str, pages: usize, rest: &str| {
            context.output.result(
                &json!({ "pages": pages }),
                format_args!("{verb} {}{rest}.", count(pages, "page")),
            )
        };
        match self {
            Self::Add { url, title, description, notes, tags, folder, read_later } => {
                let page = NewPage {
                    // Checked first, so that a mistyped address creates no library.
                    url: pages::typed_address(&url)?,
                    title: title.unwrap_or_default(),
                    description: description.unwrap_or_default(),
                    notes: notes.unwrap_or_default(),
                    folder: folder.as_deref().map(folder_path).unwrap_or_default(),
                    tags,
                    read_later,
                    ..NewPage::default()
                };
                let mut library = context.open_or_create()?;
                let saved = pages::add(&mut library, &page)?;
                let page = pages::get(&library, saved.id)?.page;
                let verdict = if saved.is_new { "Saved" } else { "Already saved:" };
                context.output.result(&page, format_args!("{verdict} {}", page.url))
            }
            Self::Edit { selection, fields } => {
                let mut library = context.open_to_change()?;
                let ids = selection.pages(&library)?;
                pages::edit(&mut library, &ids, &fields.into())?;
                report("Edited", ids.len(), "")
            }
            Self::Retag { selection, add, remove } => {
                let mut library = context.open_to_change()?;
                let ids = selection.pages(&library)?;
                let (verb, tags) = if remove.is_empty() {
                    ("Added", tagging::give(&mut library, &ids, &add, Origin::Typed)?)
                } else {
                    ("Removed", tagging::untag(&mut library, &ids, &remove)?)
                };
                context.output.result(
                    &json!({ "pages": ids.len(), "tags": tags }),
                    format_args!("{verb} {} on {}.", count(tags, "tag"), count(ids.len(), "page")),
                )
            }
            Self::Delete(selection) => {
                let mut library = context.open_to_change()?;
                let ids = selection.pages(&library)?;
                report("Moved", pages::trash(&mut library, &ids)?, " to the trash")
            }
            Self::Restore(selection) => {
                let mut library = context.open_to_change()?;
                let ids = selection.trashed_pages(&library)?;
                report("Restored", pages::restore(&mut library, &ids)?, "")
            }
            // No backup first: it would keep what is meant to go.
            Self::EmptyTrash => {
                report("Deleted", pages::empty_trash(&mut context.open()?)?, " for good")
            }
        }
    }
}
