//! Finding the words in a text.

use std::ops::Range;
use std::sync::LazyLock;

use icu_segmenter::{WordSegmenter, WordSegmenterBorrowed};
use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

use super::folding::{is_invisible, visible};
use super::korean;
use super::script::{Script, is_hangul, script};

/// Runs are cut after this many bytes, which bounds the work of dictionary and stemmer.
const LONGEST_RUN: usize = 120;

/// Chinese words of one character, which are no part of an unknown word beside them.
const HAN_FUNCTION_WORDS: &str = "的了着著过過是在有和与與及或也都就还還又再才很更最不没沒别別会會能要可\
    把被给給让讓从從向对對为為以于於而但之其这這那哪我你他她它们們个個些种種上下中里裡内外前后後时時\
    吗嗎呢吧啊得地等来來去到用作做说說一每各将將已";

static SEGMENTER: LazyLock<WordSegmenterBorrowed<'static>> =
    LazyLock::new(|| WordSegmenter::new_dictionary(Default::default()));

/// Where each word of a run ends.
type Ends = SmallVec<[usize; 8]>;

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

impl Gap {
    fn of(between: &str) -> Self {
        match visible(between).as_bytes() {
            [] | [b' ' | b'-' | b'_'] => Self::Space,
            [b'.'] => Self::Dot,
            _ => Self::Break,
        }
    }
}

/// Each run of letters of one script, with what came before it.
pub(super) fn runs(text: &str) -> impl Iterator<Item = (Range<usize>, Gap)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let before = end;
        let (skipped, kind) =
            text[end..].char_indices().find_map(|(at, c)| Some((at, script(c)?)))?;
        let mut start = before + skipped;
        end = start + run_length(&text[start..], kind);
        if is_dot_net(text, before, start..end) {
            start -= 1;
        }
        Some((start..end, if before == 0 { Gap::Break } else { Gap::of(&text[before..start]) }))
    })
}

fn run_length(text: &str, kind: Script) -> usize {
    let (mut end, mut length) = (0, 0);
    for (at, c) in text.char_indices() {
        if length < LONGEST_RUN && script(c) == Some(kind) {
            (end, length) = (at + c.len_utf8(), length + c.len_utf8());
        } else if !is_invisible(c) {
            break;
        }
    }
    let signs = match &text.as_bytes()[end..] {
        [b'+', b'+', ..] => 2,
        [b'+' | b'#', after @ ..] if !after.first().is_some_and(u8::is_ascii_alphanumeric) => 1,
        _ => 0,
    };
    if kind == Script::Spaced { end + signs } else { end }
}

/// Whether the run is the `NET` of `.NET`, and not of `ASP.NET`, `php.net` or `wait...net`.
fn is_dot_net(text: &str, last_end: usize, run: Range<usize>) -> bool {
    let is_joined = |c: char| c == '.' || script(c) == Some(Script::Spaced);
    text[last_end..run.start].ends_with('.')
        && text[run.clone()].eq_ignore_ascii_case("net")
        && !text[..run.start - 1].ends_with(is_joined)
}

/// The words of one run.
pub(super) fn cut(run: &str) -> SmallVec<[&str; 4]> {
    let kind = run.chars().next().and_then(script);
    if matches!(kind, None | Some(Script::Spaced)) {
        return smallvec![run];
    }
    let letters = visible(run);
    let ends = match kind {
        Some(Script::Hangul) => {
            korean::particle_start(&letters).into_iter().chain([letters.len()]).collect()
        }
        Some(Script::Han) => han_ends(&letters),
        Some(Script::Katakana) => katakana_ends(&letters),
        _ => SEGMENTER.segment_str(&letters).skip(1).collect(),
    };
    // The ends count only what is visible.
    let mut rest = run;
    let words = [0].into_iter().chain(ends).tuple_windows().map(|(start, end)| {
        let count = letters[start..end].chars().count();
        let next = rest.char_indices().filter(|&(_, c)| !is_invisible(c)).nth(count);
        let word;
        (word, rest) = rest.split_at(next.map_or(rest.len(), |(at, _)| at));
        word
    });
    words.collect()
}

/// What lies between the words of one run. No phrase goes across a Korean particle.
pub(super) fn gap_within(run: &str) -> Gap {
    if run.starts_with(is_hangul) { Gap::Break } else { Gap::Space }
}

/// The dictionary shatters a loan word that it does not know.
fn katakana_ends(run: &str) -> Ends {
    let bounds: Ends = SEGMENTER.segment_str(run).collect();
    let is_shattered = bounds.windows(2).any(|word| run[word[0]..word[1]].chars().count() < 3);
    if is_shattered { smallvec![run.len()] } else { bounds[1..].into() }
}

/// The dictionary leaves a word that it does not know as single characters. Most words have two, so
/// such characters are joined in pairs, and an odd one goes with the last pair.
fn han_ends(run: &str) -> Ends {
    let is_loose = |&(start, end): &(usize, usize)| {
        run[start..end].chars().exactly_one().is_ok_and(|c| !HAN_FUNCTION_WORDS.contains(c))
    };
    let pieces: SmallVec<[_; 8]> = SEGMENTER.segment_str(run).tuple_windows().collect();
    let mut ends = Ends::new();
    for group in pieces.chunk_by(|a, b| is_loose(a) && is_loose(b)) {
        let pairs = group.chunks_exact(2).take((group.len() / 2).saturating_sub(1));
        ends.extend(pairs.map(|pair| pair[1].1).chain(group.last().map(|last| last.1)));
    }
    ends
}
