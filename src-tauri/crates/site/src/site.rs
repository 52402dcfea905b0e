//! A site: its pages, its habits, and the changes that give its pages other keywords.

use std::io;
use std::path::{Path, PathBuf};

use ignore::gitignore::GitignoreBuilder;
use itertools::Itertools;
use rayon::prelude::*;

use crate::document::{Document, Edit};
use crate::generator::{Generator, Project};
use crate::links::Directory;
use crate::scope::Scope;
use crate::style::{Place, Style, commonest};
use crate::template::{self, Pages, TemplateGap};
use crate::{FileError, Rewrite, SiteFile, SkippedFile, includes, patch};

#[derive(Debug, Clone, Default)]
pub struct Site {
    /// The folder or file that was asked for, absolute, or the address of a site on the web.
    pub path: PathBuf,
    pub files: Vec<SiteFile>,
    /// When a part of a project was asked for, its other pages. They teach, and are not written.
    pub neighbours: Vec<SiteFile>,
    pub skipped: Vec<SkippedFile>,
    /// If the pages are a generator's output: which, and the folder of its project.
    pub built_by: Option<(Generator, PathBuf)>,
    field: Option<Place>,
    front_matter_style: Style,
    html_style: Style,
    directory: Directory,
}

impl Site {
    /// Reads the folder or file at `path`. `field` is the one that holds keywords, if the owner named it.
    pub fn read(path: &Path, field: Option<Place>) -> io::Result<Self> {
        let path = path.canonicalize()?;
        let Scope { root, sources, mut skipped, built_by } = Scope::of(&path)?;
        let read = sources
            .par_iter()
            .map(|it| SiteFile::read(it, &relative(&it.file, &root), field.as_ref()));
        let (outcomes, names): (Vec<_>, Vec<_>) = read.unzip();
        let parts = sources.iter().zip(&names).map(|(source, names)| (&*source.file, &names[..]));
        let parts = includes::among(&parts.collect_vec());
        let folder = if path.is_dir() { &path } else { path.parent().unwrap_or(&path) };
        let mut files = Vec::new();
        for (source, outcome) in sources.iter().zip(outcomes) {
            let is_part = parts.contains(&source.file)
                && !outcome.as_ref().is_ok_and(|it| it.has_front_matter);
            match if is_part {
                Err(FileError::NotAPage("another page includes it"))
            } else {
                outcome
            } {
                Ok(file) => files.push(file),
                Err(error) if source.file.starts_with(&path) => {
                    skipped.push(SkippedFile::new(&relative(&source.file, folder), &error));
                }
                Err(_) => {}
            }
        }
        let directory = Directory::of(&files);
        files.par_iter_mut().for_each(|file| directory.resolve(&mut file.page));
        let (front_matter_style, html_style) = (habits(&files, false), habits(&files, true));
        let (mut files, neighbours): (Vec<_>, _) =
            files.into_iter().partition(|file| file.file.starts_with(&path));
        files.iter_mut().for_each(|file| file.path = relative(&file.file, folder));
        let built_by = built_by.map(|project| (project.generator(), project.folder.clone()));
        Ok(Self {
            path,
            files,
            neighbours,
            skipped,
            built_by,
            field,
            front_matter_style,
            html_style,
            directory,
        })
    }

    /// A site whose pages are in no files. `name` is where they came from.
    pub fn without_files(name: PathBuf, files: Vec<SiteFile>, skipped: Vec<SkippedFile>) -> Self {
        Self { path: name, files, skipped, ..Self::default() }
    }

    pub fn has_files(&self) -> bool {
        self.files.iter().any(|file| file.source.is_some())
    }

