//! Finding the words in a text, and folding their spellings together.

use std::borrow::Cow;
use std::sync::LazyLock;

use icu_segmenter::{WordSegmenter, WordSegmenterBorrowed};
use itertools::Itertools;
use smallvec::{SmallVec, smallvec};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Longer runs are cut here, which bounds the work of dictionary and stemmer.
const LONGEST_RUN: usize = 120;

static SEGMENTER: LazyLock<WordSegmenterBorrowed<'static>> =
    LazyLock::new(|| WordSegmenter::new_dictionary(Default::default()));

/// What lies between a word and the one before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gap {
    /// Punctuation or a new line: no phrase goes across it.
    Break,
    /// A space, a hyphen, an underscore, or nothing.
    Space,
    /// A lone full stop, as in `node.js`.
    Dot,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Script {
    /// Any script that puts spaces between words.
    Spaced,
    Hiragana,
    Katakana,
    /// Chinese characters, Thai, Lao, Burmese and Khmer.
    Unspaced,
}

pub(super) fn script(c: char) -> Option<Script> {
    match c {
        '\0'..='\x7f' => c.is_ascii_alphanumeric().then_some(Script::Spaced),
        'ぁ'..='ゟ' => Some(Script::Hiragana),
        'ァ'..='ヺ' | 'ー'..='ヿ' | 'ｦ'..='ﾟ' => Some(Script::Katakana),
        '々' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}' => {
            Some(Script::Unspaced)
        }
        '\u{e01}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17d3}' => {
            Some(Script::Unspaced)
        }
        '\u{fe00}'..='\u{fe0f}' => None,
        _ => (c.is_alphanumeric() || is_combining_mark(c)).then_some(Script::Spaced),
    }
}

/// Whether the letter is of a script that puts no spaces between words.
pub(crate) fn is_unspaced(letter: char) -> bool {
    script(letter).is_some_and(|script| script != Script::Spaced)
}

/// Each run of letters of one script, with what came before it. `C++` and `C#` keep their signs.
pub(super) fn runs(text: &str) -> impl Iterator<Item = (&str, Gap)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let (start, kind) = rest.char_indices().find_map(|(at, c)| Some((at, script(c)?)))?;
        let gap = match &rest.as_bytes()[..start] {
            _ if rest.len() == text.len() => Gap::Break,
            [] | [b' ' | b'-' | b'_'] => Gap::Space,
            [b'.'] => Gap::Dot,
            _ => Gap::Break,
        };
        let run;
        (run, rest) = rest[start..].split_at(run_length(&rest[start..], kind));
        Some((run, gap))
    })
}

fn run_length(text: &str, kind: Script) -> usize {
    let ends = |&(at, c): &(usize, char)| at >= LONGEST_RUN || script(c) != Some(kind);
    let end = text.char_indices().find(ends).map_or(text.len(), |(at, _)| at);
    let signs = match &text.as_bytes()[end..] {
        [b'+', b'+', ..] => 2,
        [b'+' | b'#', after @ ..] if !after.first().is_some_and(u8::is_ascii_alphanumeric) => 1,
        _ => 0,
    };
    if kind == Script::Spaced { end + signs } else { end }
}

/// The words of one run.
pub(super) fn cut(run: &str) -> SmallVec<[&str; 4]> {
    let kind = run.chars().next().and_then(script);
    if kind == Some(Script::Spaced) {
        return smallvec![run];
    }
    let words: SmallVec<[&str; 4]> =
        SEGMENTER.segment_str(run).tuple_windows().map(|(start, end)| &run[start..end]).collect();
    // The dictionary shatters a loan word that it does not know.
    let shattered = words.iter().any(|word| word.chars().count() < 3);
    if kind == Some(Script::Katakana) && shattered { smallvec![run] } else { words }
}

pub(super) fn lower(word: &str) -> String {
    if word.is_ascii() {
        word.to_ascii_lowercase()
    } else {
        word.nfkc().collect::<String>().to_lowercase()
    }
}

/// The word in lower case, and without the accents of Latin, Greek and Cyrillic letters.
pub fn fold(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }
    lower(word).nfd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).nfc().collect()
}

/// A folded word without a plural `s`. It need not be a real word: `movie` and `movies` only have to meet.
pub(super) fn singular(word: &str) -> Cow<'_, str> {
    let keeps_its_s = word.ends_with("ss") || matches!(word, "news" | "https" | "windows");
    if word.len() < 4 || keeps_its_s {
        return word.into();
    }
    if let Some(root) = word.strip_suffix("ies").or(word.strip_suffix("ie")) {
        return format!("{root}y").into();
    }
    let word = word.strip_suffix('s').unwrap_or(word);
    let hisses = ["sse", "xe", "che", "she"].iter().any(|ending| word.ends_with(ending));
    word[..word.len() - usize::from(hisses)].into()
}
