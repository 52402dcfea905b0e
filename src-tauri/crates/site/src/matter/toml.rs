//! Reads TOML front matter into a tree, and finds the place for a new field in it.

use std::ops::Range;

use toml_edit::{Document, Item, Table, TableLike};

use super::tree::{Entry, Node, Value};
use super::{append_in_brackets, fault};
use crate::style::Quote;
use crate::{FileError, lines};

pub fn parse(text: &str, body: Range<usize>) -> Result<Node, FileError> {
    let source = Source { text, body };
    let document = source.document()?;
    Ok(Node::new(source.body.clone(), source.map(document.as_table()), false))
}

/// Adds the `field` lines to `table`, or to the top level, and makes the table if it is missing.
pub fn add_field(
    text: &str,
    body: Range<usize>,
    table: Option<&str>,
    mut field: Vec<String>,
) -> Result<String, FileError> {
    let source = Source { text, body };
    let document = source.document()?;
    let root = document.as_table();
    let opening_fence = lines::start(text, text[..source.body.start].trim_end().len());
    let Some(name) = table else {
        return Ok(source.append(root, opening_fence, &field));
    };
    match root.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)) {
        Some((key, Item::Table(table))) if table.is_dotted() => {
            field[0].insert_str(0, &format!("{key}."));
            Ok(source.append(root, opening_fence, &field))
        }
        Some((_, Item::Table(table))) if !table.is_implicit() => {
            Ok(source.append(table, source.span(table.span()).start, &field))
        }
        Some((_, item @ Item::Value(toml_edit::Value::InlineTable(_)))) => {
            let one_line: String = field.iter().map(|line| line.trim()).collect();
            Ok(append_in_brackets(text, &source.item(item), &[one_line]))
        }
        Some((_, Item::Table(_))) | None => {
            field.insert(0, format!("[{name}]"));
            Ok(lines::insert_below(text, text[..source.body.end].trim_end().len(), "", &field))
        }
        Some(_) => Err(FileError::NoPlace(name.to_owned())),
    }
}

struct Source<'a> {
    text: &'a str,
    body: Range<usize>,
}

impl<'a> Source<'a> {
    fn document(&self) -> Result<Document<&'a str>, FileError> {
        Document::parse(&self.text[self.body.clone()])
            .map_err(|error| fault(self.text, self.span(error.span()).start, error.message()))
    }

    fn span(&self, span: Option<Range<usize>>) -> Range<usize> {
        let span = span.unwrap_or_default();
        self.body.start + span.start..self.body.start + span.end
    }

    /// Puts `field` below the last value of `table`, or else below the line at `header`.
    fn append(&self, table: &Table, header: usize, field: &[String]) -> String {
        let spans = table.get_values().into_iter().map(|(_, value)| self.span(value.span()));
        let last = spans.max_by_key(|span| span.end).unwrap_or(header..header);
        lines::insert_below(self.text, last.end, lines::indent(self.text, last.start), field)
    }

    fn map(&self, table: &dyn TableLike) -> Value {
        let entry = |(key, item): (&str, &Item)| Entry {
            key: key.to_owned(),
            key_span: self.span(table.key(key).and_then(toml_edit::Key::span)),
            node: self.item(item),
        };
        Value::Map(table.iter().map(entry).collect())
    }

    fn item(&self, item: &Item) -> Node {
        let table = |table: &Table| Node::new(self.span(table.span()), self.map(table), false);
        let value = match item {
            Item::Value(value) => return self.value(value),
            Item::Table(inner) => return table(inner),
            Item::ArrayOfTables(tables) => Value::List(tables.iter().map(table).collect()),
            Item::None => Value::Null,
        };
        Node::new(self.span(item.span()), value, false)
    }

    fn value(&self, value: &toml_edit::Value) -> Node {
        let span = self.span(value.span());
        let raw = &self.text[span.clone()];
        let value = match value {
            toml_edit::Value::String(text) => {
                let quote = if raw.starts_with('\'') { Quote::Single } else { Quote::Double };
                Value::Text(text.value().clone(), quote)
            }
            toml_edit::Value::Array(items) => {
                Value::List(items.iter().map(|item| self.value(item)).collect())
            }
            toml_edit::Value::InlineTable(table) => self.map(table),
            _ => Value::Text(raw.to_owned(), Quote::None),
        };
        Node::new(span, value, true)
    }
}
