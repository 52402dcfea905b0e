//! The candidates for one page, and their signals.

use std::ops::{Index, IndexMut};

use foldhash::HashMap;
use itertools::Itertools;

use super::common_tags::CommonId;
use super::junk;
use super::query::Query;
use super::signals::{self, FAMILIES, Signal};
use crate::best::keep_best;
use crate::text::{self, Phrase, Term, Token};
use crate::{Slot, TagId};

/// An amount for each of some tags.
pub(super) type Tally = Vec<(TagId, f32)>;

/// A tag that might suit the page: one of the owner's, or a new one.
#[derive(Debug, Clone)]
pub(super) struct Candidate {
    /// A new word has a number too if it is a keyword, or was ever rejected.
    pub tag: Option<TagId>,
    /// How many pages the owner has given it.
    pub uses: usize,
    /// See [`crate::text::family_key`].
    pub family: u64,
    /// Its place among the common tags, if it is one.
    pub common: Option<CommonId>,
    /// Empty for a common tag whose words the library lacks.
    pub words: Phrase,
    /// Under which the pages that name it are indexed.
    pub term: Option<Term>,
    pub signals: [f32; signals::COUNT],
}

impl Candidate {
    pub fn used_tag(&self) -> Option<TagId> {
        self.tag.filter(|_| self.uses > 0)
    }
}

impl Index<Signal> for Candidate {
    type Output = f32;

    fn index(&self, signal: Signal) -> &f32 {
        &self.signals[signal as usize]
    }
}

impl IndexMut<Signal> for Candidate {
    fn index_mut(&mut self, signal: Signal) -> &mut f32 {
        &mut self.signals[signal as usize]
    }
}

pub(super) struct Pool<'a> {
    query: &'a Query<'a>,
    pub candidates: Vec<Candidate>,
    /// Multiplies the number of candidates that each signal offers.
    breadth: usize,
    /// The families of the tags that a fully tagged page has, and of those rejected for the page.
    settled: Vec<u64>,
    /// For each tag, one more than its place among the candidates, and in the tally being made.
    rows: Vec<u32>,
    tallying: Vec<u32>,
    new_families: HashMap<u64, usize>,
    recorded: Vec<(Signal, Tally)>,
}

impl<'a> Pool<'a> {
    /// Has every family propose its candidates, and then measure them all.
    pub fn of(query: &'a Query<'a>, breadth: usize) -> Self {
        let labels = query.corpus.labels(query.page);
        // A page whose tags are held out is asked about as it was before any decision.
        let is_held_out = query.own_tags().len() < labels.judged.len();
        let settled =
            query.own_tags().iter().chain(labels.rejected.iter().filter(|_| !is_held_out));
        let mut pool = Self {
            query,
            candidates: Vec::with_capacity(96),
            breadth,
            settled: settled.map(|&tag| query.corpus.tags[tag].family).collect(),
            rows: vec![0; query.corpus.tag_slots()],
            tallying: vec![0; query.corpus.tag_slots()],
            new_families: HashMap::default(),
            recorded: Vec::new(),
        };
        FAMILIES.iter().for_each(|member| member.family.propose(query, &mut pool));
        pool.enter_tallies();
        FAMILIES.iter().for_each(|member| member.family.measure(query, &mut pool));
        // These leave only now, so that the others' signals are what they would be without them.
        let given = labels.automatic.iter().chain(labels.partial);
        let given = given.map(|&tag| query.corpus.tags[tag].family).collect_vec();
        pool.candidates.retain(|it| !given.contains(&it.family) && !junk::is_junk(query, it));
        pool
    }

    /// The tag that stands for this one: an alias's target, or the owner's spelling of a keyword.
    pub fn standing_for(&self, tag: TagId) -> TagId {
        let tags = &self.query.corpus.tags;
        let is_used = !self.query.taggings.uses(tag).is_empty();
        let tag = if is_used { tag } else { self.head_of(tags[tag].family).unwrap_or(tag) };
        tags[tag].alias_of().unwrap_or(tag)
    }

    /// Makes the tag a candidate, unless it may not be offered for this page.
    pub fn offer_tag(&mut self, tag: TagId) -> Option<&mut Candidate> {
        let tag = self.standing_for(tag);
        let corpus = self.query.corpus;
        let words = corpus.tags.names.words(tag, self.query.content.language);
        self.offer(Some(tag), corpus.tags[tag].family, words)
    }

    /// Makes the phrase a candidate, as the owner's tag if it is a spelling of one.
    pub fn offer_phrase(&mut self, words: &[Token]) -> Option<&mut Candidate> {
        self.offer_family(self.query.corpus.lexicon.family(words), words)
    }

    /// Makes the common tag a candidate, as the owner's tag if it is a spelling of one.
    pub fn offer_common(&mut self, id: CommonId) {
        let (corpus, tag) = (self.query.corpus, &self.query.common[id]);
        let uses = |&word: &Token| corpus.usage.of(word, &corpus.lexicon).all;
        let in_library = |word| {
            let forms = corpus.lexicon.of_family(text::family_key(word));
            forms.filter(|it| uses(it) > 0).max_by_key(|it| (uses(it), corpus.lexicon.text(*it)))
        };
        let words: Option<Phrase> = text::words(&tag.name).into_iter().map(in_library).collect();
        self.offer_family(tag.family, &words.unwrap_or_default());
    }

