//! When two tags are the same.

use unicode_normalization::UnicodeNormalization;

/// A tag of more levels than this is a plain one.
const MAX_DEPTH: usize = 10;

/// The tag as it is stored: trimmed, with each run of white space as one space. An empty tag is no tag.
pub fn tidy(tag: &str) -> Option<String> {
    let words: Vec<&str> = tag.split_whitespace().collect();
    (!words.is_empty()).then(|| words.join(" "))
}

/// Equal for tidy tags that differ only in letter case. A library holds one tag for each key.
pub fn key(tag: &str) -> String {
    if tag.is_ascii() {
        return tag.to_ascii_lowercase();
    }
    caseless::default_case_fold_str(tag).nfc().collect()
}

/// Equal also for tags that differ in hyphens, underscores, spaces or character width.
/// A library may hold several such spellings, but no page is offered two of them.
pub fn spelling_key(tag: &str) -> String {
    let mut spelling = if tag.is_ascii() { key(tag) } else { key(&tag.nfkc().collect::<String>()) };
    spelling.retain(|c| !(c == '-' || c == '_' || c.is_whitespace()));
    spelling
}

/// The tags that this one lies under, nearest first: `craft/weaving` and `craft` for `craft/weaving/looms`.
/// A slash nests only between two names, so `/r/rust`, `w/ friends` and an address lie under nothing.
pub fn ancestors(tag: &str) -> impl Iterator<Item = &str> {
    let is_name =
        |(depth, name): (usize, &str)| depth < MAX_DEPTH && !name.is_empty() && name.trim() == name;
    let nests = tag.split('/').enumerate().all(is_name);
    tag.rmatch_indices('/').filter(move |_| nests).map(|(at, _)| &tag[..at])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tidying_drops_blank_tags_and_spare_space() {
        assert_eq!(tidy(" machine \n learning ").as_deref(), Some("machine learning"));
        assert_eq!(tidy(" \t"), None);
    }

    #[test]
    fn keys_ignore_case_but_not_accents_or_punctuation() {
        assert_eq!(key("STRASSE"), key("Straße"));
        assert_eq!(key("Cafe\u{301}"), key("CAFÉ"));
        assert_ne!(key("café"), key("cafe"));
        assert_ne!(key("c++"), key("c"));
    }

    #[test]
    fn a_slash_nests_only_between_names() {
        assert_eq!(ancestors("a/b c/d").collect::<Vec<_>>(), ["a/b c", "a"]);
        for flat in ["a", "/r/rust", "w/ friends", "https://example.org/a", "a/"] {
            assert_eq!(ancestors(flat).next(), None, "{flat}");
        }
    }

    #[test]
    fn spelling_keys_ignore_separators_and_width() {
        assert_eq!(spelling_key("Machine-Learning"), spelling_key("machine learning"));
        assert_eq!(spelling_key("ＣＳＳ"), spelling_key("css"));
    }
}
