//! The tags in use and the pages that they are on: the evidence for and against a merge.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::{Index, Range};

use foldhash::HashMap;
use itertools::Itertools;
use rusqlite::Connection;
use tagloom_predict::text;

use super::store;
use crate::Result;

/// How many of a tag's pages stand for all of them.
const SAMPLE: usize = 24;
/// How many pages are read to learn which words are common.
const BACKGROUND: usize = 3000;

/// A tag's rank: the commonest tag is 0.
pub(super) type Place = usize;

pub(super) struct Tag {
    pub name: String,
    /// Without case, accents or separators.
    pub words: Vec<String>,
    /// The words run together.
    pub letters: String,
    /// Its numbers and signs, in which two spellings of one tag never differ.
    pub marks: String,
    /// Indexes of [`Usage::pages`], in order.
    pub pages: Vec<usize>,
    subject: OnceCell<Subject>,
}

struct Page {
    title: String,
    tags: Vec<Place>,
    words: OnceCell<Vec<String>>,
}

/// The weights of the title words and other tags that go with a tag, at unit length.
type Subject = BTreeMap<String, f32>;

pub(super) struct Usage {
    tags: Vec<Tag>,
    pages: Vec<Page>,
    /// For each word, the share of pages that have it.
    background: OnceCell<HashMap<String, f32>>,
}

impl Index<Place> for Usage {
    type Output = Tag;

    fn index(&self, place: Place) -> &Tag {
        &self.tags[place]
    }
}

impl Usage {
    pub fn read(db: &Connection) -> Result<Self> {
        let mut titles: HashMap<_, _> = HashMap::from_iter(store::titles(db)?);
        let mut pages = Vec::new();
        let mut holders: HashMap<_, Vec<usize>> = HashMap::default();
        for placings in store::placings(db)?.chunk_by(|a, b| a.0 == b.0) {
            placings.iter().for_each(|&(_, tag)| holders.entry(tag).or_default().push(pages.len()));
            let title = titles.remove(&placings[0].0).unwrap_or_default();
            pages.push(Page { title, tags: Vec::new(), words: OnceCell::new() });
        }
        let names = store::names(db)?.into_iter();
        let mut tags =
            names.filter_map(|(id, name)| Some(Tag::new(name, holders.remove(&id)?))).collect_vec();
        tags.sort_by_cached_key(|tag| {
            (Reverse(tag.pages.len()), tag.letters.len(), tag.name.clone())
        });
        for (place, tag) in tags.iter().enumerate() {
            tag.pages.iter().for_each(|&page| pages[page].tags.push(place));
        }
        Ok(Self { tags, pages, background: OnceCell::new() })
    }

    pub fn places(&self) -> Range<Place> {
        0..self.tags.len()
    }

    pub fn titles(&self, tag: Place) -> impl Iterator<Item = &str> {
        self.sample(tag).map(|page| page.title.as_str())
    }

    /// The words of each title in a sample of the tag's pages.
    pub fn title_words(&self, tag: Place) -> impl Iterator<Item = &[String]> {
        self.sample(tag).map(Page::words)
    }

    /// Of a sample of `tag`'s pages, how many have `other` in their title, and how many they are.
    pub fn mentions(&self, tag: Place, other: Place) -> (usize, usize) {
        let names = |words: &&[String]| phrases(words).contains(&self[other].letters);
        (self.title_words(tag).filter(names).count(), self.sample(tag).count())
    }

    pub fn shared_pages(&self, one: Place, other: Place) -> usize {
        let (common, rare) = (&self[one.min(other)].pages, &self[one.max(other)].pages);
        rare.iter().filter(|page| common.binary_search(page).is_ok()).count()
    }

    /// Whether the owner puts the two on the same pages, as one does with tags that each add something.
    pub fn go_together(&self, one: Place, other: Place) -> bool {
        self.shared_pages(one, other) * 4 > self[one.max(other)].pages.len()
    }

