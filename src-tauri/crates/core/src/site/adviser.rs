//! The suggester, taught by a site's pages in place of the owner's bookmarks.

use tagloom_page::Page;
use tagloom_predict::embedding::page_text;
use tagloom_predict::{Ask, Corpus, Predictor, Slot, Suggester, Suggestion};

use super::teachers;
use crate::suggest::Engine;
use crate::{Library, Progress, Result};

const BATCH: usize = 256;

/// A site's keywords are its tags here. Page `n` of those that it learned from has slot `n`.
pub(super) struct Adviser {
    pub corpus: Corpus,
    pub suggester: Suggester,
}

impl Adviser {
    pub fn learn(
        pages: Vec<Page>,
        library: Option<&mut Library>,
        engine: &Engine,
        progress: &Progress,
    ) -> Result<Self> {
        let teachers = library.as_deref().map(|library| teachers::for_site(library, &pages));
        let teachers = teachers.transpose()?.unwrap_or_default();
        let total = (pages.len() + teachers.len()) as u64;
        let (mut corpus, mut texts) = (Corpus::default(), Vec::new());
        for (index, page) in pages.into_iter().chain(teachers).enumerate() {
            if index.is_multiple_of(BATCH) {
                progress.report("Indexing pages", index as u64, total)?;
            }
            texts.push((corpus.push(&page), page_text(&page)));
        }
        if let Some(embedder) = engine.embedder() {
            embedder.fill(library, &mut corpus, &texts, progress)?;
        }
        progress.report("Learning the site's habits", 0, 0)?;
        Ok(Self { suggester: engine.unadapted().adapt(&corpus), corpus })
    }

    pub fn suggest(
        &self,
        pages: &[usize],
        ask: Ask,
        progress: &Progress,
    ) -> Result<Vec<Vec<Suggestion>>> {
        let mut answers = Vec::with_capacity(pages.len());
        for batch in pages.chunks(BATCH) {
            progress.report("Finding keywords", answers.len() as u64, pages.len() as u64)?;
            let slots: Vec<_> = batch.iter().map(|&page| Slot::new(page)).collect();
            answers.extend(self.suggester.suggest_many(&self.corpus, &slots, ask));
        }
        Ok(answers)
    }

    /// Suggestions for one more page, of which nothing is kept.
    pub fn suggest_unsaved(
        &mut self,
        page: &Page,
        engine: &Engine,
        ask: Ask,
    ) -> Result<Vec<Suggestion>> {
        self.corpus.with_unsaved(page, |corpus, slot| {
            if let Some(embedder) = engine.embedder() {
                embedder.fill(None, corpus, &[(slot, page_text(page))], &Progress::default())?;
            }
            Ok(self.suggester.suggest(corpus, slot, ask))
        })
    }
}
