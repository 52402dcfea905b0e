//! A library as predictors see it: indexed once, then kept up to date change by change.
//!
//! It lies in the containers of [`crate::storage`], so it can be written to a file and used from
//! there, and a clone of one that was read shares all but the later changes. Whatever is derived from
//! many pages is worked out when first needed, and dropped when one of them changes.

mod analysis;
mod content;
mod embeddings;
mod folders;
mod graph;
mod habits;
mod index;
mod labels;
mod names;
mod norms;
mod reading;
mod similar;
mod taggings;
mod tags;
mod usage;

use std::io;
use std::sync::{Arc, OnceLock};

use bytemuck::{Pod, Zeroable};
use tagloom_page::{Page, Vocabulary};

use crate::storage::{Reader, Stored, Writer};
use crate::text::Lexicon;
use content::{Analysis, Contents};
pub(crate) use content::{Analyzer, Content, Field, Place};
use embeddings::Embeddings;
pub use folders::is_topical;
use graph::Graph;
pub(crate) use habits::Habits;
use index::Index;
use labels::{NewLabels, PageLabels};
use norms::Norms;
pub(crate) use similar::Likeness;
pub use similar::Similar;
pub(crate) use taggings::{Taggings, around, spread};
pub use tags::TagId;
use tags::Tags;
use usage::Usage;
pub(crate) use usage::{WordUse, edges};

/// A page's place in its corpus: pages are numbered from 0 in the order in which they came.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub struct Slot(u32);

impl Slot {
    pub fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The pages of a library, or of a site. Methods that take a [`Slot`] panic on one that it never gave out.
#[derive(Debug, Clone, Default)]
pub struct Corpus {
    contents: Contents,
    labels: PageLabels,
    page_count: usize,
    tagged_count: usize,
    pub(crate) lexicon: Lexicon,
    pub(crate) tags: Tags,
    pub(crate) usage: Usage,
    pub(crate) graph: Graph,
    embeddings: Embeddings,
    pub(crate) index: Index,
    norms: Norms,
    taggings: OnceLock<Arc<Taggings>>,
}

/// Takes many pages much faster than [`Corpus::push`] does, as it indexes them only at the end.
#[derive(Default)]
pub struct Builder(Corpus);

impl Builder {
    pub fn push(&mut self, page: &Page) -> Slot {
        let id = Slot::new(self.0.page_slots());
        self.0.store(id, page);
        id
    }

    pub fn finish(mut self) -> Corpus {
        (self.0.index, self.0.norms) = self.0.indexed_afresh();
        self.0
    }
}

impl FromIterator<Page> for Corpus {
    /// Reads pages one at a time, so their texts need never all be in memory.
    fn from_iter<I: IntoIterator<Item = Page>>(pages: I) -> Self {
        let mut builder = Builder::default();
        for page in pages {
            builder.push(&page);
        }
        builder.finish()
    }
}

impl Corpus {
    pub fn new(pages: Vec<Page>) -> Self {
        pages.into_iter().collect()
    }

    /// Adds a page, under the number [`Corpus::page_slots`].
    pub fn push(&mut self, page: &Page) -> Slot {
        let id = Slot::new(self.page_slots());
        self.fill(id, page);
        id
    }

    /// Reads a page anew. It keeps an embedding that was handed in until it is given another.
    pub fn replace(&mut self, id: Slot, page: &Page) {
        self.empty(id);
        self.fill(id, page);
    }

    /// Forgets a page. Its number is not used again, but [`Corpus::replace`] can bring it back.
    pub fn remove(&mut self, id: Slot) {
        self.empty(id);
        self.embeddings.remove_page(id);
    }

    /// Runs `read` on a clone to which `page` has been added.
    pub fn with_unsaved<T>(&self, page: &Page, read: impl FnOnce(&mut Self, Slot) -> T) -> T {
        let mut clone = self.clone();
        let id = clone.push(page);
        read(&mut clone, id)
    }

    /// Takes over the tags, origins, rejections and keywords of `page`, and ignores the rest of it.
    pub fn set_tags(&mut self, id: Slot, page: &Page) {
        if self.content(id).is_present {
            let labels = self.tags.labels(page, &mut self.lexicon);
            self.set_labels(id, &labels);
        }
    }

