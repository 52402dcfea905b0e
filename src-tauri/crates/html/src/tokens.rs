//! The tokens of an HTML document, with each start tag's attributes gathered.

use std::convert::Infallible;
use std::ops::Range;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

pub enum Token<'a> {
    Start(&'a Tag),
    End(&'a str),
    Text(&'a str),
}

/// A start tag. Its buffers are reused from one tag to the next.
#[derive(Default)]
pub struct Tag {
    pub name: String,
    pub self_closing: bool,
    strings: String,
    attributes: Vec<(Range<usize>, Range<usize>)>,
}

impl Tag {
    pub fn attributes(&self) -> impl Iterator<Item = (&str, &str)> {
        let string = |range: &Range<usize>| &self.strings[range.clone()];
        self.attributes.iter().map(move |(name, value)| (string(name), string(value)))
    }

    pub fn get(&self, attribute: &str) -> Option<&str> {
        self.attributes().find(|(name, _)| *name == attribute).map(|(_, value)| value.trim())
    }

    /// Whether `word` is among the attribute's space-separated words, in any letter case.
    pub fn has_word(&self, attribute: &str, word: &str) -> bool {
        let mut words = self.get(attribute).unwrap_or_default().split_ascii_whitespace();
        words.any(|found| found.eq_ignore_ascii_case(word))
    }

    fn open(&mut self, name: &[u8]) {
        self.name.clear();
        self.name.push_str(as_text(name));
        self.strings.clear();
        self.attributes.clear();
    }

    fn keep(&mut self, bytes: &[u8]) -> Range<usize> {
        let start = self.strings.len();
        self.strings.push_str(as_text(bytes));
        start..self.strings.len()
    }
}

/// Visits every token. What is not UTF-8 reads as empty.
pub fn each(html: &[u8], mut visit: impl FnMut(Token<'_>)) {
    let mut tag = Tag::default();
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| {
        match event {
            CallbackEvent::OpenStartTag { name } => tag.open(name),
            CallbackEvent::AttributeName { name } => {
                let name = tag.keep(name);
                tag.attributes.push((name, 0..0));
            }
            CallbackEvent::AttributeValue { value } => {
                let value = tag.keep(value);
                if let Some(attribute) = tag.attributes.last_mut() {
                    attribute.1 = value;
                }
            }
            CallbackEvent::CloseStartTag { self_closing } => {
                tag.self_closing = self_closing;
                visit(Token::Start(&tag));
            }
            CallbackEvent::EndTag { name } => visit(Token::End(as_text(name))),
            CallbackEvent::String { value } => visit(Token::Text(as_text(value))),
            _ => {}
        }
        None::<Infallible>
    });
    emitter.naively_switch_states(true);
    let Ok(()) = Tokenizer::new_with_emitter(html, emitter).finish();
}

fn as_text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or_default()
}
