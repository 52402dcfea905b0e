//! The words that the index holds, alike for pages, queries and highlights.
//!
//! They are the runs of [`tagloom_predict::text`], except that in Chinese, Japanese, Korean and Thai each
//! character stands alone. A query for several is a phrase, so any part of such a run can be found.

use std::ops::Range;

use tagloom_predict::text::{self, is_hangul, is_invisible, is_unspaced};
use unicode_normalization::char::is_combining_mark;

/// Calls `visit` with the place of each word in `text`.
pub(super) fn for_each_place(text: &str, mut visit: impl FnMut(Range<usize>)) {
    for run in text::runs(text) {
        let mut start = run.start;
        if text[start..].starts_with(stands_alone) {
            for (at, c) in text[run.clone()].char_indices().skip(1) {
                if !extends(c) {
                    visit(start..run.start + at);
                    start = run.start + at;
                }
            }
        }
        visit(start..run.end);
    }
}

/// Calls `visit` with each word's place in `text`, and its folded form.
pub(super) fn for_each(text: &str, mut visit: impl FnMut(Range<usize>, String)) {
    for_each_place(text, |place| {
        let word = text::fold(&text[place.clone()]);
        if !word.is_empty() {
            visit(place, word);
        }
    });
}

pub(super) fn list(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for_each(text, |_, word| words.push(word));
    words
}

/// Whether each letter of its script is searched for as a word of its own.
pub(crate) fn stands_alone(c: char) -> bool {
    !c.is_ascii() && (is_unspaced(c) || is_hangul(c))
}

/// Whether it belongs to the character before it, as do narrow voicing marks and the later parts of a
/// decomposed Korean syllable.
fn extends(c: char) -> bool {
    matches!(c, 'ﾞ' | 'ﾟ' | '\u{1160}'..='\u{11ff}') || is_combining_mark(c) || is_invisible(c)
}

#[cfg(test)]
mod tests {
    use super::list;

    #[test]
    fn case_accents_and_width_fold_away() {
        assert_eq!(
            list("Crème BRU\u{302}LÉE, Straße—Łódź ＣＳＳ3"),
            ["creme", "brulee", "strasse", "lodz", "css3"]
        );
    }

    #[test]
    fn unspaced_scripts_split_into_characters_and_keep_their_marks() {
        assert_eq!(list("Rustで開発。"), ["rust", "で", "開", "発"]);
        assert_eq!(list("ﾃﾞｰﾀ \u{1112}\u{1161}\u{11ab}글"), list("データ 한글"));
        assert_eq!(list("हिंदी भाषा").len(), 2);
    }
}
