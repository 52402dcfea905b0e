//! Reads Eleventy's JavaScript front matter into a tree: its literals, which YAML's brackets can hold.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::tree::{Entry, Node, Value};
use super::{fault, yaml};
use crate::style::Quote;
use crate::{FileError, pattern};

/// A value runs to the next line that starts at the margin with a word or a comment.
static DECLARATION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?mR)^(?:const|let|var) +([A-Za-z0-9_]+) *= *(.*(?:\r?\n[ \t\]}].*)*)")
});

pub fn parse(text: &str, body: Range<usize>) -> Result<Node, FileError> {
    let source = &text[body.clone()];
    if source.trim_start().starts_with('{') {
        let has_comment = [" //", "\t//", "\n//", "/*"].iter().any(|it| source.contains(it));
        let root = yaml::parse(text, body.clone()).ok().filter(|_| !has_comment);
        return root.ok_or_else(|| fault(text, body.start, "it holds more than plain values"));
    }
    let entries = DECLARATION.captures_iter(source).filter_map(|found| {
        let (key, value) = (found.get(1)?, found.get(2)?);
        let start = body.start + value.start();
        let span = start..start + value.as_str().trim_end().trim_end_matches(';').len();
        let key_span = body.start + key.start()..body.start + key.end();
        Some(Entry { key: key.as_str().to_owned(), key_span, node: literal(text, span) })
    });
    Ok(Node::new(body.clone(), Value::Map(entries.collect()), false))
}

/// What is computed stands as an empty table: it is there, and holds nothing that can be read.
fn literal(text: &str, span: Range<usize>) -> Node {
    let is_plain = |node: &Node| {
        node.quote() != Some(Quote::None) || matches!(node.text(), Some("true" | "false"))
    };
    let node = yaml::parse(text, span.clone()).ok();
    let node = node.filter(|node| is_plain(node) && node.items().iter().all(is_plain));
    node.unwrap_or(Node::new(span, Value::Map(Vec::new()), true))
}
