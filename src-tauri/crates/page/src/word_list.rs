//! Fixed lists of words, and the spelling in which text is compared with them.

use std::sync::OnceLock;

/// Words written with spaces between them, and sorted on first use.
pub struct WordList {
    text: &'static str,
    sorted: OnceLock<Vec<&'static str>>,
}

impl WordList {
    pub const fn new(text: &'static str) -> Self {
        Self { text, sorted: OnceLock::new() }
    }

    pub fn has(&self, word: &str) -> bool {
        self.words().binary_search(&word).is_ok()
    }

    pub fn any(&self, test: impl FnMut(&'static str) -> bool) -> bool {
        self.words().iter().copied().any(test)
    }

    fn words(&self) -> &[&'static str] {
        self.sorted.get_or_init(|| {
            let mut words: Vec<_> = self.text.split_whitespace().collect();
            words.sort_unstable();
            words
        })
    }
}

/// The text in lower case without separators, so that `Log_Out` is `logout`.
pub fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
