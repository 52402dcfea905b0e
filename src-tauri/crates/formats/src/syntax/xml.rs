//! XML as a stream of elements. No DTD is ever loaded, and no declared entity is expanded.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Error, Reader};

use super::entities;
use super::fields::Fields;
use crate::ReadError;
use crate::error::Result;
use crate::source::Text;

pub enum Piece {
    /// An element's name in lower case, and its attributes.
    Open(String, Fields),
    /// The name again, and the text since the last tag.
    Close(String, String),
}

pub struct Pieces<'a> {
    reader: Reader<Text<'a>>,
    buffer: Vec<u8>,
    depth: usize,
}

impl<'a> Pieces<'a> {
    pub fn new(text: Text<'a>) -> Self {
        let mut reader = Reader::from_reader(text);
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().allow_dangling_amp = true;
        Self { reader, buffer: Vec::new(), depth: 0 }
    }

    pub fn next(&mut self) -> Result<Option<Piece>> {
        let mut text = String::new();
        loop {
            self.buffer.clear();
            match self.reader.read_event_into(&mut self.buffer).map_err(explain)? {
                Event::Start(tag) => {
                    self.depth += 1;
                    super::folders::check_depth(self.depth)?;
                    return Ok(Some(Piece::Open(tag.name().0.to_lowercase(), attributes(&tag))));
                }
                Event::End(tag) => {
                    self.depth = self.depth.saturating_sub(1);
                    let text = text.trim().to_owned();
                    return Ok(Some(Piece::Close(tag.name().0.to_lowercase(), text)));
                }
                Event::Text(part) => text.push_str(&part.xml10_content()),
                Event::CData(part) => text.push_str(&part.xml10_content()),
                Event::GeneralRef(name) => {
                    text.push_str(&entities::decode(&format!("&{};", &*name)))
                }
                Event::Eof if self.depth > 0 => return Err(ReadError::CutOff("XML")),
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }
}

/// The name of the first element, in lower case.
pub fn root(head: &str) -> Option<String> {
    let mut reader = Reader::from_str(head);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => return Some(tag.name().0.to_lowercase()),
            Event::Eof => return None,
            _ => {}
        }
    }
}

fn attributes(tag: &BytesStart) -> Fields {
    let mut fields = Fields::default();
    for attribute in tag.attributes().with_checks(false).flatten() {
        fields.push(attribute.key.0, entities::decode_lines(&attribute.value));
    }
    fields
}

fn explain(error: Error) -> ReadError {
    match error {
        Error::Io(error) => match std::sync::Arc::into_inner(error) {
            Some(error) => error.into(),
            None => ReadError::CutOff("XML"),
        },
        // All of these are some markup that the file ends inside.
        Error::Syntax(_) => ReadError::CutOff("XML"),
        other => ReadError::damaged("XML", crate::output::excerpt(&other.to_string())),
    }
}
