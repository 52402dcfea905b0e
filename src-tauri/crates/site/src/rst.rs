//! reStructuredText as Markdown, closely enough to find its headings, prose and links.

use std::sync::LazyLock;

use regex::Regex;

use crate::pattern;

/// Directives whose indented body is prose. That of any other is code or options.
const PROSE: [&str; 12] = [
    "note",
    "warning",
    "tip",
    "important",
    "admonition",
    "seealso",
    "hint",
    "caution",
    "topic",
    "sidebar",
    "only",
    "rubric",
];
static LINK: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?::doc:)?`([^`<]*)<([^`>]+)>`_{0,2}"));
static ROLE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r":[\w:+-]+:`[~!]?([^`<]*)[^`]*`|`([^`]+)`_{1,2}"));
static FIELD: LazyLock<Regex> = LazyLock::new(|| pattern(r"^:[^:`]+:(\s|$)"));

pub fn to_markdown(rst: &str) -> String {
    let (mut markdown, mut has_title) = (String::new(), false);
    // Lines that are indented further than this are left out.
    let mut skip_below: Option<usize> = None;
    let mut lines = rst.lines().peekable();
    while let Some(line) = lines.next() {
        let (text, indent) = (line.trim(), line.len() - line.trim_start().len());
        if text.is_empty() {
            markdown.push('\n');
        } else if skip_below.is_none_or(|margin| indent <= margin) {
            let directive =
                text.strip_prefix(".. ").map(|rest| rest.split("::").next().unwrap_or(rest));
            let is_hidden = directive.map_or(FIELD.is_match(text), |name| !PROSE.contains(&name));
            skip_below =
                (is_hidden || directive.is_none() && text.ends_with("::")).then_some(indent);
            if is_hidden || directive.is_some() || is_adornment(text) {
                continue;
            }
            if lines.peek().is_some_and(|next| is_adornment(next.trim_end())) {
                markdown.push_str(if std::mem::replace(&mut has_title, true) {
                    "## "
                } else {
                    "# "
                });
            }
            markdown.push_str(text);
            markdown.push('\n');
        }
    }
    let linked = LINK.replace_all(&markdown, "[$1]($2)");
    ROLE.replace_all(&linked, "$1$2").into_owned()
}

fn is_adornment(line: &str) -> bool {
    let first = line.chars().next().filter(char::is_ascii_punctuation);
    line.len() >= 3 && line.chars().all(|c| Some(c) == first)
}
