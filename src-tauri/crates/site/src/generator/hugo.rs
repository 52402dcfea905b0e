//! Hugo: pages in `contentDir`, and Go templates in `layouts` that take the place of a theme's.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use regex::Regex;

use super::config::DATA;
use super::{Config, Facts, Folders, Generator, Project, installed, literal};
use crate::FileError;
use crate::document::{Kind, Notation};
use crate::file::date;
use crate::publishing::Metadata;
use crate::style::Place;
use crate::template::{Gap, Pages, Printer, Templates};

pub struct Hugo;

impl Facts for Hugo {
    fn generator(&self) -> Generator {
        Generator::Hugo
    }

    fn config(&self, folder: &Path) -> Option<Config> {
        let is_hugos = |config: &Config| {
            config.node("baseURL").is_some() || folder.join("archetypes").is_dir()
        };
        let config = Config::find(folder, &["hugo"], DATA)
            .or_else(|| Config::find(folder, &["config"], DATA).filter(is_hugos));
        match (
            config,
            Config::find(folder, &["config/_default/hugo", "config/_default/config"], DATA),
        ) {
            (Some(config), Some(more)) => Some(config.with_defaults_from(&more.file)),
            (config, more) => config.or(more),
        }
    }

    fn folders(&self, config: &Config) -> Folders {
        let mut content = vec![PathBuf::from(config.string_or("contentDir", "content"))];
        let (languages, module) = (section(config, "languages"), section(config, "module"));
        let languages = config.node("languages").or(languages.as_ref().and_then(Config::root));
        let languages = languages.into_iter().flat_map(|it| it.entries());
        content.extend(languages.filter_map(|it| Some(it.node.get("contentDir")?.text()?.into())));
        let mounts =
            config.node("module.mounts").or(module.as_ref().and_then(|it| it.node("mounts")));
        for mount in mounts.into_iter().flat_map(|it| it.items()) {
            let path = |key| mount.get(key)?.text();
            if path("target").is_some_and(|target| Path::new(target).starts_with("content")) {
                content.extend(path("source").map(PathBuf::from));
            }
        }
        Folders {
            content,
            output: config.string_or("publishDir", "public").into(),
            ..Folders::default()
        }
    }

    fn renders(&self, project: &Project, file: &Path, kind: Kind) -> bool {
        let is_ignored =
            |it: &String| Regex::new(it).is_ok_and(|it| it.is_match(&file.to_string_lossy()));
        matches!(kind, Kind::Markdown | Kind::Html | Kind::Rst | Kind::OtherMarkup)
            && !project.config.list("ignoreFiles").iter().any(is_ignored)
    }

    fn check(&self, project: &Project, file: &Path, metadata: &Metadata) -> Result<(), FileError> {
        let mut folders = file.ancestors().skip(1).take_while(|folder| {
            project.in_content(folder).is_some_and(|inner| inner != Path::new(""))
        });
        let is_index = file.file_prefix().is_some_and(|name| name == "index" || name == "_index");
        let is_never_rendered = ["build.render", "_build.render"]
            .iter()
            .any(|key| metadata.is(key, &["never", "link", "false"]));
        let expiry = metadata.first_of(&["expiryDate", "unpublishDate"]).and_then(|it| date(&it));
        if !is_index && folders.any(|folder| folder.join("index.md").is_file()) {
            Err(FileError::NotAPage("it is a resource of a page bundle"))
        } else if metadata.is("headless", &["true"]) || is_never_rendered {
            Err(FileError::Unpublished("it is never rendered"))
        } else if expiry.is_some_and(|expiry| expiry < Timestamp::now()) {
            Err(FileError::Unpublished("it has expired"))
        } else {
            Ok(())
        }
    }

    fn notation(&self, _: Kind) -> Notation {
        Notation::FencedOrJson
    }

    fn gap(&self, project: &Project, pages: &Pages) -> Option<Gap> {
        let own = project.path(project.config.string_or("layoutDir", "layouts"));
        let mut templates = Templates::default();
        templates.add(&own, &own, "");
        for theme in themes(&project.config) {
            match theme_folder(project, &theme) {
                Some(folder) => templates.add(&folder.join("layouts"), &own, ""),
                None => templates.missing_theme = Some(theme),
            }
        }
        templates.gap(project, None, &|_| Some(printer(pages.place.clone())))
    }
}

/// A part of the configuration that has a file of its own.
fn section(config: &Config, name: &str) -> Option<Config> {
    Config::find(&config.folder.join("config/_default"), &[name], DATA)
}

fn themes(config: &Config) -> Vec<String> {
    let module = section(config, "module");
    let imports =
        config.node("module.imports").or(module.as_ref().and_then(|it| it.node("imports")));
    let imports = imports.into_iter().flat_map(|it| it.items());
    let imported = imports.filter_map(|it| Some(it.get("path")?.text()?.to_owned()));
    imported.chain(config.list("theme")).collect()
}

fn theme_folder(project: &Project, theme: &str) -> Option<PathBuf> {
    let themes = project.path(project.config.string_or("themesDir", "themes"));
    // Go's module cache writes a capital letter as `!` and the small one.
    let module: String = theme
        .chars()
        .flat_map(|c| {
            c.is_ascii_uppercase().then_some('!').into_iter().chain([c.to_ascii_lowercase()])
        })
        .collect();
    let version = super::config::text_of(&project.path("go.mod"));
    let version = version.split_whitespace().skip_while(|word| *word != theme).nth(1);
    let cached =
        ["~/.cache", "~/Library/Caches", "~/AppData/Local"].into_iter().flat_map(|cache| {
            let module = literal(Path::new(&format!("{module}@{}", version.unwrap_or_default())));
            installed(&format!("{cache}/hugo_cache/modules/filecache/modules/pkg/mod/{module}"))
        });
    let near = [project.path("_vendor").join(theme), themes.join(theme)];
    // A submodule that was not checked out leaves an empty folder.
    near.into_iter().chain(cached).find(|it| it.read_dir().is_ok_and(|mut it| it.next().is_some()))
}

fn printer(place: Place) -> Printer {
    let names: Vec<_> = place.names().into_iter().skip_while(|&it| it == "params").collect();
    let value = if names.concat().contains('-') {
        format!("index .Params \"{}\"", names.join("\" \"").to_lowercase())
    } else {
        format!(".Params.{}", names.join("."))
    };
    let key = regex::escape(names.last().unwrap_or(&""));
    // The page's own: after `.`, `$`, `$page` or `.Page`, and not after `.Site` or `site`.
    let reads = format!(
        r#"(?i)[\s({{-](\$\w*|page|\.page)?(\.params(\.\w+)?)?\.{key}\b|[\s(]\$?\.params? +"[\w.]*{key}""#
    );
    // Hugo cuts a string of keywords at its spaces, and leaves the commas on the words.
    let content = if names == ["keywords"] {
        r#"{{ delimit . (cond (in (delimit . "") ",") " " ", ") }}"#
    } else {
        r#"{{ delimit (slice | append .) ", " }}"#
    };
    Printer::go(&value, content, &reads)
}
