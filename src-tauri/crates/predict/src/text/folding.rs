//! Making the spellings of one word equal.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Whether it only guides typesetting: a soft hyphen, a zero-width space or joiner, a mark of
/// direction, a variation selector.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        | '\u{e0100}'..='\u{e01ef}')
}

pub(super) fn visible(word: &str) -> Cow<'_, str> {
    if word.is_ascii() || !word.contains(is_invisible) {
        return word.into();
    }
    word.replace(is_invisible, "").into()
}

pub(super) fn lower(word: &str) -> String {
    if word.is_ascii() {
        word.to_ascii_lowercase()
    } else {
        visible(word).nfkc().collect::<String>().to_lowercase()
    }
}

/// The word in lower case and normal width, without accents, vowel points or invisible marks.
pub fn fold(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(word.len());
    for letter in lower(word).nfd() {
        match letter {
            // Accents, and the optional vowel points of Hebrew and Arabic. Other marks change the word.
            '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{65f}' => {}
            // Letters whose stroke or ligature Unicode does not take apart.
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' => folded.push('d'),
            'ı' => folded.push('i'),
            'ς' => folded.push('σ'),
            other => folded.push(other),
        }
    }
    if folded.is_ascii() { folded } else { folded.nfc().collect() }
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
