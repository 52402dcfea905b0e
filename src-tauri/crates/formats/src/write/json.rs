//! Tagloom's JSON Lines, and Pinboard's JSON.

use std::io::{self, Write};

use serde::Serialize;
use tagloom_page::{Page, Vocabulary};

use super::controls::to_json;
use super::{Encoder, is_shared};
use crate::original::Original;

/// The vocabulary rides on the first page's line, so that every line of an export is a page.
pub struct Lines {
    unwritten: Option<Vocabulary>,
}

#[derive(Serialize)]
struct FirstLine<'a> {
    #[serde(flatten)]
    page: Option<&'a Page>,
    vocabulary: Vocabulary,
}

impl Lines {
    pub fn new(vocabulary: Vocabulary) -> Self {
        Self { unwritten: Some(vocabulary).filter(|vocabulary| !vocabulary.is_empty()) }
    }
}

impl Encoder for Lines {
    fn page(&mut self, page: &Page, _: &Original, out: &mut dyn Write) -> io::Result<()> {
        match self.unwritten.take() {
            Some(vocabulary) => line(&FirstLine { page: Some(page), vocabulary }, out),
            None => line(page, out),
        }
    }

    fn finish(self: Box<Self>, out: &mut dyn Write) -> io::Result<()> {
        self.unwritten.map_or(Ok(()), |vocabulary| line(&FirstLine { page: None, vocabulary }, out))
    }
}

fn line(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", to_json(value)?)
}

#[derive(Default)]
pub struct Pinboard {
    started: bool,
}

#[derive(Serialize)]
struct Post<'a> {
    href: &'a str,
    description: &'a str,
    extended: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<String>,
    shared: &'a str,
    toread: &'a str,
    tags: String,
    tagloom: &'a Original,
}

impl Encoder for Pinboard {
    fn page(&mut self, page: &Page, original: &Original, out: &mut dyn Write) -> io::Result<()> {
        let yes_if = |condition| if condition { "yes" } else { "no" };
        let post = Post {
            href: &page.url,
            description: &page.title,
            extended: &page.description,
            time: page.added.map(|added| format!("{added:.0}")),
            shared: yes_if(is_shared(page)),
            toread: yes_if(page.read_later),
            tags: page.tags.join(" "),
            tagloom: original,
        };
        out.write_all(if std::mem::replace(&mut self.started, true) { b",\n" } else { b"[\n" })?;
        out.write_all(to_json(&post)?.as_bytes())
    }

    fn finish(self: Box<Self>, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(if self.started { b"\n]\n" } else { b"[]\n" })
    }
}
