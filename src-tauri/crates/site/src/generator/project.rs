//! A folder with a generator's configuration in it.

use std::fmt;
use std::path::{Component, Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::{ALL, Config, Facts, Generator};
use crate::document::Kind;

pub(crate) struct Project {
    pub facts: &'static dyn Facts,
    pub folder: PathBuf,
    pub config: Config,
    pub content: Vec<PathBuf>,
    pub output: PathBuf,
    excluded: Vec<PathBuf>,
    patterns: Gitignore,
}

impl Project {
    pub fn at(folder: &Path) -> Option<Self> {
        let (facts, config) =
            ALL.into_iter().find_map(|facts| Some((facts, facts.config(folder)?)))?;
        let folders = facts.folders(&config);
        let absolute = |paths: &[PathBuf]| -> Vec<_> {
            paths.iter().map(|path| resolve(folder, path)).collect()
        };
        let content = absolute(&folders.content);
        let mut patterns = GitignoreBuilder::new(content.first().map_or(folder, |it| it));
        for pattern in &folders.patterns {
            // A pattern that is none matches nothing.
            let _ = patterns.add_line(None, pattern);
        }
        Some(Self {
            facts,
            folder: folder.to_owned(),
            config,
            output: resolve(folder, &folders.output),
            excluded: absolute(&folders.excluded),
            patterns: patterns.build().unwrap_or_else(|_| Gitignore::empty()),
            content,
        })
    }

    pub fn generator(&self) -> Generator {
        self.facts.generator()
    }

    /// The absolute form of a path that the configuration gives.
    pub fn path(&self, inner: impl AsRef<Path>) -> PathBuf {
        resolve(&self.folder, inner.as_ref())
    }

    /// `path` from the content folder that it lies in.
    pub fn in_content<'a>(&self, path: &'a Path) -> Option<&'a Path> {
        self.content.iter().find_map(|folder| path.strip_prefix(folder).ok())
    }

    pub fn is_output(&self, path: &Path) -> bool {
        path.starts_with(&self.output)
            && !self.content.iter().any(|it| it.starts_with(&self.output))
    }

    /// Whether the configuration has a page made of `file`.
    pub fn publishes(&self, file: &Path, kind: Kind) -> bool {
        let is_matched = || {
            let inner = file.strip_prefix(self.patterns.path());
            inner.is_ok_and(|it| self.patterns.matched_path_or_any_parents(it, false).is_ignore())
        };
        self.in_content(file).is_some()
            && !self.is_output(file)
            && !self.excluded.iter().any(|folder| file.starts_with(folder))
            && !is_matched()
            && self.facts.renders(self, file, kind)
    }
}

impl fmt::Debug for Project {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:?} in {}", self.generator(), self.folder.display())
    }
}

/// Joins the two and takes out `.` and `..`, without asking the disk: the path may not exist.
pub(crate) fn resolve(folder: &Path, path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for part in folder.join(path).components() {
        if part == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(part);
        }
    }
    resolved
}
