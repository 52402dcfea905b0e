//! Every distinct word of a corpus, analysed once and then known by number.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::words::{self, Gap};
use super::{Key, Language};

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
}

/// A word as it was written.
#[derive(Debug, Clone)]
pub(crate) struct Form {
    pub folded: Key,
    pub stem: Key,
    pub term: Term,
    pub is_stop_word: bool,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Lexicon {
    /// For each language, the forms that a run of letters is cut into.
    runs: [HashMap<u64, SmallVec<[u32; 2]>>; Language::COUNT],
    forms: Vec<Form>,
    terms: HashMap<u64, Term>,
}

impl Lexicon {
    /// Appends the words of `text` to `tokens`, stopping after about `limit`.
    pub fn read(&mut self, text: &str, language: Language, limit: usize, tokens: &mut Vec<Token>) {
        let end = tokens.len() + limit;
        for (run, mut gap) in words::runs(text) {
            if tokens.len() >= end {
                break;
            }
            let Self { runs, forms, terms } = self;
            let known = runs[language.index()].entry(Key::of(run).value()).or_insert_with(|| {
                let first = forms.len() as u32;
                forms.extend(words::cut(run).iter().map(|word| analyse(word, language, terms)));
                (first..forms.len() as u32).collect()
            });
            for form in known {
                tokens.push(Token(*form << 2 | gap as u32));
                gap = Gap::Space;
            }
        }
    }

    pub fn form(&self, token: Token) -> &Form {
        &self.forms[token.0 as usize >> 2]
    }

    /// The term that `key` stands for, numbered now if it is new.
    pub fn term(&mut self, key: Key) -> Term {
        number(&mut self.terms, key)
    }

    pub fn term_count(&self) -> usize {
        self.terms.len()
    }
}

fn number(terms: &mut HashMap<u64, Term>, key: Key) -> Term {
    let next = Term(terms.len() as u32);
    *terms.entry(key.value()).or_insert(next)
}

fn analyse(word: &str, language: Language, terms: &mut HashMap<u64, Term>) -> Form {
    let lower = words::lower(word);
    let stem = Key::of(&language.stem(&lower));
    Form {
        folded: Key::of(&words::fold(&lower)),
        stem,
        term: number(terms, stem),
        is_stop_word: language.is_stop_word(&lower),
    }
}
