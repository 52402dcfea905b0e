//! Astro, whose pages are in `src/pages` and its content collections, and Starlight, a theme for it.

use std::path::{Path, PathBuf};

use super::config::SCRIPTS;
use super::{Config, Facts, Folders, Generator, Project, paths};
use crate::FileError;
use crate::document::Kind;
use crate::publishing::Metadata;
use crate::style::{Place, Style};
use crate::template::{Gap, Pages, Templates};

pub struct Astro;
pub struct Starlight;

impl Facts for Astro {
    fn generator(&self) -> Generator {
        Generator::Astro
    }

    fn config(&self, folder: &Path) -> Option<Config> {
        Config::find(folder, &["astro.config"], SCRIPTS)
    }

    fn folders(&self, config: &Config) -> Folders {
        let mut content = vec![source(config).join("content"), source(config).join("pages")];
        // A loader's folder is often a constant, so every folder that the file names counts.
        if let Some(file) = collections(config) {
            content.extend(paths(
                ["base", "_PATH", "_DIR"].iter().flat_map(|name| file.assigned(name)),
            ));
        }
        Folders {
            content,
            output: config.assigned_or("outDir", "dist").into(),
            ..Folders::default()
        }
    }

    fn renders(&self, project: &Project, file: &Path, kind: Kind) -> bool {
        let is_private =
            |inner: &Path| inner.iter().any(|it| it.to_string_lossy().starts_with('_'));
        matches!(kind, Kind::Markdown | Kind::Html)
            && !project.in_content(file).is_some_and(is_private)
    }

    fn check(&self, project: &Project, file: &Path, _: &Metadata) -> Result<(), FileError> {
        let is_strict = |it: Config| it.mentions(".strict()") && !it.mentions("keywords");
        let is_entry = !file.starts_with(project.path(source(&project.config).join("pages")));
        if is_entry && collections(&project.config).is_some_and(is_strict) {
            return Err(FileError::Unsupported("its collection's strict schema has no `keywords`"));
        }
        Ok(())
    }

    /// Components hand values on by name, so no edit is safe to make unseen.
    fn gap(&self, project: &Project, pages: &Pages) -> Option<Gap> {
        let (templates, key) = (components(project), pages.place.names().join("."));
        if templates.any_prints_variable(&key) {
            return None;
        }
        let head = templates.first_head(project).unwrap_or_else(|| "the layout".into());
        let line = format!(
            "{{{key} && <meta name=\"keywords\" content={{[{key}].flat().join(\", \")}} />}}"
        );
        let place = format!(
            "the head of {head}, with `{key}` passed in as a prop; a collection's schema also needs \
             `{key}: z.array(z.string()).optional()`"
        );
        Some(Gap { rivals: templates.rivals(project), ..Gap::new(line, place) })
    }
}

impl Facts for Starlight {
    fn generator(&self) -> Generator {
        Generator::Starlight
    }

    fn config(&self, folder: &Path) -> Option<Config> {
        Astro.config(folder).filter(|config| config.mentions("@astrojs/starlight"))
    }

    fn folders(&self, config: &Config) -> Folders {
        Folders { content: vec![source(config).join("content/docs")], ..Astro.folders(config) }
    }

    fn renders(&self, _: &Project, file: &Path, kind: Kind) -> bool {
        kind == Kind::Markdown
            && file.file_name().is_some_and(|it| !it.to_string_lossy().starts_with('_'))
    }

    fn style(&self) -> Style {
        Style::at(Place::HeadTable)
    }

    fn gap(&self, project: &Project, pages: &Pages) -> Option<Gap> {
        let key = pages.place.names().join(".");
        let is_printed =
            pages.place == Place::HeadTable || components(project).any_prints_variable(&key);
        let value = format!("Astro.locals.starlightRoute.entry.data.{key}");
        let line = format!(
            "{{{value} && <meta name=\"keywords\" content={{[{value}].flat().join(\", \")}} />}}"
        );
        let place = format!(
            "an override of Starlight's `Head` component, with `{key}` added to `docsSchema`"
        );
        (!is_printed).then(|| Gap::new(line, place))
    }
}

fn source(config: &Config) -> PathBuf {
    config.assigned_or("srcDir", "src").into()
}

fn collections(config: &Config) -> Option<Config> {
    Config::find(
        &config.folder.join(source(config)),
        &["content.config", "content/config"],
        SCRIPTS,
    )
}

fn components(project: &Project) -> Templates {
    let (mut templates, folder) = (Templates::default(), project.path(source(&project.config)));
    templates.add(&folder, &folder, "");
    templates
}
