//! A site that has been read and learned from, and that follows its files and the owner's decisions.

use std::path::Path;

use foldhash::HashMap;
use rayon::prelude::*;
use tagloom_page::{Vocabulary, address};
use tagloom_predict::{Ask, Slot, Suggestion};
use tagloom_site::{Place, Site};
use tagloom_web::AllowedHost;

use super::adviser::Adviser;
use super::choice::{self, Habits};
use super::verdicts::Verdicts;
use super::{Exclusions, remote, store};
use crate::chat::SiteAdvice;
use crate::suggest::Engine;
use crate::{Error, Library, Progress, Result};

/// Reads the folder or file at `path`, which must hold a page. `field` is the one for keywords, if
/// the owner named it.
pub fn read(path: &Path, field: Option<Place>) -> Result<Site> {
    with_a_page(Site::read(path, field).map_err(Error::file("read", path))?, path)
}

/// As [`read`], where `source` may also be a site's address, a sitemap or a WordPress export.
pub fn read_anywhere(
    source: &Path,
    field: Option<Place>,
    allowed: &[AllowedHost],
    progress: &Progress,
) -> Result<Site> {
    match source.to_str().and_then(address::web_url) {
        Some(url) => with_a_page(remote::read_address(url, allowed, progress)?, source),
        None if remote::is_listing(source) && source.is_file() => {
            with_a_page(remote::read_listing(source, allowed, progress)?, source)
        }
        None => read(source, field),
    }
}

fn with_a_page(site: Site, path: &Path) -> Result<Site> {
    let path = path.display();
    match &site.skipped[..] {
        _ if !site.files.is_empty() => Ok(site),
        [] => Err(Error::invalid(format!("There is no page in {path}."))),
        [only] => Err(Error::invalid(format!("{} was left alone: {}.", only.path, only.reason))),
        [first, ..] => Err(Error::invalid(format!(
            "No file in {path} can take keywords. {}, for one, was left alone: {}.",
            first.path, first.reason
        ))),
    }
}

/// A page is named by its place in [`Site::files`].
pub struct OpenSite {
    pub(super) site: Site,
    pub(super) adviser: Adviser,
    pub(super) verdicts: Verdicts,
    pub(super) exclusions: Exclusions,
    pub(super) habits: Habits,
    pub(super) advice: SiteAdvice,
    /// Rejected for every page.
    pub(super) never: Vec<String>,
    /// The library's revision when the verdicts were read.
    revision: Option<i64>,
    /// By the addresses under which the suggester knows the pages.
    paths: HashMap<String, String>,
}

impl OpenSite {
    pub fn new(
        mut site: Site,
        library: Option<&mut Library>,
        engine: &Engine,
        progress: &Progress,
    ) -> Result<Self> {
        let verdicts = library.as_deref().map(|library| library.read(store::verdicts));
        let verdicts = verdicts.transpose()?.unwrap_or_default();
        let exclusions = Exclusions::load(library.as_deref())?;
        exclusions.apply(&mut site)?;
        let files = || site.files.iter().chain(&site.neighbours);
        let pages: Vec<_> = files().map(|file| verdicts.page(file)).collect();
        let habits = Habits::of(&pages);
        let paths = files().map(|file| (file.page.url.clone(), file.path.clone())).collect();
        let adviser = Adviser::learn(pages, library, engine, progress)?;
        let mut open = Self {
            site,
            adviser,
            verdicts,
            exclusions,
            habits,
            advice: SiteAdvice::default(),
            never: Vec::new(),
            revision: None,
            paths,
        };
        open.ban_keywords();
        Ok(open)
    }

    pub fn site(&self) -> &Site {
        &self.site
    }

    /// Takes in the pages that have been saved and the decisions made or undone since the last time.
    pub fn catch_up(&mut self, library: &Library) -> Result<()> {
        for index in self.site.refresh() {
            let page = self.verdicts.page(&self.site.files[index]);
            self.adviser.corpus.replace(Slot::new(index), &page);
        }
        let revision = Some(library.revision()?);
        if revision == self.revision {
            return Ok(());
        }
        let old = std::mem::replace(&mut self.verdicts, library.read(store::verdicts)?);
        for (index, file) in self.site.files.iter().enumerate() {
            if old.0.get(&file.file) != self.verdicts.0.get(&file.file) {
                self.adviser.corpus.set_tags(Slot::new(index), &self.verdicts.page(file));
            }
        }
        self.exclusions = Exclusions::load(Some(library))?;
        self.ban_keywords();
        self.revision = revision;
        Ok(())
    }

    /// Keywords that these pages lack, best first.
    pub fn suggest(
        &self,
        pages: &[usize],
        ask: Ask,
        progress: &Progress,
    ) -> Result<Vec<Vec<Suggestion>>> {
        let answers = self.adviser.suggest(pages, choice::widened(ask), progress)?;
        let ranked = pages.par_iter().zip(answers).map(|(&page, found)| {
            let is_new = |keyword: &str| self.adviser.corpus.find_tag(keyword).is_none();
            let found = self.advice.blend(page, found, is_new);
            self.with_paths(self.habits.rank(
                &self.site.files[page],
                found,
                &self.barred(page),
                ask,
            ))
        });
        Ok(ranked.collect())
    }

    /// Those of the page's suggestions that would be written into it unseen.
    pub fn likely(&self, page: usize, suggestions: &[Suggestion], limit: usize) -> Vec<String> {
        self.habits.likely(&self.site.files[page], suggestions, &self.barred(page), limit)
    }

    /// What the page has, and what it must not be offered.
    pub(super) fn barred(&self, page: usize) -> Vec<String> {
        let file = &self.site.files[page];
        [self.verdicts.keywords(file), self.verdicts.rejected(file), self.never.clone()].concat()
    }

    /// Names the site's pages by their paths where they are given as evidence.
    pub(super) fn with_paths(&self, mut suggestions: Vec<Suggestion>) -> Vec<Suggestion> {
        for page in suggestions.iter_mut().flat_map(|suggestion| &mut suggestion.similar) {
            if let Some(path) = self.paths.get(&page.url) {
                page.url.clone_from(path);
            }
        }
        suggestions
    }

    fn ban_keywords(&mut self) {
        self.never = self.verdicts.never(&self.site);
        let never_suggest = self.never.clone();
        self.adviser.corpus.set_vocabulary(&Vocabulary { never_suggest, ..Vocabulary::default() });
    }
}
