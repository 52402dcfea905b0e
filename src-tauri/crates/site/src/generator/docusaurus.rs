//! Docusaurus, which prints the list `keywords` of docs, posts and pages itself.

use std::path::Path;

use super::config::SCRIPTS;
use super::{Config, Facts, Folders, Generator, Project, paths};
use crate::document::Kind;
use crate::style::Place;
use crate::template::{Gap, Pages};

pub struct Docusaurus;

impl Facts for Docusaurus {
    fn generator(&self) -> Generator {
        Generator::Docusaurus
    }

    fn config(&self, folder: &Path) -> Option<Config> {
        Config::find(folder, &["docusaurus.config"], SCRIPTS)
    }

    fn folders(&self, config: &Config) -> Folders {
        let mut content = paths(["docs", "blog", "src/pages", "versioned_docs", "i18n"]);
        let named = config.assigned("path").into_iter();
        content.extend(paths(named.filter(|it| !it.is_empty() && !it.starts_with('/'))));
        let patterns = config.assigned("exclude").iter().map(|it| super::anchored(it)).collect();
        Folders { content, patterns, output: "build".into(), ..Folders::default() }
    }

    /// A name that starts with `_` marks a partial.
    fn renders(&self, project: &Project, file: &Path, kind: Kind) -> bool {
        let is_partial =
            |inner: &Path| inner.iter().any(|it| it.to_string_lossy().starts_with('_'));
        kind == Kind::Markdown && !project.in_content(file).is_some_and(is_partial)
    }

    fn only_place(&self) -> Option<Place> {
        Some(Place::keywords())
    }

    fn gap(&self, _: &Project, _: &Pages) -> Option<Gap> {
        None
    }
}
