//! Which fully tagged page has which tag, laid out for quick reading. It is made anew after every change.
//!
//! Signals read tags only from here. So leaving pages out of the taggings hides their tags
//! completely, which is how the suggester tests itself on the owner's own pages.

use std::sync::OnceLock;

use itertools::Itertools;

use super::{Corpus, Habits, Slot, TagId};
use crate::Embedding;
use crate::embedding::{DIMENSIONS, Signs};

/// A mean of embeddings is taken over at most this many pages.
const PAGES_AVERAGED: usize = 200;

/// Many short lists in one allocation.
#[derive(Debug)]
struct Lists<T> {
    items: Vec<T>,
    starts: Vec<u32>,
}

impl<T> Lists<T> {
    fn get(&self, at: usize) -> &[T] {
        &self.items[self.starts[at] as usize..self.starts[at + 1] as usize]
    }
}

/// A page in time. Pages without a date come first, in the order of their numbers.
pub(crate) type Moment = (Option<i64>, Slot);

#[derive(Debug)]
pub(crate) struct Taggings {
    tags_of_pages: Lists<TagId>,
    /// For each tag, the places of its pages in `timeline`.
    uses_of_tags: Lists<u32>,
    /// The tagged pages, oldest first.
    pub timeline: Vec<Moment>,
    /// The tags in use, the commonest first.
    pub tags: Vec<TagId>,
    habits: OnceLock<Habits>,
    space: OnceLock<Space>,
}

/// The embeddings of the library as a whole.
#[derive(Debug)]
pub(crate) struct Space {
    pub pages: Vec<(Slot, Signs)>,
    pub names: Vec<(TagId, Signs)>,
    pub mean: [f32; DIMENSIONS],
    /// The direction of the mean: what the library is about.
    pub theme: Embedding,
    centroids: Vec<OnceLock<Box<Embedding>>>,
}

impl Taggings {
    /// `held_out`, in the order of their numbers, count as untagged.
    pub fn new(corpus: &Corpus, held_out: &[Slot]) -> Self {
        let mut tags_of_pages: Lists<TagId> = Lists { items: Vec::new(), starts: vec![0] };
        let mut timeline = Vec::with_capacity(corpus.tagged_count());
        let mut starts = vec![0_u32; corpus.tag_slots() + 1];
        for page in (0..corpus.page_slots()).map(Slot::new) {
            let tags = corpus.tags_of(page);
            if !tags.is_empty() && held_out.binary_search(&page).is_err() {
                tags_of_pages.items.extend(tags);
                tags.iter().for_each(|tag| starts[tag.index() + 1] += 1);
                timeline.push((corpus.added(page), page));
            }
            tags_of_pages.starts.push(tags_of_pages.items.len() as u32);
        }
        timeline.sort();

        let in_use = (0..corpus.tag_slots()).filter(|tag| starts[tag + 1] > 0).map(TagId::new);
        let by_uses = |&tag: &TagId| (u32::MAX - starts[tag.index() + 1], corpus.tags[tag].stamp);
        let tags = in_use.sorted_by_cached_key(by_uses).collect();
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let (mut items, mut next) = (vec![0; tags_of_pages.items.len()], starts.clone());
        for (at, (_, page)) in timeline.iter().enumerate() {
            for tag in tags_of_pages.get(page.index()) {
                items[next[tag.index()] as usize] = at as u32;
                next[tag.index()] += 1;
            }
        }
        let uses_of_tags = Lists { items, starts };
        Self {
            tags_of_pages,
            uses_of_tags,
            timeline,
            tags,
            habits: OnceLock::new(),
            space: OnceLock::new(),
        }
    }

    pub fn tags_of(&self, page: Slot) -> &[TagId] {
        self.tags_of_pages.get(page.index())
    }

    pub fn is_tagged(&self, page: Slot) -> bool {
        !self.tags_of(page).is_empty()
    }

    /// The places in the timeline of the pages that have the tag.
    pub fn uses(&self, tag: TagId) -> &[u32] {
        self.uses_of_tags.get(tag.index())
    }

    /// How many tags all pages have together.
    pub fn use_count(&self) -> usize {
        self.tags_of_pages.items.len()
    }

    /// The share of tagged pages that have the tag.
    pub fn rate(&self, tag: TagId) -> f32 {
        self.uses(tag).len() as f32 / (self.timeline.len() + 1) as f32
    }

    /// At most `limit` pages with the tag, those around a place in the timeline.
    pub fn pages_with(&self, tag: TagId, near: usize, limit: usize) -> impl Iterator<Item = Slot> {
        let uses = around(self.uses(tag), limit, |&at| (at as usize) < near);
        uses.iter().map(|&at| self.timeline[at as usize].1)
    }

    pub fn habits(&self, corpus: &Corpus) -> &Habits {
        self.habits.get_or_init(|| Habits::new(corpus, self))
    }

    pub fn space(&self, corpus: &Corpus) -> &Space {
        self.space.get_or_init(|| {
            let pages = corpus.pages().filter_map(|page| Some((page, corpus.page_signs(page)?)));
            let pages = pages.collect_vec();
            let names =
                self.tags.iter().filter_map(|&tag| Some((tag, corpus.tag_embedding(tag)?.signs())));
            let mean = mean(corpus, spread(&pages, 5 * PAGES_AVERAGED).map(|&(page, _)| page));
            Space {
                names: names.collect(),
                theme: Embedding::new(&mean),
                centroids: vec![OnceLock::new(); corpus.tag_slots()],
                pages,
                mean,
            }
        })
    }

    /// What sets the tag's pages apart from the rest of the library.
    pub fn centroid(&self, corpus: &Corpus, tag: TagId) -> &Embedding {
        let space = self.space(corpus);
        space.centroids[tag.index()].get_or_init(|| {
            let pages =
                spread(self.uses(tag), PAGES_AVERAGED).map(|&at| self.timeline[at as usize].1);
            Box::new(space.centred(mean(corpus, pages)))
        })
    }
}

impl Space {
    /// The direction of `vector` as seen from the library's mean.
    pub fn centred(&self, mut vector: [f32; DIMENSIONS]) -> Embedding {
        vector.iter_mut().zip(&self.mean).for_each(|(value, mean)| *value -= mean);
        Embedding::new(&vector)
    }
}

fn mean(corpus: &Corpus, pages: impl Iterator<Item = Slot>) -> [f32; DIMENSIONS] {
    let embeddings = pages.filter_map(|page| corpus.page_embedding(page)).collect_vec();
    let mut sum = [0.0; DIMENSIONS];
    embeddings.iter().for_each(|it| it.add_to(&mut sum, 1.0 / embeddings.len() as f32));
    sum
}

/// At most `limit` of `items`, evenly spaced.
pub(crate) fn spread<T>(items: &[T], limit: usize) -> impl Iterator<Item = &T> {
    let count = items.len().min(limit);
    (0..count).map(move |at| &items[at * items.len() / count])
}

/// At most `limit` of sorted `items`, centred on the first for which `is_before` is false.
pub(crate) fn around<T>(items: &[T], limit: usize, is_before: impl Fn(&T) -> bool) -> &[T] {
    if items.len() <= limit {
        return items;
    }
    let start = items.partition_point(is_before).saturating_sub(limit / 2);
    &items[start.min(items.len() - limit)..][..limit]
}
