//! VitePress, which prints the tags in a page's `head` itself.

use std::path::Path;

use super::config::SCRIPTS;
use super::{Config, Facts, Folders, Generator, Project, anchored, paths};
use crate::document::Kind;
use crate::style::{Place, Style};
use crate::template::{Gap, Pages};

pub struct VitePress;

impl Facts for VitePress {
    fn generator(&self) -> Generator {
        Generator::VitePress
    }

    fn config(&self, folder: &Path) -> Option<Config> {
        Config::find(folder, &[".vitepress/config", ".vitepress/config/index"], SCRIPTS)
    }

    fn folders(&self, config: &Config) -> Folders {
        let source = config.assigned_or("srcDir", ".");
        Folders {
            excluded: vec![Path::new(&source).join("public")],
            content: paths([source]),
            patterns: config.assigned("srcExclude").iter().map(|it| anchored(it)).collect(),
            output: config.assigned_or("outDir", ".vitepress/dist").into(),
        }
    }

    /// `[name].md` is a template for many pages.
    fn renders(&self, project: &Project, file: &Path, kind: Kind) -> bool {
        let is_dynamic = |inner: &Path| inner.to_string_lossy().contains('[');
        kind == Kind::Markdown && !project.in_content(file).is_some_and(is_dynamic)
    }

    fn style(&self) -> Style {
        Style::at(Place::HeadPair)
    }

    fn gap(&self, project: &Project, pages: &Pages) -> Option<Gap> {
        let value = format!("frontmatter.{}", pages.place.names().join("."));
        let line = format!(
            "transformHead: ({{ pageData: {{ frontmatter }} }}) => {value} ? \
             [['meta', {{ name: 'keywords', content: [{value}].flat().join(', ') }}]] : [],"
        );
        let is_printed = pages.place == Place::HeadPair || project.config.mentions(&value);
        (!is_printed).then(|| Gap::new(line, "the configuration in .vitepress".into()))
    }
}
