//! The options of `keywords`.

use std::path::PathBuf;

use clap::{ArgGroup, Args};
use tagloom_core::fetch::AllowedHost;
use tagloom_core::site::{self, Draft, MOST_GUESSES, Place, SnippetFormat};

use crate::engine::EngineArgs;

#[derive(Args)]
#[command(group(ArgGroup::new("writing").multiple(true)))]
#[command(group(ArgGroup::new("other").conflicts_with("writing")))]
pub struct Keywords {
    /// A site's folder, a page's file or address, a sitemap, a WordPress export, or - for text on standard input
    pub path: PathBuf,
    /// The most keywords to suggest, or to write, for one page
    #[arg(long, value_name = "N", default_value_t = MOST_GUESSES)]
    pub limit: usize,
    /// Fill the pages that have no keywords with the likely ones; `tagloom undo` takes it back
    #[arg(long, group = "writing")]
    pub write: bool,
    /// Show what would be written, and write nothing
    #[arg(long, group = "writing", conflicts_with = "write")]
    pub diff: bool,
    /// With --write or --diff: also have the site's templates print the keywords
    #[arg(long, requires = "writing")]
    pub template: bool,
    /// Write this keyword into the file
    #[arg(long, value_name = "KEYWORD", group = "writing")]
    pub add: Vec<String>,
    /// Take this keyword out of the file, or of every page in the folder
    #[arg(long, value_name = "KEYWORD", group = "writing")]
    pub remove: Vec<String>,
    /// List the pages without keywords, and fail if there are any, or if the templates print none
    #[arg(long, group = "other")]
    pub check: bool,
    /// List missing keywords, pasted lists, mixed spellings and stuffing
    #[arg(long, group = "other")]
    pub audit: bool,
    /// With --audit: fail if it finds anything
    #[arg(long, requires = "audit")]
    pub strict: bool,
    /// Print every page's address and keywords as CSV
    #[arg(long, group = "other")]
    pub table: bool,
    /// Take the web address for a whole site, and download its pages
    #[arg(long)]
    pub site: bool,
    /// Leave out the files that match, as in a .gitignore; remembered for the site
    #[arg(long, value_name = "PATTERN")]
    pub exclude: Vec<String>,
    /// Lift an earlier --exclude
    #[arg(long, value_name = "PATTERN")]
    pub include: Vec<String>,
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
    /// Also ask the connected chat model about each of a site's pages, and wait for it
    #[arg(long)]
    pub ask: bool,
    #[command(flatten)]
    pub engine: EngineArgs,
}

impl Keywords {
    pub fn url(&self) -> Option<&str> {
        self.path.to_str().filter(|path| Draft::is_address(path))
    }

    /// Whether it is one page, and that in no file.
    pub fn is_draft(&self) -> bool {
        let is_whole_site = self.site || self.table || site::is_listing(&self.path);
        self.url().is_some() && !is_whole_site || self.path.as_os_str() == "-"
    }

    pub fn writes(&self) -> bool {
        self.write || self.diff || !self.add.is_empty() || !self.remove.is_empty()
    }

    pub fn needs_a_site(&self) -> bool {
        let lists = [&self.reject, &self.unreject, &self.exclude, &self.include];
        self.writes()
            || self.check
            || self.audit
            || self.table
            || lists.iter().any(|it| !it.is_empty())
    }
}

fn snippet_format(name: &str) -> serde_json::Result<SnippetFormat> {
    serde_json::from_value(name.into())
}

fn field(name: &str) -> Result<Place, &'static str> {
    Place::named(name).ok_or("a field is named like keywords or extra.keywords")
}