    fn offer_family(&mut self, family: u64, words: &[Token]) -> Option<&mut Candidate> {
        let corpus = self.query.corpus;
        match self.head_of(family) {
            Some(tag)
                if !self.query.taggings.uses(tag).is_empty()
                    || corpus.tags[tag].alias_of().is_some() =>
            {
                self.offer_tag(tag)
            }
            tag => self.offer(tag, family, words),
        }
    }

    /// How many candidates a signal offers that usually offers `count`.
    pub fn allowance(&self, count: usize) -> usize {
        count * self.breadth
    }

    /// Offers the best `count` tags of the tally.
    pub fn offer_best(&mut self, tally: &Tally, count: usize) {
        if count > 0 {
            let mut best = tally.iter().copied().filter(|&(_, amount)| amount > 0.0).collect_vec();
            let count = self.allowance(count) + self.settled.len().min(count);
            keep_best(&mut best, count, |&(tag, amount)| (amount, tag.index() as u64));
            for (tag, _) in best {
                self.offer_tag(tag);
            }
        }
    }

    /// Offers the best `count` tags of the tally, and makes it the signal of all that become candidates.
    pub fn record(&mut self, signal: Signal, tally: Tally, count: usize) {
        self.offer_best(&tally, count);
        self.recorded.push((signal, tally));
    }

    /// Gives the candidates so far their signals from the tallies so far.
    pub fn enter_tallies(&mut self) {
        for (signal, tally) in &self.recorded {
            for &(tag, amount) in tally {
                if let Some(row) = self.rows[tag.index()].checked_sub(1) {
                    self.candidates[row as usize][*signal] = amount;
                }
            }
        }
    }

    /// Adds up the amounts of each tag.
    pub fn sum(&mut self, amounts: impl Iterator<Item = (TagId, f32)>) -> Tally {
        let mut tally = Tally::with_capacity(64);
        amounts.for_each(|(tag, amount)| match self.tallying[tag.index()].checked_sub(1) {
            Some(at) => tally[at as usize].1 += amount,
            None => {
                tally.push((tag, amount));
                self.tallying[tag.index()] = tally.len() as u32;
            }
        });
        tally.iter().for_each(|(tag, _)| self.tallying[tag.index()] = 0);
        tally
    }

    /// For each tag, the weight of the pages that have it.
    pub fn votes(&mut self, pages: impl Iterator<Item = (Slot, f32)>) -> Tally {
        let taggings = self.query.taggings;
        self.sum(pages.flat_map(|(page, weight)| {
            taggings.tags_of(page).iter().map(move |&tag| (tag, weight))
        }))
    }

    /// Each tag's share of the pages' weight, as if a page of weight `doubt` had no tags.
    pub fn shares(&mut self, pages: impl Iterator<Item = (Slot, f32)>, doubt: f32) -> Tally {
        let mut total = doubt;
        let mut tally = self.votes(pages.inspect(|(_, weight)| total += weight));
        tally.iter_mut().for_each(|(_, amount)| *amount /= total);
        tally
    }

    pub fn set_each(&mut self, signal: Signal, mut value: impl FnMut(&Candidate) -> f32) {
        self.candidates.iter_mut().for_each(|candidate| candidate[signal] = value(candidate));
    }

    pub fn set_all(&mut self, signal: Signal, value: f32) {
        self.set_each(signal, |_| value);
    }

    /// Sets `signal` to `source` over the highest `source` in the pool.
    pub fn set_relative(&mut self, signal: Signal, source: Signal) {
        let best = self.candidates.iter().map(|it| it[source]).fold(1e-6, f32::max);
        self.set_each(signal, |candidate| candidate[source] / best);
    }

    /// Of a family's spellings, the one that the library makes most of.
    fn head_of(&self, family: u64) -> Option<TagId> {
        let tags = &self.query.corpus.tags;
        tags.family(family).iter().copied().max_by_key(|&tag| {
            let it = &tags[tag];
            let uses = self.query.taggings.uses(tag).len();
            (
                uses,
                it.alias_of().is_some(),
                tags.partial_on(tag).len(),
                it.automatic_uses,
                it.keyword_uses,
                it.stamp,
            )
        })
    }

    fn offer(
        &mut self,
        tag: Option<TagId>,
        family: u64,
        words: &[Token],
    ) -> Option<&mut Candidate> {
        let Query { corpus, taggings, mentions, .. } = self.query;
        let uses = tag.map_or(0, |tag| taggings.uses(tag).len());
        let known = match tag {
            Some(tag) if uses > 0 => self.rows[tag.index()].checked_sub(1).map(|row| row as usize),
            _ => self.new_families.get(&family).copied(),
        };
        if let Some(row) = known {
            return Some(&mut self.candidates[row]);
        }
        let is_banned =
            |&other: &TagId| corpus.tags[other].is_banned() && (uses == 0 || Some(other) == tag);
        if self.settled.contains(&family) || corpus.tags.family(family).iter().any(is_banned) {
            return None;
        }
        if let Some(tag) = tag {
            self.rows[tag.index()] = self.candidates.len() as u32 + 1;
        }
        if uses == 0 {
            self.new_families.insert(family, self.candidates.len());
        }
        let words = mentions.get(family).map_or(words, |mention| &mention.words);
        let term = corpus.lexicon.term_of(words).filter(|&term| corpus.index.page_count(term) > 0);
        let (words, signals) = (Phrase::from_slice(words), [0.0; signals::COUNT]);
        let common = self.query.common.find(family);
        self.candidates.push(Candidate { tag, uses, family, common, words, term, signals });
        self.candidates.last_mut()
    }
}
