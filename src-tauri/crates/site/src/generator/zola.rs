//! Zola: pages in `content`, and Tera templates in `templates` that take the place of a theme's.

use std::path::Path;

use super::{Config, Facts, Folders, Generator, Project, paths};
use crate::FileError;
use crate::publishing::Metadata;
use crate::style::{Place, Style, Syntax};
use crate::template::{Gap, Pages, Printer, Templates};

pub struct Zola;

impl Facts for Zola {
    fn generator(&self) -> Generator {
        Generator::Zola
    }

    fn config(&self, folder: &Path) -> Option<Config> {
        Config::find(folder, &["zola", "config"], &[".toml"])
            .filter(|it| it.node("base_url").is_some())
    }

    fn folders(&self, config: &Config) -> Folders {
        let output = config.string_or("output_dir", "public").into();
        let patterns = config.list("ignored_content");
        Folders { content: paths(["content"]), patterns, output, ..Folders::default() }
    }

    fn check(&self, _: &Project, _: &Path, metadata: &Metadata) -> Result<(), FileError> {
        if metadata.is_absent() {
            Err(FileError::NotAPage("Zola takes no file without front matter"))
        } else if metadata.is("render", &["false"]) {
            Err(FileError::Unpublished("it is never rendered"))
        } else {
            Ok(())
        }
    }

    /// Zola passes on no field of a page's own that is outside `extra`.
    fn style(&self) -> Style {
        Style { syntax: Some(Syntax::Toml), ..Style::at(Place::field(Some("extra"), "keywords")) }
    }

    fn gap(&self, project: &Project, pages: &Pages) -> Option<Gap> {
        let (mut templates, own) = (Templates::default(), project.path("templates"));
        templates.add(&own, &own, "");
        if let Some(theme) = project.config.string("theme") {
            let folder = project.path("themes").join(theme).join("templates");
            templates.add(&folder, &own, "");
            templates.missing_theme = (!folder.is_dir()).then(|| theme.to_owned());
        }
        let field = pages.place.names().join(".");
        let [page, section] = ["page", "section"].map(|it| format!("{it}.{field}"));
        let printer = Printer::tera(&[("page and ", &page), ("section and ", &section)]);
        templates.gap(project, None, &|_| Some(printer.clone()))
    }
}
