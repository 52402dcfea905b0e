//! The index at one moment, addressed by the library's page ids.

use std::sync::Arc;

use itertools::Itertools;
use tagloom_predict::methods::Choice;
use tagloom_predict::{Ask, Corpus, Predictor, Slot, Suggester, Suggestion};

use super::mirror::Member;
use super::state::State;
use crate::{Error, PageId, Progress, Result};

/// Pages are answered this many at a time, between reports of progress.
const BATCH: usize = 512;

/// It is cheap to get, to clone and to keep.
#[derive(Clone)]
pub struct View(pub(super) Arc<State>);

impl View {
    /// The bookmarks outside the trash, and the crawled pages.
    pub fn corpus(&self) -> &Corpus {
        &self.0.mirror.corpus
    }

    /// The default suggester, as last adapted to this corpus.
    pub fn suggester(&self) -> &Suggester {
        &self.0.suggester
    }

    /// The chosen method, made ready for this corpus. Some take long to get ready.
    pub fn predictor(&self, choice: &Choice, progress: &Progress) -> Result<Box<dyn Predictor>> {
        if choice.is_default() {
            return Ok(Box::new(self.suggester().clone()));
        }
        progress.report("Preparing the method", 0, 0)?;
        choice.build_unless(self.corpus(), &|| progress.is_cancelled()).ok_or_else(Error::cancelled)
    }

    /// The bookmark's number in the corpus; `None` if it is in the trash or gone.
    pub fn slot(&self, page: PageId) -> Option<Slot> {
        self.0.mirror.slot(Member::Bookmark(page))
    }

    /// `None` for a crawled page.
    pub fn page_id(&self, slot: Slot) -> Option<PageId> {
        self.0.mirror.member(slot)?.bookmark()
    }

    /// The answers in the order of `pages`. A page in the trash gets none.
    pub fn suggest(
        &self,
        predictor: &dyn Predictor,
        pages: &[PageId],
        ask: Ask,
        progress: &Progress,
    ) -> Result<Vec<Vec<Suggestion>>> {
        let mut answers = Vec::with_capacity(pages.len());
        self.suggest_each(predictor, pages, ask, progress, |_, suggestions| {
            answers.push(suggestions);
            Ok(())
        })?;
        Ok(answers)
    }

    /// Like [`View::suggest`], handing over each answer in turn, so that memory stays bounded.
    pub fn suggest_each(
        &self,
        predictor: &dyn Predictor,
        pages: &[PageId],
        ask: Ask,
        progress: &Progress,
        mut take: impl FnMut(PageId, Vec<Suggestion>) -> Result<()>,
    ) -> Result<()> {
        for (index, batch) in pages.chunks(BATCH).enumerate() {
            progress.report("Suggesting tags", (index * BATCH) as u64, pages.len() as u64)?;
            let slots = batch.iter().filter_map(|&page| self.slot(page)).collect_vec();
            let mut answers = predictor.suggest_many(self.corpus(), &slots, ask).into_iter();
            for &page in batch {
                take(page, self.slot(page).and_then(|_| answers.next()).unwrap_or_default())?;
            }
        }
        Ok(())
    }

    /// The bookmarks most like this one, the most alike first.
    pub fn related(&self, page: PageId, limit: usize) -> Vec<PageId> {
        // Crawled pages are among the similar ones, and may crowd out every bookmark.
        let wanted = limit.saturating_add(self.0.mirror.crawled_count());
        let similar = self.slot(page).map(|slot| self.corpus().similar_pages(slot, wanted));
        similar.into_iter().flatten().filter_map(|it| self.page_id(it.page)).take(limit).collect()
    }
}
