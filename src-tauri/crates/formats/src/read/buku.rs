//! buku's `bookmarks.db`, which has no dates or folders.

use tagloom_page::Page;

use crate::Format;
use crate::error::Result;
use crate::output::Output;
use crate::syntax::sqlite::{Snapshot, text};

pub fn read(buku: &Snapshot, out: &mut Output) -> Result<Format> {
    out.gauge().count_to(buku.count("bookmarks")?);
    buku.each_row("SELECT URL, metadata, tags, `desc` FROM bookmarks ORDER BY rowid", |row| {
        out.gauge().advance(1);
        out.page(Page {
            title: text(row, 1),
            tags: text(row, 2).split(',').map(str::to_owned).collect(),
            description: text(row, 3),
            ..Page::at(text(row, 0))
        })
    })?;
    Ok(Format::Buku)
}
