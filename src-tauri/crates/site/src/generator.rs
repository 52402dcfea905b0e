//! Site generators: how to know one, which of its files are pages, and where it looks for keywords.

use std::path::{Path, PathBuf};

use serde::Serialize;
use ts_rs::TS;

use crate::patch;
use crate::style::{Place, Style, Syntax};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, TS)]
#[ts(rename = "SiteGenerator")]
pub enum Generator {
    Astro,
    Docusaurus,
    Eleventy,
    Hugo,
    Jekyll,
    MkDocs,
    Starlight,
    VitePress,
    Zola,
}

const SCRIPTS: &[&str] = &[".js", ".mjs", ".cjs", ".ts", ".mts"];
const DATA: &[&str] = &[".toml", ".yaml", ".yml", ".json"];

/// The name of a configuration file, its endings, and a word that it must hold.
const SIGNS: [(Generator, &str, &[&str], &str); 13] = [
    (Generator::Starlight, "astro.config", SCRIPTS, "@astrojs/starlight"),
    (Generator::Astro, "astro.config", SCRIPTS, ""),
    (Generator::Docusaurus, "docusaurus.config", SCRIPTS, ""),
    (Generator::Eleventy, "eleventy.config", SCRIPTS, ""),
    (Generator::Eleventy, ".eleventy", SCRIPTS, ""),
    (Generator::VitePress, ".vitepress/config", SCRIPTS, ""),
    (Generator::MkDocs, "mkdocs", DATA, ""),
    (Generator::Jekyll, "_config", DATA, ""),
    (Generator::Hugo, "hugo", DATA, ""),
    (Generator::Hugo, "config/_default/", &["hugo.toml", "hugo.yaml", "config.toml"], ""),
    (Generator::Hugo, "config", DATA, "baseurl"),
    (Generator::Zola, "zola", &[".toml"], ""),
    (Generator::Zola, "config", &[".toml"], "base_url"),
];

/// A folder with a generator's configuration in it.
#[derive(Debug, Clone)]
pub struct Project {
    pub generator: Generator,
    pub folder: PathBuf,
}

impl Project {
    pub fn at(folder: &Path) -> Option<Self> {
        let holds = |file: PathBuf, word: &str| {
            let text = || patch::read(&file).unwrap_or_default().to_ascii_lowercase();
            file.is_file() && (word.is_empty() || String::from_utf8_lossy(&text()).contains(word))
        };
        let (generator, ..) = SIGNS.into_iter().find(|(_, name, endings, word)| {
            endings.iter().any(|ending| holds(folder.join([name, *ending].concat()), word))
        })?;
        Some(Self { generator, folder: folder.to_owned() })
    }

    /// Whether `path` is, or lies in, the project's templates, themes, output or partials.
    pub fn excludes(&self, path: &Path) -> bool {
        use Generator::*;
        let Ok(inner) = path.strip_prefix(&self.folder) else { return false };
        let folders: &[&str] = match self.generator {
            Astro | Starlight => &["dist", "public", "src/components", "src/layouts"],
            Docusaurus => &["build", "static", "src/components", "src/theme"],
            Hugo => &["archetypes", "assets", "layouts", "public", "resources", "static", "themes"],
            Jekyll => &["vendor"],
            MkDocs => &["site", "overrides"],
            VitePress => &["public"],
            Zola => &["public", "static", "templates", "themes"],
            Eleventy => &[],
        };
        let is_private = |name: &str| match self.generator {
            Astro | Starlight | Docusaurus => name.starts_with('_'),
            Eleventy | Jekyll => matches!(name, "_site" | "_includes" | "_layouts" | "_data"),
            _ => false,
        };
        folders.iter().any(|folder| inner.starts_with(folder))
            || inner.iter().filter_map(|name| name.to_str()).any(is_private)
    }
}

impl Generator {
    /// Where keywords go on a site that has none yet.
    pub fn style(self) -> Style {
        let place = match self {
            // Zola passes on no field of a page's own that is outside `extra`.
            Self::Zola => Place::field(Some("extra"), "keywords"),
            Self::Starlight => Place::HeadTable,
            Self::VitePress => Place::HeadPair,
            _ => Place::field(None, "keywords"),
        };
        let syntax = if self == Self::Zola { Syntax::Toml } else { Syntax::Yaml };
        Style { syntax: Some(syntax), place: Some(place), ..Style::default() }
    }

    /// Whether pages may lie beside the configuration, and not only in a folder of their own.
    pub(crate) fn has_pages_at_top(self) -> bool {
        matches!(self, Self::Eleventy | Self::Jekyll | Self::VitePress)
    }
}
