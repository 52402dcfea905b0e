//! The language model's embeddings for the corpora that weights are fitted on.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use foldhash::HashMap;
use itertools::Itertools;
use tagloom_embed::{Model, Tokenizer};
use tagloom_page::Page;
use tagloom_predict::{Corpus, Embedding, embedding};

const DAMAGED: &str = "the cache of embeddings is damaged";

/// The language model, and what it has made of each text so far.
pub struct Embedder {
    model: Model,
    cache_file: Option<PathBuf>,
    is_saved: bool,
    known: HashMap<String, Vec<u8>>,
}

impl Embedder {
    pub fn new(model_folder: &Path, cache_file: Option<PathBuf>) -> Result<Self> {
        let known = match cache_file.as_ref().filter(|file| file.exists()) {
            Some(file) => postcard::from_bytes(&fs::read(file)?).context(DAMAGED)?,
            None => HashMap::default(),
        };
        Ok(Self { model: Model::load(model_folder)?, cache_file, is_saved: true, known })
    }

    pub fn tokenizer(&self) -> &Tokenizer {
        self.model.tokenizer()
    }

    /// Hands `corpus`, which was built from `pages`, every embedding that it can use.
    pub fn supply(&mut self, corpus: &mut Corpus, pages: &[Page]) -> Result<()> {
        let embeddings = self.embed(&pages.iter().map(embedding::page_text).collect_vec())?;
        for (page, embedding) in corpus.pages().collect_vec().into_iter().zip(embeddings) {
            corpus.set_page_embedding(page, embedding);
        }
        let names = corpus.names_to_embed();
        for (name, embedding) in names.iter().zip(self.embed(&names)?) {
            corpus.set_name_embedding(name, embedding);
        }
        Ok(())
    }

    /// Keeps the embeddings made so far for the next run.
    pub fn save(&mut self) -> Result<()> {
        if let Some(file) = self.cache_file.as_ref().filter(|_| !self.is_saved) {
            fs::write(file, postcard::to_stdvec(&self.known)?)?;
        }
        self.is_saved = true;
        Ok(())
    }

    pub fn embed(&mut self, texts: &[String]) -> Result<Vec<Embedding>> {
        let missing =
            texts.iter().filter(|text| !self.known.contains_key(*text)).unique().collect_vec();
        for (text, vector) in missing.iter().zip(self.model.embed(&missing)?) {
            self.known.insert((*text).clone(), Embedding::new(&vector).to_bytes().into());
        }
        self.is_saved &= missing.is_empty();
        let known = |text| Embedding::from_bytes(self.known.get(text)?);
        texts.iter().map(known).collect::<Option<_>>().context(DAMAGED)
    }
}
