//! XBEL, which floccus, buku and the KDE browsers write.

use std::collections::HashMap;

use tagloom_page::Page;

use crate::Format;
use crate::error::Result;
use crate::output::Output;
use crate::source::Source;
use crate::syntax::fields::Fields;
use crate::syntax::folders;
use crate::syntax::xml::{Piece, Pieces};

pub fn read(source: &mut Source, out: &mut Output) -> Result<Format> {
    let mut pieces = Pieces::new(source.text()?);
    let mut reader = Reader::default();
    while let Some(piece) = pieces.next()? {
        match piece {
            Piece::Open(name, attributes) => reader.open(name, &attributes, out)?,
            Piece::Close(name, text) => reader.close(&name, text, out)?,
        }
    }
    // An alias files a bookmark in a second folder, and may come before it.
    for (id, folder) in reader.aliases {
        if let Some(url) = reader.urls.get(&id) {
            out.page(Page { folders: vec![folder], ..Page::at(url) })?;
        }
    }
    Ok(Format::Xbel)
}

#[derive(Default)]
struct Reader {
    elements: Vec<String>,
    folders: Vec<String>,
    bookmark: Page,
    urls: HashMap<String, String>,
    aliases: Vec<(String, Vec<String>)>,
}

impl Reader {
    fn open(&mut self, name: String, attributes: &Fields, out: &mut Output) -> Result<()> {
        match name.as_str() {
            "folder" => self.folders.push(String::new()),
            "alias" => self.aliases.push((attributes.text("ref"), self.path()?)),
            "bookmark" => {
                self.bookmark = Page {
                    tags: attributes.list("tags", &[',']),
                    folders: vec![self.path()?],
                    added: out.date(&attributes.text("added")),
                    ..Page::at(attributes.text("href"))
                };
                if attributes.has("id") {
                    self.urls.insert(attributes.text("id"), self.bookmark.url.clone());
                }
            }
            _ => {}
        }
        self.elements.push(name);
        Ok(())
    }

    fn close(&mut self, name: &str, text: String, out: &mut Output) -> Result<()> {
        self.elements.pop();
        match (self.elements.last().map_or("", String::as_str), name, self.folders.last_mut()) {
            ("bookmark", "title", _) => self.bookmark.title = text,
            ("bookmark", "desc", _) => self.bookmark.description = text,
            ("folder", "title", Some(folder)) => *folder = text,
            (_, "folder", _) => drop(self.folders.pop()),
            (_, "bookmark", _) => out.page(std::mem::take(&mut self.bookmark))?,
            _ => {}
        }
        Ok(())
    }

    fn path(&self) -> Result<Vec<String>> {
        folders::path(self.folders.iter().map(String::as_str))
    }
}
