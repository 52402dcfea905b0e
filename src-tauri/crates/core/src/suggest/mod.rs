//! Suggestions for the library's pages, from an index that is saved beside it and follows it by itself.
//!
//! docs/index.md describes the design.

mod embedder;
mod files;
mod mirror;
mod state;
pub(crate) mod store;
mod view;

use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock};

pub use embedder::Embedder;
use files::Folder;
use mirror::Missed;
use state::State;
use tagloom_page::Page;
use tagloom_predict::{Ask, Predictor, Suggester, Suggestion, Weights, embedding};
pub use view::View;

use crate::{Error, Library, PageId, Progress, Result};

/// Serves one library, to any number of threads. It answers at once from what it has;
/// [`Engine::refine`] does the slow work that makes the answers better.
#[derive(Default)]
pub struct Engine {
    unadapted: Suggester,
    /// A digest of the weights, or zero for the shipped ones.
    weights: u64,
    embedder: RwLock<Option<Arc<Embedder>>>,
    state: Mutex<Option<Arc<State>>>,
    generation: AtomicU64,
}

impl Engine {
    /// With the weights in a file written by `tagloom-fit`, or else with the shipped ones.
    pub fn new(weights: Option<&Path>, embedder: Option<Embedder>) -> Result<Self> {
        let engine = Self { embedder: RwLock::new(embedder.map(Arc::new)), ..Self::default() };
        let Some(file) = weights else { return Ok(engine) };
        let bytes = fs::read(file).map_err(Error::file("read", file))?;
        let weights = Weights::from_bytes(&bytes)
            .map_err(|cause| Error::invalid(format!("{}: {cause}.", file.display())))?;
        Ok(Self { unadapted: Suggester::new(weights), weights: mirror::digest(bytes), ..engine })
    }

    /// The suggester as its weights make it, for corpora other than the library's.
    pub fn unadapted(&self) -> &Suggester {
        &self.unadapted
    }

