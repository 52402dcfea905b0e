//! Walks a JSON document one object at a time, so that memory does not grow with the file.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Read};

use serde::Deserializer;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::address;
use super::fields::Fields;
use crate::ReadError;
use crate::error::Result;
use crate::output::Output;

/// An object, visited after the objects inside it.
pub struct Node<'a> {
    /// Its number in the order of opening braces, which is the same on every walk.
    pub id: u64,
    pub parent: Option<u64>,
    /// The member that it is the value of, or an item of. Empty at the top.
    pub member: &'a str,
    /// Whether any of its members was entered. Those are not among its fields.
    pub has_inner: bool,
    pub fields: Fields,
}

/// Given the member that an object lies in and one of its own members, says whether to enter that.
pub type Enters = fn(&str, &str) -> bool;

pub const NOTHING: Enters = |_, _| false;

type Visit<'a> = dyn FnMut(Node, &mut Output) -> Result<()> + 'a;

/// Visits the objects of the first value only, ignoring what follows it.
pub fn walk_first(
    text: impl Read,
    enters: Enters,
    out: &mut Output,
    visit: &mut Visit,
) -> Result<()> {
    let mut json = serde_json::Deserializer::from_reader(text);
    Walk { enters, out, visit, next_id: 0, failure: None }.value(&mut json)
}

/// Visits the objects of every value, so that files which were joined end to end are read whole.
pub fn walk(text: impl Read, enters: Enters, out: &mut Output, visit: &mut Visit) -> Result<()> {
    let mut json = serde_json::Deserializer::from_reader(text);
    let mut walk = Walk { enters, out, visit, next_id: 0, failure: None };
    loop {
        walk.value(&mut json)?;
        match json.end() {
            Ok(()) => return Ok(()),
            Err(error) if error.is_io() => return Err(explain(error)),
            Err(_) => {}
        }
    }
}

/// The members of the one object that `line` holds.
pub fn object(line: &str) -> serde_json::Result<Fields> {
    let members: BTreeMap<String, &RawValue> = serde_json::from_str(line)?;
    let mut fields = Fields::default();
    for (name, raw) in members {
        fields.push(name, value(raw, 0));
    }
    Ok(fields)
}

/// Half a surrogate pair, left by a program that cut a title short, must not cost the file.
fn value(raw: &RawValue, depth: usize) -> Value {
    const DEEPEST_REPAIR: usize = 16;
    struct Lossy;
    impl Visitor<'_> for Lossy {
        type Value = Value;
        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a string")
        }
        fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Value, E> {
            Ok(bytes.utf8_chunks().map(|chunk| chunk.valid()).collect::<String>().into())
        }
    }
    let (json, inner) = (raw.get(), |raw| value(raw, depth + 1));
    let repaired = |error| match json.as_bytes().first() {
        _ if depth > DEEPEST_REPAIR => Err(error),
        Some(b'[') => serde_json::from_str::<Vec<&RawValue>>(json)
            .map(|items| items.into_iter().map(inner).collect()),
        Some(b'{') => serde_json::from_str::<BTreeMap<String, &RawValue>>(json)
            .map(|members| members.into_iter().map(|(name, raw)| (name, inner(raw))).collect()),
        _ => serde_json::Deserializer::from_str(json).deserialize_bytes(Lossy),
    };
    serde_json::from_str(json).or_else(repaired).unwrap_or_default()
}

fn explain(error: serde_json::Error) -> ReadError {
    if error.is_io() {
        io::Error::from(error).into()
    } else if error.is_eof() {
        ReadError::CutOff("JSON")
    } else if error.to_string().starts_with("recursion limit") {
        ReadError::TooDeep
    } else {
        ReadError::damaged("JSON", error)
    }
}

struct Walk<'a, 'sink> {
    enters: Enters,
    out: &'a mut Output<'sink>,
    visit: &'a mut Visit<'a>,
    next_id: u64,
    /// Why `visit` ended the walk; serde's errors cannot carry it.
    failure: Option<ReadError>,
}

impl Walk<'_, '_> {
    fn value(
        &mut self,
        json: &mut serde_json::Deserializer<serde_json::de::IoRead<impl Read>>,
    ) -> Result<()> {
        let walked = Place { walk: self, parent: None, member: "" }.deserialize(json);
        walked.map_err(|error| self.failure.take().unwrap_or_else(|| explain(error)))
    }

    fn emit<E: de::Error>(&mut self, node: Node) -> Result<(), E> {
        self.failure = (self.visit)(node, self.out).and_then(|()| self.out.next_entry()).err();
        if self.failure.is_some() { Err(E::custom("stopped")) } else { Ok(()) }
    }
}

/// A spot in the document where objects are expected.
struct Place<'p, 'a, 'sink> {
    walk: &'p mut Walk<'a, 'sink>,
    parent: Option<u64>,
    member: &'p str,
}

impl Place<'_, '_, '_> {
    /// Something else stands where an object should. Unless it is an address, it gets reported.
    fn stray<E: de::Error>(self, value: impl Into<Value>) -> Result<(), E> {
        let (mut fields, value) = (Fields::default(), value.into());
        fields
            .push(if value.as_str().is_some_and(address::is_web) { "url" } else { "title" }, value);
        let Self { walk, parent, member } = self;
        walk.emit(Node { id: u64::MAX, parent, member, has_inner: false, fields })
    }
}

impl<'de> DeserializeSeed<'de> for Place<'_, '_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Place<'_, '_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("bookmarks")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let Self { walk, parent, member } = self;
        let mut node =
            Node { id: walk.next_id, parent, member, has_inner: false, fields: Fields::default() };
        walk.next_id += 1;
        while let Some(name) = map.next_key::<String>()? {
            if (walk.enters)(member, &name) {
                node.has_inner = true;
                map.next_value_seed(Place { walk, parent: Some(node.id), member: &name })?;
            } else {
                node.fields.push(name, value(&map.next_value::<Box<RawValue>>()?, 0));
            }
        }
        walk.emit(node)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let Self { walk, parent, member } = self;
        while items.next_element_seed(Place { walk, parent, member })?.is_some() {}
        Ok(())
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<(), E> {
        self.stray(value)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<(), E> {
        self.stray(value)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<(), E> {
        self.stray(value)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<(), E> {
        self.stray(value)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<(), E> {
        self.stray(value)
    }
}
