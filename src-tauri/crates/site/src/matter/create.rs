//! Gives front matter a field of keywords that it does not have yet.

use super::edit::shape_at;
use super::formatter::Formatter;
use super::tree::{Node, Value};
use super::{Matter, append_in_brackets, toml};
use crate::style::{Place, Shape, Syntax};
use crate::{FileError, lines};

const INDENT: &str = "  ";

impl Matter<'_> {
    pub fn create(
        &self,
        place: &Place,
        words: &[String],
        formatter: Formatter,
    ) -> Result<String, FileError> {
        let field = |key: &str, bracketed: bool| {
            formatter
                .field(key, formatter.list(words, shape_at(place, formatter, bracketed), bracketed))
        };
        match (place, self.syntax) {
            (Place::Field { table, key }, Syntax::Toml) => {
                toml::add_field(self.text, self.body.clone(), table.as_deref(), field(key, false))
            }
            (Place::Field { key, .. }, Syntax::Script) if key.contains('-') => {
                Err(FileError::NoPlace(key.clone()))
            }
            (Place::Field { table: None, key }, _) => {
                Ok(self.add_to_root(&field(key, self.root.bracketed)))
            }
            (Place::Field { table: Some(table), key }, Syntax::Yaml | Syntax::Json) => {
                self.add_under(&self.root, table, false, |bracketed| field(key, bracketed))
            }
            (Place::HtmlMeta, Syntax::Yaml) => {
                let keywords = |bracketed| field("keywords", bracketed);
                match self.html_meta() {
                    Some((holder, _)) => self.add_under(holder, "html_meta", false, keywords),
                    None => self.add_under(&self.root, "myst", false, |bracketed| {
                        self.nested("html_meta", false, bracketed, keywords(bracketed))
                    }),
                }
            }
            (_, Syntax::Yaml) => self.add_under(&self.root, "head", true, |bracketed| {
                meta_element(
                    place,
                    &formatter.list(words, Shape::Commas, bracketed).beside,
                    bracketed,
                )
            }),
            _ => Err(FileError::NoPlace(place.to_string())),
        }
    }

    /// The lines of a new list or table called `key`, with `inner` in it.
    fn nested(&self, key: &str, is_list: bool, bracketed: bool, inner: Vec<String>) -> Vec<String> {
        if !bracketed {
            let inner = inner.into_iter().map(|line| format!("{INDENT}{line}"));
            return [format!("{key}:")].into_iter().chain(inner).collect();
        }
        let (open, close) = if is_list { ('[', ']') } else { ('{', '}') };
        let quote = if self.syntax == Syntax::Json { "\"" } else { "" };
        vec![format!("{quote}{key}{quote}: {open}{}{close}", inner.concat())]
    }

    fn add_to_root(&self, new: &[String]) -> String {
        if self.root.bracketed {
            return append_in_brackets(self.text, &self.root, new);
        }
        // Blank lines above the fence may be part of the last value, so the field goes below them.
        let indent = self.indent_in(&self.root).unwrap_or("");
        let line_break = lines::line_break(self.text, 0);
        let block: String = new.iter().flat_map(|line| [indent, line, line_break]).collect();
        lines::insert(self.text, self.body.end, &block)
    }

    /// Adds to the list or table `key` of `parent`, or to a new one at the top.
    /// `write` is told whether its lines go in brackets.
    fn add_under(
        &self,
        parent: &Node,
        key: &str,
        is_list: bool,
        write: impl Fn(bool) -> Vec<String>,
    ) -> Result<String, FileError> {
        let text = self.text;
        let Some(entry) = parent.entry(key) else {
            let bracketed = self.root.bracketed;
            return Ok(self.add_to_root(&self.nested(key, is_list, bracketed, write(bracketed))));
        };
        let (holder, key_start) = (&entry.node, entry.key_span.start);
        match (&holder.value, is_list) {
            _ if holder.anchor.is_some() => Err(FileError::Anchored),
            (Value::List(_), true) | (Value::Map(_), false) if holder.bracketed => {
                Ok(append_in_brackets(text, holder, &write(true)))
            }
            (Value::List(_), true) | (Value::Map(_), false) => {
                let indent = self.indent_in(holder).unwrap_or(INDENT);
                Ok(lines::insert_below(text, holder.span.end, indent, &write(false)))
            }
            (Value::Null, _) if holder.span.is_empty() => {
                let indent = format!("{}{INDENT}", lines::indent(text, key_start));
                Ok(lines::insert_below(text, key_start, &indent, &write(false)))
            }
            _ => Err(FileError::NoPlace(entry.key.clone())),
        }
    }

    fn indent_in(&self, holder: &Node) -> Option<&str> {
        let first_key = holder.entries().first().map(|entry| entry.key_span.start);
        let first = first_key.or(holder.items().first().map(|_| holder.span.start))?;
        Some(lines::indent(self.text, first))
    }
}

fn meta_element(place: &Place, content: &str, bracketed: bool) -> Vec<String> {
    let element = match (place == &Place::HeadPair, bracketed) {
        (true, true) => format!("[meta, {{name: keywords, content: {content}}}]"),
        (false, true) => format!("{{tag: meta, attrs: {{name: keywords, content: {content}}}}}"),
        (true, false) => format!("- - meta\n  - name: keywords\n    content: {content}"),
        (false, false) => {
            format!("- tag: meta\n  attrs:\n    name: keywords\n    content: {content}")
        }
    };
    element.lines().map(str::to_owned).collect()
}
