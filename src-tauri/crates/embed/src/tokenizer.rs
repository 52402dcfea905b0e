//! From text to the word pieces that the model reads, by BERT's rules.
//!
//! `rten_text::Tokenizer` is not used whole: it panics on a text that ends in a word of several
//! pieces, leaves Chinese characters joined, and cannot be shared between threads.

use std::collections::HashMap;

use rten_text::models::{Model, WordPiece};
use rten_text::normalizers::{Bert, BertOptions, Normalizer};
use serde::Deserialize;

use crate::Failure;

/// A text is read up to this many word pieces. Time grows with the count, and later words add little.
const PIECES_READ: usize = 96;

#[derive(Deserialize)]
struct File {
    model: Pieces,
}

#[derive(Deserialize)]
struct Pieces {
    vocab: HashMap<String, u32>,
}

pub(crate) struct Tokenizer {
    pieces: WordPiece,
    start: u32,
    end: u32,
}

impl Tokenizer {
    /// Reads the vocabulary of a `tokenizer.json`.
    pub fn from_json(json: &[u8]) -> Result<Self, Failure> {
        let vocabulary = serde_json::from_slice::<File>(json)?.model.vocab;
        let mark = |name| vocabulary.get(name).copied().ok_or_else(|| format!("{name} is missing"));
        let (start, end) = (mark("[CLS]")?, mark("[SEP]")?);
        Ok(Self { pieces: WordPiece::from_vocab(vocabulary, Default::default()), start, end })
    }

    pub fn encode(&self, text: &str) -> Result<Vec<i32>, Failure> {
        let normalizer = Bert::new(BertOptions { lowercase: true, strip_accents: true });
        let (text, _) = normalizer.normalize(text)?;
        let mut ids = vec![self.start];
        for word in words(&text) {
            self.pieces.encode_with_offsets(word, &mut |_, id| ids.push(id))?;
        }
        ids.truncate(PIECES_READ - 1);
        ids.push(self.end);
        Ok(ids.into_iter().map(u32::cast_signed).collect())
    }
}

/// Each punctuation mark and each Chinese character is a word of its own.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let stands_alone = |c: char| !c.is_alphanumeric() || ('\u{3400}'..='\u{9fff}').contains(&c);
    text.split_whitespace()
        .flat_map(move |chunk| chunk.split_inclusive(stands_alone))
        .flat_map(move |part| {
            let word = part.strip_suffix(stands_alone).unwrap_or(part);
            [word, &part[word.len()..]]
        })
        .filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tokenizer() -> Tokenizer {
        let json = r###"{"model": {"vocab":
            {"[CLS]": 0, "[SEP]": 1, "[UNK]": 2, "cafe": 3, "##s": 4, ",": 5, "日": 6, "本": 7}}}"###;
        Tokenizer::from_json(json.as_bytes()).unwrap()
    }

    #[test]
    fn words_are_folded_and_cut_into_pieces() {
        assert_eq!(tokenizer().encode("日本, 🐕 Cafésss").unwrap(), [0, 6, 7, 5, 2, 3, 4, 4, 4, 1]);
    }

    #[test]
    fn a_long_text_is_cut_short_and_still_closed() {
        let ids = tokenizer().encode(&"cafe ".repeat(500)).unwrap();
        assert_eq!((ids.len(), ids.last()), (PIECES_READ, Some(&1)));
    }
}
