//! From text to words and stems, in any language.

mod key;
mod language;
mod lexicon;
mod words;

pub(crate) use key::Key;
pub use language::Language;
pub use lexicon::Term;
pub(crate) use lexicon::{Capitals, Lexicon, Phrase, Token};
pub use words::fold;
pub(crate) use words::{Gap, is_unspaced};

/// The words of `text` as written. Chinese, Japanese and Thai are cut by dictionary.
pub fn words(text: &str) -> Vec<&str> {
    words::runs(text).flat_map(|(run, _)| words::cut(run)).collect()
}

/// The stems of `text` in order, without stop words.
pub fn stems(text: &str, language: Language) -> Vec<String> {
    let lower = words(text).into_iter().map(words::lower);
    lower.filter(|word| !language.is_stop_word(word)).map(|word| language.stem(&word)).collect()
}

/// Equal for spellings of one tag: they differ in case, accents, separators or a plural ending.
pub fn family_key(tag: &str) -> u64 {
    let folded: Vec<String> = words(tag).into_iter().map(fold).collect();
    match folded.split_last() {
        Some((last, rest)) => Key::of(&rest.concat()).then(Key::of(&words::singular(last))).value(),
        None => Key::of(tag).value(),
    }
}

/// The words of `text`, folded and run together.
pub(crate) fn letters(text: &str) -> String {
    words(text).into_iter().map(fold).collect()
}
