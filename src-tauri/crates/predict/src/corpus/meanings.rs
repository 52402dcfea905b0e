//! The sentence embeddings that a corpus has been handed. It works without any, or with only some.

use foldhash::HashMap;
use itertools::Itertools;

use super::{Corpus, PageId, TagId};
use crate::Embedding;
use crate::text::{self, Key, Token};

/// A word is worth embedding once the titles and descriptions of this many pages have it about once.
const PAGES_FOR_A_USE: usize = 1500;

/// In a smaller library than this, every such word is.
const SMALL_LIBRARY: usize = 300;

#[derive(Debug, Clone, Default)]
pub(crate) struct Meanings {
    pages: Vec<Option<Embedding>>,
    /// By the [`Key`] of their folded letters.
    names: HashMap<u64, Embedding>,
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
        self.taggings.take();
        self.meanings.set_page(page, Some(embedding));
    }

    pub fn page_embedding(&self, page: PageId) -> Option<&Embedding> {
        self.meanings.pages.get(page.index())?.as_ref()
    }

    /// Short texts whose embeddings are wanted and not yet handed in: the names of tags, and the
    /// words that might become tags.
    pub fn names_to_embed(&self) -> Vec<String> {
        let words = (0..self.lexicon.word_count()).map(|word| self.lexicon.example(word));
        let words = words
            .filter(|&word| self.is_worth_embedding(word) && self.word_embedding(word).is_none());
        let tags = self.tags().filter(|&tag| self.tag_embedding(tag).is_none());
        let names =
            words.map(|word| self.lexicon.text(word)).chain(tags.map(|tag| self.tag_name(tag)));
        names
            .map(|name| name.replace(['-', '_'], " ").to_lowercase())
            .sorted_unstable()
            .dedup()
            .collect()
    }

    /// Hands in the embedding of one of [`Corpus::names_to_embed`].
    pub fn set_name_embedding(&mut self, name: &str, embedding: Embedding) {
        self.taggings.take();
        self.meanings.names.insert(Key::of(&text::letters(name)).value(), embedding);
    }

    /// The embedding of the tag's name, if it has been handed in.
    pub fn tag_embedding(&self, tag: TagId) -> Option<&Embedding> {
        self.meanings.names.get(&Key::of(&self.tags[tag].letters).value())
    }

    /// A rare word has none even if a tag of that name has, so that having one says nothing of tags.
    pub(crate) fn word_embedding(&self, word: Token) -> Option<&Embedding> {
        let embedding = self.meanings.names.get(&self.lexicon.form(word).folded.value());
        embedding.filter(|_| self.is_worth_embedding(word))
    }

    fn is_worth_embedding(&self, word: Token) -> bool {
        let (form, usage) = (self.lexicon.form(word), self.usage.of(word, &self.lexicon));
        let least =
            1 + usize::from(self.page_count > SMALL_LIBRARY) + self.page_count / PAGES_FOR_A_USE;
        (usage.in_title + usage.in_description) as usize >= least
            && !form.is_stop_word
            && !form.is_number
    }
}
