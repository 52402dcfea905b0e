//! Suggestions for the library's pages, from an index in memory that follows the library by itself.

mod embedder;
mod mirror;
pub(crate) mod store;
mod view;

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock};
use std::time::{Duration, Instant};
use std::{fs, thread};

pub use embedder::Embedder;
use mirror::{Mirror, Missed};
use tagloom_page::Page;
use tagloom_predict::{Ask, Predictor, Suggester, Suggestion, Weights, embedding};
pub use view::View;

use crate::{Error, Library, PageId, Progress, Result};

/// How long a change waits for open [`View`]s to close, before it leaves them a copy of the index.
const PATIENCE: Duration = Duration::from_millis(40);

/// Serves one library, to any number of threads. It answers at once from what it has;
/// [`Engine::refine`] does the slow work that makes the answers better.
#[derive(Default)]
pub struct Engine {
    unadapted: Suggester,
    embedder: RwLock<Option<Arc<Embedder>>>,
    mirror: Mutex<Option<Arc<Mirror>>>,
    generation: AtomicU64,
}

impl Engine {
    pub fn new(suggester: Suggester, embedder: Option<Embedder>) -> Self {
        Self {
            unadapted: suggester,
            embedder: RwLock::new(embedder.map(Arc::new)),
            ..Self::default()
        }
    }

    /// The suggester as its weights make it, for corpora other than the library's.
    pub fn unadapted(&self) -> &Suggester {
        &self.unadapted
    }

    pub fn embedder(&self) -> Option<Arc<Embedder>> {
        self.embedder.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Takes effect with the next refinement. Without a model, the embeddings are dropped at once.
    pub fn set_embedder(&self, embedder: Option<Embedder>) {
        if embedder.is_none() {
            *self.lock() = None;
            self.generation.fetch_add(1, Ordering::Relaxed);
        }
        *self.embedder.write().unwrap_or_else(PoisonError::into_inner) = embedder.map(Arc::new);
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
        let meaning = self.embedder().map(|it| it.embed_once(embedding::page_text(page)));
        let meaning = meaning.transpose()?;
        self.alter(library, |Mirror { corpus, suggester, .. }| {
            corpus.with_unsaved(page, |corpus, slot| {
                meaning.into_iter().for_each(|meaning| corpus.set_page_embedding(slot, meaning));
                suggester.suggest(corpus, slot, ask)
            })
        })
    }

    /// The bookmarks most like this one, the most alike first.
    pub fn related(&self, library: &Library, page: PageId, limit: usize) -> Result<Vec<PageId>> {
        Ok(self.view(library, &Progress::default())?.related(page, limit))
    }

    /// Embeds what lacks an embedding, and adapts to the owner. With nothing to do, it returns at once.
    pub fn refine(&self, library: &mut Library, progress: &Progress) -> Result<()> {
        self.embed(library, progress)?;
        self.adapt(library, progress)
    }

    /// Fits the suggester to the owner's habits, if enough has changed since it last was.
    pub fn adapt(&self, library: &Library, progress: &Progress) -> Result<()> {
        let View(seen) = self.view(library, progress)?;
        if !seen.is_due_to_adapt() {
            return Ok(());
        }
        progress.report("Learning your habits", 0, 0)?;
        let (adapted, moment) = (self.unadapted.adapt(&seen.corpus), seen.moment());
        drop(seen);
        self.alter(library, |mirror| mirror.adopt(adapted, moment))?;
        self.generation.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    /// Embeds the pages and names that lack an embedding, if there is a model.
    pub fn embed(&self, library: &mut Library, progress: &Progress) -> Result<()> {
        let Some(embedder) = self.embedder() else { return Ok(()) };
        let View(seen) = self.view(library, progress)?;
        let (wanted, names) = (seen.unembedded(), seen.corpus.names_to_embed());
        drop(seen);
        if wanted.is_empty() && names.is_empty() {
            return Ok(());
        }
        let pages = embedder.of_members(library, &wanted, progress)?;
        let meanings = embedder.of_names(Some(library), &names, progress)?;
        self.alter(library, |mirror| {
            mirror.take_embeddings(pages);
            for (name, meaning) in names.iter().zip(meanings) {
                mirror.corpus.set_name_embedding(name, meaning);
            }
        })?;
        self.generation.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    fn alter<T>(&self, library: &Library, alter: impl FnOnce(&mut Mirror) -> T) -> Result<T> {
        let mut held = self.lock();
        Ok(alter(exclusive(self.caught_up(&mut held, library, &Progress::default())?)))
    }

    fn caught_up<'a>(
        &self,
        held: &'a mut Option<Arc<Mirror>>,
        library: &Library,
        progress: &Progress,
    ) -> Result<&'a mut Arc<Mirror>> {
        library.read(move |db| {
            if let Some(mirror) = held {
                match mirror.missed_in(db)? {
                    Missed::Nothing => {}
                    Missed::Writes(pages) => exclusive(mirror).follow(db, &pages, progress)?,
                    Missed::TooMuch => *held = None,
                }
            }
            let mirror = match held.take() {
                Some(mirror) => mirror,
                None => Arc::new(Mirror::read(db, self.unadapted.clone(), progress)?),
            };
            Ok(held.insert(mirror))
        })
    }

    fn lock(&self) -> MutexGuard<'_, Option<Arc<Mirror>>> {
        self.mirror.lock().unwrap_or_else(|poisoned| {
            // The index may be half updated, and can always be read again.
            self.mirror.clear_poison();
            let mut held = poisoned.into_inner();
            *held = None;
            held
        })
    }
}

/// Most views close within moments, and copying a large index takes longer than waiting for them.
fn exclusive(mirror: &mut Arc<Mirror>) -> &mut Mirror {
    let started = Instant::now();
    while Arc::strong_count(mirror) > 1 && started.elapsed() < PATIENCE {
        thread::sleep(Duration::from_millis(1));
    }
    Arc::make_mut(mirror)
}

/// A suggester with the weights in a file written by `tagloom-fit`.
pub fn suggester_from(file: &Path) -> Result<Suggester> {
    let weights = Weights::from_bytes(&fs::read(file).map_err(Error::file("read", file))?);
    let weights =
        weights.map_err(|cause| Error::invalid(format!("{}: {cause}.", file.display())))?;
    Ok(Suggester::new(weights))
}
