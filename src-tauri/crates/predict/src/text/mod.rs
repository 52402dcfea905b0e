//! What a word is, in any language: the one rule for suggestions, search and site keywords.
//!
//! A text is a sequence of [`runs`] of letters. Most runs are one word; [`words`] cuts the others by
//! dictionary or takes their particles off. [`fold`] makes the spellings of a word equal.

mod folding;
mod form;
mod key;
mod korean;
mod language;
mod lexicon;
mod script;
mod words;

use std::ops::Range;

pub use folding::{fold, is_invisible};
pub use form::Term;
pub(crate) use form::{Capitals, Phrase, Token};
pub(crate) use key::Key;
pub use language::Language;
pub(crate) use lexicon::Lexicon;
pub use script::{is_hangul, is_unspaced};
pub(crate) use words::Gap;

/// Where each run of letters and digits of one script stands in `text`. `C++`, `C#` and `.NET` keep
/// their signs, and a soft hyphen or zero-width mark ends no run.
pub fn runs(text: &str) -> impl Iterator<Item = Range<usize>> {
    words::runs(text).map(|(place, _)| place)
}

/// The words of `text` as written. Chinese, Japanese and Thai are cut by dictionary, and a Korean
/// particle is a word of its own.
pub fn words(text: &str) -> Vec<&str> {
    runs(text).flat_map(|place| words::cut(&text[place])).collect()
}

/// The stems of `text` in order, without stop words.
pub fn stems(text: &str, language: Language) -> Vec<String> {
    let lower = words(text).into_iter().map(folding::lower);
    lower.filter(|word| !language.is_stop_word(word)).map(|word| language.stem(&word)).collect()
}

/// Equal for spellings of one tag: they differ in case, accents, separators or a plural ending.
pub fn family_key(tag: &str) -> u64 {
    let folded: Vec<String> = words(tag).into_iter().map(fold).collect();
    match folded.split_last() {
        Some((last, rest)) => {
            Key::of(&rest.concat()).then(Key::of(&folding::singular(last))).value()
        }
        None => Key::of(tag).value(),
    }
}

/// The words of `text`, folded and run together.
pub(crate) fn letters(text: &str) -> String {
    words(text).into_iter().map(fold).collect()
}
