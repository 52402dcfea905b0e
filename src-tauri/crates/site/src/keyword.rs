//! Keywords as pages hold them: several in one string, or one to an item.

use tagloom_html::{KEYWORD_SEPARATORS as MARKS, split_keywords};
use tagloom_page::tag;

/// How the marks between the keywords of one string are spaced.
const SEPARATORS: [&str; 12] =
    [", ", ",", "，", "、", "; ", ";", "；", "، ", "،", " | ", "| ", "|"];

/// The keyword on one line, without characters that no format can carry.
pub fn clean(keyword: &str) -> Option<String> {
    let unwritable = |c: char| c.is_control() || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}');
    tag::tidy(&keyword.replace(unwritable, " "))
}

/// The keyword as it can stand in a string of several, where a comma would cut it in two.
pub fn without_separators(keyword: &str) -> Option<String> {
    clean(&keyword.replace(MARKS, " "))
}

pub fn split(list: &str) -> Vec<String> {
    split_keywords(list).filter_map(clean).collect()
}

pub fn has_separator(text: &str) -> bool {
    text.contains(MARKS)
}

/// The first separator in `list`.
pub fn separator_of(list: &str) -> Option<&'static str> {
    let at = list.find(MARKS)?;
    let is_there = |it: &&str| {
        list[at..].starts_with(it.trim_start())
            && list[..at].ends_with(&it[..it.len() - it.trim_start().len()])
    };
    SEPARATORS.into_iter().find(is_there)
}

/// What to put at the end of `list` to add `keywords` to it.
pub fn continuation(list: &str, keywords: &[String], usual: &str) -> String {
    let list = list.trim_end();
    let separator = separator_of(list.trim_end_matches(MARKS)).unwrap_or(usual);
    let lead = match list.chars().next_back() {
        None => "",
        Some(last) if MARKS.contains(&last) => separator.trim_start().trim_start_matches(MARKS),
        Some(_) => separator,
    };
    lead.to_owned() + &keywords.join(separator)
}

/// `list` without `keyword`.
pub fn without(list: &str, keyword: &str) -> String {
    let mut kept = split(list);
    kept.retain(|other| other != keyword);
    kept.join(separator_of(list).unwrap_or(", "))
}
