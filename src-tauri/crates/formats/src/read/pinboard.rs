//! Pinboard's JSON and XML, and the XML of Delicious, which Pinboard took over.

use serde::Deserialize;
use tagloom_page::Page;

use crate::Format;
use crate::error::Result;
use crate::original::Original;
use crate::output::Output;
use crate::source::Source;
use crate::syntax::fields::Fields;
use crate::syntax::xml::{Piece, Pieces};

pub fn item(post: &Fields, out: &mut Output) -> Result<Page> {
    let private = post.answer("shared") == Some(false) || post.unless_denied("private");
    let page = Page {
        title: post.text("description"),
        description: post.text("extended"),
        tags: post.list(if post.has("tags") { "tags" } else { "tag" }, &[' ']),
        added: out.date(&post.text("time")),
        read_later: post.flag("toread"),
        private,
        shared: !private && (post.flag("shared") || post.answer("private") == Some(false)),
        ..Page::at(post.text("href"))
    };
    Ok(match post.get("tagloom").map(Original::deserialize) {
        Some(Ok(original)) => original.restore(page),
        _ => page,
    })
}

pub fn read_xml(source: &mut Source, out: &mut Output) -> Result<Format> {
    let mut pieces = Pieces::new(source.text()?);
    let mut format = Format::Pinboard;
    while let Some(piece) = pieces.next()? {
        if let Piece::Open(name, post) = piece
            && name == "post"
        {
            if post.has("private") {
                format = Format::Delicious;
            }
            let page = item(&post, out)?;
            out.page(page)?;
        }
    }
    Ok(format)
}
