//! Words by number: what is known of each spelling, and of each occurrence.

use bytemuck::{Pod, Zeroable};
use smallvec::SmallVec;

use super::{Gap, Key};

/// A stem, or anything else that pages can have in common, numbered within one corpus.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub struct Term(u32);

impl Term {
    /// A term's number fits in this many bits. Past 67 million, new terms share the last number.
    pub(crate) const BITS: u32 = 26;

    pub(crate) fn new(index: usize) -> Self {
        Self(index.min((1 << Self::BITS) - 1) as u32)
    }

    /// Below [`crate::Corpus::term_slots`].
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// One occurrence of a word: the number of its [`Form`], and the [`Gap`] before it.
#[derive(Debug, Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Token(u32);

impl Token {
    pub(super) fn new(form: usize, gap: Gap) -> Self {
        Self((form as u32) << 2 | gap as u32)
    }

    pub fn gap(self) -> Gap {
        [Gap::Break, Gap::Space, Gap::Dot, Gap::Break][self.0 as usize & 3]
    }

    pub(super) fn form(self) -> usize {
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
    /// The same for all forms that differ only in case and accents; below [`super::Lexicon::word_count`].
    pub word: u32,
    pub capitals: Capitals,
    pub letters: u8,
    /// How many letters the stemmer took off.
    pub ending: u8,
    pub is_stop_word: bool,
    pub is_number: bool,
    /// Whether it is the last word of the run that it was cut from. If not, the next form follows it.
    pub ends_run: bool,
}

impl Form {
    pub fn is_plural(&self) -> bool {
        self.folded != self.singular && self.ending > 0
    }
}

/// A [`Form`] as plain numbers.
#[derive(Debug, Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct PackedForm {
    keys: [Key; 3],
    term: Term,
    word: u32,
    small: [u8; 8],
}

impl From<Form> for PackedForm {
    fn from(form: Form) -> Self {
        let Form { folded, singular, stem, term, word, capitals, letters, ending, .. } = form;
        let [stop, number, ends] = [form.is_stop_word, form.is_number, form.ends_run].map(u8::from);
        let small = [capitals as u8, letters, ending, stop, number, ends, 0, 0];
        Self { keys: [folded, singular, stem], term, word, small }
    }
}

impl From<&PackedForm> for Form {
    #[inline]
    fn from(packed: &PackedForm) -> Self {
        let PackedForm { keys: [folded, singular, stem], term, word, small } = *packed;
        let [capitals, letters, ending, stop, number, ends, ..] = small;
        let capitals = match capitals {
            0 => Capitals::None,
            1 => Capitals::First,
            _ => Capitals::Inner,
        };
        let (is_stop_word, is_number, ends_run) = (stop != 0, number != 0, ends != 0);
        Self {
            folded,
            singular,
            stem,
            term,
            word,
            capitals,
            letters,
            ending,
            is_stop_word,
            is_number,
            ends_run,
        }
    }
}
