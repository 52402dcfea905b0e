//! YAML, TOML, JSON and JavaScript front matter: finding it, reading it, and editing its keywords in place.
//!
//! The parsers give positions, and an edit is a splice of the text at those positions. Nothing is
//! printed anew from a parsed value, which is why comments, quoting and order survive.

mod create;
mod edit;
mod field;
mod formatter;
mod json;
mod script;
mod toml;
mod tree;
mod yaml;

use std::ops::Range;

pub use formatter::Formatter;
pub use tree::Node;
use tree::Value;

use crate::document::Notation;
use crate::style::Syntax;
use crate::{FileError, lines};

const MAX_BYTES: usize = 256 << 10;

/// Keys that open MultiMarkdown's unfenced metadata, which a fence above would turn into text.
const UNFENCED_KEYS: [&str; 10] = [
    "title",
    "date",
    "author",
    "authors",
    "tags",
    "keywords",
    "summary",
    "description",
    "slug",
    "template",
];

pub struct Matter<'a> {
    text: &'a str,
    pub syntax: Syntax,
    /// What lies between the fences.
    body: Range<usize>,
    /// Where the page itself starts.
    end: usize,
    root: Node,
}

impl<'a> Matter<'a> {
    pub fn find(text: &'a str, notation: Notation) -> Result<Option<Self>, FileError> {
        let start = text.len() - text.trim_start_matches(lines::BREAKS).len();
        let (first, opener) = (lines::next(text, start), line_at(text, start));
        let is_object =
            || text[start..].strip_prefix('{').is_some_and(|it| it.trim_start().starts_with('"'));
        let is_key = |key: &str| key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let (syntax, first, closers) = match opener {
            "---" | "---yaml" => (Syntax::Yaml, first, ["---", "..."]),
            "+++" => (Syntax::Toml, first, ["+++", "+++"]),
            "---toml" => (Syntax::Toml, first, ["---", "---"]),
            "---js" | "---javascript" => (Syntax::Script, first, ["---", "---"]),
            "---json" => (Syntax::Json, first, ["---", "---"]),
            _ if notation == Notation::FencedOrJson && is_object() => {
                let end = json::end(text, start)?;
                return Self::of(text, Syntax::Json, start..end, end).map(Some);
            }
            _ if notation == Notation::FencedBelow
                && opener.split_once(':').is_some_and(|it| is_key(it.0)) =>
            {
                (Syntax::Yaml, start, ["---", "---"])
            }
            _ => return other_kind(opener).map_or(Ok(None), Err),
        };
        let mut last = first;
        while !closers.contains(&line_at(text, last)) {
            if last == text.len() {
                return Err(fault(text, start, "it is never closed"));
            } else if last - first > MAX_BYTES {
                return Err(fault(text, start, &format!("it runs past {} KB", MAX_BYTES >> 10)));
            }
            last = lines::next(text, last);
        }
        Self::of(text, syntax, first..last, lines::next(text, last)).map(Some)
    }

    fn of(
        text: &'a str,
        syntax: Syntax,
        body: Range<usize>,
        end: usize,
    ) -> Result<Self, FileError> {
        let root = Self::parse(text, body.clone(), syntax)?;
        if !matches!(root.value, Value::Map(_) | Value::Null) {
            return Err(fault(text, body.start, "it is not a set of keys and values"));
        }
        // An object in JavaScript is added to as one in JSON.
        let syntax = if syntax == Syntax::Script && root.bracketed { Syntax::Json } else { syntax };
        Ok(Self { text, syntax, body, end, root })
    }

    pub fn parse(text: &str, body: Range<usize>, syntax: Syntax) -> Result<Node, FileError> {
        match syntax {
            Syntax::Yaml => yaml::parse(text, body),
            Syntax::Toml => toml::parse(text, body),
            Syntax::Json => json::parse(text, body),
            Syntax::Script => script::parse(text, body),
        }
    }

    /// `text` below an empty block of front matter.
    pub fn prepend(text: &str, syntax: Syntax) -> String {
        let (fence, line_break) = (fence(syntax), lines::line_break(text, 0));
        [fence, line_break, fence, line_break, text].concat()
    }

    /// What follows the front matter.
    pub fn content(&self) -> &'a str {
        &self.text[self.end..]
    }

    pub fn has(&self, key: &str) -> bool {
        self.root.entry(key).is_some()
    }

    /// The text at a path such as `build.render`, unless it is empty.
    pub fn text_at(&self, path: &str) -> Option<&str> {
        let node = path.split('.').try_fold(&self.root, |node, key| node.get(key))?;
        node.text().filter(|text| !text.is_empty())
    }
}

fn fence(syntax: Syntax) -> &'static str {
    if syntax == Syntax::Yaml { "---" } else { "+++" }
}

fn line_at(text: &str, start: usize) -> &str {
    text[start..lines::end(text, start)].trim_end()
}

fn other_kind(line: &str) -> Option<FileError> {
    let is_key = |key: &str| UNFENCED_KEYS.iter().any(|known| key.eq_ignore_ascii_case(known));
    let kind = if line.starts_with(";;;")
        || line.strip_prefix("---").is_some_and(|rest| rest.starts_with(char::is_alphabetic))
    {
        "front matter in another language"
    } else if line.split_once(':').is_some_and(|(key, _)| is_key(key)) {
        "metadata without fences"
    } else {
        return None;
    };
    Some(FileError::OtherFrontMatter(kind))
}

fn fault(text: &str, at: usize, cause: &str) -> FileError {
    FileError::FrontMatter { cause: cause.trim().to_owned(), line: lines::number(text, at) }
}

/// Whether `span` shares its lines with nothing but a comma and a comment.
fn is_alone_on_line(text: &str, span: &Range<usize>) -> bool {
    let rest = line_at(text, span.end).trim_start().trim_start_matches(',').trim_start();
    lines::starts_line(text, span.start) && (rest.is_empty() || rest.starts_with('#'))
}

/// Adds `new` members at the end of a `[list]` or `{table}`, laid out like those before them.
fn append_in_brackets(text: &str, holder: &Node, new: &[String]) -> String {
    let entries = holder.entries().iter().map(|entry| entry.key_span.start..entry.node.span.end);
    let items = holder.items().iter().map(|item| item.span.clone());
    let mut members: Vec<_> = entries.chain(items).collect();
    members.sort_by_key(|span| span.end);
    let Some(last) = members.last() else {
        return lines::insert(text, holder.span.start + 1, &new.join(", "));
    };
    if !is_alone_on_line(text, last) {
        let is_tight = members.len() > 1 && text[..last.start].ends_with(',');
        let comma = if is_tight { "," } else { ", " };
        return lines::insert(text, last.end, &format!("{comma}{}", new.join(comma)));
    }
    let has_comma = text[last.end..].trim_start_matches(lines::BLANKS).starts_with(',');
    let comma = |index: usize| if has_comma || index + 1 < new.len() { "," } else { "" };
    let rows: Vec<_> =
        new.iter().enumerate().map(|(i, row)| format!("{row}{}", comma(i))).collect();
    let text = lines::insert_below(text, last.end, lines::indent(text, last.start), &rows);
    lines::insert(&text, last.end, if has_comma { "" } else { "," })
}
