//! Reads JSON front matter into a tree. A raw value is a slice of the text, which gives its position.

use std::fmt;
use std::ops::Range;

use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::fault;
use super::tree::{Entry, Node, Value};
use crate::FileError;
use crate::style::Quote;

pub fn parse(text: &str, body: Range<usize>) -> Result<Node, FileError> {
    let source = &text[body.clone()];
    // Reading it as a value first bounds the depth.
    let root = serde_json::from_str::<serde_json::Value>(source)
        .and_then(|_| node(text, serde_json::from_str(source)?));
    root.map_err(|error| fault(text, body.start, &error.to_string()))
}

/// Where the value that begins at `start` ends.
pub fn end(text: &str, start: usize) -> Result<usize, FileError> {
    let mut values = serde_json::Deserializer::from_str(&text[start..]).into_iter::<IgnoredAny>();
    values.next().transpose().map_err(|error| fault(text, start, &error.to_string()))?;
    Ok(start + values.byte_offset())
}

fn span(text: &str, raw: &RawValue) -> Range<usize> {
    let start = raw.get().as_ptr().addr() - text.as_ptr().addr();
    start..start + raw.get().len()
}

fn node(text: &str, raw: &RawValue) -> serde_json::Result<Node> {
    let source = raw.get();
    let value = match source.as_bytes().first() {
        Some(b'{') => {
            let entry = |(key, value): (&RawValue, _)| {
                let (name, key_span) = (serde_json::from_str(key.get())?, span(text, key));
                Ok(Entry { key: name, key_span, node: node(text, value)? })
            };
            let Members(members) = serde_json::from_str(source)?;
            Value::Map(members.into_iter().map(entry).collect::<serde_json::Result<_>>()?)
        }
        Some(b'[') => {
            let items: Vec<&RawValue> = serde_json::from_str(source)?;
            Value::List(items.into_iter().map(|it| node(text, it)).collect::<Result<_, _>>()?)
        }
        Some(b'"') => Value::Text(serde_json::from_str(source)?, Quote::Double),
        Some(b'n') => Value::Null,
        _ => Value::Text(source.to_owned(), Quote::None),
    };
    Ok(Node::new(span(text, raw), value, true))
}

/// An object's keys and values, in order.
struct Members<'a>(Vec<(&'a RawValue, &'a RawValue)>);

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
