//! Site generators. All that is known of one is in its own file, as an implementation of [`Facts`].

mod astro;
mod config;
mod docusaurus;
mod eleventy;
mod hexo;
mod hugo;
mod jekyll;
mod mdbook;
mod mkdocs;
mod pelican;
mod project;
mod sphinx;
mod vitepress;
mod zola;

use std::path::{Path, PathBuf};

use config::Config;
pub(crate) use project::{Project, resolve};
use serde::Serialize;
use ts_rs::TS;

use crate::document::{Kind, Notation};
use crate::style::{Place, Style};
use crate::template::{Gap, Pages};
use crate::{FileError, publishing::Metadata};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, TS)]
#[ts(rename = "SiteGenerator")]
pub enum Generator {
    Astro,
    Docusaurus,
    Eleventy,
    Hexo,
    Hugo,
    Jekyll,
    #[serde(rename = "mdBook")]
    MdBook,
    MkDocs,
    Pelican,
    Sphinx,
    Starlight,
    VitePress,
    Zola,
}

/// Where two could claim a folder, the one with the more telling sign comes first.
const ALL: [&dyn Facts; 13] = [
    &astro::Starlight,
    &astro::Astro,
    &docusaurus::Docusaurus,
    &eleventy::Eleventy,
    &vitepress::VitePress,
    &mkdocs::MkDocs,
    &mdbook::MdBook,
    &pelican::Pelican,
    &sphinx::Sphinx,
    &hugo::Hugo,
    &zola::Zola,
    &hexo::Hexo,
    &jekyll::Jekyll,
];

/// A project's folders, each from the project's own.
#[derive(Default)]
pub(crate) struct Folders {
    /// Those that hold pages.
    content: Vec<PathBuf>,
    /// Those inside them that hold none.
    excluded: Vec<PathBuf>,
    /// More that is not published, as lines of a `.gitignore` in the first of `content`.
    patterns: Vec<String>,
    output: PathBuf,
}

pub(crate) trait Facts: Sync {
    fn generator(&self) -> Generator;

    /// The configuration in `folder`, if it is this generator's.
    fn config(&self, folder: &Path) -> Option<Config>;

    fn folders(&self, config: &Config) -> Folders;

    /// Whether the generator makes a page of such a file in its content folders.
    fn renders(&self, _project: &Project, _file: &Path, kind: Kind) -> bool {
        kind == Kind::Markdown
    }

    /// Refuses a file that the generator does not publish, or that keywords would harm.
    fn check(&self, _project: &Project, _file: &Path, _: &Metadata) -> Result<(), FileError> {
        Ok(())
    }

    fn notation(&self, _kind: Kind) -> Notation {
        Notation::Fenced
    }

    /// Where keywords go on a site that has none yet.
    fn style(&self) -> Style {
        Style::at(Place::keywords())
    }

    /// The one place that the generator reads, whatever the site's other pages do.
    fn only_place(&self) -> Option<Place> {
        None
    }

    /// What keeps the pages' keywords out of the built site, if anything does.
    fn gap(&self, project: &Project, pages: &Pages) -> Option<Gap>;
}

fn strings<const N: usize>(items: [&str; N]) -> Vec<String> {
    items.map(str::to_owned).into()
}

fn paths(names: impl IntoIterator<Item = impl Into<PathBuf>>) -> Vec<PathBuf> {
    names.into_iter().map(Into::into).collect()
}

/// A pattern that is matched from the top, as a line of a `.gitignore`.
fn anchored(pattern: &str) -> String {
    format!("/{}", pattern.trim_start_matches("./").trim_start_matches('/'))
}

/// The folders that match `pattern`, which may start with `~/`, the last in order of name first.
fn installed(pattern: &str) -> Vec<PathBuf> {
    let home = std::env::home_dir().unwrap_or_default();
    let pattern = match pattern.strip_prefix("~/") {
        Some(rest) => format!("{}/{rest}", literal(&home)),
        None => pattern.to_owned(),
    };
    let mut found: Vec<_> = glob::glob(&pattern).into_iter().flatten().flatten().collect();
    found.reverse();
    found
}

fn literal(path: &Path) -> String {
    glob::Pattern::escape(&path.to_string_lossy())
}
