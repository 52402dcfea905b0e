//! OPML: outlines of links, and lists of feeds, whose sites become the pages.

use tagloom_page::Page;

use super::line;
use crate::Format;
use crate::error::Result;
use crate::output::Output;
use crate::source::Source;
use crate::syntax::fields::Fields;
use crate::syntax::folders;
use crate::syntax::xml::{Piece, Pieces};

pub fn read(source: &mut Source, out: &mut Output) -> Result<Format> {
    let mut pieces = Pieces::new(source.text()?);
    // An outline that is a link is no folder, and has no name here.
    let mut open: Vec<String> = Vec::new();
    while let Some(piece) = pieces.next()? {
        match piece {
            Piece::Open(name, outline) if name == "outline" => {
                let pages = pages(&outline);
                open.push(if pages.is_empty() { title(&outline) } else { String::new() });
                for page in pages {
                    let categories = outline.list("category", &[',']);
                    let page = Page {
                        tags: categories.iter().map(|it| it.trim_matches('/').to_owned()).collect(),
                        folders: vec![folders::path(open.iter().map(String::as_str))?],
                        added: out.date(&outline.text("created")),
                        ..page
                    };
                    out.page(page)?;
                }
                out.next_entry()?;
            }
            Piece::Close(name, _) if name == "outline" => drop(open.pop()),
            _ => {}
        }
    }
    Ok(Format::Opml)
}

fn title(outline: &Fields) -> String {
    outline.first_text(&["title", "text"])
}

fn pages(outline: &Fields) -> Vec<Page> {
    let url = outline.first_text(&["htmlUrl", "url", "xmlUrl"]);
    if url.is_empty() {
        // Outliners keep an address among the words.
        return line::read(&line::bare(&title(outline)), true).pages;
    }
    let description = outline.first_text(&["description", "_note"]);
    vec![Page { title: title(outline), description, ..Page::at(url) }]
}
