//! How the library as a whole uses each word, which tells a topic from a word in passing.

use bytemuck::{Pod, Zeroable};

use super::content::{Content, Field};
use crate::storage::Column;
use crate::text::{Capitals, Gap, Lexicon, Token};

/// Counts of one word's occurrences.
#[derive(Debug, Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct WordUse {
    pub all: u32,
    pub in_title: u32,
    pub in_description: u32,
    pub in_host: u32,
    pub in_path: u32,
    /// Within a sentence, where a capital marks a name.
    pub mid_sentence: u32,
    pub capitalised: u32,
    /// After, and before, punctuation or a stop word. A noun ends phrases, and an adjective does not.
    pub opening: u32,
    pub closing: u32,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Usage {
    words: Column<WordUse>,
}

crate::stored!(Usage { words });

impl Usage {
    /// Counts a page in, or with a `change` of -1 out again.
    pub fn count(&mut self, content: Content, lexicon: &Lexicon, change: i32) {
        self.words.grow(lexicon.word_count());
        for field in Field::ALL.into_iter().filter(|field| !field.is_folder()) {
            let tokens = content.field(field);
            let is_running = matches!(field, Field::Description | Field::Text | Field::Notes);
            for (at, &token) in tokens.iter().enumerate() {
                let form = lexicon.form(token);
                let word = &mut self.words[form.word as usize];
                let (opens, closes) = edges(tokens, at..at + 1, lexicon);
                let is_within = is_running && token.gap() == Gap::Space;
                let counts = [
                    (&mut word.all, true),
                    (&mut word.in_title, field == Field::Title),
                    (&mut word.in_description, field == Field::Description),
                    (&mut word.in_host, field == Field::Host),
                    (&mut word.in_path, field == Field::Path),
                    (&mut word.mid_sentence, is_within),
                    (&mut word.capitalised, is_within && form.capitals != Capitals::None),
                    (&mut word.opening, opens),
                    (&mut word.closing, closes),
                ];
                for (count, applies) in counts {
                    *count = count.wrapping_add_signed(change * i32::from(applies));
                }
            }
        }
    }

    pub fn of(&self, token: Token, lexicon: &Lexicon) -> WordUse {
        self.words.get(lexicon.form(token).word as usize).copied().unwrap_or_default()
    }

    /// The words whose use passes `keep`, each by some occurrence.
    pub fn words(
        &self,
        lexicon: &Lexicon,
        keep: impl Fn(&WordUse) -> bool,
    ) -> impl Iterator<Item = (Token, WordUse)> {
        let kept = self.words.iter().enumerate().filter(move |(_, usage)| keep(usage));
        kept.map(|(word, &usage)| (lexicon.example(word), usage))
    }
}

/// Whether the words in `span` come after, and before, punctuation or a stop word.
pub(crate) fn edges(
    tokens: &[Token],
    span: std::ops::Range<usize>,
    lexicon: &Lexicon,
) -> (bool, bool) {
    let is_stop_word = |at: usize| lexicon.form(tokens[at]).is_stop_word;
    let is_break = |at: usize| tokens.get(at).is_none_or(|token| token.gap() == Gap::Break);
    (
        span.start == 0 || is_break(span.start) || is_stop_word(span.start - 1),
        is_break(span.end) || is_stop_word(span.end),
    )
}
