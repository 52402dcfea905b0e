//! A library as predictors see it: indexed once, then kept up to date change by change.
//!
//! Whatever is derived from many pages is worked out when first needed and dropped when one of
//! them changes, so a corpus that followed changes answers exactly as a rebuilt one does.

mod content;
mod folders;
mod graph;
mod habits;
mod index;
mod meanings;
mod names;
mod reading;
mod similar;
mod taggings;
mod tags;
mod usage;

use std::sync::{Arc, OnceLock};

use tagloom_page::{Page, Vocabulary};

use crate::text::Lexicon;
pub(crate) use content::{Content, Field, Place, View};
pub use folders::is_topical;
use graph::Graph;
pub(crate) use habits::Habits;
use index::Index;
use meanings::Meanings;
pub(crate) use similar::Likeness;
pub use similar::Similar;
pub(crate) use taggings::{Taggings, around, spread};
pub use tags::TagId;
use tags::{Labels, Tags};
use usage::Usage;
pub(crate) use usage::{WordUse, edges};

/// A page's place in its corpus: pages are numbered from 0 in the order in which they came.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PageId(u32);

impl PageId {
    pub fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The pages of a library, or of a site. Methods that take a [`PageId`] panic on one that it never gave out.
#[derive(Debug, Clone, Default)]
pub struct Corpus {
    /// A removed page leaves an empty slot, so that the others keep their numbers.
    pub(crate) contents: Vec<Content>,
    pub(crate) labels: Vec<Labels>,
    page_count: usize,
    tagged_count: usize,
    pub(crate) lexicon: Lexicon,
    pub(crate) tags: Tags,
    pub(crate) index: Index,
    pub(crate) usage: Usage,
    pub(crate) graph: Graph,
    pub(crate) meanings: Meanings,
    taggings: OnceLock<Arc<Taggings>>,
}

impl FromIterator<Page> for Corpus {
    /// Indexes pages one at a time, so their texts need never all be in memory.
    fn from_iter<I: IntoIterator<Item = Page>>(pages: I) -> Self {
        let mut corpus = Self::default();
        for page in pages {
            corpus.push(&page);
        }
        corpus
    }
}

impl Corpus {
    pub fn new(pages: Vec<Page>) -> Self {
        pages.into_iter().collect()
    }

    /// Adds a page, under the number [`Corpus::page_slots`].
    pub fn push(&mut self, page: &Page) -> PageId {
        let id = PageId::new(self.contents.len());
        self.contents.push(Content::default());
        self.labels.push(Labels::default());
        self.fill(id, page);
        id
    }

    /// Reads a page anew. It keeps its embedding until it is given another.
    pub fn replace(&mut self, id: PageId, page: &Page) {
        self.empty(id);
        self.fill(id, page);
    }

    /// Forgets a page. Its number is not used again, but [`Corpus::replace`] can bring it back.
    pub fn remove(&mut self, id: PageId) {
        self.empty(id);
        self.meanings.set_page(id, None);
    }

    /// Runs `read` as though `page` had been added, and leaves no trace of it.
    pub fn with_unsaved<T>(&mut self, page: &Page, read: impl FnOnce(&mut Self, PageId) -> T) -> T {
        let id = self.push(page);
        let result = read(self, id);
        self.remove(id);
        if id.index() + 1 == self.contents.len() {
            self.contents.pop();
            self.labels.pop();
        }
        result
    }

    /// Takes over the tags, origins, rejections and keywords of `page`, and ignores the rest of it.
    pub fn set_tags(&mut self, id: PageId, page: &Page) {
        if !self.contents[id.index()].is_present {
            return;
        }
        let was_tagged = !self.tags_of(id).is_empty();
        let labels = self.tags.labels(page, &mut self.lexicon);
        self.relabel(id, labels);
        if was_tagged == self.tags_of(id).is_empty() {
            self.index.remove(id, &self.contents[id.index()], was_tagged);
            self.index.add(id, &self.contents[id.index()], !was_tagged);
        }
    }

    /// Replaces the aliases and the tags that are never to be offered.
    pub fn set_vocabulary(&mut self, vocabulary: &Vocabulary) {
        self.taggings.take();
        self.tags.set_vocabulary(vocabulary, &mut self.lexicon);
    }

    /// The tags of all the fully tagged pages.
    pub(crate) fn taggings(&self) -> &Taggings {
        self.taggings.get_or_init(|| Arc::new(Taggings::new(self, &[])))
    }

    fn fill(&mut self, id: PageId, page: &Page) {
        let content = Content::read(page, &mut self.lexicon);
        self.tags.learn_language(content.language, &mut self.lexicon);
        let labels = self.tags.labels(page, &mut self.lexicon);
        self.index.add(id, &content, !labels.judged.is_empty());
        self.index.forget_lengths();
        self.usage.count(&content, &self.lexicon, 1);
        self.graph.connect(id, page);
        self.contents[id.index()] = content;
        self.page_count += 1;
        self.relabel(id, labels);
    }

    fn empty(&mut self, id: PageId) {
        if self.contents[id.index()].is_present {
            let content = std::mem::take(&mut self.contents[id.index()]);
            self.index.remove(id, &content, !self.tags_of(id).is_empty());
            self.index.forget_lengths();
            self.usage.count(&content, &self.lexicon, -1);
            self.graph.disconnect(id);
            self.page_count -= 1;
            self.relabel(id, Labels::default());
        }
    }

    fn relabel(&mut self, id: PageId, labels: Labels) {
        self.taggings.take();
        let old = std::mem::replace(&mut self.labels[id.index()], labels);
        let new = &self.labels[id.index()];
        self.tags.relabel(id, &old, new);
        let (was_tagged, is_tagged) = (!old.judged.is_empty(), !new.judged.is_empty());
        self.tagged_count = self.tagged_count + usize::from(is_tagged) - usize::from(was_tagged);
    }
}