    /// The two tags that most often stand beside both.
    pub fn shared_companions(&self, one: Place, other: Place) -> Vec<&str> {
        let beside = |tag| self.sample(tag).flat_map(|page| &page.tags).copied().counts();
        let others = beside(other);
        let shared = (beside(one).into_iter().filter(|&(tag, _)| tag != one && tag != other))
            .filter_map(|(tag, uses)| Some((Reverse(uses.min(*others.get(&tag)?)), tag)));
        shared.sorted().take(2).map(|(_, tag)| self[tag].name.as_str()).collect()
    }

    /// How alike the two tags' pages are, from 0 to 1.
    pub fn kinship(&self, one: Place, other: Place) -> f32 {
        let others = self.subject(other);
        self.subject(one).iter().filter_map(|(word, weight)| Some(weight * others.get(word)?)).sum()
    }

    fn sample(&self, tag: Place) -> impl Iterator<Item = &Page> {
        let pages = &self[tag].pages;
        pages.iter().rev().step_by(pages.len().div_ceil(SAMPLE)).map(|&page| &self.pages[page])
    }

    fn subject(&self, tag: Place) -> &Subject {
        self[tag].subject.get_or_init(|| {
            let mut subject = Subject::new();
            for word in self.sample(tag).flat_map(|page| self.terms(page, Some(tag))) {
                *subject.entry(word.clone()).or_default() += self.rarity(word);
            }
            let length = subject.values().map(|weight| weight * weight).sum::<f32>().sqrt();
            subject.values_mut().for_each(|weight| *weight /= length);
            subject
        })
    }

    fn terms<'a>(&'a self, page: &'a Page, but: Option<Place>) -> impl Iterator<Item = &'a String> {
        let tags = page.tags.iter().filter(move |&&tag| Some(tag) != but);
        page.words().iter().chain(tags.map(|&tag| &self[tag].letters)).unique()
    }

    fn rarity(&self, word: &str) -> f32 {
        let shares = self.background.get_or_init(|| {
            let read = self.pages.iter().step_by(self.pages.len().div_ceil(BACKGROUND));
            let each = (read.len() as f32).recip();
            let mut shares: HashMap<String, f32> = HashMap::default();
            for word in read.flat_map(|page| self.terms(page, None)) {
                *shares.entry(word.clone()).or_default() += each;
            }
            shares
        });
        shares.get(word).copied().unwrap_or((BACKGROUND as f32).recip()).recip().ln_1p()
    }
}

impl Tag {
    fn new(name: String, pages: Vec<usize>) -> Self {
        let words = folded_words(&name);
        Self {
            letters: words.concat(),
            words,
            marks: marks(&name),
            name,
            pages,
            subject: OnceCell::new(),
        }
    }
}

impl Page {
    fn words(&self) -> &[String] {
        self.words.get_or_init(|| folded_words(&self.title))
    }
}

fn folded_words(text: &str) -> Vec<String> {
    text::words(text).into_iter().map(text::fold).collect()
}

/// Each run of up to four words, run together.
pub(super) fn phrases(words: &[String]) -> impl Iterator<Item = String> {
    (1..=4).flat_map(|length| words.windows(length)).map(<[String]>::concat)
}

/// Keeps `.net` from `net`, `@work` from `work`, `c#` from `c`, and `1.10` from `11.0`.
fn marks(name: &str) -> String {
    let is_separator = |c: char| c.is_whitespace() || "-_./:'’·・".contains(c);
    let chars = text::fold(name).chars().collect_vec();
    let mut marks = String::new();
    for (at, &c) in chars.iter().enumerate() {
        let is_digit = |at: usize| chars.get(at).is_some_and(|c| c.is_numeric());
        if !is_separator(c) {
            marks.extend((!c.is_alphabetic()).then_some(c));
        } else if at == 0 || is_digit(at - 1) && is_digit(at + 1) {
            marks.push('.');
        }
    }
    marks
}
