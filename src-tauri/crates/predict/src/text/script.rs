//! Which characters are letters, and how their script marks the end of a word.

use unicode_normalization::char::is_combining_mark;

use super::is_invisible;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Script {
    /// Any script that puts spaces between words.
    Spaced,
    /// Spaced too, but particles are joined to their words.
    Hangul,
    Hiragana,
    Katakana,
    /// Chinese characters.
    Han,
    /// Thai, Lao, Burmese and Khmer.
    SouthEastAsian,
}

/// `None` for whatever is no part of a word.
pub(super) fn script(c: char) -> Option<Script> {
    match c {
        '\0'..='\x7f' => c.is_ascii_alphanumeric().then_some(Script::Spaced),
        'ぁ'..='ゟ' => Some(Script::Hiragana),
        'ァ'..='ヺ' | 'ー'..='ヿ' | 'ｦ'..='ﾟ' => Some(Script::Katakana),
        '々' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}' => {
            Some(Script::Han)
        }
        '\u{e01}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17d3}' => {
            Some(Script::SouthEastAsian)
        }
        '가'..='힣' | '\u{1100}'..='\u{11ff}' => Some(Script::Hangul),
        _ if is_invisible(c) => None,
        _ => (c.is_alphanumeric() || is_combining_mark(c)).then_some(Script::Spaced),
    }
}

/// Whether the letter is of a script that puts no spaces between words.
pub fn is_unspaced(letter: char) -> bool {
    !matches!(script(letter), None | Some(Script::Spaced | Script::Hangul))
}

/// Whether the letter is Korean.
pub fn is_hangul(letter: char) -> bool {
    script(letter) == Some(Script::Hangul)
}
