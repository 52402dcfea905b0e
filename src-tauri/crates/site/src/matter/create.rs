//! Gives front matter a field of keywords that it does not have yet.

use super::edit::shape_at;
use super::pen::Pen;
use super::tree::{Node, Value};
use super::{Matter, append_in_brackets, toml};
use crate::style::{Place, Shape, Syntax};
use crate::{FileError, lines};

const INDENT: &str = "  ";

impl Matter<'_> {
    pub fn create(&self, place: &Place, words: &[String], pen: Pen) -> Result<String, FileError> {
        let field = |key: &str, bracketed: bool| {
            pen.field(key, pen.list(words, shape_at(place, pen, bracketed), bracketed))
        };
        match (place, self.syntax) {
            (Place::Field { table, key }, Syntax::Toml) => {
                toml::add_field(self.text, self.body.clone(), table.as_deref(), field(key, false))
            }
            (Place::Field { table: None, key }, Syntax::Yaml) => {
                Ok(self.add_to_root(&field(key, self.root.bracketed)))
            }
            (Place::Field { table: Some(table), key }, Syntax::Yaml) => {
                self.add_under(table, false, |bracketed| field(key, bracketed))
            }
            (_, Syntax::Yaml) => self.add_under("head", true, |bracketed| {
                meta_element(place, &pen.list(words, Shape::Commas, bracketed).beside, bracketed)
            }),
            (_, Syntax::Toml) => Err(FileError::NoPlace(place.to_string())),
        }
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

    /// Adds to the list or table called `key`. `write` is told whether its lines go in brackets.
    fn add_under(
        &self,
        key: &str,
        is_list: bool,
        write: impl Fn(bool) -> Vec<String>,
    ) -> Result<String, FileError> {
        let text = self.text;
        let Some(entry) = self.root.entry(key) else {
            return Ok(self.add_to_root(&if self.root.bracketed {
                let (open, close) = if is_list { ('[', ']') } else { ('{', '}') };
                vec![format!("{key}: {open}{}{close}", write(true).concat())]
            } else {
                let inner = write(false).into_iter().map(|line| format!("{INDENT}{line}"));
                [format!("{key}:")].into_iter().chain(inner).collect()
            }));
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
