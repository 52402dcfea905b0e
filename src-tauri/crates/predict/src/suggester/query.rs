//! One page whose tags are sought, with what several families of signals need to know of it.

use itertools::Itertools;

use super::mentions::Mentions;
use super::signals::priors::Priors;
use crate::corpus::{Analyzer, Content, Habits, Likeness, Place, Taggings, around};
use crate::text::Term;
use crate::{Corpus, Embedding, PageId, Similar, TagId};

/// How many similar pages are kept: of the tagged ones, and of all.
const VOTERS: usize = 32;
const PEERS: usize = 12;

/// Embeddings are used once this share of the tagged pages has one.
const LEAST_COVERAGE: f32 = 0.7;

/// The search by meaning looks at no more than this many pages, those saved around this one.
const PAGES_SCANNED: usize = 24_000;

/// How many pages for each one kept are compared in full, after a first look at their signs.
const SHORTLIST_FACTOR: usize = 5;

pub(super) struct Query<'a> {
    pub corpus: &'a Corpus,
    pub taggings: &'a Taggings,
    pub habits: &'a Habits,
    pub priors: &'a Priors,
    pub page: PageId,
    pub content: Content<'a>,
    /// The page's place in the timeline of tagged pages.
    pub moment: usize,
    pub mentions: Mentions,
    pub likeness: Likeness,
    /// The most similar tagged pages, best first.
    pub voters: Vec<Similar>,
    /// The most similar pages, tagged or not.
    pub peers: Vec<Similar>,
    pub semantics: Option<Semantics<'a>>,
}

/// The page's embedding, and the pages nearest to it.
pub(super) struct Semantics<'a> {
    pub embedding: &'a Embedding,
    pub voters: Vec<Similar>,
    pub peers: Vec<Similar>,
}

impl<'a> Query<'a> {
    pub fn new(
        corpus: &'a Corpus,
        taggings: &'a Taggings,
        priors: &'a Priors,
        page: PageId,
    ) -> Self {
        let content = corpus.content(page);
        let likeness = corpus.likeness(page, Analyzer::Words);
        Self {
            corpus,
            taggings,
            habits: taggings.habits(corpus),
            priors,
            page,
            content,
            moment: taggings.timeline.partition_point(|&moment| moment < (content.added, page)),
            mentions: Mentions::of(corpus, taggings, page),
            voters: likeness.nearest(corpus, VOTERS, |other| taggings.is_tagged(other)),
            peers: likeness.nearest(corpus, PEERS, |_| true),
            likeness,
            semantics: Semantics::of(corpus, taggings, page),
        }
    }

    pub fn own_tags(&self) -> &'a [TagId] {
        self.taggings.tags_of(self.page)
    }

    pub fn has(&self, page: PageId, tag: TagId) -> bool {
        self.taggings.tags_of(page).contains(&tag)
    }

    /// Whether the page is tagged, and is not the one in question.
    pub fn is_voter(&self, page: PageId) -> bool {
        page != self.page && self.taggings.is_tagged(page)
    }

    /// At most `limit` other tagged pages that have the term, with its weight in each.
    pub fn voters_with(
        &self,
        term: Term,
        limit: usize,
    ) -> impl Iterator<Item = (PageId, f32)> + Clone {
        let postings = around(self.corpus.index.tagged(term), limit, |it| it.page() < self.page);
        postings.iter().filter(|it| self.is_voter(it.page())).map(|it| (it.page(), it.weight()))
    }

    /// About `limit` other pages that have the term, tagged or not.
    pub fn pages_with(&self, term: Term, limit: usize) -> Vec<PageId> {
        let lists = [self.corpus.index.tagged(term), self.corpus.index.untagged(term)];
        let postings =
            lists.into_iter().flat_map(|list| around(list, limit / 2, |it| it.page() < self.page));
        postings.map(|it| it.page()).filter(|&page| page != self.page).collect()
    }

    /// The page's places of one kind, the widest first.
    pub fn places(&self, kind: Place) -> impl DoubleEndedIterator<Item = Term> {
        self.content.places().filter(move |&(place, _)| place == kind).map(|(_, term)| term)
    }
}

impl<'a> Semantics<'a> {
    fn of(corpus: &'a Corpus, taggings: &Taggings, page: PageId) -> Option<Self> {
        let embedding = corpus.page_embedding(page)?;
        let space = taggings.space(corpus);
        if space.coverage < LEAST_COVERAGE {
            return None;
        }
        let signs = embedding.signs();
        let roughly = around(&space.pages, PAGES_SCANNED, |&(other, _)| other < page)
            .iter()
            .filter(|&&(other, _)| other != page)
            .map(|(page, other)| Similar {
                page: *page,
                similarity: -(signs.distance(other) as f32),
            })
            .collect_vec();
        let nearest = |limit: usize, keep: &dyn Fn(PageId) -> bool| {
            let shortlist =
                corpus.most_similar(roughly.iter().copied(), limit * SHORTLIST_FACTOR, keep);
            let exactly = shortlist.into_iter().filter_map(|Similar { page, .. }| {
                Some(Similar { page, similarity: embedding.cosine(corpus.page_embedding(page)?) })
            });
            corpus.most_similar(exactly, limit, |_| true)
        };
        let voters = nearest(VOTERS, &|other| taggings.is_tagged(other));
        Some(Self { embedding, voters, peers: nearest(PEERS, &|_| true) })
    }
}
