//! Front matter of either syntax as one kind of tree, whose nodes know where they stand in the file.

use std::ops::Range;

use crate::style::Quote;

#[derive(Debug)]
pub struct Node {
    pub span: Range<usize>,
    pub value: Value,
    /// Whether the node is in brackets or braces, its own included.
    pub bracketed: bool,
    /// The YAML anchor that names this node.
    pub anchor: Option<String>,
}

#[derive(Debug)]
pub enum Value {
    Null,
    Text(String, Quote),
    List(Vec<Node>),
    Map(Vec<Entry>),
    Alias(String),
}

#[derive(Debug)]
pub struct Entry {
    pub key: String,
    pub key_span: Range<usize>,
    pub node: Node,
}

impl Node {
    pub fn new(span: Range<usize>, value: Value, bracketed: bool) -> Self {
        Self { span, value, bracketed, anchor: None }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text, _) => Some(text),
            _ => None,
        }
    }

    pub fn quote(&self) -> Option<Quote> {
        match self.value {
            Value::Text(_, quote) => Some(quote),
            _ => None,
        }
    }

    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            _ => &[],
        }
    }

    pub fn entries(&self) -> &[Entry] {
        match &self.value {
            Value::Map(entries) => entries,
            _ => &[],
        }
    }

    /// Ignores case, as Hugo does.
    pub fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries().iter().find(|entry| entry.key.eq_ignore_ascii_case(key))
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entry(key).map(|entry| &entry.node)
    }

    pub fn anchored(&self, anchor: &str) -> Option<&Node> {
        if self.anchor.as_deref() == Some(anchor) {
            return Some(self);
        }
        let values = self.entries().iter().map(|entry| &entry.node);
        self.items().iter().chain(values).find_map(|child| child.anchored(anchor))
    }
}
