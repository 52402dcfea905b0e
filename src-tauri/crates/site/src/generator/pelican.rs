//! Pelican: `Key: value` lines in Markdown, a field list in reStructuredText, and Jinja themes.

use std::path::{Path, PathBuf};

use super::{Config, Facts, Folders, Generator, Project, paths};
use crate::document::{Kind, Notation};
use crate::publishing::Metadata;
use crate::template::{Gap, NewText, Pages, Printer, Templates};
use crate::{FileError, lines};

/// Their `base.html` has the block `head`, and no keywords.
const BUILT_IN_THEMES: [&str; 2] = ["notmyidea", "simple"];
const OVERRIDES: &str = "THEME_TEMPLATES_OVERRIDES";

pub struct Pelican;

impl Facts for Pelican {
    fn generator(&self) -> Generator {
        Generator::Pelican
    }

    fn config(&self, folder: &Path) -> Option<Config> {
        Config::find(folder, &["pelicanconf"], &[".py"])
    }

    fn folders(&self, config: &Config) -> Folders {
        let usual = if config.folder.join("content").is_dir() { "content" } else { "." };
        let root = PathBuf::from(config.assigned_or("PATH", usual));
        let inside = |key| config.assigned(key).into_iter().map(|it| root.join(it));
        let mut content: Vec<_> = inside("ARTICLE_PATHS").collect();
        if content.is_empty() {
            content.push(root.clone());
        }
        content.extend(inside("PAGE_PATHS").chain([root.join("pages")]));
        let mut excluded = paths([config.assigned("THEME"), config.assigned(OVERRIDES)].concat());
        let is_unread = |folder: &PathBuf| !content.contains(folder);
        excluded
            .extend(inside("ARTICLE_EXCLUDES").chain(inside("PAGE_EXCLUDES")).filter(is_unread));
        let output = config.assigned_or("OUTPUT_PATH", "output").into();
        Folders { content, excluded, patterns: config.assigned("IGNORE_FILES"), output }
    }

    fn renders(&self, _: &Project, _: &Path, kind: Kind) -> bool {
        matches!(kind, Kind::Markdown | Kind::Rst | Kind::Html)
    }

    fn check(&self, _: &Project, file: &Path, metadata: &Metadata) -> Result<(), FileError> {
        if Kind::of(file) == Some(Kind::Html) {
            Err(FileError::NotAPage("Pelican would make tags of the keywords in HTML"))
        } else if metadata.is_absent() {
            Err(FileError::NotAPage("it has no metadata"))
        } else if metadata.is("status", &["draft", "skip"]) {
            Err(FileError::Unpublished("it is a draft"))
        } else {
            Ok(())
        }
    }

    fn notation(&self, kind: Kind) -> Notation {
        match kind {
            Kind::Markdown => Notation::Lines,
            Kind::Rst => Notation::FieldList,
            _ => Notation::Fenced,
        }
    }

    fn gap(&self, project: &Project, pages: &Pages) -> Option<Gap> {
        let config = &project.config;
        let key = pages.place.names().join(".").to_lowercase();
        let [article, page] = ["article", "page"].map(|it| format!("{it}.{key}"));
        let printer = Printer::jinja(&[("article and ", &article), ("page and ", &page)]);
        let configured = config.assigned(OVERRIDES).into_iter().next();
        let own = project.path(configured.as_deref().unwrap_or("overrides"));
        let theme = config.assigned_or("THEME", BUILT_IN_THEMES[0]);
        let mut templates = Templates::default();
        if configured.is_some() {
            templates.add(&own, &own, "");
        }
        templates.add(&project.path(&theme).join("templates"), &own, "");
        let mut gap = if templates.has_head() || templates.any_prints(&printer) {
            templates.gap(project, None, &|_| Some(printer.clone()))?
        } else {
            let place = format!("the block `head` of a base.html in a folder of {OVERRIDES}");
            let gap = Gap::new(printer.line(), place);
            if config.mentions("\nTHEME =") && config.assigned("THEME").is_empty()
                || !BUILT_IN_THEMES.contains(&&*theme)
            {
                return Some(gap.in_missing_theme("that THEME names"));
            }
            let base =
                templates.with_block(&own.join("base.html"), "!theme/base.html", "head", &printer);
            Gap { edits: base.into_iter().collect(), ..gap }
        };
        if configured.is_none() && !gap.edits.is_empty() {
            let text = lines::append(&config.text, &[&format!("{OVERRIDES} = [\"overrides\"]")]);
            gap.edits.push(NewText { file: config.file.clone(), text });
            // Pelican would take the template for an article, or start to use what is there.
            if project.in_content(&own).is_some() || own.exists() || config.mentions(OVERRIDES) {
                gap.edits.clear();
            }
        }
        Some(gap)
    }
}
