//! A site: its pages, its habits, and the changes that give its pages other keywords.

use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use rayon::prelude::*;
use similar::TextDiff;

use crate::document::{Document, Edit, Kind};
use crate::generator::Generator;
use crate::links::Directory;
use crate::patch::{self, Patch};
use crate::style::{Place, Style, commonest};
use crate::walk::{self, Source};
use crate::{FileError, SiteFile, SkippedFile};

const DIFF_CONTEXT_LINES: usize = 2;

#[derive(Debug, Clone)]
pub struct Site {
    /// The folder or file that was asked for, absolute.
    pub path: PathBuf,
    pub files: Vec<SiteFile>,
    /// When one file was asked for, the other pages of its project. They teach, and are not written.
    pub neighbours: Vec<SiteFile>,
    pub skipped: Vec<SkippedFile>,
    field: Option<Place>,
    front_matter_style: Style,
    html_style: Style,
    directory: Directory,
}

/// What an [`Edit`] would do to one file.
#[derive(Debug, Clone)]
pub struct Rewrite {
    pub patch: Patch,
    /// A unified diff of the file's text.
    pub diff: String,
}

impl Site {
    /// Reads the folder or file at `path`. `field` is the one that holds keywords, if the owner named it.
    pub fn read(path: &Path, field: Option<Place>) -> io::Result<Self> {
        let path = path.canonicalize()?;
        let (root, sources, mut skipped) = sources_for(&path)?;
        let read = sources.into_par_iter().map(|source| {
            let name = relative(&source.file, &root);
            let is_asked_for = source.file.starts_with(&path);
            SiteFile::read(source, &name, field.as_ref())
                .map_err(|error| is_asked_for.then(|| SkippedFile::new(&name, &error)))
        });
        let (mut files, faults): (Vec<_>, Vec<_>) =
            read.collect::<Vec<_>>().into_iter().partition_result();
        skipped.extend(faults.into_iter().flatten());
        let directory = Directory::of(&files);
        files.par_iter_mut().for_each(|file| directory.resolve(&mut file.page));
        let (front_matter_style, html_style) = (habits(&files, true), habits(&files, false));
        let (mut files, neighbours): (Vec<_>, _) =
            files.into_iter().partition(|file| file.file.starts_with(&path));
        if let Some(folder) = path.parent().filter(|_| path.is_file()) {
            files.iter_mut().for_each(|file| file.path = relative(&path, folder));
            skipped.iter_mut().for_each(|file| file.path = relative(&path, folder));
        }
        Ok(Self {
            path,
            files,
            neighbours,
            skipped,
            field,
            front_matter_style,
            html_style,
            directory,
        })
    }

    /// Reads anew the pages whose files were saved since, and gives their places in `files`.
    /// A page that can no longer be read stays as it was, and refuses to be rewritten.
    pub fn refresh(&mut self) -> Vec<usize> {
        let refreshed = self.files.par_iter_mut().enumerate().filter_map(|(index, file)| {
            *file = file.read_again_if_saved()?;
            self.directory.resolve(&mut file.page);
            Some(index)
        });
        refreshed.collect()
    }

    pub fn generator(&self) -> Option<Generator> {
        commonest(self.files.iter().filter_map(|file| file.generator))
    }

    /// Where new keywords go in front matter, unless the site is all plain HTML.
    pub fn place(&self) -> Option<Place> {
        self.style_for(self.files.iter().find(|file| file.has_front_matter)?).place
    }

    /// Works out `edit` for the page at `index`, without writing. `None` if it changes nothing.
    pub fn rewrite(&self, index: usize, edit: &Edit) -> Result<Option<Rewrite>, FileError> {
        let file = &self.files[index];
        let bytes = patch::read_unchanged(&file.file, &file.fingerprint)?;
        let document = Document::new(&bytes, file.kind, &file.dialect)?;
        let (text, splice) = document.edit(edit, &self.style_for(file))?;
        if text == document.text() {
            return Ok(None);
        }
        let after = patch::fingerprint(&splice.apply(&bytes)?);
        let patch = Patch { file: file.file.clone(), splice, before: file.fingerprint, after };
        patch.check()?;
        let diff = TextDiff::from_lines(document.text(), text.as_str())
            .unified_diff()
            .context_radius(DIFF_CONTEXT_LINES)
            .header(&format!("a/{}", file.path), &format!("b/{}", file.path))
            .to_string();
        Ok(Some(Rewrite { patch, diff }))
    }

    fn style_for(&self, file: &SiteFile) -> Style {
        if !file.has_front_matter {
            return self.html_style.clone();
        }
        let chosen = Style { place: self.field.clone(), ..Style::default() };
        let plain = Style { place: Some(Place::field(None, "keywords")), ..Style::default() };
        let usual = file.generator.map_or(plain, Generator::style);
        chosen.or(self.front_matter_style.clone()).or(usual)
    }
}

/// The folder to read, its files, and what in it could not be looked into.
fn sources_for(path: &Path) -> io::Result<(PathBuf, Vec<Source>, Vec<SkippedFile>)> {
    if path.is_dir() {
        let (sources, errors) = walk::sources(path);
        let skipped = errors.into_iter().map(|error| {
            SkippedFile::new(".", &FileError::Io(io::Error::other(error.to_string())))
        });
        return Ok((path.to_owned(), sources, skipped.collect()));
    }
    let kind = Kind::of(path).filter(|_| path.is_file());
    let kind = kind.ok_or_else(|| io::Error::other("it is no folder, HTML or Markdown file"))?;
    let folder = path.parent().unwrap_or(path);
    let project = walk::project_around(folder);
    let mut sources = project.as_ref().map(|it| walk::sources(&it.folder).0).unwrap_or_default();
    sources.retain(|source| source.file != path);
    let generator = project.as_ref().map(|project| project.generator);
    sources.push(Source { file: path.to_owned(), kind, generator, is_repository_file: false });
    Ok((project.map_or(folder.to_owned(), |project| project.folder), sources, Vec::new()))
}

/// Pages that have keywords show a site's habits best; an empty field is better than nothing.
fn habits(files: &[SiteFile], of_front_matter: bool) -> Style {
    let usual = |must_be_filled: bool| {
        let alike = files.iter().filter(|file| file.has_front_matter == of_front_matter);
        let models = alike.filter(|file| !must_be_filled || !file.keywords.is_empty());
        Style::usual(&models.map(|file| &file.style).collect_vec())
    };
    usual(true).or(usual(false))
}

fn relative(file: &Path, root: &Path) -> String {
    file.strip_prefix(root).unwrap_or(file).iter().map(|name| name.to_string_lossy()).join("/")
}
