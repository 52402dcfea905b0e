//! Finds a site's source files.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use ignore::{DirEntry, WalkBuilder};

use crate::document::Kind;
use crate::generator::{Generator, Project};

const DEPENDENCY_FOLDERS: [&str; 6] =
    ["node_modules", "bower_components", "jspm_packages", "vendor", "_vendor", "site-packages"];
/// Files at the top of a repository that speak to its developers.
const REPOSITORY_FILES: [&str; 7] =
    ["readme", "license", "licence", "changelog", "contributing", "code_of_conduct", "security"];
/// How far above the chosen folder a generator's configuration is looked for.
const MAX_LEVELS_UP: usize = 6;

pub struct Source {
    pub file: PathBuf,
    pub kind: Kind,
    pub generator: Option<Generator>,
    /// Whether this is a README or the like, and so no page unless front matter says that it is.
    pub is_repository_file: bool,
}

/// The project that `folder` is part of. Its output or themes, chosen on purpose, are not.
pub fn project_around(folder: &Path) -> Option<Project> {
    for above in folder.ancestors().take(MAX_LEVELS_UP + 1) {
        if let Some(project) = Project::at(above) {
            return Some(project).filter(|project| !project.excludes(folder));
        } else if above.join(".git").exists() {
            break;
        }
    }
    None
}

/// The pages' files under `root`, in order of path, and what could not be looked into.
pub fn sources(root: &Path) -> (Vec<Source>, Vec<ignore::Error>) {
    let walk = WalkBuilder::new(root)
        .parents(false)
        .require_git(false)
        .git_global(false)
        .git_exclude(false)
        .follow_links(false)
        .filter_entry(|entry| !is_dependency_folder(entry))
        .sort_by_file_name(Ord::cmp)
        .build();
    let mut projects = Projects::from([(root.to_owned(), project_around(root))]);
    let (mut sources, mut errors) = (Vec::new(), Vec::new());
    for entry in walk {
        match entry {
            Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_file()) => {
                sources.extend(source(entry.into_path(), &mut projects));
            }
            Ok(_) => {}
            Err(error) => errors.push(error),
        }
    }
    (sources, errors)
}

/// The project of each folder seen so far.
type Projects = HashMap<PathBuf, Option<Project>>;

fn project_of(folder: &Path, projects: &mut Projects) -> Option<Project> {
    if let Some(known) = projects.get(folder) {
        return known.clone();
    }
    let outer = folder.parent().and_then(|parent| project_of(parent, projects));
    // A theme brings a configuration of its own, and stays excluded all the same.
    let is_excluded = outer.as_ref().is_some_and(|outer| outer.excludes(folder));
    let project = if is_excluded { outer } else { Project::at(folder).or(outer) };
    projects.insert(folder.to_owned(), project.clone());
    project
}

fn source(file: PathBuf, projects: &mut Projects) -> Option<Source> {
    let (kind, folder) = (Kind::of(&file)?, file.parent()?);
    let project = project_of(folder, projects);
    let at_top = project.as_ref().filter(|project| project.folder == folder);
    if project.as_ref().is_some_and(|project| project.excludes(&file))
        || at_top.is_some_and(|project| !project.generator.has_pages_at_top())
    {
        return None;
    }
    let name = file.file_stem()?.to_string_lossy().to_lowercase();
    let is_repository_file = kind == Kind::Markdown
        && REPOSITORY_FILES.contains(&name.as_str())
        && (at_top.is_some() || folder.join(".git").exists());
    let generator = project.map(|project| project.generator);
    Some(Source { file, kind, generator, is_repository_file })
}

fn is_dependency_folder(entry: &DirEntry) -> bool {
    entry.file_type().is_some_and(|kind| kind.is_dir())
        && (DEPENDENCY_FOLDERS.iter().any(|name| entry.file_name() == *name)
            || ["pyvenv.cfg", "CACHEDIR.TAG"].iter().any(|mark| entry.path().join(mark).exists()))
}
