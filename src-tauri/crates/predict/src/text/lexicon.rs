//! Every distinct word of a corpus, analysed once and then known by number.

use super::folding::{fold, lower, singular, visible};
use super::form::{Capitals, Form, PackedForm, Term, Token};
use super::words::{self, Gap};
use super::{Key, Language};
use crate::storage::{Column, Multimap, Strings, Table};

/// How many letters a gram has. Grams let words meet that no stemmer joins: `postgres`, `postgresql`.
const GRAM_LETTERS: usize = 4;
const GRAMS_OF_A_WORD: usize = 16;

#[derive(Debug, Clone, Default)]
pub(crate) struct Lexicon {
    /// For a run of letters in a language, the first of the forms that it is cut into.
    runs: Table,
    forms: Column<PackedForm>,
    texts: Strings,
    /// Each word's first form.
    words: Column<u32>,
    word_numbers: Table,
    /// The words that share a singular.
    inflections: Multimap<u32>,
    /// By word, for those that have stood in a title or an address.
    grams: Multimap<Term>,
    terms: Table,
}

crate::stored!(Lexicon { runs, forms, texts, words, word_numbers, inflections, grams, terms });

impl Lexicon {
    /// Appends the words of `text` to `tokens`, stopping after about `limit`.
    pub fn read(&mut self, text: &str, language: Language, limit: usize, tokens: &mut Vec<Token>) {
        let end = tokens.len() + limit;
        for (place, gap) in words::runs(text) {
            if tokens.len() >= end {
                break;
            }
            let run = &text[place];
            let key = Key::of(run).then_byte(language.index() as u8).value();
            let mut form = self.runs.get_or_insert(key, self.forms.len() as u32) as usize;
            if form == self.forms.len() {
                let words = words::cut(run);
                for (at, word) in words.iter().enumerate() {
                    self.analyse(word, language, at + 1 == words.len());
                }
            }
            tokens.push(Token::new(form, gap));
            while !Form::from(&self.forms[form]).ends_run {
                form += 1;
                tokens.push(Token::new(form, words::gap_within(run)));
            }
        }
    }

    #[inline]
    pub fn form(&self, token: Token) -> Form {
        Form::from(&self.forms[token.form()])
    }

    pub fn text(&self, token: Token) -> &str {
        &self.texts[token.form()]
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    /// Some occurrence of the word with this number.
    pub fn example(&self, word: usize) -> Token {
        Token::new(self.words[word] as usize, Gap::Space)
    }

    /// The word in the singular and in the plural, as far as they have been seen.
    pub fn inflections(&self, token: Token) -> impl Iterator<Item = Token> {
        self.of_family(self.form(token).singular.value())
    }

    /// The words that have this [`super::family_key`].
    pub fn of_family(&self, family: u64) -> impl Iterator<Item = Token> {
        self.inflections.get(family).iter().map(|&word| self.example(word as usize))
    }

    /// The [`super::family_key`] of a phrase.
    pub fn family(&self, phrase: &[Token]) -> u64 {
        let Some((&last, rest)) = phrase.split_last() else { return 0 };
        let before = rest.iter().fold(Key::EMPTY, |key, &token| key.then(self.form(token).folded));
        before.then(self.form(last).singular).value()
    }

    /// The term that `key` stands for, numbered now if it is new.
    pub fn term(&mut self, key: Key) -> Term {
        Term::new(self.terms.number(key.value()))
    }

    /// The term of two words in a row.
    pub fn pair(&mut self, first: Token, second: Token) -> Term {
        self.term(self.pair_key(first, second))
    }

    /// The term under which pages with this phrase are indexed: of a long one, that of its last two words.
    pub fn term_of(&self, phrase: &[Token]) -> Option<Term> {
        let mut words = phrase.iter().rev().filter(|&&token| !self.form(token).is_stop_word);
        match (words.next(), words.next()) {
            (Some(&last), Some(&first)) => {
                self.terms.get(self.pair_key(first, last).value()).map(|it| Term::new(it as usize))
            }
            (only, _) => only.map(|&token| self.form(token).term),
        }
    }

    pub fn grams(&mut self, token: Token) -> &[Term] {
        let word = self.form(token).word.into();
        if self.grams.get(word).is_empty() {
            let keys = gram_keys(self.text(token));
            let grams: Vec<_> = keys.into_iter().map(|key| self.term(key)).collect();
            self.grams.set(word, &grams);
        }
        self.grams.get(word)
    }

    pub fn term_count(&self) -> usize {
        self.terms.len()
    }

    fn pair_key(&self, first: Token, second: Token) -> Key {
        self.form(first).stem.then_byte(b' ').then(self.form(second).stem)
    }

    fn analyse(&mut self, text: &str, language: Language, ends_run: bool) {
        let number = self.forms.len();
        let text = &*visible(text);
        let lower = lower(text);
        let (folded, stem) = (fold(&lower), language.stem(&lower));
        let (key, singular) = (Key::of(&folded), Key::of(&singular(&folded)));
        let word = self.word_numbers.number(key.value());
        if word == self.words.len() {
            self.words.push(number as u32);
            self.inflections.insert(singular.value(), word as u32);
        }
        let capitals = match text.chars().rev().position(char::is_uppercase) {
            None => Capitals::None,
            Some(after) if after + 1 == text.chars().count() => Capitals::First,
            Some(_) => Capitals::Inner,
        };
        let letters = folded.chars().count();
        let form = Form {
            folded: key,
            singular,
            stem: Key::of(&stem),
            term: self.term(Key::of(&stem)),
            word: word as u32,
            capitals,
            letters: letters.min(u8::MAX.into()) as u8,
            ending: letters.saturating_sub(stem.chars().count()) as u8,
            is_stop_word: language.is_stop_word(&lower),
            is_number: !text.chars().any(char::is_alphabetic),
            ends_run,
        };
        self.forms.push(form.into());
        self.texts.set(number, text);
    }
}

fn gram_keys(word: &str) -> Vec<Key> {
    let padded = format!(" {} ", fold(word));
    let starts: Vec<usize> =
        padded.char_indices().map(|(at, _)| at).chain([padded.len()]).collect();
    let grams = starts.windows((GRAM_LETTERS + 1).min(starts.len())).take(GRAMS_OF_A_WORD);
    grams.map(|gram| Key::of("#").then(Key::of(&padded[gram[0]..gram[gram.len() - 1]]))).collect()
}
