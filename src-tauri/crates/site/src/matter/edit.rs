//! Adds keywords to a field, or takes one out, touching as little of it as possible.

use super::field::Field;
use super::formatter::Formatter;
use super::tree::{Node, Value};
use super::{Matter, append_in_brackets, is_alone_on_line};
use crate::style::{Place, Quote, Shape, Syntax};
use crate::{FileError, keyword, lines};

impl Matter<'_> {
    /// Whether keywords added to `field`, or to a new field at `place`, go into one string.
    pub fn joins(&self, field: Option<&Field>, place: &Place, formatter: Formatter) -> bool {
        match field {
            Some(field) if !field.strings().is_empty() => field.joined().is_some(),
            _ => {
                shape_at(field.map_or(place, |field| &field.place), formatter, false)
                    == Shape::Commas
            }
        }
    }

    pub fn add(
        &self,
        field: &Field,
        new: &[String],
        formatter: Formatter,
    ) -> Result<String, FileError> {
        refuse_anchors(field)?;
        let (text, list) = (self.text, field.node);
        let Some(&last) = field.strings().last() else {
            return Ok(self.fill(field, new, formatter));
        };
        if let Some(string) = field.joined() {
            return Ok(self.extend(string, new, formatter));
        }
        let quote = last.quote().unwrap_or(Quote::Double);
        let items = new.iter().map(|word| formatter.string(word, quote, list.bracketed));
        if list.bracketed {
            return Ok(append_in_brackets(text, list, &items.collect::<Vec<_>>()));
        }
        let dash = &text[lines::start(text, last.span.start)..last.span.start];
        Ok(lines::insert_below(text, last.span.end, dash, &items.collect::<Vec<_>>()))
    }

    /// Replaces the field's whole value.
    pub fn fill(&self, field: &Field, keywords: &[String], formatter: Formatter) -> String {
        let bracketed = self.syntax != Syntax::Toml && self.is_in_braces(field);
        let value =
            formatter.list(keywords, shape_at(&field.place, formatter, bracketed), bracketed);
        let (key, text) = (field.entry.key_span.start, self.with_value(field, &value.beside));
        let indent = " ".repeat(key - lines::start(&text, key));
        lines::insert_below(&text, key, &indent, &value.below)
    }

    /// Takes out the first string that is `keyword`, or every mention of it in a joined string.
    pub fn remove(
        &self,
        field: &Field,
        keyword: &str,
        formatter: Formatter,
    ) -> Result<String, FileError> {
        refuse_anchors(field)?;
        let (text, strings) = (self.text, field.strings());
        if let Some(string) = field.joined() {
            let kept = keyword::without(string.text().unwrap_or_default(), keyword);
            return Ok(self.rewrite(string, &kept, formatter));
        }
        let is_it = |item: &&Node| item.text().and_then(keyword::clean).as_deref() == Some(keyword);
        let index = strings.iter().position(is_it).ok_or(FileError::Layout)?;
        let span = &strings[index].span;
        Ok(if strings.len() == 1 {
            self.with_value(field, "[]")
        } else if !field.node.bracketed || is_alone_on_line(text, span) {
            lines::remove(text, span)
        } else if let Some(next) = strings.get(index + 1) {
            lines::replace(text, span.start..next.span.start, "")
        } else {
            lines::replace(text, strings[index - 1].span.end..span.end, "")
        })
    }

    fn extend(&self, string: &Node, new: &[String], formatter: Formatter) -> String {
        let (old, quote) = (string.text().unwrap_or_default(), string.quote());
        let more = keyword::continuation(old, new, formatter.style.separator());
        let raw = &self.text[string.span.clone()];
        let closing = match (quote, self.syntax) {
            (Some(Quote::None | Quote::Block), _) => 0,
            (_, Syntax::Toml) if raw.starts_with("'''") || raw.starts_with("\"\"\"") => 3,
            _ => 1,
        };
        let inner = raw[..raw.len() - closing].trim_end();
        // What follows a backslash would be read as part of its escape.
        let quote = quote.filter(|_| !inner.ends_with('\\'));
        match quote.and_then(|quote| formatter.escape(&more, quote, string.bracketed)) {
            Some(more) => lines::insert(self.text, string.span.start + inner.len(), &more),
            None => {
                self.rewrite(string, &(keyword::clean(old).unwrap_or_default() + &more), formatter)
            }
        }
    }

    fn rewrite(&self, string: &Node, value: &str, formatter: Formatter) -> String {
        let (text, span) = (self.text, &string.span);
        let quote = string.quote().unwrap_or(Quote::Double);
        if quote == Quote::Block
            && !value.is_empty()
            && formatter.escape(value, quote, false).is_some()
        {
            let content = text[lines::next(text, span.start).min(span.end)..span.end].trim_start();
            return lines::replace(text, span.end - content.len()..span.end, value);
        }
        lines::replace(text, span.clone(), &formatter.string(value, quote, string.bracketed))
    }

    /// The text with `value` beside the field's key, and its old value gone. Comments stay.
    fn with_value(&self, field: &Field, value: &str) -> String {
        let (text, node, key) = (self.text, field.node, &field.entry.key_span);
        if self.syntax != Syntax::Yaml {
            return lines::replace(text, node.span.clone(), value);
        }
        let colon = text[key.end..].find(':').map_or(key.end, |at| key.end + at + 1);
        let value = format!(" {value}");
        if node.bracketed || !matches!(node.value, Value::List(_)) {
            return lines::replace(text, colon..node.span.end.max(colon), value.trim_end());
        }
        // Blank items have no position of their own, so they are found by their dashes.
        let (mut kept, mut line) =
            (text[..lines::next(text, colon)].to_owned(), lines::next(text, colon));
        while line < self.body.end {
            let whole = &text[line..lines::next(text, line)];
            match whole.trim_start().chars().next() {
                None | Some('#') => kept.push_str(whole),
                Some('-') => {}
                Some(_) => break,
            }
            line += whole.len();
        }
        lines::insert(&(kept + &text[line..]), colon, value.trim_end())
    }

    fn is_in_braces(&self, field: &Field) -> bool {
        match &field.place {
            Place::Field { table: None, .. } => self.root.bracketed,
            Place::Field { table: Some(table), .. } => {
                self.root.get(table).is_some_and(|table| table.bracketed)
            }
            _ => field.node.bracketed,
        }
    }
}

/// A meta tag's content is one string, and tags are a list, whatever else the site does.
pub fn shape_at(place: &Place, formatter: Formatter, bracketed: bool) -> Shape {
    match formatter.shape(bracketed) {
        _ if !matches!(place, Place::Field { .. }) => Shape::Commas,
        Shape::Commas if place.is_tags() => Shape::Inline { padded: false },
        shape => shape,
    }
}

fn refuse_anchors(field: &Field) -> Result<(), FileError> {
    let mut nodes = [field.node].into_iter().chain(field.node.items());
    if nodes.any(|node| node.anchor.is_some()) { Err(FileError::Anchored) } else { Ok(()) }
}