    /// Takes the page's tags and rejections off it. Its keywords stay.
    pub fn hide_tags(&mut self, id: Slot) {
        let labels = self.labels(id);
        let spellings = [Default::default(), labels.spellings[1].into()];
        let kept = NewLabels { keywords: labels.keywords.into(), spellings, ..Default::default() };
        self.set_labels(id, &kept);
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

    /// All that a page changes, but for the inverted index.
    fn store(&mut self, id: Slot, page: &Page) {
        let content = Analysis::of(page, &mut self.lexicon);
        self.tags.learn_language(content.language, &mut self.lexicon);
        self.contents.set(id, &content);
        let labels = self.tags.labels(page, &mut self.lexicon);
        self.usage.count(self.contents.get(id), &self.lexicon, 1);
        self.graph.connect(id, page);
        self.embeddings.add_page(id, page);
        self.page_count += 1;
        self.relabel(id, &labels);
    }

    fn fill(&mut self, id: Slot, page: &Page) {
        self.store(id, page);
        let (content, is_tagged) = (self.contents.get(id), self.is_tagged(id));
        self.index.add(id, content, is_tagged);
        self.norms.disturb(id, content, &self.index);
    }

    fn empty(&mut self, id: Slot) {
        let (content, is_tagged) = (self.contents.get(id), self.is_tagged(id));
        if content.is_present {
            self.norms.disturb(id, content, &self.index);
            self.index.remove(id, content, is_tagged);
            self.usage.count(content, &self.lexicon, -1);
            self.contents.set(id, &Analysis::default());
            self.graph.disconnect(id);
            self.page_count -= 1;
            self.relabel(id, &NewLabels::default());
        }
    }

    fn set_labels(&mut self, id: Slot, labels: &NewLabels) {
        let was_tagged = self.is_tagged(id);
        self.relabel(id, labels);
        if self.is_tagged(id) != was_tagged {
            self.index.set_tagged(id, self.contents.get(id), !was_tagged);
        }
    }

    fn relabel(&mut self, id: Slot, labels: &NewLabels) {
        self.taggings.take();
        self.tagged_count -= usize::from(self.is_tagged(id));
        self.tags.count_uses(id, self.labels.get(id), -1);
        self.labels.set(id, labels);
        self.tags.count_uses(id, self.labels.get(id), 1);
        self.tagged_count += usize::from(self.is_tagged(id));
        labels.judged.iter().for_each(|&tag| self.embed_tag(tag));
    }

    fn is_tagged(&self, id: Slot) -> bool {
        !self.tags_of(id).is_empty()
    }

    fn indexed_afresh(&self) -> (Index, Norms) {
        let pages = (0..self.page_slots()).map(Slot::new);
        let index = Index::of(
            pages.clone().map(|page| (page, self.content(page), self.is_tagged(page))),
            self.term_slots(),
        );
        let norms = Norms::of(pages.map(|page| self.content(page)), &index, self.page_count);
        (index, norms)
    }
}

impl Stored for Corpus {
    fn write(&self, out: &mut Writer) -> io::Result<()> {
        self.contents.write(out)?;
        self.labels.write(out)?;
        self.page_count.write(out)?;
        self.tagged_count.write(out)?;
        self.lexicon.write(out)?;
        self.tags.write(out)?;
        self.usage.write(out)?;
        self.graph.write(out)?;
        self.embeddings.write(out)?;
        let fresh = self.index.is_edited().then(|| self.indexed_afresh());
        let (index, norms) = fresh.as_ref().map_or((&self.index, &self.norms), |it| (&it.0, &it.1));
        index.write(out)?;
        norms.write(out)
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(Self {
            contents: Stored::read(input)?,
            labels: Stored::read(input)?,
            page_count: Stored::read(input)?,
            tagged_count: Stored::read(input)?,
            lexicon: Stored::read(input)?,
            tags: Stored::read(input)?,
            usage: Stored::read(input)?,
            graph: Stored::read(input)?,
            embeddings: Stored::read(input)?,
            index: Stored::read(input)?,
            norms: Stored::read(input)?,
            taggings: OnceLock::new(),
        })
    }
}
