//! Metadata with a field to a line: `Key: value` in Markdown, and `:key: value` in reStructuredText.

use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::document::Notation;
use crate::{FileError, keyword, lines, pattern};

static MARKDOWN_KEY: LazyLock<Regex> = LazyLock::new(|| pattern(r"^ {0,3}([A-Za-z0-9_-]+):[ \t]*"));
static RST_KEY: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[ \t]*:([^:`]+):(?:[ \t]+|$)"));
/// Only at the margin: an indented one is a code sample.
static META_DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?mR)^\.\. +meta::[ \t]*$"));
static ESCAPED: LazyLock<Regex> = LazyLock::new(|| pattern(r"\\(.)"));
/// What reStructuredText would read as markup.
const RST_MARKS: [char; 5] = ['\\', '*', '`', '_', '|'];
/// A title with a line above and below, and a subtitle, may come before a document's fields.
const MAX_LINES_BEFORE_FIELDS: usize = 8;

struct Field {
    key: String,
    start: usize,
    /// With the lines that continue it.
    value: Range<usize>,
}

pub struct Fields<'a> {
    text: &'a str,
    notation: Notation,
    fields: Vec<Field>,
}

impl<'a> Fields<'a> {
    /// `None` if the text has no fields, and cannot be given any.
    pub fn find(text: &'a str, notation: Notation) -> Option<Self> {
        let mut found = Self { text, notation, fields: Vec::new() };
        match notation {
            Notation::MetaDirective => {
                for directive in META_DIRECTIVE.find_iter(text) {
                    let mut below = lines::starts(text, lines::next(text, directive.end()));
                    let first = below.find(|&at| !found.line(at).trim().is_empty());
                    first
                        .into_iter()
                        .filter(|&at| !lines::indent(text, at).is_empty())
                        .for_each(|at| found.read(at));
                }
                return Some(found);
            }
            Notation::FieldList => {
                let filled = lines::starts(text, 0).filter(|&at| !found.line(at).trim().is_empty());
                let first = filled
                    .take(MAX_LINES_BEFORE_FIELDS)
                    .find(|&at| RST_KEY.is_match(found.line(at)));
                found.read(first?);
            }
            // Python-Markdown lets a fence open them.
            _ => {
                found.read(if found.line(0).trim_end() == "---" { lines::next(text, 0) } else { 0 })
            }
        }
        (!found.fields.is_empty()).then_some(found)
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.field(key).map(|field| self.value(field)).filter(|value| !value.is_empty())
    }

    pub fn keywords(&self, key: &str) -> Vec<String> {
        keyword::split(&self.get(key).unwrap_or_default())
    }

    /// The page without its fields. In reStructuredText they are part of the markup.
    pub fn content(&self) -> &'a str {
        let last = self.fields.last().filter(|_| !self.is_rst());
        &self.text[last.map_or(0, |field| field.value.end)..]
    }

    pub fn add(&self, key: &str, new: &[String], separator: &str) -> String {
        let text = self.text;
        if let Some(field) = self.field(key) {
            let more = self.escape(&keyword::continuation(&self.value(field), new, separator));
            let space = if text[..field.value.end].ends_with(':') { " " } else { "" };
            return lines::insert(text, field.value.end, &[space, &more].concat());
        }
        let value = self.escape(&new.join(separator));
        let Some(last) = self.fields.last() else {
            return self.with_directive(&format!("   :{key}: {value}"));
        };
        let line = match key.split_at_checked(1) {
            _ if self.is_rst() => format!(":{key}: {value}"),
            Some((first, rest)) if last.key.starts_with(char::is_uppercase) => {
                format!("{}{rest}: {value}", first.to_uppercase())
            }
            _ => format!("{key}: {value}"),
        };
        lines::insert_below(text, last.value.end, lines::indent(text, last.start), &[line])
    }

    pub fn remove(&self, key: &str, unwanted: &str) -> Result<String, FileError> {
        let field = self.field(key).ok_or(FileError::Layout)?;
        let kept = keyword::without(&self.value(field), unwanted);
        if !kept.is_empty() {
            return Ok(lines::replace(self.text, field.value.clone(), &self.escape(&kept)));
        }
        // Docutils refuses an empty field, and a directive without any.
        let above = self.text[..field.start].trim_end();
        let directive = lines::start(self.text, above.len());
        let is_alone = META_DIRECTIVE.is_match(&above[directive..])
            && !self.fields.iter().any(|it| it.start == lines::next(self.text, field.value.end));
        Ok(lines::remove(
            self.text,
            &(if is_alone { directive } else { field.start }..field.value.end),
        ))
    }

    /// At the top, but below fields for the whole file, such as `:orphan:`, which must come first.
    fn with_directive(&self, field: &str) -> String {
        let (text, line_break) = (self.text, lines::line_break(self.text, 0));
        let mut leading = Self { text, notation: Notation::FieldList, fields: Vec::new() };
        leading.read(0);
        if let Some(last) = leading.fields.last() {
            let block = ["", ".. meta::", field].map(str::to_owned);
            return lines::insert_below(text, last.value.end, "", &block);
        }
        // An empty comment keeps an indented first paragraph out of the directive.
        let is_indented = text.trim_start_matches(lines::BREAKS).starts_with(lines::BLANKS);
        let stop: &[&str] = if is_indented { &["..", ""] } else { &[] };
        [".. meta::", field, ""].iter().chain(stop).chain(&[text]).join(line_break)
    }

    /// Takes in the fields from the line at `start` down to the first that is none.
    fn read(&mut self, start: usize) {
        let (text, key_pattern) = (self.text, if self.is_rst() { &RST_KEY } else { &MARKDOWN_KEY });
        let (margin, known) = (lines::indent(text, start).len(), self.fields.len());
        let deeper = if self.is_rst() { margin + 1 } else { 4 };
        for at in lines::starts(text, start) {
            let (line, indent) = (self.line(at).trim_end(), lines::indent(text, at));
            let is_more = !line.is_empty()
                && (indent.len() >= deeper || indent.contains('\t') && !self.is_rst());
            match (key_pattern.captures(line), self.fields[known..].last_mut()) {
                (_, Some(field)) if is_more => field.value.end = at + line.len(),
                (Some(found), _) => {
                    let value = at + found[0].len()..at + line.len();
                    self.fields.push(Field { key: found[1].to_owned(), start: at, value });
                }
                _ => break,
            }
        }
    }

    fn line(&self, start: usize) -> &'a str {
        &self.text[start..lines::end(self.text, start)]
    }

    fn is_rst(&self) -> bool {
        matches!(self.notation, Notation::FieldList | Notation::MetaDirective)
    }

    /// A key of `.. meta::` may have attributes: `keywords lang=en`.
    fn field(&self, key: &str) -> Option<&Field> {
        self.fields
            .iter()
            .find(|it| it.key.split(' ').next().is_some_and(|it| it.eq_ignore_ascii_case(key)))
    }

    /// In Markdown each line is an item of a list.
    fn value(&self, field: &Field) -> String {
        let raw = self.text[field.value.clone()].split(lines::BREAKS);
        let mut rows = raw.map(str::trim).filter(|row| !row.is_empty());
        if self.is_rst() {
            ESCAPED.replace_all(&rows.join(" "), "$1").into()
        } else {
            rows.join(", ")
        }
    }

    fn escape(&self, text: &str) -> String {
        let needs_it = |c: char| self.is_rst() && RST_MARKS.contains(&c);
        text.chars().flat_map(|c| needs_it(c).then_some('\\').into_iter().chain([c])).collect()
    }
}
