//! The language of a page, which chooses its stop words and its stemmer.

use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};
use foldhash::HashMap;
use frostem::{Algorithm, Stemmer};

use super::script::{Script, script};
use super::{fold, korean};

/// Languages written in Latin letters. The others are told apart by their script, word by word.
const LATIN: [(&str, Algorithm); 13] = [
    ("en", Algorithm::English),
    ("fr", Algorithm::French),
    ("de", Algorithm::German),
    ("es", Algorithm::Spanish),
    ("pt", Algorithm::Portuguese),
    ("it", Algorithm::Italian),
    ("nl", Algorithm::DutchPorter),
    ("sv", Algorithm::Swedish),
    ("da", Algorithm::Danish),
    ("no", Algorithm::Norwegian),
    ("fi", Algorithm::Finnish),
    ("hu", Algorithm::Hungarian),
    ("ro", Algorithm::Romanian),
];
const OTHER_SCRIPTS: [&str; 6] = ["ru", "el", "ar", "he", "ta", "zh"];

/// How many words of a text are read to tell its language.
const SAMPLE: usize = 40;

/// For each stop word, one bit for each language of [`LATIN`] that it belongs to.
static STOP_WORDS: LazyLock<HashMap<&'static str, u16>> = LazyLock::new(|| {
    let latin = LATIN.iter().enumerate().map(|(bit, (code, _))| (*code, 1 << bit));
    let mut table = HashMap::default();
    for (code, bits) in latin.chain(OTHER_SCRIPTS.map(|code| (code, 1))) {
        let list = stop_words::lookup(code).unwrap_or_default();
        for word in list.iter().filter(|word| bits > 1 || code == "en" || !word.is_ascii()) {
            *table.entry(*word).or_default() |= bits;
        }
    }
    table
});

/// How words in Latin letters are to be read. The default is English.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Language(u8);

impl Language {
    pub(crate) const COUNT: usize = LATIN.len();

    /// The language of a code such as `fr` or `pt-BR`, if it has a stemmer of its own.
    pub fn from_code(code: &str) -> Option<Self> {
        let code = code.split(['-', '_']).next()?;
        LATIN
            .iter()
            .position(|(known, _)| known.eq_ignore_ascii_case(code))
            .map(|at| Self(at as u8))
    }

    /// Counts stop words, which unlike letter statistics stay silent on a bare title.
    pub fn detect<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let mut votes = [0; Self::COUNT];
        let sample = texts.into_iter().flat_map(str::split_ascii_whitespace).take(SAMPLE);
        for bits in sample.filter(|word| word.len() > 1).filter_map(|word| STOP_WORDS.get(word)) {
            votes.iter_mut().enumerate().for_each(|(bit, votes)| *votes += bits >> bit & 1);
        }
        let best = (0..Self::COUNT).rev().max_by_key(|&at| votes[at]).unwrap_or(0);
        if votes[best] >= votes[0] + 2 { Self(best as u8) } else { Self::default() }
    }

    /// Whether a word in lower case says nothing of a topic. English ones turn up in every language.
    pub fn is_stop_word(self, word: &str) -> bool {
        let is_grammar = match word.chars().next().and_then(script) {
            Some(Script::Hiragana) => word.len() < 9,
            Some(Script::Hangul) => korean::is_stop_word(word),
            _ => false,
        };
        is_grammar || STOP_WORDS.get(word).is_some_and(|bits| bits & (1 | 1 << self.0) != 0)
    }

    /// The stem of a word in lower case, without accents.
    pub fn stem(self, word: &str) -> String {
        let algorithm = match word.chars().next() {
            _ if word.len() < 4 || word.bytes().any(|byte| byte.is_ascii_digit()) => None,
            Some('a'..='\u{24f}') => Some(LATIN[self.index()].1),
            Some('\u{370}'..='\u{3ff}') => Some(Algorithm::Greek),
            Some('\u{400}'..='\u{4ff}') => Some(Algorithm::Russian),
            Some('\u{600}'..='\u{6ff}') => Some(Algorithm::Arabic),
            Some('\u{b80}'..='\u{bff}') => Some(Algorithm::Tamil),
            _ => None,
        };
        // The Greek stemmer takes some short words for nothing but endings.
        let stem = algorithm.map(|algorithm| Stemmer::new(algorithm).stem(word));
        fold(stem.as_deref().filter(|stem| !stem.is_empty()).unwrap_or(word))
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}
