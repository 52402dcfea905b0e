//! Reads text that has no markup: a text file, or what was taken from a PDF.

use super::keywords::Keywords;
use super::{Content, MAX_TEXT_BYTES, MAX_TITLE_BYTES, clip, first_line, language, one_line};

const MAX_HEADING_CHARS: usize = 120;

/// A text file. Its title is that of its front matter, or its first line if that is like a heading.
pub fn read_text(text: &str) -> Content {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let title = match lines.next() {
        Some("---") => lines
            .take_while(|line| *line != "---")
            .find_map(|line| line.strip_prefix("title:"))
            .map(|title| title.trim().trim_matches(['"', '\''])),
        Some(first) => Some(first.strip_prefix("# ").unwrap_or(first)).filter(|it| is_heading(it)),
        None => None,
    };
    Content::of_document(title.unwrap_or_default(), "", text)
}

/// Not a sentence, a line of code or a row of a table.
fn is_heading(line: &str) -> bool {
    line.chars().count() <= MAX_HEADING_CHARS
        && line.starts_with(char::is_alphanumeric)
        && line.contains(char::is_alphabetic)
        && !line.ends_with(['.', ',', ';', ':', '{'])
        && !line.contains(['\t', '='])
        && !line.contains("   ")
}

impl Content {
    /// A document's title, keywords and text, tidied and cut to size as a page's are.
    pub fn of_document(title: &str, keyword_list: &str, text: &str) -> Self {
        let mut keywords = Keywords::default();
        keywords.add(keyword_list);
        let lines = clip(text, 2 * MAX_TEXT_BYTES).split(['\n', '\r']).map(one_line);
        let text = lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
        let text = clip(&text, MAX_TEXT_BYTES).to_owned();
        Self {
            title: first_line(&[title], MAX_TITLE_BYTES),
            language: language::of(&text, ""),
            keywords: keywords.finish(&[]),
            text,
            ..Self::default()
        }
    }
}
