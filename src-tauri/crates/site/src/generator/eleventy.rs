//! Eleventy: pages in `dir.input`, and layouts of several languages in its includes.

use std::path::{Path, PathBuf};

use super::config::{SCRIPTS, text_of};
use super::{Config, Facts, Folders, Generator, Project};
use crate::FileError;
use crate::document::Kind;
use crate::publishing::Metadata;
use crate::template::{Gap, Pages, Printer, Templates};

pub struct Eleventy;

impl Facts for Eleventy {
    fn generator(&self) -> Generator {
        Generator::Eleventy
    }

    fn config(&self, folder: &Path) -> Option<Config> {
        Config::find(folder, &[".eleventy", "eleventy.config"], SCRIPTS).or_else(|| {
            Some(Config::empty(folder))
                .filter(|it| it.file_mentions("package.json", "\"@11ty/eleventy\""))
        })
    }

    fn folders(&self, config: &Config) -> Folders {
        let input = PathBuf::from(setting(config, "input", "Input", "."));
        let mut excluded = template_folders(config);
        excluded.push(input.join(setting(config, "data", "Data", "_data")));
        // The patterns start at the project's folder, and are matched in the input folder.
        let listed = text_of(&config.folder.join(".eleventyignore"));
        let ignored = listed.lines().map(str::to_owned).chain(config.assigned("ignores.add"));
        let prefix = super::anchored(&input.to_string_lossy());
        let prefix = prefix.trim_end_matches(['.', '/']);
        let patterns =
            ignored.filter(|it| !it.trim().is_empty() && !it.starts_with('#')).map(|it| {
                let pattern = super::anchored(it.trim());
                pattern.strip_prefix(prefix).unwrap_or(&pattern).to_owned()
            });
        let output = setting(config, "output", "Output", "_site").into();
        Folders { content: vec![input], excluded, patterns: patterns.collect(), output }
    }

    fn renders(&self, _: &Project, file: &Path, kind: Kind) -> bool {
        // `feed.xml.njk` makes no HTML.
        let inner = file.file_stem().and_then(|stem| Path::new(stem).extension());
        let is_data = inner
            .is_some_and(|it| ["xml", "json", "txt", "css", "js"].iter().any(|other| it == *other));
        matches!(kind, Kind::Markdown | Kind::Html | Kind::Template) && !is_data
    }

    fn check(&self, _: &Project, _: &Path, metadata: &Metadata) -> Result<(), FileError> {
        if metadata.is("permalink", &["false"]) {
            Err(FileError::Unpublished("it is never rendered"))
        } else if matches!(metadata, Metadata::Matter(matter) if matter.has("pagination")) {
            Err(FileError::NotAPage("it is a template for many pages"))
        } else {
            Ok(())
        }
    }

    fn gap(&self, project: &Project, pages: &Pages) -> Option<Gap> {
        let mut templates = Templates::default();
        for folder in template_folders(&project.config).iter().map(|it| project.path(it)) {
            templates.add(&folder, &folder, "");
        }
        let value = pages.place.names().join(".");
        let for_html = project.config.assigned_or("htmlTemplateEngine", "liquid");
        templates.gap(project, None, &|file| {
            let ending = file.extension().and_then(|it| it.to_str()).unwrap_or("njk");
            match if ending == "html" { &for_html } else { ending } {
                "njk" => Some(Printer::jinja(&[("", &value)])),
                "liquid" => Some(Printer::liquid(&value)),
                _ => None,
            }
        })
    }
}

/// A folder that is named in `dir`, or by a method such as `setInputDirectory`.
fn setting(config: &Config, key: &str, method: &str, default: &str) -> String {
    let default = config.assigned_or(&format!("set{method}Directory"), default);
    let dir = config.text.rfind("dir:").and_then(|at| config.text[at..].split('}').next());
    let dir = Config::of_script(dir.unwrap_or_default());
    dir.assigned_or(key, &default)
}

fn template_folders(config: &Config) -> Vec<PathBuf> {
    let input = PathBuf::from(setting(config, "input", "Input", "."));
    let includes = setting(config, "includes", "Includes", "_includes");
    vec![input.join(setting(config, "layouts", "Layouts", &includes)), input.join(includes)]
}
