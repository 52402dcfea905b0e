//! What the owner has decided about keywords, apart from what the files say.

use std::path::{Path, PathBuf};

use foldhash::HashMap;
use tagloom_page::{Origin, Page, tag};
use tagloom_site::{Edit, Site, SiteFile};

use super::store;
use crate::wording::tag_list;
use crate::{Library, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    /// Waits to be written.
    Add,
    /// Waits to be taken out of the file, and is rejected from then on.
    Remove,
    Rejected,
    /// Written without the owner having seen it, so it teaches the suggester nothing.
    Guessed,
}

impl Verdict {
    pub const ALL: [Self; 4] = [Self::Add, Self::Remove, Self::Rejected, Self::Guessed];

    pub fn name(self) -> &'static str {
        match self {
            Self::Add => "add",
            Self::Remove => "remove",
            Self::Rejected => "rejected",
            Self::Guessed => "guessed",
        }
    }
}

/// The verdicts on each file and folder, in the order in which they were given.
#[derive(Default)]
pub(super) struct Verdicts(pub HashMap<PathBuf, Vec<(Verdict, String)>>);

impl Verdicts {
    pub fn on(&self, path: &Path, wanted: Verdict) -> impl Iterator<Item = &String> {
        let given = self.0.get(path).into_iter().flatten();
        given.filter(move |(verdict, _)| *verdict == wanted).map(|(_, keyword)| keyword)
    }

    /// What waits to be written, less what the file has come to agree with.
    pub fn pending(&self, file: &SiteFile) -> Edit {
        let add = self.on(&file.file, Verdict::Add).filter(|it| !has(&file.keywords, it));
        let is_unwanted = |keyword: &&String| has(self.on(&file.file, Verdict::Remove), keyword);
        Edit {
            add: add.cloned().collect(),
            remove: file.keywords.iter().filter(is_unwanted).cloned().collect(),
        }
    }

    /// The page's keywords once what waits is written.
    pub fn keywords(&self, file: &SiteFile) -> Vec<String> {
        let Edit { add, remove } = self.pending(file);
        file.keywords.iter().filter(|it| !remove.contains(it)).cloned().chain(add).collect()
    }

    /// Rejected for every page: on the site's folder, or on one above it.
    pub fn never(&self, site: &Site) -> Vec<String> {
        let folders = site.path.ancestors().filter(|path| !(site.has_files() && path.is_file()));
        folders.flat_map(|folder| self.on(folder, Verdict::Rejected)).cloned().collect()
    }

    pub fn rejected(&self, file: &SiteFile) -> Vec<String> {
        let on = |verdict| self.on(&file.file, verdict).cloned();
        on(Verdict::Rejected).chain(on(Verdict::Remove)).collect()
    }

    /// The page as the suggester takes it.
    pub fn page(&self, file: &SiteFile) -> Page {
        let on = |verdict| self.on(&file.file, verdict).cloned();
        Page {
            tags: self.keywords(file),
            keywords: file.labels.clone(),
            origins: on(Verdict::Guessed).map(|keyword| (keyword, Origin::Bulk)).collect(),
            rejected: self.rejected(file),
            ..file.page.clone()
        }
    }
}

pub(super) fn has<'a>(keywords: impl IntoIterator<Item = &'a String>, wanted: &str) -> bool {
    let wanted = tag::key(wanted);
    keywords.into_iter().any(|keyword| tag::key(keyword) == wanted)
}

/// These are never suggested again for the file, or for any page in the folder, that `site` is.
pub fn reject(library: &mut Library, site: &Site, keywords: &[String]) -> Result<()> {
    library.change(&format!("Reject {} for a site", named(keywords)), |writer| {
        store::give(writer, &site.path, Verdict::Rejected, keywords)
    })
}

/// Lifts rejections on `site` and its pages, and says how many there were.
pub fn unreject(library: &mut Library, site: &Site, keywords: &[String]) -> Result<usize> {
    library.change(&format!("Allow {} on a site again", named(keywords)), |writer| {
        let paths = site.path.ancestors().filter(|path| path.is_dir() == site.path.is_dir());
        let paths = paths.chain(site.files.iter().map(|file| file.file.as_path()));
        paths.map(|path| store::withdraw(writer, path, Verdict::Rejected, keywords)).sum()
    })
}

/// Forgets what waits to be written to the site's pages.
pub fn discard(library: &mut Library, site: &Site) -> Result<()> {
    library.change("Discard a site's unwritten keywords", |writer| {
        site.files.iter().try_for_each(|file| {
            store::withdraw_all(writer, &file.file, Verdict::Add)?;
            store::withdraw_all(writer, &file.file, Verdict::Remove)
        })
    })
}

fn named(keywords: &[String]) -> String {
    if keywords.len() == 1 { tag_list(keywords) } else { "keywords".to_owned() }
}