    /// Leaves out what `patterns` match, which are lines of a `.gitignore` in `folder`.
    pub fn exclude<'a>(
        &mut self,
        folder: &Path,
        patterns: impl IntoIterator<Item = &'a str>,
    ) -> io::Result<()> {
        let mut builder = GitignoreBuilder::new("");
        for pattern in patterns {
            builder.add_line(None, pattern.trim_start_matches("./")).map_err(io::Error::other)?;
        }
        let matcher = builder.build().map_err(io::Error::other)?;
        let is_excluded = |file: &Path| {
            // A page on the web is matched by the path of its address.
            let inner =
                match url::Url::parse(&file.to_string_lossy()).ok().filter(|it| it.has_host()) {
                    Some(url) => Some(PathBuf::from(url.path().trim_start_matches('/'))),
                    None => file.strip_prefix(folder).ok().map(Path::to_owned),
                };
            let is_folder = file.as_os_str().as_encoded_bytes().ends_with(b"/");
            inner.is_some_and(|it| matcher.matched_path_or_any_parents(it, is_folder).is_ignore())
        };
        let base =
            if self.path.is_file() { self.path.parent().unwrap_or(&self.path) } else { &self.path };
        let excluded = |path: &str| SkippedFile::new(path, &FileError::Excluded);
        for file in
            self.skipped.iter_mut().filter(|it| it.is_fault && is_excluded(&base.join(&it.path)))
        {
            *file = excluded(&file.path);
        }
        self.neighbours.retain(|file| !is_excluded(&file.file));
        let gone = self.files.extract_if(.., |file| is_excluded(&file.file));
        self.skipped.extend(gone.map(|file| excluded(&file.path)));
        Ok(())
    }

    /// Reads anew the pages whose files were saved since, and gives their places in `files`.
    /// A page that can no longer be read stays as it was, and refuses to be rewritten.
    pub fn refresh(&mut self) -> Vec<usize> {
        let refreshed = self.files.par_iter_mut().enumerate().filter_map(|(index, file)| {
            *file = file.read_again_if_saved(self.field.as_ref())?;
            self.directory.resolve(&mut file.page);
            Some(index)
        });
        refreshed.collect()
    }

    pub fn generator(&self) -> Option<Generator> {
        let built_by = self.built_by.as_ref().map(|(generator, _)| *generator);
        commonest(self.files.iter().filter_map(SiteFile::generator)).or(built_by)
    }

    /// Where new keywords go in front matter, unless the site is all plain HTML.
    pub fn place(&self) -> Option<Place> {
        self.style_for(self.files.iter().find(|file| !file.has_own_head)?).place
    }

    /// Reads the templates and the configuration as they are now, and says where keywords get lost.
    pub fn template_gaps(&self) -> Vec<TemplateGap> {
        let templated = self.files.iter().filter(|file| !file.has_own_head);
        let by_project =
            templated.filter_map(|file| Some((&file.project()?.folder, file))).into_group_map();
        let gaps = by_project.into_iter().sorted_by_key(|&(folder, _)| folder).filter_map(
            |(folder, files)| {
                let (project, place) = (Project::at(folder)?, self.style_for(files[0]).place?);
                let layouts =
                    files.iter().filter_map(|file| file.layout.as_deref()).unique().collect();
                let gap = project.facts.gap(&project, &Pages { place: place.clone(), layouts })?;
                if gap.doubt.is_some() && template::output_shows(&project, &files) {
                    return None;
                }
                Some(TemplateGap::new(gap, &project, &self.path, &place))
            },
        );
        gaps.collect()
    }

    /// Works out `edit` for the page at `index`, without writing. `None` if it changes nothing.
    pub fn rewrite(&self, index: usize, edit: &Edit) -> Result<Option<Rewrite>, FileError> {
        let file = &self.files[index];
        let (Some(source), None) = (&file.source, file.obstacle) else {
            return Err(FileError::Unsupported(file.obstacle.unwrap_or_default()));
        };
        let bytes = patch::read_unchanged(&file.file, &file.fingerprint)?;
        let document = Document::new(&bytes, source.kind, &file.conventions)?;
        let (text, splice) = document.edit(edit, &self.style_for(file))?;
        if text == document.text() {
            return Ok(None);
        }
        let patch = patch::Patch::new(&file.file, &bytes, splice)?;
        Rewrite::new(patch, file.path.clone(), document.text(), &text).map(Some)
    }

    fn style_for(&self, file: &SiteFile) -> Style {
        if file.has_own_head {
            return self.html_style.clone();
        }
        let chosen = Style { place: file.conventions.field.clone(), ..Style::default() };
        let usual = file.project().map_or(Style::at(Place::keywords()), |it| it.facts.style());
        chosen.or(self.front_matter_style.clone()).or(usual)
    }
}

/// Pages that have keywords show a site's habits best; an empty field is better than nothing.
fn habits(files: &[SiteFile], in_own_head: bool) -> Style {
    let usual = |must_be_filled: bool| {
        let alike = files.iter().filter(|file| file.has_own_head == in_own_head);
        let models = alike.filter(|file| !must_be_filled || !file.keywords.is_empty());
        Style::usual(&models.map(|file| &file.style).collect_vec())
    };
    usual(true).or(usual(false))
}

/// `file` from `root` with `/` between names, or whole if it lies elsewhere.
pub(crate) fn relative(file: &Path, root: &Path) -> String {
    match file.strip_prefix(root) {
        Ok(inner) => inner.iter().map(|name| name.to_string_lossy()).join("/"),
        Err(_) => file.display().to_string(),
    }
}