    pub fn embedder(&self) -> Option<Arc<Embedder>> {
        self.embedder.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// The embeddings that the index holds are used, or ignored, from the next answer on.
    pub fn set_embedder(&self, embedder: Option<Embedder>) {
        *self.embedder.write().unwrap_or_else(PoisonError::into_inner) = embedder.map(Arc::new);
        self.generation.fetch_add(1, Ordering::Relaxed);
    }

    /// Grows whenever the answers change although the library did not.
    pub fn generation(&self) -> u64 {
        self.generation.load(Ordering::Relaxed)
    }

    /// The index as of the library's latest commit. A view stays as it is, however long it is kept.
    pub fn view(&self, library: &Library, progress: &Progress) -> Result<View> {
        let mut held = self.lock();
        Ok(View(Arc::clone(self.caught_up(&mut held, library, progress)?)))
    }

    /// The default suggester's answers, in the order of `pages`.
    pub fn suggest(
        &self,
        library: &Library,
        pages: &[PageId],
        ask: Ask,
        progress: &Progress,
    ) -> Result<Vec<Vec<Suggestion>>> {
        let view = self.view(library, progress)?;
        view.suggest(view.suggester(), pages, ask, progress)
    }

    /// Suggestions for a page that is not in the library, and is not put there.
    pub fn suggest_unsaved(
        &self,
        library: &Library,
        page: &Page,
        ask: Ask,
    ) -> Result<Vec<Suggestion>> {
        let view = self.view(library, &Progress::default())?;
        view.corpus().with_unsaved(page, |corpus, slot| {
            if let Some(embedder) = self.embedder() {
                corpus.set_page_embedding(slot, embedder.embed_once(embedding::page_text(page))?);
            }
            Ok(view.suggester().suggest(corpus, slot, ask))
        })
    }

    /// The bookmarks most like this one, the most alike first.
    pub fn related(&self, library: &Library, page: PageId, limit: usize) -> Result<Vec<PageId>> {
        Ok(self.view(library, &Progress::default())?.related(page, limit))
    }

    /// Embeds what lacks an embedding, saves the index, and adapts to the owner. With nothing to do,
    /// it returns at once.
    pub fn refine(&self, library: &mut Library, progress: &Progress) -> Result<()> {
        self.embed(library, progress)?;
        self.save(library, progress)?;
        self.adapt(library, progress)
    }

    /// Saves the index again, if enough has changed to slow the next start.
    pub fn save(&self, library: &Library, progress: &Progress) -> Result<()> {
        let View(seen) = self.view(library, progress)?;
        if !seen.is_due_to_save() {
            return Ok(());
        }
        let saved = seen.save(library);
        drop(seen);
        self.alter(library, |state| state.take_saved(saved))
    }

    /// Fits the suggester to the owner's habits, if enough has changed since it last was.
    pub fn adapt(&self, library: &Library, progress: &Progress) -> Result<()> {
        let View(seen) = self.view(library, progress)?;
        if !seen.is_due_to_adapt() {
            return Ok(());
        }
        progress.report("Learning your habits", 0, 0)?;
        let adapted = self.unadapted.adapt(&seen.mirror.corpus);
        seen.save_adaptation(library, &adapted, self.weights);
        self.alter(library, |state| state.adopt(adapted, &seen))?;
        self.generation.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    /// Embeds the pages and names that lack an embedding, if there is a model.
    pub fn embed(&self, library: &mut Library, progress: &Progress) -> Result<()> {
        let Some(embedder) = self.embedder() else { return Ok(()) };
        let View(seen) = self.view(library, progress)?;
        let (wanted, names) = (seen.mirror.unembedded(), seen.mirror.corpus.names_to_embed());
        let identity = seen.mirror.identity;
        drop(seen);
        if wanted.is_empty() && names.is_empty() {
            return Ok(());
        }
        let pages = embedder.of_members(library, &wanted, progress)?;
        let of_names = embedder.of_names(Some(library), &names, progress)?;
        self.alter(library, |State { mirror, .. }| {
            // Otherwise the trash may have been emptied of the pages that these names came from.
            if mirror.identity == identity {
                mirror.take_embeddings(pages);
                for (name, embedding) in names.iter().zip(of_names) {
                    mirror.corpus.set_name_embedding(name, embedding);
                }
            }
        })?;
        self.generation.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    fn alter(&self, library: &Library, alter: impl FnOnce(&mut State)) -> Result<()> {
        let mut held = self.lock();
        alter(Arc::make_mut(self.caught_up(&mut held, library, &Progress::default())?));
        Ok(())
    }

    /// An open [`View`] keeps its state: it is cloned, which copies only what changed since it was saved.
    fn caught_up<'a>(
        &self,
        held: &'a mut Option<Arc<State>>,
        library: &Library,
        progress: &Progress,
    ) -> Result<&'a mut Arc<State>> {
        library.read(move |db| {
            let missed = held.as_ref().map_or(Ok(Missed::TooMuch), |it| it.mirror.missed_in(db))?;
            let (state, missed) = match (held.take(), missed) {
                (Some(state), missed @ (Missed::Nothing | Missed::Writes(_))) => (state, missed),
                _ => {
                    let state = State::open(library, db, progress)?;
                    let missed = state.mirror.missed_in(db)?;
                    (Arc::new(state), missed)
                }
            };
            let state = held.insert(state);
            if let Missed::Writes(pages) = missed {
                Arc::make_mut(state).mirror.follow(db, &pages, progress)?;
            }
            let with_model = self.embedder().is_some();
            if state.with_model != Some(with_model) {
                Arc::make_mut(state).set_up(library, &self.unadapted, self.weights, with_model);
            }
            Ok(state)
        })
    }

    fn lock(&self) -> MutexGuard<'_, Option<Arc<State>>> {
        self.state.lock().unwrap_or_else(|poisoned| {
            // The index may be half updated, and can always be read again.
            self.state.clear_poison();
            let mut held = poisoned.into_inner();
            *held = None;
            held
        })
    }
}

/// Deletes the library's saved index, which holds the words of every page that it has seen. After
/// [`store::outdate_indexes`] or a restore, no process writes those words again.
pub(crate) fn discard_saved_index(library: &Path) -> Result<()> {
    let Some(folder) = Folder::beside(library) else { return Ok(()) };
    folder.remove().map_err(Error::file("delete", folder.path()))
}
