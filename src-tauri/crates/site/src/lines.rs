//! Positions of lines in a text, whichever line ends it uses.

use std::ops::Range;

pub const BREAKS: [char; 2] = ['\r', '\n'];
pub const BLANKS: [char; 2] = [' ', '\t'];

pub fn start(text: &str, at: usize) -> usize {
    text[..at].rfind(BREAKS).map_or(0, |before| before + 1)
}

/// Where the line around `at` ends, before its line break.
pub fn end(text: &str, at: usize) -> usize {
    text[at..].find(BREAKS).map_or(text.len(), |length| at + length)
}

/// Where the line after the one around `at` starts.
pub fn next(text: &str, at: usize) -> usize {
    let end = end(text, at);
    end + break_at(text, end).map_or(0, str::len)
}

/// Where each line starts, from the one at `from` on.
pub fn starts(text: &str, from: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(from), |&at| Some(next(text, at))).take_while(|&at| at < text.len())
}

pub fn number(text: &str, at: usize) -> usize {
    text[..at].matches('\n').count() + 1
}

pub fn indent(text: &str, at: usize) -> &str {
    let line = &text[start(text, at)..];
    &line[..line.len() - line.trim_start_matches(BLANKS).len()]
}

pub fn starts_line(text: &str, at: usize) -> bool {
    text[start(text, at)..at].trim_matches(BLANKS).is_empty()
}

/// The line break in use at `at`, else the text's first.
pub fn line_break(text: &str, at: usize) -> &'static str {
    break_at(text, end(text, at)).or_else(|| break_at(text, end(text, 0))).unwrap_or("\n")
}

fn break_at(text: &str, at: usize) -> Option<&'static str> {
    ["\r\n", "\n", "\r"].into_iter().find(|ending| text[at..].starts_with(ending))
}

pub fn replace(text: &str, range: Range<usize>, with: &str) -> String {
    [&text[..range.start], with, &text[range.end..]].concat()
}

pub fn insert(text: &str, at: usize, new: &str) -> String {
    replace(text, at..at, new)
}

/// Puts `new` lines below the line around `at`, each behind `indent`.
pub fn insert_below(text: &str, at: usize, indent: &str, new: &[String]) -> String {
    let line_break = line_break(text, at);
    let block: String = new.iter().flat_map(|line| [line_break, indent, line]).collect();
    insert(text, end(text, at), &block)
}

/// Puts `new` lines at the end.
pub fn append(text: &str, new: &[&str]) -> String {
    let line_break = line_break(text, 0);
    let lead = if text.is_empty() || text.ends_with(BREAKS) { "" } else { line_break };
    [text, lead, &new.join(line_break), line_break].concat()
}

/// Takes out the whole lines that `range` touches.
pub fn remove(text: &str, range: &Range<usize>) -> String {
    replace(text, start(text, range.start)..next(text, range.end), "")
}
