//! Splits text into the words that the index holds, alike for pages, queries and highlights.
//!
//! Case and accents are folded away. In scripts written without spaces each character is a word of its
//! own, and a query for several is a phrase, so words of any length are found without a dictionary.

use std::borrow::Cow;
use std::ops::Range;

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

/// Calls `visit` with each word's place in `text`, and its folded form.
pub(super) fn for_each(text: &str, mut visit: impl FnMut(Range<usize>, &str)) {
    let mut word = String::new();
    let mut place = 0..0;
    let mut stands_alone = false;
    for (at, original) in text.char_indices() {
        let mut take = |c: char| {
            let is_mark = !c.is_ascii() && is_combining_mark(c) && !word.is_empty();
            let alone = is_unspaced(c);
            let is_letter = alone || c.is_alphanumeric();
            if !is_mark && !word.is_empty() && (!is_letter || alone || stands_alone) {
                visit(place.clone(), &word);
                word.clear();
            }
            if is_mark || is_letter {
                if word.is_empty() {
                    (place.start, stands_alone) = (at, alone);
                }
                place.end = at + original.len_utf8();
                push_folded(&mut word, c);
            }
        };
        match original {
            // Ideographs do not decompose, and Hangul syllables should not.
            '\0'..='\x7f' | '\u{4e00}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' => take(original),
            _ if is_invisible(original) => {}
            '™' => take(' '),
            _ => decompose_compatible(original, take),
        }
    }
    if !word.is_empty() {
        visit(place, &word);
    }
}

pub(super) fn list(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for_each(text, |_, word| words.push(word.to_owned()));
    words
}

/// The text in a form from which FTS5's `ascii` tokenizer gets the same words as [`for_each`].
pub(super) fn indexable(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut spaced = String::with_capacity(text.len() + text.len() / 2);
    for piece in text.split(' ') {
        if piece.is_ascii() {
            spaced.extend([piece, " "]);
        } else {
            for_each(piece, |_, word| spaced.extend([word, " "]));
        }
    }
    spaced.into()
}

/// Soft hyphens, joiners and marks of direction, which may stand inside a word.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{feff}')
}

/// Kana, Han, Hangul and the scripts of South-East Asia.
pub(crate) fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{0e01}'..='\u{0eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{3005}'
        | '\u{3041}'..='\u{30fa}' | '\u{30fc}' | '\u{3400}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}'
        | '\u{20000}'..='\u{3ffff}')
}

fn push_folded(word: &mut String, c: char) {
    if c.is_ascii() || is_unspaced(c) {
        return word.push(c.to_ascii_lowercase());
    }
    for lower in c.to_lowercase() {
        match lower {
            // Accents, and the optional vowel points of Hebrew and Arabic. Other marks change the word.
            '\u{300}'..='\u{36f}'
            | '\u{591}'..='\u{5c7}'
            | '\u{64b}'..='\u{65f}'
            | '\u{fe00}'..='\u{fe0f}' => {}
            // Letters whose stroke or ligature Unicode does not take apart.
            'ß' => word.push_str("ss"),
            'æ' => word.push_str("ae"),
            'œ' => word.push_str("oe"),
            'ø' => word.push('o'),
            'ł' => word.push('l'),
            'đ' => word.push('d'),
            'ı' => word.push('i'),
            'ς' => word.push('σ'),
            other => word.push(other),
        }
    }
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
        assert_eq!(list("Rustで開発。"), ["rust", "て\u{3099}", "開", "発"]);
        assert_eq!(list("हिंदी भाषा").len(), 2);
    }
}
