//! The likely tags of many pages, worked out once for both review by tag and bulk accept.

use foldhash::HashMap;
use itertools::Itertools;
use tagloom_page::{Vocabulary, tag};
use tagloom_predict::{Ask, Corpus, Suggestion};

use super::{Scope, rank_afresh};
use crate::library::revisions;
use crate::suggest::Engine;
use crate::{Library, PageId, Progress, Result, tagging};

/// The most guesses kept for a page.
pub(super) const MOST_GUESSES: usize = 20;
/// [`Forecast::age`] starts afresh once one page in this many has changed.
const STALE_AFTER: usize = 100;

#[derive(Clone, Copy)]
pub(super) struct Guess {
    /// A place in [`Forecast::names`].
    pub tag: usize,
    pub confidence: f32,
    /// The page has the tag from `autotag`, unconfirmed.
    pub is_automatic: bool,
}

pub(super) struct Name {
    pub text: String,
    pub is_new: bool,
}

/// Keep it between questions: only pages that are new to it, or have changed, are ranked again.
#[derive(Default)]
pub struct Forecast {
    /// Best first.
    guesses: HashMap<PageId, Box<[Guess]>>,
    /// The pages of the scope that was covered last.
    pub(super) covered: Vec<PageId>,
    pub(super) names: Vec<Name>,
    places: HashMap<String, usize>,
    revision: i64,
    generation: u64,
    vocabulary: Vocabulary,
    changed_pages: usize,
}

impl Forecast {
    /// Forgets its guesses if the suggester has learnt much since. Call it when a review starts,
    /// so that the figures hold still while the owner works with them.
    pub fn age(&mut self, library: &Library, engine: &Engine) -> Result<()> {
        self.forget_changed(library)?;
        if self.generation != engine.generation()
            || self.changed_pages * STALE_AFTER > self.guesses.len()
        {
            self.clear();
        }
        Ok(())
    }

    /// Ranks what it lacks of the scope. If it is cancelled, the next call carries on.
    pub fn cover(
        &mut self,
        library: &Library,
        engine: &Engine,
        scope: &Scope,
        progress: &Progress,
    ) -> Result<()> {
        self.cover_some(library, engine, scope, usize::MAX, progress).map(drop)
    }

    /// Ranks at most `most` of the pages that it lacks, from all over the scope. Returns how many it lacked.
    pub fn cover_some(
        &mut self,
        library: &Library,
        engine: &Engine,
        scope: &Scope,
        most: usize,
        progress: &Progress,
    ) -> Result<usize> {
        let pages = library.read(|db| scope.all_pages(db))?;
        self.forget_changed(library)?;
        let view = engine.view(library, progress)?;
        if !self.refresh_names(view.corpus()) {
            self.clear();
        }
        if self.guesses.is_empty() {
            self.generation = engine.generation();
        }
        let lacking =
            pages.iter().copied().filter(|page| !self.guesses.contains_key(page)).collect_vec();
        self.covered = pages;
        let ask = Ask::without_reasons(MOST_GUESSES);
        let some =
            lacking.iter().copied().step_by(lacking.len().div_ceil(most).max(1)).collect_vec();
        rank_afresh(library, &view, &some, ask, progress, |page, suggestions, automatic| {
            let guesses = suggestions.into_iter().map(|it| self.guess(it, automatic)).collect();
            self.guesses.insert(page, guesses);
        })?;
        Ok(lacking.len())
    }

    pub(super) fn guesses(&self, page: PageId) -> &[Guess] {
        self.guesses.get(&page).map_or(&[], |guesses| guesses)
    }

    pub(super) fn place_of(&self, name: &str) -> Option<usize> {
        self.places.get(&tag::spelling_key(name)).copied()
    }

    /// Drops the guesses for pages that have changed, and all of them if the vocabulary has.
    pub(super) fn forget_changed(&mut self, library: &Library) -> Result<()> {
        library.read(|db| {
            let vocabulary = tagging::store::vocabulary(db)?;
            match revisions::touched_since(db, self.revision)? {
                Some(touched) if vocabulary == self.vocabulary => {
                    self.changed_pages += touched.len();
                    for page in touched {
                        self.guesses.remove(&page);
                    }
                }
                _ => self.clear(),
            }
            (self.vocabulary, self.revision) = (vocabulary, revisions::latest(db)?);
            Ok(())
        })
    }

    /// Notes the new tags that have come into use. False if a tag has since been renamed or deleted.
    fn refresh_names(&mut self, corpus: &Corpus) -> bool {
        self.names.iter_mut().all(|name| {
            match corpus.find_tag(&name.text).filter(|&tag| !corpus.is_new(tag)) {
                Some(tag) => *name = Name { text: corpus.tag_name(tag).to_owned(), is_new: false },
                None => return name.is_new,
            }
            true
        })
    }

    fn guess(&mut self, suggestion: Suggestion, automatic: &[String]) -> Guess {
        let is_automatic = automatic.contains(&suggestion.tag);
        let tag = *self.places.entry(tag::spelling_key(&suggestion.tag)).or_insert_with(|| {
            self.names.push(Name { text: suggestion.tag, is_new: suggestion.new });
            self.names.len() - 1
        });
        Guess { tag, confidence: suggestion.confidence.unwrap_or(0.0), is_automatic }
    }

    fn clear(&mut self) {
        let vocabulary = std::mem::take(&mut self.vocabulary);
        *self = Self { revision: self.revision, vocabulary, ..Self::default() };
    }
}
