//! Finding tags' own words in a page: inflected, spaced out or run together.

use std::ops::Range;

use smallvec::SmallVec;

use super::TagId;
use crate::storage::{Column, Lists, Multimap, Table};
use crate::text::{self, Key, Language, Lexicon, Term, Token};

/// The most words of a tag, and of a phrase that spells one.
const LONGEST_NAME: usize = 8;

#[derive(Debug, Clone, Default)]
pub(crate) struct Names {
    /// The languages of the corpus's pages.
    languages: Column<Language>,
    /// Tags by their letters, and by their letters with the last word stemmed in some language.
    tags: Multimap<TagId>,
    /// Every beginning of a tag's letters, so that most phrases are given up after one word.
    beginnings: Table,
    /// Numbers each tag's name as a page in some language would have it.
    readings: Table,
    words: Lists<Token>,
    stems: Lists<Term>,
    /// The tags of several words, by the stem of each.
    by_part: Multimap<TagId>,
}

crate::stored!(Names { languages, tags, beginnings, readings, words, stems, by_part });

impl Names {
    /// False if the language was known already.
    pub fn add_language(&mut self, language: Language) -> bool {
        let is_new = self.languages.iter().all(|&known| known != language);
        if is_new {
            self.languages.push(language);
        }
        is_new
    }

    pub fn add(&mut self, tag: TagId, name: &str, lexicon: &mut Lexicon) {
        let mut letters = Key::EMPTY;
        for word in text::words(name).into_iter().take(LONGEST_NAME) {
            for byte in text::fold(word).bytes() {
                self.beginnings.number(letters.value());
                letters = letters.then_byte(byte);
            }
        }
        self.tags.insert(letters.value(), tag);
        for at in 0..self.languages.len() {
            self.add_in(self.languages[at], tag, name, lexicon);
        }
    }

    pub fn add_in(&mut self, language: Language, tag: TagId, name: &str, lexicon: &mut Lexicon) {
        let mut tokens = Vec::new();
        lexicon.read(name, language, LONGEST_NAME, &mut tokens);
        let forms: Vec<_> = tokens.iter().map(|&token| lexicon.form(token)).collect();
        let stems = forms.iter().filter(|form| !form.is_stop_word).map(|form| form.term);
        let stems: SmallVec<[Term; 4]> = stems.collect();
        for stem in stems.iter().filter(|_| tokens.len() > 1) {
            self.by_part.insert(stem.index() as u64, tag);
        }
        // The spelling with the most words tells the most: `machine-learning`, not `machinelearning`.
        let reading = self.readings.number(reading_key(tag, language));
        if self.words[reading].len() < tokens.len() {
            self.words.set(reading, &tokens);
            self.stems.set(reading, &stems);
        }
        if let Some((last, rest)) = forms.split_last() {
            let before = rest.iter().fold(Key::EMPTY, |key, form| key.then(form.folded));
            self.tags.insert(stemmed(before, last.stem, language).value(), tag);
        }
    }

    pub fn stems(&self, tag: TagId, language: Language) -> &[Term] {
        self.readings.get(reading_key(tag, language)).map_or(&[], |at| &self.stems[at as usize])
    }

    pub fn words(&self, tag: TagId, language: Language) -> &[Token] {
        self.readings.get(reading_key(tag, language)).map_or(&[], |at| &self.words[at as usize])
    }

    /// The tags of several words that have this stem among them.
    pub fn with_part(&self, stem: Term) -> &[TagId] {
        self.by_part.get(stem.index() as u64)
    }

    /// Calls `found` with each tag that `tokens` name, where, and whether letter for letter.
    pub fn find(
        &self,
        tokens: &[Token],
        language: Language,
        lexicon: &Lexicon,
        mut found: impl FnMut(TagId, Range<usize>, bool),
    ) {
        let listed = |key: Key| self.tags.get(key.value());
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
                if self.beginnings.get(letters.value()).is_none() {
                    break;
                }
            }
        }
    }
}

fn reading_key(tag: TagId, language: Language) -> u64 {
    (tag.index() * Language::COUNT + language.index()) as u64
}

fn stemmed(before: Key, stem: Key, language: Language) -> Key {
    before.then(stem).then_byte(language.index() as u8 + 1)
}
