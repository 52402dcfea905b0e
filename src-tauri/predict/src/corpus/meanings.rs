//! The sentence embeddings that a corpus has been handed. It works without any, or with only some.

use foldhash::HashMap;
use itertools::Itertools;

use super::{Corpus, PageId};
use crate::Embedding;

#[derive(Debug, Clone, Default)]
pub(crate) struct Meanings {
    pages: Vec<Option<Embedding>>,
    names: HashMap<String, Embedding>,
}

impl Meanings {
    pub fn set_page(&mut self, page: PageId, embedding: Option<Embedding>) {
        if self.pages.len() <= page.index() {
            self.pages.resize(page.index() + 1, None);
        }
        self.pages[page.index()] = embedding;
    }
}

impl Corpus {
    /// Hands in the embedding of the page's [`crate::embedding::page_text`].
    pub fn set_page_embedding(&mut self, page: PageId, embedding: Embedding) {
        self.meanings.set_page(page, Some(embedding));
    }

    pub fn page_embedding(&self, page: PageId) -> Option<&Embedding> {
        self.meanings.pages.get(page.index())?.as_ref()
    }

    /// Short texts, the names of tags among them, whose embeddings are wanted and not yet handed in.
    pub fn names_to_embed(&self) -> Vec<String> {
        let names = self.tags().map(|tag| name_text(self.tag_name(tag)));
        names
            .filter(|name| !self.meanings.names.contains_key(name))
            .sorted_unstable()
            .dedup()
            .collect()
    }

    /// Hands in the embedding of one of [`Corpus::names_to_embed`].
    pub fn set_name_embedding(&mut self, name: &str, embedding: Embedding) {
        self.meanings.names.insert(name.to_owned(), embedding);
    }

    /// The embedding of the tag's name, if it has been handed in.
    pub fn tag_embedding(&self, tag: super::TagId) -> Option<&Embedding> {
        self.meanings.names.get(&name_text(self.tag_name(tag)))
    }
}

fn name_text(name: &str) -> String {
    name.replace(['-', '_'], " ").to_lowercase()
}
