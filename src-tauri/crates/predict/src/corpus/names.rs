//! Finding tags' own words in a page: inflected, spaced out or run together.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;

use super::TagId;
use crate::text::{self, Key, Language, Lexicon, Phrase, Term, Token};

/// The most words of a tag, and of a phrase that spells one.
const LONGEST_NAME: usize = 8;

/// A tag's name as a page in some language would have it.
#[derive(Debug, Clone)]
struct Reading {
    words: Phrase,
    stems: SmallVec<[Term; 4]>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Names {
    /// The languages of the corpus's pages.
    languages: Vec<Language>,
    /// Tags by their letters, and by their letters with the last word stemmed in some language.
    tags: HashMap<u64, SmallVec<[TagId; 2]>>,
    /// Every beginning of a tag's letters, so that most phrases are given up after one word.
    beginnings: HashSet<u64>,
    readings: HashMap<(TagId, Language), Reading>,
    /// The tags of several words, by the stem of each.
    by_part: HashMap<Term, Vec<TagId>>,
}

impl Names {
    /// False if the language was known already.
    pub fn add_language(&mut self, language: Language) -> bool {
        let is_new = !self.languages.contains(&language);
        self.languages.extend(is_new.then_some(language));
        is_new
    }

    pub fn add(&mut self, tag: TagId, name: &str, lexicon: &mut Lexicon) {
        let mut letters = Key::EMPTY;
        for word in text::words(name).into_iter().take(LONGEST_NAME) {
            for byte in text::fold(word).bytes() {
                self.beginnings.insert(letters.value());
                letters = letters.then_byte(byte);
            }
        }
        self.list(letters, tag);
        for language in self.languages.clone() {
            self.add_in(language, tag, name, lexicon);
        }
    }

    pub fn add_in(&mut self, language: Language, tag: TagId, name: &str, lexicon: &mut Lexicon) {
        let mut tokens = Vec::new();
        lexicon.read(name, language, LONGEST_NAME, &mut tokens);
        let forms: Vec<_> = tokens.iter().map(|&token| lexicon.form(token)).collect();
        let stems = forms.iter().filter(|form| !form.is_stop_word).map(|form| form.term);
        let reading = Reading { words: tokens.as_slice().into(), stems: stems.collect() };
        for &stem in reading.stems.iter().filter(|_| tokens.len() > 1) {
            let tags = self.by_part.entry(stem).or_default();
            if let Err(at) = tags.binary_search(&tag) {
                tags.insert(at, tag);
            }
        }
        // The spelling with the most words tells the most: `machine-learning`, not `machinelearning`.
        let known = self.readings.get(&(tag, language));
        if known.is_none_or(|known| known.words.len() < reading.words.len()) {
            self.readings.insert((tag, language), reading);
        }
        if let Some((last, rest)) = forms.split_last() {
            let before = rest.iter().fold(Key::EMPTY, |key, form| key.then(form.folded));
            self.list(stemmed(before, last.stem, language), tag);
        }
    }

    pub fn stems(&self, tag: TagId, language: Language) -> &[Term] {
        self.readings.get(&(tag, language)).map_or(&[], |reading| &reading.stems)
    }

    pub fn words(&self, tag: TagId, language: Language) -> &[Token] {
        self.readings.get(&(tag, language)).map_or(&[], |reading| &reading.words)
    }

    /// The tags of several words that have this stem among them.
    pub fn with_part(&self, stem: Term) -> &[TagId] {
        self.by_part.get(&stem).map_or(&[], |tags| tags)
    }

    /// Calls `found` with each tag that `tokens` name, where, and whether letter for letter.
    pub fn find(
        &self,
        tokens: &[Token],
        language: Language,
        lexicon: &Lexicon,
        mut found: impl FnMut(TagId, Range<usize>, bool),
    ) {
        let listed = |key: Key| self.tags.get(&key.value()).map_or(&[][..], |tags| tags);
        for start in 0..tokens.len() {
            let mut letters = Key::EMPTY;
            for (end, &token) in (start + 1..).zip(&tokens[start..]).take(LONGEST_NAME) {
                let form = lexicon.form(token);
                let inflected = listed(stemmed(letters, form.stem, language));
                letters = letters.then(form.folded);
                let exact = listed(letters);
                exact.iter().for_each(|&tag| found(tag, start..end, true));
                inflected
                    .iter()
                    .filter(|tag| !exact.contains(tag))
                    .for_each(|&tag| found(tag, start..end, false));
                if !self.beginnings.contains(&letters.value()) {
                    break;
                }
            }
        }
    }

    fn list(&mut self, key: Key, tag: TagId) {
        let tags = self.tags.entry(key.value()).or_default();
        if !tags.contains(&tag) {
            tags.push(tag);
        }
    }
}

fn stemmed(before: Key, stem: Key, language: Language) -> Key {
    before.then(stem).then_byte(language.index() as u8 + 1)
}
