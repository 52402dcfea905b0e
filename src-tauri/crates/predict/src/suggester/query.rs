//! One page whose tags are sought, with what several families of signals need to know of it.

use bytemuck::Zeroable;

use super::common_tags::CommonTags;
use super::mentions::Mentions;
use super::signals::priors::Priors;
use super::weights::Fitted;
use crate::corpus::{Analyzer, Content, Field, Habits, Likeness, Place, Taggings, around};
use crate::embedding::{DIMENSIONS, Distances};
use crate::text::Term;
use crate::{Corpus, Embedding, Similar, Slot, TagId};

/// How many similar pages are kept: of the tagged ones by words and by meaning, and of all.
const VOTERS: usize = 32;
const SEMANTIC_VOTERS: usize = 24;
const PEERS: usize = 12;

/// The search by meaning looks at no more than this many pages, those saved around this one.
const PAGES_SCANNED: usize = 8000;

/// How many pages for each one kept are compared in full, after a first look at their signs.
const SHORTLIST_FACTOR: usize = 4;

pub(super) struct Query<'a> {
    pub corpus: &'a Corpus,
    pub taggings: &'a Taggings,
    pub habits: &'a Habits,
    pub priors: &'a Priors,
    pub common: &'a CommonTags,
    pub page: Slot,
    pub content: Content<'a>,
    /// The page's place in the timeline of tagged pages.
    pub moment: usize,
    pub mentions: Mentions,
    pub likeness: Likeness,
    /// The most similar tagged pages, best first.
    pub voters: Vec<Similar>,
    /// The most similar pages, tagged or not.
    pub peers: Vec<Similar>,
    pub semantics: Semantics,
}

/// The page's embedding, and the pages nearest to it.
pub(super) struct Semantics {
    pub embedding: Embedding,
    /// What sets the page apart from the rest of the library.
    pub centred: Embedding,
    pub voters: Vec<Similar>,
    pub peers: Vec<Similar>,
}

impl<'a> Query<'a> {
    pub fn new(corpus: &'a Corpus, taggings: &'a Taggings, fitted: &'a Fitted, page: Slot) -> Self {
        let content = corpus.content(page);
        let likeness = corpus.likeness(page, Analyzer::Words);
        Self {
            corpus,
            taggings,
            habits: taggings.habits(corpus),
            priors: &fitted.priors,
            common: &fitted.common,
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

    /// The tags that the owner has chosen for the page, whether or not it is fully tagged.
    pub fn chosen_tags(&self) -> impl Iterator<Item = TagId> {
        self.own_tags().iter().chain(self.corpus.partial_tags_of(self.page)).copied()
    }

    /// Whether the page is a file of the owner's site. Those stand under a host that has no name.
    pub fn is_of_own_site(&self) -> bool {
        self.places(Place::Host).next().is_some() && self.content.field(Field::Host).is_empty()
    }

    pub fn has(&self, page: Slot, tag: TagId) -> bool {
        self.taggings.tags_of(page).contains(&tag)
    }

    /// Whether the page is tagged, and is not the one in question.
    pub fn is_voter(&self, page: Slot) -> bool {
        page != self.page && self.taggings.is_tagged(page)
    }

    /// At most `limit` other tagged pages that have the term, with its weight in each.
    pub fn voters_with(
        &self,
        term: Term,
        limit: usize,
    ) -> impl Iterator<Item = (Slot, f32)> + Clone {
        let postings = around(self.corpus.index.tagged(term), limit, |it| it.page() < self.page);
        postings.iter().filter(|it| self.is_voter(it.page())).map(|it| (it.page(), it.weight()))
    }

    /// About `limit` other pages that have the term, tagged or not.
    pub fn pages_with(&self, term: Term, limit: usize) -> Vec<Slot> {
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

impl Semantics {
    fn of(corpus: &Corpus, taggings: &Taggings, page: Slot) -> Self {
        let embedding = corpus.page_embedding(page).copied().unwrap_or_else(Embedding::zeroed);
        let space = taggings.space(corpus);
        let scanned = around(&space.pages, PAGES_SCANNED, |&(other, _)| other < page);
        let roughly = Distances::new(scanned, &embedding);
        let nearest = |limit: usize, keep: &dyn Fn(Slot) -> bool| {
            let shortlist = roughly.nearest(limit * SHORTLIST_FACTOR, |it| it != page && keep(it));
            let exactly = shortlist.into_iter().filter_map(|page| {
                Some(Similar { page, similarity: embedding.cosine(corpus.page_embedding(page)?) })
            });
            corpus.most_similar(exactly, limit, |_| true)
        };
        let voters = nearest(SEMANTIC_VOTERS, &|other| taggings.is_tagged(other));
        let mut vector = [0.0; DIMENSIONS];
        embedding.add_to(&mut vector, 1.0);
        Self { embedding, centred: space.centred(vector), voters, peers: nearest(PEERS, &|_| true) }
    }
}
