//! Words to search for, and which words of a page they stand for.

use tagloom_predict::text::Language;

use super::words;

/// Endings that make another form of an English word. Stems alone would join `universe` and `university`.
const ENDINGS: [&str; 11] = ["", "e", "s", "es", "y", "ies", "ied", "d", "ed", "ing", "ying"];

/// Words that stand in a row. Only the last may differ from what was typed.
#[derive(Debug, PartialEq)]
pub(super) struct Phrase {
    pub leading: Vec<String>,
    pub last: String,
    /// The last word may also be another form of itself, or a part of a longer one.
    pub is_loose: bool,
    /// The length of the start that the last word shares with all its forms.
    root: usize,
    stem: String,
}

/// How a word of a page answers a typed one, the loosest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Closeness {
    Inside,
    Start,
    Form,
    Same,
}

impl Phrase {
    /// `None` if there are no words.
    pub fn new(mut leading: Vec<String>, is_exact: bool) -> Option<Self> {
        let last = leading.pop()?;
        // One letter starts too many words to mean anything.
        let is_loose =
            !is_exact && last.chars().nth(1).is_some() && !last.starts_with(words::stands_alone);
        let stem = Language::default().stem(&last);
        // A stem's last letter may be made up, as in `librari`.
        let root = last.floor_char_boundary(shared_start(&last, &stem).max(4) - 1);
        Some(Self { leading, last, is_loose, root, stem })
    }

    /// What every word that answers the last one contains.
    pub fn root(&self) -> &str {
        &self.last[..self.root]
    }

    pub fn closeness(&self, word: &str) -> Option<Closeness> {
        match word {
            _ if word == self.last => Some(Closeness::Same),
            _ if !self.is_loose => None,
            _ if self.has_form(word) => Some(Closeness::Form),
            _ if word.starts_with(&self.last) => Some(Closeness::Start),
            _ => (self.leading.is_empty() && self.is_inside(word)).then_some(Closeness::Inside),
        }
    }

    fn has_form(&self, word: &str) -> bool {
        let shared = shared_start(word, &self.last);
        let is_ending = |word: &str| {
            let (start, ending) = word.split_at(shared);
            // As in `running`.
            let undoubled = start.chars().next_back().and_then(|last| ending.strip_prefix(last));
            ENDINGS.contains(&ending) || matches!(undoubled, Some("ing" | "ed"))
        };
        shared >= self.root.max(3)
            && (!word.is_ascii() || is_ending(word) && is_ending(&self.last))
            && Language::default().stem(word) == self.stem
    }

    /// The shorter a part, the likelier it is there by chance: `rust` is in `trust`, `art` in `start`.
    fn is_inside(&self, word: &str) -> bool {
        let length = self.last.chars().count();
        let Some(at) = (length >= 3).then(|| word.rfind(&self.last)).flatten() else {
            return false;
        };
        let before = &word[..at];
        let is_vowel = |c: char| "aeiouy".contains(c) || !c.is_ascii();
        let follows_syllable =
            before.chars().nth(1).is_some() && before.contains(is_vowel) || before == ".";
        match length {
            3 => follows_syllable && word.ends_with(&self.last),
            4 => follows_syllable,
            _ => true,
        }
    }
}

/// In bytes.
fn shared_start(one: &str, other: &str) -> usize {
    one.chars().zip(other.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
}
