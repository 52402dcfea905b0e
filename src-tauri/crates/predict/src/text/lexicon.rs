//! Every distinct word of a corpus, analysed once and then known by number.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::folding::{fold, lower, singular, visible};
use super::words::{self, Gap};
use super::{Key, Language};

/// How many letters a gram has. Grams let words meet that no stemmer joins: `postgres`, `postgresql`.
const GRAM_LETTERS: usize = 4;
const GRAMS_OF_A_WORD: usize = 16;

/// A stem, or anything else that pages can have in common, numbered within one corpus.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Term(u32);

impl Term {
    /// Below [`crate::Corpus::term_slots`].
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// One occurrence of a word: the number of its [`Form`], and the [`Gap`] before it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Token(u32);

impl Token {
    pub fn gap(self) -> Gap {
        [Gap::Break, Gap::Space, Gap::Dot, Gap::Break][self.0 as usize & 3]
    }

    fn form(self) -> usize {
        self.0 as usize >> 2
    }
}

/// A few words in a row.
pub(crate) type Phrase = SmallVec<[Token; 4]>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Capitals {
    None,
    First,
    /// As in `CSS` or `JavaScript`.
    Inner,
}

/// A word as it was written.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Form {
    pub folded: Key,
    pub singular: Key,
    pub stem: Key,
    pub term: Term,
    /// The same for all forms that differ only in case and accents; below [`Lexicon::word_count`].
    pub word: u32,
    pub capitals: Capitals,
    pub letters: u8,
    /// How many letters the stemmer took off.
    pub ending: u8,
    pub is_stop_word: bool,
    pub is_number: bool,
}

impl Form {
    pub fn is_plural(&self) -> bool {
        self.folded != self.singular && self.ending > 0
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Lexicon {
    /// For each language, the forms that a run of letters is cut into.
    runs: [HashMap<u64, SmallVec<[u32; 2]>>; Language::COUNT],
    forms: Vec<Form>,
    texts: Vec<Box<str>>,
    /// Each word's first form.
    words: Vec<u32>,
    word_numbers: HashMap<u64, u32>,
    /// The words that share a singular.
    inflections: HashMap<u64, SmallVec<[u32; 2]>>,
    grams: HashMap<u32, Box<[Term]>>,
    terms: HashMap<u64, Term>,
}

impl Lexicon {
    /// Appends the words of `text` to `tokens`, stopping after about `limit`.
    pub fn read(&mut self, text: &str, language: Language, limit: usize, tokens: &mut Vec<Token>) {
        let end = tokens.len() + limit;
        for (place, gap) in words::runs(text) {
            let run = &text[place];
            if tokens.len() >= end {
                break;
            }
            let mut append = |forms: &[u32]| {
                let gaps =
                    [gap].into_iter().chain(std::iter::repeat_with(|| words::gap_within(run)));
                tokens.extend(
                    forms.iter().zip(gaps).map(|(form, gap)| Token(form << 2 | gap as u32)),
                );
            };
            let key = Key::of(run).value();
            if let Some(forms) = self.runs[language.index()].get(&key) {
                append(forms);
            } else {
                let forms: SmallVec<_> =
                    words::cut(run).iter().map(|word| self.analyse(word, language)).collect();
                append(&forms);
                self.runs[language.index()].insert(key, forms);
            }
        }
    }

    pub fn form(&self, token: Token) -> &Form {
        &self.forms[token.form()]
    }

    pub fn text(&self, token: Token) -> &str {
        &self.texts[token.form()]
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    /// Some occurrence of the word with this number.
    pub fn example(&self, word: usize) -> Token {
        Token(self.words[word] << 2 | Gap::Space as u32)
    }

    /// The word in the singular and in the plural, as far as they have been seen.
    pub fn inflections(&self, token: Token) -> impl Iterator<Item = Token> {
        let words = self.inflections.get(&self.form(token).singular.value());
        words.into_iter().flatten().map(|&word| self.example(word as usize))
    }

    /// The [`super::family_key`] of a phrase.
    pub fn family(&self, phrase: &[Token]) -> u64 {
        let Some((&last, rest)) = phrase.split_last() else { return 0 };
        let before = rest.iter().fold(Key::EMPTY, |key, &token| key.then(self.form(token).folded));
        before.then(self.form(last).singular).value()
    }

    /// The term that `key` stands for, numbered now if it is new.
    pub fn term(&mut self, key: Key) -> Term {
        let next = Term(self.terms.len() as u32);
        *self.terms.entry(key.value()).or_insert(next)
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
                self.terms.get(&self.pair_key(first, last).value()).copied()
            }
            (only, _) => only.map(|&token| self.form(token).term),
        }
    }

    pub fn grams(&mut self, token: Token) -> &[Term] {
        let word = self.form(token).word;
        if !self.grams.contains_key(&word) {
            let keys = gram_keys(self.text(token));
            let grams = keys.into_iter().map(|key| self.term(key)).collect();
            self.grams.insert(word, grams);
        }
        &self.grams[&word]
    }

    pub fn term_count(&self) -> usize {
        self.terms.len()
    }

    fn pair_key(&self, first: Token, second: Token) -> Key {
        self.form(first).stem.then_byte(b' ').then(self.form(second).stem)
    }

    fn analyse(&mut self, text: &str, language: Language) -> u32 {
        let number = self.forms.len() as u32;
        let text = &*visible(text);
        let lower = lower(text);
        let (folded, stem) = (fold(&lower), language.stem(&lower));
        let (key, singular) = (Key::of(&folded), Key::of(&singular(&folded)));
        let word = *self.word_numbers.entry(key.value()).or_insert_with(|| {
            let word = self.words.len() as u32;
            self.words.push(number);
            self.inflections.entry(singular.value()).or_default().push(word);
            word
        });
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
            word,
            capitals,
            letters: letters.min(u8::MAX.into()) as u8,
            ending: letters.saturating_sub(stem.chars().count()) as u8,
            is_stop_word: language.is_stop_word(&lower),
            is_number: !text.chars().any(char::is_alphabetic),
        };
        self.forms.push(form);
        self.texts.push(text.into());
        number
    }
}

fn gram_keys(word: &str) -> Vec<Key> {
    let padded = format!(" {} ", fold(word));
    let starts: Vec<usize> =
        padded.char_indices().map(|(at, _)| at).chain([padded.len()]).collect();
    let grams = starts.windows((GRAM_LETTERS + 1).min(starts.len())).take(GRAMS_OF_A_WORD);
    grams.map(|gram| Key::of("#").then(Key::of(&padded[gram[0]..gram[gram.len() - 1]]))).collect()
}
