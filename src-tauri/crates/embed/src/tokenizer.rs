//! From text to the word pieces that the models read, by BERT's rules.
//!
//! The `tokenizers` crate gives the same pieces, but has to build its vocabulary at every start.
//! This one reads a finite-state transducer in place.

use std::collections::BTreeMap;

use fst::raw::{Fst, Node, Output};
use serde::Deserialize;
use unicode_categories::UnicodeCategories;
use unicode_normalization::UnicodeNormalization;

use crate::Failure;

/// A text is read up to this many word pieces. Time grows with the count, and later words add little.
const PIECES_READ: usize = 96;

/// A word with more letters is unknown.
const LONGEST_WORD: usize = 100;

/// Begins every piece that does not begin a word.
const CONTINUATION: &str = "##";

#[derive(Deserialize)]
struct File {
    model: Pieces,
}

#[derive(Deserialize)]
struct Pieces {
    vocab: BTreeMap<String, u64>,
}

/// A WordPiece tokenizer over a vocabulary that is kept in `Bytes`.
pub struct Tokenizer<Bytes = Vec<u8>> {
    vocabulary: Fst<Bytes>,
    start: u32,
    end: u32,
    unknown: u32,
}

impl Tokenizer {
    /// Reads the vocabulary of a `tokenizer.json`.
    pub(crate) fn from_json(json: &[u8]) -> Result<Self, Failure> {
        let pieces = serde_json::from_slice::<File>(json)?.model.vocab;
        Self::new(Fst::from_iter_map(pieces)?)
    }
}

impl<Bytes: AsRef<[u8]>> Tokenizer<Bytes> {
    pub(crate) fn new(vocabulary: Fst<Bytes>) -> Result<Self, Failure> {
        let mark = |name: &str| {
            let id = vocabulary.get(name).ok_or_else(|| format!("{name} is missing"));
            id.map(|id| id.value() as u32)
        };
        Ok(Self { start: mark("[CLS]")?, end: mark("[SEP]")?, unknown: mark("[UNK]")?, vocabulary })
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        self.vocabulary.as_bytes()
    }

    /// The letters of every piece, in the order of their numbers.
    pub fn pieces(&self) -> Vec<String> {
        let mut pieces = self.vocabulary.stream().into_byte_vec();
        pieces.sort_by_key(|&(_, id)| id);
        let letters = |piece: &[u8]| String::from_utf8_lossy(piece).replace(CONTINUATION, "");
        pieces.iter().map(|(piece, _)| letters(piece)).collect()
    }

    /// The numbers of the text's pieces, between the marks of its start and its end.
    pub fn encode(&self, text: &str) -> Vec<u32> {
        let mut ids = vec![self.start];
        for word in normalized(text).split_whitespace() {
            if ids.len() >= PIECES_READ {
                break;
            }
            let before = ids.len();
            if self.cut(word, &mut ids).is_none() {
                ids.truncate(before);
                ids.push(self.unknown);
            }
        }
        ids.truncate(PIECES_READ - 1);
        ids.push(self.end);
        ids
    }

    /// Takes the longest piece that fits, again and again; `None` if at some point none does.
    fn cut(&self, word: &str, ids: &mut Vec<u32>) -> Option<()> {
        if word.chars().nth(LONGEST_WORD).is_some() {
            return None;
        }
        let (mut rest, mut prefix) = (word.as_bytes(), "");
        while !rest.is_empty() {
            let root = (self.vocabulary.root(), Output::zero());
            let mut state = prefix.bytes().try_fold(root, |state, byte| self.step(state, byte))?;
            let mut longest = None;
            for (length, &byte) in (1..).zip(rest) {
                let Some(next @ (node, output)) = self.step(state, byte) else { break };
                if node.is_final() {
                    longest = Some((length, output.cat(node.final_output())));
                }
                state = next;
            }
            let (length, id) = longest?;
            ids.push(id.value() as u32);
            (rest, prefix) = (&rest[length..], CONTINUATION);
        }
        Some(())
    }

    fn step(&self, (node, output): (Node, Output), byte: u8) -> Option<(Node<'_>, Output)> {
        let transition = node.transition(node.find_input(byte)?);
        Some((self.vocabulary.node(transition.addr), output.cat(transition.out)))
    }
}

/// In lower case, without accents or invisible marks, and with spaces around each punctuation mark
/// and each Chinese character.
fn normalized(text: &str) -> String {
    let mut normal = String::with_capacity(2 * text.len());
    let mut push = |letter: char, stands_alone: bool| {
        if stands_alone { normal.extend([' ', letter, ' ']) } else { normal.push(letter) }
    };
    for letter in text.chars() {
        match letter {
            '\t' | '\n' | '\r' => push(' ', false),
            ' '..='~' => push(letter.to_ascii_lowercase(), letter.is_ascii_punctuation()),
            _ if is_chinese(letter) => letter.nfd().for_each(|letter| push(letter, true)),
            _ if letter == char::REPLACEMENT_CHARACTER || letter.is_other() => {}
            _ => {
                let plain = letter.nfd().filter(|it| !it.is_mark_nonspacing());
                for letter in plain.flat_map(char::to_lowercase) {
                    push(letter, letter.is_ascii_punctuation() || letter.is_punctuation());
                }
            }
        }
    }
    normal
}

fn is_chinese(letter: char) -> bool {
    matches!(letter,
        '\u{3400}'..='\u{4dbf}' | '\u{4e00}'..='\u{9fff}' | '\u{f900}'..='\u{faff}'
        | '\u{20000}'..='\u{2a6df}' | '\u{2a700}'..='\u{2ceaf}' | '\u{2f800}'..='\u{2fa1f}')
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
        assert_eq!(tokenizer().encode("日本, 🐕 Cafésss cafex"), [0, 6, 7, 5, 2, 3, 4, 4, 4, 2, 1]);
    }

    #[test]
    fn invisible_marks_break_no_word() {
        for mark in ['\u{ad}', '\u{200b}', '\u{200d}', '\u{feff}', '\u{fffd}', '\0', '\u{9b}'] {
            assert_eq!(tokenizer().encode(&format!("ca{mark}fe\u{a0}cafe\t")), [0, 3, 3, 1]);
        }
    }

    #[test]
    fn a_long_text_is_cut_short_and_still_closed() {
        let ids = tokenizer().encode(&"cafe ".repeat(500));
        assert_eq!((ids.len(), ids.last()), (PIECES_READ, Some(&1)));
    }
}
