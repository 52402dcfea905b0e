//! What a folder or file that the owner chose stands for: which pages, and which project's.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::document::Kind;
use crate::generator::{Generator, Project};
use crate::walk::{self, Source};
use crate::{FileError, SkippedFile};

pub(crate) struct Scope {
    /// The folder that links start from.
    pub root: PathBuf,
    /// With the rest of the project, if only a part of it was chosen.
    pub sources: Vec<Source>,
    pub skipped: Vec<SkippedFile>,
    /// The project whose output the pages are.
    pub built_by: Option<Arc<Project>>,
}

impl Scope {
    pub fn of(path: &Path) -> io::Result<Self> {
        let folder = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
        let around = walk::project_around(folder);
        let built_by = around.clone().filter(|project| project.is_output(path));
        let project = around.filter(|_| built_by.is_none());
        if let Some(book) = project.clone().filter(|it| it.generator() == Generator::MdBook) {
            return Self::of_book(book, path);
        }
        // What is chosen on purpose, beside the project's content, is a site by itself.
        let is_part = |it: &Arc<Project>| {
            it.in_content(path).is_some()
                || it.content.iter().any(|it| it.starts_with(path))
                || it.folder == path
        };
        let project = project.filter(is_part);
        let (mut sources, mut errors) = (Vec::new(), Vec::new());
        if path.is_dir() {
            (sources, errors) = walk::sources(path, project.clone());
        } else {
            let kind = Kind::of(path).filter(|_| path.is_file());
            let kind = kind.ok_or_else(|| {
                io::Error::other("it is no folder, and no kind of page that is known")
            })?;
            let source = Source::new(path.to_owned(), kind, project.clone(), folder);
            let project = project.clone().filter(|it| it.publishes(path, kind));
            sources.push(Source { project, is_named: true, is_repository_file: false, ..source });
        }
        let root = project.as_ref().map_or(folder, |project| &project.folder).to_owned();
        if root != path && project.is_some() {
            let others = walk::sources(&root, project).0.into_iter();
            sources.extend(others.filter(|source| !source.file.starts_with(path)));
        }
        if built_by.is_some() {
            sources.retain(|source| source.kind == Kind::Html);
        }
        let unreadable = |error: ignore::Error| FileError::Io(io::Error::other(error.to_string()));
        let skipped = errors.into_iter().map(|it| SkippedFile::new(".", &unreadable(it))).collect();
        Ok(Self { root, sources, skipped, built_by })
    }

    fn of_book(book: Arc<Project>, path: &Path) -> io::Result<Self> {
        let output =
            book.output.canonicalize().ok().filter(|it| it.starts_with(path) && *it == book.output);
        let output = output.filter(|output| book.is_output(output) && *output != book.folder);
        output.map(|output| Self::of(&output)).unwrap_or_else(|| {
            Err(io::Error::other(format!(
                "mdBook has no front matter, so its sources cannot carry keywords. \
                 Run `mdbook build`, then work on {}",
                book.output.display()
            )))
        })
    }
}
