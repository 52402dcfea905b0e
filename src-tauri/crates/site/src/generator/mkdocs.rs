//! MkDocs and Material: pages in `docs_dir`, and Jinja templates in the theme's `custom_dir`.

use std::path::Path;

use super::{Config, Facts, Folders, Generator, Project, paths, strings};
use crate::document::{Kind, Notation};
use crate::lines;
use crate::matter::Matter;
use crate::style::Syntax;
use crate::template::{Gap, NewText, Pages, Printer, Templates};

/// Their `main.html` only extends a `base.html` that has the block `extrahead`, and no keywords.
const KNOWN_THEMES: [&str; 3] = ["mkdocs", "readthedocs", "material"];

pub struct MkDocs;

impl Facts for MkDocs {
    fn generator(&self) -> Generator {
        Generator::MkDocs
    }

    fn config(&self, folder: &Path) -> Option<Config> {
        let config = Config::find(folder, &["mkdocs"], &[".yml", ".yaml"])?;
        Some(match config.string("INHERIT").map(|parent| folder.join(parent)) {
            Some(parent) => config.with_defaults_from(&parent),
            None => config,
        })
    }

    fn folders(&self, config: &Config) -> Folders {
        let mut patterns = strings(["/templates/"]);
        for list in ["exclude_docs", "draft_docs"].iter().filter_map(|key| config.string(key)) {
            patterns
                .extend(list.lines().map(|line| line.split(" #").next().unwrap_or(line).into()));
        }
        // Snippets that are appended to every page.
        let extensions = config.node("markdown_extensions").into_iter().flat_map(|it| it.items());
        let appended = extensions.filter_map(|it| it.get("pymdownx.snippets")?.get("auto_append"));
        let appended = appended.flat_map(|it| it.items()).filter_map(|it| it.text());
        let content = paths([config.string_or("docs_dir", "docs")]);
        let appended = appended.flat_map(|file| [file.into(), content[0].join(file)]).collect();
        let excluded = [paths(config.string("theme.custom_dir")), appended].concat();
        Folders { content, excluded, patterns, output: config.string_or("site_dir", "site").into() }
    }

    /// HTML is copied as it is.
    fn renders(&self, _: &Project, _: &Path, kind: Kind) -> bool {
        matches!(kind, Kind::Markdown | Kind::Html)
    }

    fn notation(&self, kind: Kind) -> Notation {
        if kind == Kind::Markdown { Notation::FencedOrLines } else { Notation::Fenced }
    }

    fn gap(&self, project: &Project, pages: &Pages) -> Option<Gap> {
        let config = &project.config;
        let value = format!("page.meta.{}", pages.place.names().join("."));
        let printer = Printer::jinja(&[("page and ", &value)]);
        let theme = config.string("theme").or(config.string("theme.name")).unwrap_or("mkdocs");
        let configured = config.string("theme.custom_dir");
        let unused =
            ["overrides", "theme-overrides"].into_iter().find(|it| !project.path(it).exists());
        let name = configured.or(unused).unwrap_or("overrides");
        let folder = project.path(name);
        let mut templates = Templates::default();
        if configured.is_some() {
            templates.add(&folder, &folder, "");
        }
        if templates.has_head() || templates.any_prints(&printer) {
            return templates.gap(project, None, &|_| Some(printer.clone()));
        }
        let place =
            format!("the block `extrahead` of {name}/main.html, in the theme's `custom_dir`");
        let gap = Gap::new(printer.line(), place);
        if !KNOWN_THEMES.contains(&theme) {
            return Some(gap.in_missing_theme(theme));
        }
        let main =
            templates.with_block(&folder.join("main.html"), "base.html", "extrahead", &printer);
        let edits = match configured {
            Some(_) => main.map(|main| vec![main]),
            None => {
                main.zip(with_custom_dir(config, name)).map(|(main, config)| vec![main, config])
            }
        };
        Some(Gap { edits: edits.unwrap_or_default(), ..gap })
    }
}

fn with_custom_dir(config: &Config, folder: &str) -> Option<NewText> {
    let (text, line) = (&config.text, format!("custom_dir: {folder}"));
    let theme = config.root()?.entry("theme");
    let text = match theme.map(|entry| (entry.key_span.end, &entry.node)) {
        None if config.node("theme").is_some() => return None,
        None => lines::append(text, &["theme:", "  name: mkdocs", &format!("  {line}")]),
        Some((key_end, theme)) => match (theme.text(), theme.entries().first()) {
            (Some(name), _) => {
                let bare = lines::replace(text, key_end..theme.span.end, ":");
                lines::insert_below(&bare, key_end, "  ", &[format!("name: {name}"), line])
            }
            (_, Some(first)) if !theme.bracketed => {
                let at = first.key_span.start;
                let line = [lines::indent(text, at), &line, lines::line_break(text, at)].concat();
                lines::insert(text, lines::start(text, at), &line)
            }
            _ => return None,
        },
    };
    let root = Matter::parse(&text, 0..text.len(), Syntax::Yaml).ok()?;
    let reads_back = root.get("theme")?.get("custom_dir")?.text() == Some(folder);
    reads_back.then(|| NewText { file: config.file.clone(), text })
}
