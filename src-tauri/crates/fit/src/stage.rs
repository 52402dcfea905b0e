//! A corpus whose tags can be hidden and shown again.

use anyhow::Result;
use fastrand::Rng;
use itertools::Itertools;
use tagloom_page::Page;
use tagloom_predict::{Corpus, Slot, text};

use crate::embedder::Embedder;
use crate::untidy;

/// A page, and the tags that it should get.
pub type Question = (Slot, Vec<String>);

/// A corpus of some pages, and their true tags.
pub struct Stage {
    pub corpus: Corpus,
    /// The pages, with nothing but their tags and keywords.
    labels: Vec<Page>,
}

impl Stage {
    /// A stage with static embeddings, on which every tag is shown.
    pub fn new(pages: &[Page]) -> Self {
        let labels = pages.iter().map(|page| Page {
            tags: page.tags.clone(),
            keywords: page.keywords.clone(),
            ..Page::default()
        });
        Self { corpus: Corpus::new(pages.to_vec()), labels: labels.collect() }
    }

    /// A stage with the language model's embeddings too.
    pub fn embedded(pages: &[Page], embedder: &mut Embedder) -> Result<Self> {
        let mut stage = Self::new(pages);
        embedder.supply(&mut stage.corpus, pages)?;
        Ok(stage)
    }

    pub fn len(&self) -> usize {
        self.labels.len()
    }

    /// The page, and those of its true tags that are hidden.
    pub fn question(&self, page: usize) -> Question {
        let id = Slot::new(page);
        let shown = [self.corpus.tags_of(id), self.corpus.partial_tags_of(id)].concat();
        let is_hidden =
            |name: &&String| self.corpus.find_tag(name).is_none_or(|tag| !shown.contains(&tag));
        (id, self.labels[page].tags.iter().filter(is_hidden).cloned().collect())
    }

    /// Leaves these pages their tags, and hides those of all others.
    pub fn show_only(&mut self, tagged: &[usize]) {
        let mut is_tagged = vec![false; self.len()];
        tagged.iter().for_each(|&page| is_tagged[page] = true);
        for (page, is_tagged) in is_tagged.into_iter().enumerate() {
            let tags = if is_tagged { self.labels[page].tags.clone() } else { Vec::new() };
            self.show(page, Page { tags, ..Page::default() });
        }
    }

    /// Shows from one to all of the page's tags, as if there were no more.
    pub fn show_some(&mut self, page: usize, random: &mut Rng) {
        let mut tags = self.labels[page].tags.clone();
        random.shuffle(&mut tags);
        tags.truncate(random.usize(1..=tags.len()));
        self.show(page, Page { tags, ..Page::default() });
    }

    /// Has the owner go through some frequent tags one by one, and give each to some of the
    /// `untagged` pages that should have it, those that name it most readily.
    pub fn review_by_tag(&mut self, untagged: &[usize], random: &mut Rng) {
        let uses = untagged.iter().flat_map(|&page| self.labels[page].tags.clone()).counts();
        let by_uses = uses.iter().sorted_by_key(|&(name, uses)| (usize::MAX - uses, name));
        let count = random.usize(5..90);
        let reviewed = by_uses.take(count).filter(|_| random.u8(..3) > 0).collect_vec();
        let reviewed = reviewed.into_iter().map(|(name, _)| (name, random.f32())).collect_vec();
        for &page in untagged {
            let title = text::fold(self.corpus.title(Slot::new(page)));
            let own = reviewed.iter().filter(|(name, _)| self.labels[page].tags.contains(name));
            let given = own.filter(|(name, care)| {
                let is_named = title.contains(&text::fold(name));
                random.f32() < if is_named { 0.4 + 0.55 * care } else { 0.6 * care }
            });
            let tags = given.map(|&(name, _)| name.clone()).collect();
            self.show(page, Page { tags, reviewed: Some(false), ..Page::default() });
        }
    }

    /// Has the owner reject some wrong suggestions on the page.
    pub fn reject_some(&mut self, page: usize, random: &mut Rng) {
        let (id, tags) = (Slot::new(page), &self.labels[page].tags);
        let rejected = untidy::rejections(&self.corpus, id, tags, random);
        let tags = if self.corpus.tags_of(id).is_empty() { Vec::new() } else { tags.clone() };
        self.show(page, Page { tags, rejected, ..Page::default() });
    }

    fn show(&mut self, page: usize, decisions: Page) {
        let keywords = self.labels[page].keywords.clone();
        self.corpus.set_tags(Slot::new(page), &Page { keywords, ..decisions });
    }
}
