//! Sphinx, whose themes print what `.. meta::` and MyST's `html_meta` give them.

use std::path::Path;

use super::{Config, Facts, Folders, Generator, Project, anchored, paths};
use crate::document::{Kind, Notation};
use crate::style::Place;
use crate::template::{Gap, Pages};

/// These print `metatags`. A theme may also drop them.
const KNOWN_THEMES: &str = "alabaster agogo basic bizstyle classic default haiku nature pyramid \
    scrolls sphinxdoc traditional furo sphinx_rtd_theme";

pub struct Sphinx;

impl Facts for Sphinx {
    fn generator(&self) -> Generator {
        Generator::Sphinx
    }

    fn config(&self, folder: &Path) -> Option<Config> {
        let signs = ["html_theme", "master_doc", "root_doc", "extensions", "project ="];
        let has_index = ["index.rst", "index.md"].iter().any(|name| folder.join(name).is_file());
        // Nikola has a `conf.py` too.
        Config::find(folder, &["conf"], &[".py"]).filter(|config| {
            (has_index || signs.iter().any(|sign| config.mentions(sign)))
                && !config.mentions("BLOG_TITLE")
        })
    }

    fn folders(&self, config: &Config) -> Folders {
        let other = ["templates_path", "html_static_path", "html_extra_path", "html_theme_path"];
        let other = other.iter().flat_map(|key| config.assigned(key)).filter(|it| it != ".");
        let is_apart = config.folder.ends_with("source");
        Folders {
            content: paths(["."]),
            excluded: paths(other),
            patterns: config.assigned("exclude_patterns").iter().map(|it| anchored(it)).collect(),
            output: if is_apart { "../build" } else { "_build" }.into(),
        }
    }

    /// Other readers of Markdown would show front matter as text.
    fn renders(&self, project: &Project, _: &Path, kind: Kind) -> bool {
        let has_myst = ["myst_parser", "myst_nb"].iter().any(|it| project.config.mentions(it));
        kind == Kind::Rst || kind == Kind::Markdown && has_myst
    }

    fn notation(&self, kind: Kind) -> Notation {
        if kind == Kind::Rst { Notation::MetaDirective } else { Notation::Fenced }
    }

    fn only_place(&self) -> Option<Place> {
        Some(Place::HtmlMeta)
    }

    fn gap(&self, project: &Project, _: &Pages) -> Option<Gap> {
        let theme = project.config.assigned_or("html_theme", "alabaster");
        let gap = Gap::new("{{ metatags }}".into(), "the head of the theme's layout".into());
        (!KNOWN_THEMES.split(' ').any(|known| known == theme)).then(|| gap.in_missing_theme(&theme))
    }
}
