//! The options of `keywords`.

use std::path::PathBuf;

use clap::{ArgGroup, Args};
use tagloom_core::fetch::AllowedHost;
use tagloom_core::site::{Draft, Place, SnippetFormat};

use crate::engine::EngineArgs;

#[derive(Args)]
#[command(group(ArgGroup::new("writing").multiple(true)))]
#[command(group(ArgGroup::new("other").conflicts_with("writing")))]
pub struct Keywords {
    /// A folder, an HTML or Markdown file, a web address, or - for text on standard input
    pub path: PathBuf,
    /// The most keywords to suggest, or to write, for one page
    #[arg(long, value_name = "N", default_value_t = 5)]
    pub limit: usize,
    /// Fill the pages that have no keywords with the likely ones; `tagloom undo` takes it back
    #[arg(long, group = "writing")]
    pub write: bool,
    /// Show what would be written, and write nothing
    #[arg(long, group = "writing", conflicts_with = "write")]
    pub diff: bool,
    /// Write this keyword into the file
    #[arg(long, value_name = "KEYWORD", group = "writing")]
    pub add: Vec<String>,
    /// Take this keyword out of the file, or of every page in the folder
    #[arg(long, value_name = "KEYWORD", group = "writing")]
    pub remove: Vec<String>,
    /// List the pages without keywords, and fail if there are any
    #[arg(long, group = "other")]
    pub check: bool,
    /// List missing keywords, pasted lists, mixed spellings and stuffing
    #[arg(long, group = "other")]
    pub audit: bool,
    /// Print keywords ready to paste: meta, json-ld, article-tag, yaml or toml
    #[arg(long, value_name = "FORMAT", group = "other", value_parser = snippet_format)]
    pub snippet: Option<SnippetFormat>,
    /// Never suggest this keyword for the file, or for any page in the folder
    #[arg(long, value_name = "KEYWORD", group = "other")]
    pub reject: Vec<String>,
    /// Let a rejected keyword be suggested again
    #[arg(long, value_name = "KEYWORD", group = "other")]
    pub unreject: Vec<String>,
    /// The field of front matter to use, such as tags or extra.keywords [default: the site's own]
    #[arg(long, value_name = "NAME", value_parser = field)]
    pub field: Option<Place>,
    /// Let the web address be on this host although it is on a private network
    #[arg(long, value_name = "HOST")]
    pub allow_host: Vec<AllowedHost>,
    #[command(flatten)]
    pub engine: EngineArgs,
}

impl Keywords {
    pub fn url(&self) -> Option<&str> {
        self.path.to_str().filter(|path| Draft::is_address(path))
    }

    /// Whether the page is in no file.
    pub fn is_draft(&self) -> bool {
        self.url().is_some() || self.path.as_os_str() == "-"
    }

    pub fn needs_files(&self) -> bool {
        let lists = [&self.add, &self.remove, &self.reject, &self.unreject];
        self.write || self.diff || self.check || self.audit || lists.iter().any(|it| !it.is_empty())
    }
}

fn snippet_format(name: &str) -> serde_json::Result<SnippetFormat> {
    serde_json::from_value(name.into())
}

fn field(name: &str) -> Result<Place, &'static str> {
    Place::named(name).ok_or("a field is named like keywords or extra.keywords")
}
