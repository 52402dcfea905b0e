//! Embeddings of texts: from the library's cache, or else from the language model.

use std::path::PathBuf;
use std::sync::OnceLock;

use itertools::Itertools;
use sha2::{Digest, Sha256};
use tagloom_embed::{MODEL_NAME, Model};
use tagloom_page::Page;
use tagloom_predict::embedding::page_text;
use tagloom_predict::{Corpus, Embedding, Slot};

use super::mirror::{Fingerprint, Member};
use super::store;
use crate::pages::{self, Detail};
use crate::{Error, Library, PageId, Progress, Result, model};

/// About a second's work, after which it is saved and can be cancelled.
const BATCH: usize = 256;
const PAGES_STAGE: &str = "Reading pages for their meaning";

/// The installed language model. It is loaded when a text is first missing from the cache.
pub struct Embedder {
    folder: PathBuf,
    model: OnceLock<Result<Model>>,
}

/// A text, and the bookmark that it is made from.
type Text<'a> = (&'a str, Option<PageId>);

impl Embedder {
    /// `None` if the model is not installed, and an error if its files are damaged.
    pub fn installed() -> Result<Option<Self>> {
        Ok(model::checked_folder()?.map(|folder| Self { folder, model: OnceLock::new() }))
    }

    /// Gives a corpus other than the engine's the embeddings of these pages' texts, and of its names.
    pub fn fill(
        &self,
        mut cache: Option<&mut Library>,
        corpus: &mut Corpus,
        pages: &[(Slot, String)],
        progress: &Progress,
    ) -> Result<()> {
        let texts = pages.iter().map(|(_, text)| (text.as_str(), None)).collect_vec();
        let meanings = self.of_texts(cache.as_deref_mut(), &texts, PAGES_STAGE, progress)?;
        for ((slot, _), meaning) in pages.iter().zip(meanings) {
            corpus.set_page_embedding(*slot, meaning);
        }
        let names = corpus.names_to_embed();
        for (name, meaning) in names.iter().zip(self.of_names(cache, &names, progress)?) {
            corpus.set_name_embedding(name, meaning);
        }
        Ok(())
    }

    /// The embeddings of tags' names or other short texts, in their order.
    pub fn of_names(
        &self,
        cache: Option<&mut Library>,
        names: &[String],
        progress: &Progress,
    ) -> Result<Vec<Embedding>> {
        let texts = names.iter().map(|name| (name.as_str(), None)).collect_vec();
        self.of_texts(cache, &texts, "Reading tags for their meaning", progress)
    }

    /// Leaves out the members that have gone from the library.
    pub(super) fn of_members(
        &self,
        library: &mut Library,
        members: &[Member],
        progress: &Progress,
    ) -> Result<Vec<(Member, Fingerprint, Embedding)>> {
        let mut read = Vec::with_capacity(members.len());
        let mut note =
            |member, page: &Page| read.push((member, Fingerprint::of(page), page_text(page)));
        library.read(|db| {
            let bookmarks = members.iter().filter_map(|member| member.bookmark()).collect_vec();
            pages::store::for_each(db, &bookmarks, Detail::Full, |saved| {
                note(Member::Bookmark(saved.id), &saved.page);
                Ok(())
            })?;
            for &member in members {
                if let Member::Crawled(id) = member
                    && let Some(page) = store::crawled_page(db, id)?
                {
                    note(member, &page);
                }
            }
            Ok(())
        })?;
        let texts = read.iter().map(|(member, _, text)| (text.as_str(), member.bookmark()));
        let meanings = self.of_texts(Some(library), &texts.collect_vec(), PAGES_STAGE, progress)?;
        let embedded = read.into_iter().zip(meanings);
        Ok(embedded.map(|((member, content, _), meaning)| (member, content, meaning)).collect())
    }

    /// Keeps nothing of the text.
    pub(crate) fn embed_once(&self, text: String) -> Result<Embedding> {
        Ok(self.run(&[&text])?.swap_remove(0))
    }

    fn of_texts(
        &self,
        mut cache: Option<&mut Library>,
        texts: &[Text],
        stage: &str,
        progress: &Progress,
    ) -> Result<Vec<Embedding>> {
        let digests = texts.iter().map(|(text, _)| digest(text)).collect_vec();
        let mut found: Vec<_> = match &cache {
            Some(library) => library
                .read(|db| digests.iter().map(|&digest| store::embedding(db, digest)).collect())?,
            None => vec![None; texts.len()],
        };
        let missing = found.iter().positions(Option::is_none).collect_vec();
        for (index, batch) in missing.chunks(BATCH).enumerate() {
            progress.report(stage, (index * BATCH) as u64, missing.len() as u64)?;
            let made = self.run(&batch.iter().map(|&at| texts[at].0).collect_vec())?;
            if let Some(library) = &mut cache {
                let kept = library.cache(|db| {
                    for (&at, embedding) in batch.iter().zip(&made) {
                        store::keep_embedding(db, digests[at], texts[at].1, embedding)?;
                    }
                    store::drop_oldest_embeddings(db)
                });
                // A library that cannot be written to still gets its suggestions.
                cache = cache.filter(|_| kept.is_ok());
            }
            batch.iter().zip(made).for_each(|(&at, embedding)| found[at] = Some(embedding));
        }
        Ok(found.into_iter().flatten().collect())
    }

    fn run(&self, texts: &[&str]) -> Result<Vec<Embedding>> {
        let model = self.model.get_or_init(|| Model::load(&self.folder).map_err(Error::failed));
        let vectors = model.as_ref().map_err(Error::clone)?.embed(texts).map_err(Error::failed)?;
        Ok(vectors.iter().map(Embedding::new).collect())
    }
}

fn digest(text: &str) -> i64 {
    let hash = Sha256::new().chain_update(MODEL_NAME).chain_update(text).finalize();
    i64::from_le_bytes(std::array::from_fn(|at| hash[at]))
}
