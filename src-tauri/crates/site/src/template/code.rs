//! What can be told of a template from its text: its tags, its conditions and what it includes.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::pattern;

static COMMENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?s)<!--.*?-->|\{#.*?#\}|\{\{-?\s*/\*.*?\*/\s*-?\}\}|<%#.*?%>|\{%-?\s*comment\s*-?%\}.*?\{%-?\s*endcomment\s*-?%\}",
    )
});
/// In HTML, with template code inside it, or in Pug.
static KEYWORD_TAG: LazyLock<Regex> = LazyLock::new(|| {
    let inside = r"(?:\{\{.*?\}\}|\{%.*?%\}|<%.*?%>|\{[^{}]*\}|[^<>])";
    let name = r#"name\s*=\s*["']?keywords\b"#;
    pattern(&format!(
        r"(?is)<meta\s[^<>]*?{name}{inside}*>|<meta\s{inside}*?{name}[^<>]*>|\bmeta\([^\n]*{name}[^\n]*"
    ))
});
static STATEMENT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?s)\{\{-?\s*(\w*).*?\}\}|\{%-?\s*(\w*).*?%\}"));
static REFERENCE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"\b(partial|partialCached|partials\.Include\w*|template)\s+"([^"]+)"\s*([^\s)}]*)|\{%-?\s*(include|include_cached|render|extends)\s+["']?([\w./-]+)()|(?m)^(layout):\s*["']?([\w./-]+)()"#,
    )
});
static HEAD: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?is)</head>|<!doctype html.*?</title>"));

/// Another template that this one brings in, or is brought into.
pub struct Reference<'a> {
    pub name: &'a str,
    pub is_layout: bool,
    /// It is run for every page, with that page's variables.
    pub sees_page: bool,
    pub at: usize,
}

/// A template's text with its comments blanked, so that positions stay.
pub struct Code(String);

impl Code {
    pub fn of(text: &str) -> Self {
        Self(COMMENT.replace_all(text, |found: &regex::Captures| " ".repeat(found[0].len())).into())
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn keyword_tag(&self) -> Option<Range<usize>> {
        KEYWORD_TAG.find(&self.0).map(|found| found.range())
    }

    /// Whether the tag's content is spelled out.
    pub fn is_fixed(&self, tag: &Range<usize>) -> bool {
        let tag = &self.0[tag.clone()];
        tag.starts_with('<') && !tag.contains('{') && !tag.contains("<%")
    }

    /// Where a page's head ends: at its closing tag or, as that is optional, after its title.
    pub fn head_end(&self) -> Option<usize> {
        let closer = self.0.to_ascii_lowercase().find("</head>");
        closer.or_else(|| Some(HEAD.find(&self.0)?.end()).filter(|_| !self.0.contains("<head>")))
    }

    pub fn references(&self) -> impl Iterator<Item = Reference<'_>> {
        REFERENCE.captures_iter(&self.0).map(|found| {
            let (at, [verb, name, context]) = (found.get_match().start(), found.extract().1);
            let is_alone = verb.to_lowercase().contains("cached") || verb == "render";
            let is_go = !matches!(verb, "include" | "extends" | "layout");
            let sees_page = !is_alone && (!is_go || matches!(context, "." | "$"));
            Reference { name, is_layout: matches!(verb, "layout" | "extends"), sees_page, at }
        })
    }

    /// The outermost condition, loop or macro around `at`, from its opening to its end.
    pub fn condition_around(&self, at: usize) -> Option<Range<usize>> {
        // The start of each open statement, if it is a condition.
        let mut open: Vec<Option<usize>> = Vec::new();
        for found in STATEMENT.captures_iter(&self.0) {
            let (span, is_go) = (found.get_match().range(), found.get(1).is_some());
            let word = found.extract::<1>().1[0];
            let is_condition = |word: &str| {
                matches!(word, "if" | "with" | "range")
                    || !is_go && matches!(word, "for" | "unless" | "case" | "capture" | "macro")
            };
            if is_condition(word) {
                open.push(Some(span.start));
            } else if is_go && matches!(word, "define" | "block") {
                open.push(None);
            } else if word
                .strip_prefix("end")
                .is_some_and(|it| if is_go { it.is_empty() } else { is_condition(it) })
                && let Some(start) = open.pop().flatten()
                && open.iter().all(Option::is_none)
                && (start..span.end).contains(&at)
            {
                return Some(start..span.end);
            }
        }
        None
    }

    /// The keyword tag with the conditions around it, if those print nothing else.
    pub fn keyword_statement(&self) -> Option<Range<usize>> {
        let tag = self.keyword_tag()?;
        let Some(condition) = self.condition_around(tag.start) else { return Some(tag) };
        let rest = KEYWORD_TAG.replace_all(&self.0[condition.clone()], "");
        let is_alone = STATEMENT.replace_all(&rest, "").trim().is_empty()
            && self.references().all(|it| !condition.contains(&it.at));
        is_alone.then_some(condition)
    }
}
