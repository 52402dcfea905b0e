//! The embeddings of a corpus's pages and tags. Each gets one from the static model at once, and the
//! language model's takes its place when it is handed in.

use bytemuck::Zeroable;
use itertools::Itertools;
use tagloom_page::Page;

use super::{Corpus, Slot, TagId};
use crate::Embedding;
use crate::embedding::{Signs, page_text};
use crate::storage::{Column, Table};
use crate::text::{self, Key};

/// One model's embeddings, by the number of their page or tag.
#[derive(Debug, Clone, Default)]
struct Layer {
    embeddings: Column<Embedding>,
    /// Those of `embeddings`, so that a pass over all of them reads an eighth as much. All zeros where
    /// there is none.
    signs: Column<Signs>,
}

crate::stored!(Layer { embeddings, signs });

impl Layer {
    fn set(&mut self, at: usize, embedding: Embedding) {
        self.embeddings.grow(at + 1);
        self.signs.grow(at + 1);
        (self.embeddings[at], self.signs[at]) = (embedding, embedding.signs());
    }

    fn has(&self, at: usize) -> bool {
        self.signs.get(at).is_some_and(|&signs| signs != Signs::zeroed())
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct Embeddings {
    static_pages: Layer,
    static_tags: Layer,
    /// These are the language model's.
    pages: Layer,
    /// Places in `names`, by the [`Key`] of their folded letters.
    name_keys: Table,
    names: Column<Embedding>,
    are_ignored: bool,
}

crate::stored!(Embeddings { static_pages, static_tags, pages, name_keys, names; are_ignored });

impl Embeddings {
    pub fn add_page(&mut self, id: Slot, page: &Page) {
        self.static_pages.set(id.index(), Embedding::of_text(&page_text(page)));
    }

    pub fn remove_page(&mut self, page: Slot) {
        for layer in [&mut self.static_pages, &mut self.pages] {
            if layer.has(page.index()) {
                layer.set(page.index(), Embedding::zeroed());
            }
        }
    }

    /// The best layer that has the page.
    fn of_page(&self, page: Slot) -> Option<&Layer> {
        let layers = [&self.pages, &self.static_pages].into_iter();
        layers.skip(self.are_ignored.into()).find(|layer| layer.has(page.index()))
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
    pub fn set_page_embedding(&mut self, page: Slot, embedding: Embedding) {
        self.taggings.take();
        self.embeddings.pages.set(page.index(), embedding);
    }

    /// `None` only for a page that has been removed.
    pub fn page_embedding(&self, page: Slot) -> Option<&Embedding> {
        self.embeddings.of_page(page).map(|layer| &layer.embeddings[page.index()])
    }

    pub(crate) fn page_signs(&self, page: Slot) -> Option<Signs> {
        self.embeddings.of_page(page).map(|layer| layer.signs[page.index()])
    }

    /// The names of the tags whose embeddings have not been handed in.
    pub fn names_to_embed(&self) -> Vec<String> {
        let lacks = |&tag: &TagId| self.embeddings.name(Key::of(self.tags.letters(tag))).is_none();
        self.tags().filter(lacks).map(|tag| self.name_text(tag)).sorted_unstable().dedup().collect()
    }

    /// Hands in the embedding of one of [`Corpus::names_to_embed`].
    pub fn set_name_embedding(&mut self, name: &str, embedding: Embedding) {
        self.taggings.take();
        let at = self.embeddings.name_keys.number(Key::of(&text::letters(name)).value());
        self.embeddings.names.grow(at + 1);
        self.embeddings.names[at] = embedding;
    }

    /// The embedding of the name of one of [`Corpus::tags`].
    pub fn tag_embedding(&self, tag: TagId) -> Option<&Embedding> {
        let layer = &self.embeddings.static_tags;
        let by_static_model = || layer.has(tag.index()).then(|| &layer.embeddings[tag.index()]);
        self.embeddings.name(Key::of(self.tags.letters(tag))).or_else(by_static_model)
    }

    /// Gives the tag a static embedding, if it has none.
    pub(super) fn embed_tag(&mut self, tag: TagId) {
        if !self.embeddings.static_tags.has(tag.index()) {
            let embedding = Embedding::of_text(&self.name_text(tag));
            self.embeddings.static_tags.set(tag.index(), embedding);
        }
    }

    fn name_text(&self, tag: TagId) -> String {
        self.tag_name(tag).replace(['-', '_'], " ").to_lowercase()
    }
}
