//! Jekyll: every file with front matter is a page, and Liquid layouts may come from a gem.

use std::path::{Path, PathBuf};

use super::config::text_of;
use super::{Config, Facts, Folders, Generator, Project, anchored, installed, literal, paths};
use crate::document::Kind;
use crate::publishing::Metadata;
use crate::template::{Gap, Pages, Printer, Templates};
use crate::{FileError, pattern};

/// Where RubyGems and Ruby's version managers keep gems.
const GEM_HOMES: [&str; 12] = [
    "~/.gem/ruby/*",
    "~/.local/share/gem/ruby/*",
    "~/gems",
    "~/.rbenv/versions/*/lib/ruby/gems/*",
    "~/.rubies/*/lib/ruby/gems/*",
    "~/.asdf/installs/ruby/*/lib/ruby/gems/*",
    "/opt/homebrew/lib/ruby/gems/*",
    "/usr/local/lib/ruby/gems/*",
    "/usr/local/bundle",
    "/var/lib/gems/*",
    "/usr/share/rubygems-integration/*",
    "C:/Ruby*/lib/ruby/gems/*",
];

pub struct Jekyll;

impl Facts for Jekyll {
    fn generator(&self) -> Generator {
        Generator::Jekyll
    }

    fn config(&self, folder: &Path) -> Option<Config> {
        let needs_none = || ["_layouts", "_posts"].iter().all(|name| folder.join(name).is_dir());
        Config::find(folder, &["_config"], &[".yml", ".yaml", ".toml"])
            .or_else(|| needs_none().then(|| Config::empty(folder)))
    }

    fn folders(&self, config: &Config) -> Folders {
        Folders {
            content: paths([config.string_or("source", ".")]),
            excluded: paths(["gemfiles"]),
            patterns: config.list("exclude").iter().map(|it| anchored(it)).collect(),
            output: config.string_or("destination", "_site").into(),
        }
    }

    /// A name that starts with `_` is private, but for posts and the collections that are output.
    fn renders(&self, project: &Project, file: &Path, _: Kind) -> bool {
        let (config, included) = (&project.config, project.config.list("include"));
        let is_open = |name: &str| {
            name.strip_prefix('_').is_none_or(|collection| {
                collection == "posts"
                    || config.string(&format!("collections.{collection}.output")) == Some("true")
                    || config.string("collections_dir") == Some(name)
                    || included.iter().any(|it| it.trim_matches('/') == name)
            })
        };
        project
            .in_content(file)
            .is_some_and(|it| it.iter().all(|it| is_open(&it.to_string_lossy())))
    }

    fn check(&self, project: &Project, file: &Path, metadata: &Metadata) -> Result<(), FileError> {
        let is_post = project.in_content(file).is_some_and(|it| it.iter().any(|it| it == "_posts"));
        let renders_all = || {
            project.config.mentions("jekyll-optional-front-matter")
                || text_of(&project.path("Gemfile")).lines().any(|line| {
                    line.trim_start().starts_with("gem") && line.contains("github-pages")
                })
        };
        // Front matter would turn the file into a page, and move it to another address.
        let has_head = matches!(Kind::of(file), Some(Kind::Html | Kind::Script));
        if metadata.is_absent() && !has_head && !is_post && !renders_all() {
            return Err(FileError::NotAPage("Jekyll only copies a file without front matter"));
        }
        Ok(())
    }

    fn gap(&self, project: &Project, pages: &Pages) -> Option<Gap> {
        let (config, source) = (&project.config, project.content.first()?);
        let remote = config.string("remote_theme");
        let gem = config.string("theme").filter(|_| remote.is_none());
        let gem = gem.and_then(|name| gem_folder(project, name));
        let mut templates = Templates::default();
        for (key, usual) in [("layouts_dir", "_layouts"), ("includes_dir", "_includes")] {
            let own = source.join(config.string_or(key, usual));
            templates.add(&own, &own, usual);
            gem.iter().for_each(|gem| templates.add(&gem.join(usual), &own, usual));
        }
        if gem.is_none() {
            templates.missing_theme = remote.or(config.string("theme")).map(str::to_owned);
        }
        let defaults = config.node("defaults").into_iter().flat_map(|it| it.items());
        let defaults = defaults.filter_map(|it| it.get("values")?.get("layout")?.text());
        let layouts: Vec<_> = pages.layouts.iter().copied().chain(defaults).collect();
        let value = format!("page.{}", pages.place.names().join("."));
        let layouts = Some(&layouts[..]).filter(|it| !it.is_empty());
        templates.gap(project, layouts, &|_| Some(Printer::liquid(&value)))
    }
}

/// The installed gem, in the version that `Gemfile.lock` names if there is one.
fn gem_folder(project: &Project, name: &str) -> Option<PathBuf> {
    let lock = text_of(&project.path("Gemfile.lock"));
    let locked = pattern(&format!(r"(?m)^    {} \((\d[\w.]*)\)", regex::escape(name)));
    let version = locked.captures(&lock).map_or("[0-9]*", |found| found.extract::<1>().1[0]);
    let own = [format!("{}/vendor/bundle/ruby/*", literal(&project.folder))];
    let chosen = std::env::var_os("GEM_HOME").map(|home| literal(home.as_ref()));
    let homes = own.into_iter().chain(chosen).chain(GEM_HOMES.map(str::to_owned));
    let name = literal(name.as_ref());
    homes.flat_map(|home| installed(&format!("{home}/gems/{name}-{version}"))).next()
}
