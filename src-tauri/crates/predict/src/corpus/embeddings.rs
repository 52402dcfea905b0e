//! The sentence embeddings that a corpus has been handed. It works without any, or with only some.

use bytemuck::Zeroable;
use itertools::Itertools;

use super::{Corpus, PageId, TagId, WordUse};
use crate::Embedding;
use crate::embedding::Signs;
use crate::storage::{Column, Table};
use crate::text::{self, Key, Token};

/// A word is worth embedding once the titles and descriptions of this many pages have it about once.
const PAGES_FOR_A_USE: usize = 1500;

/// In a smaller library than this, every such word is.
const SMALL_LIBRARY: usize = 300;

#[derive(Debug, Clone, Default)]
pub(super) struct Embeddings {
    /// All zeros for a page that has none.
    pages: Column<Embedding>,
    /// Those of `pages` again, so that a pass over all of them reads an eighth as much.
    signs: Column<Signs>,
    /// Places in `names`, by the [`Key`] of their folded letters.
    name_keys: Table,
    names: Column<Embedding>,
    are_ignored: bool,
}

crate::stored!(Embeddings { pages, signs, name_keys, names; are_ignored });

impl Embeddings {
    pub fn remove_page(&mut self, page: PageId) {
        if page.index() < self.pages.len() {
            self.set_page(page, Embedding::zeroed());
        }
    }

    fn set_page(&mut self, page: PageId, embedding: Embedding) {
        self.pages.grow(page.index() + 1);
        self.signs.grow(page.index() + 1);
        (self.pages[page.index()], self.signs[page.index()]) = (embedding, embedding.signs());
    }

    fn name(&self, letters: Key) -> Option<&Embedding> {
        let at = self.name_keys.get(letters.value()).filter(|_| !self.are_ignored)?;
        Some(&self.names[at as usize])
    }
}

impl Corpus {
    /// Whether to answer as if no embedding had been handed in. They are kept, and written, either way.
    pub fn ignore_embeddings(&mut self, ignore: bool) {
        self.taggings.take();
        self.embeddings.are_ignored = ignore;
    }

    /// Hands in the embedding of the page's [`crate::embedding::page_text`].
    pub fn set_page_embedding(&mut self, page: PageId, embedding: Embedding) {
        self.taggings.take();
        self.embeddings.set_page(page, embedding);
    }

    pub fn page_embedding(&self, page: PageId) -> Option<&Embedding> {
        self.page_signs(page).map(|_| &self.embeddings.pages[page.index()])
    }

    pub(crate) fn page_signs(&self, page: PageId) -> Option<Signs> {
        let signs =
            self.embeddings.signs.get(page.index()).filter(|_| !self.embeddings.are_ignored);
        signs.copied().filter(|&signs| signs != Signs::zeroed())
    }

    /// Short texts whose embeddings are wanted and not yet handed in: the names of tags, and the
    /// words that might become tags.
    pub fn names_to_embed(&self) -> Vec<String> {
        let words = self.usage.words(&self.lexicon, |usage| self.is_used_enough(usage));
        let words = (words.map(|(word, _)| word))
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
        let at = self.embeddings.name_keys.number(Key::of(&text::letters(name)).value());
        self.embeddings.names.grow(at + 1);
        self.embeddings.names[at] = embedding;
    }

    /// The embedding of the tag's name, if it has been handed in.
    pub fn tag_embedding(&self, tag: TagId) -> Option<&Embedding> {
        self.embeddings.name(Key::of(self.tags.letters(tag)))
    }

    /// A rare word has none even if a tag of that name has, so that having one says nothing of tags.
    pub(crate) fn word_embedding(&self, word: Token) -> Option<&Embedding> {
        self.embeddings
            .name(self.lexicon.form(word).folded)
            .filter(|_| self.is_worth_embedding(word))
    }

    fn is_worth_embedding(&self, word: Token) -> bool {
        let form = self.lexicon.form(word);
        self.is_used_enough(&self.usage.of(word, &self.lexicon))
            && !form.is_stop_word
            && !form.is_number
    }

    fn is_used_enough(&self, usage: &WordUse) -> bool {
        let least =
            1 + usize::from(self.page_count > SMALL_LIBRARY) + self.page_count / PAGES_FOR_A_USE;
        (usage.in_title + usage.in_description) as usize >= least
    }
}
