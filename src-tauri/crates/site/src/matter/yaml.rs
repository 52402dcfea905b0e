//! Reads YAML front matter into a tree with exact positions.
//!
//! The parser is a port of libyaml, as Jekyll's and Hugo's are. A stricter one would refuse what
//! sites really have, such as a list's closing bracket at the start of a line.

use std::ops::Range;
use std::panic::catch_unwind;

use libyaml_safer::{EventData as Event, MappingStyle, Parser, ScalarStyle, SequenceStyle};

use super::fault;
use super::tree::{Entry, Node, Value};
use crate::FileError;
use crate::style::Quote;

const MAX_DEPTH: usize = 64;

pub fn parse(text: &str, body: Range<usize>) -> Result<Node, FileError> {
    let start = body.start;
    // The parser panics on some malformed `!tags`.
    catch_unwind(|| Reader::new(text, body).document())
        .unwrap_or_else(|_| Err(fault(text, start, "it is not valid YAML")))
}

struct Reader<'a> {
    text: &'a str,
    start: usize,
    parser: Parser<&'a [u8]>,
    /// Where the latest node ended, which is where a missing value belongs.
    reached: usize,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, body: Range<usize>) -> Self {
        let (start, mut parser) = (body.start, Parser::new());
        parser.set_input(text[body].as_bytes());
        Self { text, start, parser, reached: start }
    }

    fn document(&mut self) -> Result<Node, FileError> {
        let mut root = None;
        loop {
            match self.next()? {
                (Event::StreamEnd, _) => break,
                (Event::StreamStart { .. } | Event::DocumentStart { .. }, _) => {}
                (Event::DocumentEnd { .. }, _) => {}
                (event, span) => root = root.or(Some(self.node(event, span, false, 0)?)),
            }
        }
        Ok(root.unwrap_or(Node::new(self.start..self.start, Value::Null, false)))
    }

    fn next(&mut self) -> Result<(Event, Range<usize>), FileError> {
        let offset = |index: u64| self.text.floor_char_boundary(self.start + index as usize);
        match self.parser.parse() {
            Ok(event) => {
                Ok((event.data, offset(event.start_mark.index)..offset(event.end_mark.index)))
            }
            Err(error) => {
                let at = offset(error.problem_mark().map_or(0, |mark| mark.index));
                Err(fault(self.text, at, error.problem()))
            }
        }
    }

    fn node(
        &mut self,
        event: Event,
        span: Range<usize>,
        bracketed: bool,
        depth: usize,
    ) -> Result<Node, FileError> {
        if depth > MAX_DEPTH {
            return Err(fault(self.text, span.start, "it is nested too deeply"));
        }
        let (anchor, node) = match event {
            Event::Scalar { anchor, value, style, .. } => {
                (anchor, self.scalar(value, style, span, bracketed))
            }
            Event::SequenceStart { anchor, style, .. } => {
                (anchor, self.list(span.start, style == SequenceStyle::Flow, depth)?)
            }
            Event::MappingStart { anchor, style, .. } => {
                (anchor, self.map(span.start, style == MappingStyle::Flow, depth)?)
            }
            Event::Alias { anchor } => (None, Node::new(span, Value::Alias(anchor), bracketed)),
            _ => return Err(fault(self.text, span.start, "a value is missing")),
        };
        self.reached = node.span.end;
        Ok(Node { anchor, ..node })
    }

    fn scalar(
        &self,
        text: String,
        style: ScalarStyle,
        span: Range<usize>,
        bracketed: bool,
    ) -> Node {
        let quote = match style {
            ScalarStyle::SingleQuoted => Quote::Single,
            ScalarStyle::DoubleQuoted => Quote::Double,
            ScalarStyle::Literal | ScalarStyle::Folded => Quote::Block,
            _ if text.is_empty() => {
                return Node::new(self.reached..self.reached, Value::Null, bracketed);
            }
            _ if matches!(text.as_str(), "~" | "null" | "Null" | "NULL") => {
                return Node::new(span, Value::Null, bracketed);
            }
            _ => Quote::None,
        };
        let end = span.start + self.text[span.clone()].trim_end().len();
        Node::new(span.start..end, Value::Text(text, quote), bracketed)
    }

    fn list(&mut self, start: usize, bracketed: bool, depth: usize) -> Result<Node, FileError> {
        let mut items = Vec::new();
        self.reached = start;
        loop {
            match self.next()? {
                (Event::SequenceEnd, last) => {
                    return Ok(self.close(start..last.end, Value::List(items), bracketed));
                }
                (event, span) => items.push(self.node(event, span, bracketed, depth + 1)?),
            }
        }
    }

    fn map(&mut self, start: usize, bracketed: bool, depth: usize) -> Result<Node, FileError> {
        let mut entries = Vec::new();
        loop {
            let key = match self.next()? {
                (Event::MappingEnd, last) => {
                    return Ok(self.close(start..last.end, Value::Map(entries), bracketed));
                }
                (event, span) => self.node(event, span, bracketed, depth + 1)?,
            };
            let (event, span) = self.next()?;
            let node = self.node(event, span, bracketed, depth + 1)?;
            let name = key.text().unwrap_or_default().to_owned();
            entries.push(Entry { key: name, key_span: key.span, node });
        }
    }

    /// The parser ends an unbracketed collection at the next token, which is past any comments.
    fn close(&self, span: Range<usize>, value: Value, bracketed: bool) -> Node {
        let end = if bracketed { span.end } else { self.reached };
        Node::new(span.start.min(end)..end, value, bracketed)
    }
}
