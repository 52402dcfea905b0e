//! Carries an edit of a file's text back to its bytes, in the file's own encoding.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::FileError;
use crate::patch::Splice;

/// How a file's bytes stand for text.
#[derive(Debug, Clone, Copy)]
pub struct Charset {
    encoding: &'static Encoding,
    /// Set when readers may disagree on the encoding, so that only ASCII is safe to add.
    ascii_only: bool,
}

impl Charset {
    pub const UNICODE: Self = Self::of(UTF_8);

    pub const fn of(encoding: &'static Encoding) -> Self {
        Self { encoding, ascii_only: false }
    }

    pub fn ascii_only(self) -> Self {
        Self { ascii_only: true, ..self }
    }

    pub fn decode(self, bytes: &[u8]) -> String {
        self.encoding.decode_with_bom_removal(bytes).0.into_owned()
    }

    /// Whether `character` can be written as itself, without an escape.
    pub fn holds(self, character: char) -> bool {
        character.is_ascii()
            || !self.ascii_only && self.encode(character.encode_utf8(&mut [0; 4])).is_some()
    }

    /// The smallest change to `bytes`, which decode to `old`, that makes them decode to `new`.
    pub fn splice(self, bytes: &[u8], old: &str, new: &str) -> Result<Splice, FileError> {
        let refusal = || FileError::Encoding(self.encoding.name());
        let start = shared_length(old.chars(), new.chars());
        let tail = shared_length(old[start..].chars().rev(), new[start..].chars().rev());
        // A replacement character may stand for broken bytes, which rewriting would lose.
        if old[start..old.len() - tail].contains(char::REPLACEMENT_CHARACTER)
            && self.encoding.decode_with_bom_removal(bytes).1
        {
            return Err(refusal());
        }
        let (at, end) = (self.offset(bytes, start), self.offset(bytes, old.len() - tail));
        let added = self.encode(&new[start..new.len() - tail]).ok_or_else(refusal)?;
        let splice = Splice { at, old: bytes[at..end].to_vec(), new: added };
        (self.decode(&splice.apply(bytes)?) == new).then_some(splice).ok_or_else(refusal)
    }

    /// The bytes for `text`, if they read back as the same text.
    fn encode(self, text: &str) -> Option<Vec<u8>> {
        // The Encoding Standard, and so `encoding_rs`, has no encoder for UTF-16.
        let bytes: Vec<u8> = if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(text).0.into_owned()
        };
        (self.encoding.decode_without_bom_handling(&bytes).0 == text).then_some(bytes)
    }

    /// How many of `bytes` make the first `length` bytes of the text.
    fn offset(self, bytes: &[u8], length: usize) -> usize {
        let mut read = Encoding::for_bom(bytes).map_or(0, |(_, mark)| mark);
        let mut decoder = self.encoding.new_decoder_without_bom_handling();
        let mut decoded = 0;
        while decoded < length && read < bytes.len() {
            decoded += decoder.decode_to_utf8(&bytes[read..=read], &mut [0; 16], false).2;
            read += 1;
        }
        read
    }
}

fn shared_length(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
}
