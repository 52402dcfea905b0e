//! Finds a site's source files.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ignore::{DirEntry, WalkBuilder};

use crate::document::Kind;
use crate::generator::Project;

const DEPENDENCY_FOLDERS: [&str; 6] =
    ["node_modules", "bower_components", "jspm_packages", "vendor", "_vendor", "site-packages"];
/// Files at the top of a repository that speak to its developers.
const REPOSITORY_FILES: [&str; 10] = [
    "readme",
    "license",
    "licence",
    "changelog",
    "contributing",
    "code_of_conduct",
    "security",
    "authors",
    "agents",
    "history",
];
/// A project in one of these, beside the repository's real site, is not published.
const SAMPLE_FOLDERS: [&str; 4] = ["test", "fixture", "example", "sample"];
/// How far above the chosen folder a generator's configuration is looked for.
const MAX_LEVELS_UP: usize = 6;

#[derive(Debug, Clone)]
pub struct Source {
    pub file: PathBuf,
    pub kind: Kind,
    pub project: Option<Arc<Project>>,
    /// Whether this is a README or the like, and so no page unless front matter says that it is.
    pub is_repository_file: bool,
    /// Whether it lies directly in the site's folder, or in one of its content folders.
    pub is_at_top: bool,
    /// Whether the owner asked for this very file.
    pub is_named: bool,
}

impl Source {
    pub fn new(file: PathBuf, kind: Kind, project: Option<Arc<Project>>, root: &Path) -> Self {
        let folder = file.parent().unwrap_or(root);
        let name = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_repository_file = !matches!(kind, Kind::Html | Kind::Script)
            && REPOSITORY_FILES.contains(&name.as_str())
            && (folder.join(".git").exists()
                || project
                    .as_ref()
                    .is_some_and(|it| it.folder == folder && it.facts.only_place().is_none()));
        let is_at_top =
            project.as_ref().map_or(folder == root, |it| it.content.iter().any(|it| it == folder));
        Self { file, kind, project, is_repository_file, is_at_top, is_named: false }
    }
}

/// The nearest project that `folder` lies in.
pub fn project_around(folder: &Path) -> Option<Arc<Project>> {
    for above in folder.ancestors().take(MAX_LEVELS_UP + 1) {
        if let Some(project) = Project::at(above) {
            return Some(Arc::new(project));
        } else if above.join(".git").exists() {
            break;
        }
    }
    None
}

/// The pages' files under `root`, in order of path, and what could not be looked into.
/// `project` is the one that decides which they are. Without it, any that lie in `root` do.
pub fn sources(root: &Path, project: Option<Arc<Project>>) -> (Vec<Source>, Vec<ignore::Error>) {
    let walk = WalkBuilder::new(root)
        .parents(false)
        .require_git(false)
        .git_global(false)
        .git_exclude(false)
        .follow_links(false)
        .filter_entry(|entry| !is_dependency_folder(entry))
        .sort_by_file_name(Ord::cmp)
        .build();
    let mut projects = Projects::from([(root.to_owned(), project)]);
    let (mut sources, mut errors) = (Vec::new(), Vec::new());
    for entry in walk {
        match entry {
            Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_file()) => {
                sources.extend(source(entry.into_path(), root, &mut projects));
            }
            Ok(_) => {}
            Err(error) => errors.push(error),
        }
    }
    let has_project = projects.values().any(Option::is_some);
    (if has_project { of_the_real_site(sources, root) } else { sources }, errors)
}

/// In a repository that holds a site, the rest is code and its tests, unless it is a site too.
fn of_the_real_site(mut sources: Vec<Source>, root: &Path) -> Vec<Source> {
    let is_sample = |source: &Source| {
        let folder = source.project.as_ref().and_then(|it| it.folder.strip_prefix(root).ok());
        let mut names =
            folder.into_iter().flatten().map(|name| name.to_string_lossy().to_lowercase());
        names.any(|name| SAMPLE_FOLDERS.iter().any(|sample| name.starts_with(sample)))
    };
    let is_site = ["index.html", "index.htm", "index.php"].iter().any(|it| root.join(it).is_file());
    sources.retain(|source| is_site || source.project.is_some());
    if !sources.iter().all(is_sample) {
        sources.retain(|source| !is_sample(source));
    }
    sources
}

/// The project of each folder seen so far.
type Projects = HashMap<PathBuf, Option<Arc<Project>>>;

/// The outer one decides: a theme or a test brings a configuration of its own, and is no site.
fn project_of(folder: &Path, projects: &mut Projects) -> Option<Arc<Project>> {
    if let Some(known) = projects.get(folder) {
        return known.clone();
    }
    let outer = folder.parent().and_then(|parent| project_of(parent, projects));
    let project = outer.or_else(|| Project::at(folder).map(Arc::new));
    projects.insert(folder.to_owned(), project.clone());
    project
}

fn source(file: PathBuf, root: &Path, projects: &mut Projects) -> Option<Source> {
    let (kind, project) = (Kind::of(&file)?, project_of(file.parent()?, projects));
    let is_published = project.as_ref().is_none_or(|project| project.publishes(&file, kind));
    is_published.then(|| Source::new(file, kind, project, root))
}

fn is_dependency_folder(entry: &DirEntry) -> bool {
    entry.file_type().is_some_and(|kind| kind.is_dir())
        && (DEPENDENCY_FOLDERS.iter().any(|name| entry.file_name() == *name)
            || ["pyvenv.cfg", "CACHEDIR.TAG"].iter().any(|mark| entry.path().join(mark).exists()))
}
