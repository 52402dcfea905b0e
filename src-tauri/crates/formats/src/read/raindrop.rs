//! Raindrop's CSV. Its HTML is a dialect of Netscape's.

use tagloom_page::Page;

use super::described;
use crate::error::Result;
use crate::syntax::fields::Fields;
use crate::syntax::{cells, folders};

pub fn row(row: &Fields) -> Result<Page> {
    let folder = if row.is("folder", "Unsorted") { String::new() } else { row.text("folder") };
    let page = Page {
        title: row.text("title"),
        tags: row.list("tags", &[',']),
        folders: vec![folders::split_path(&folder)?],
        highlights: cells::highlights(&row.text("highlights")),
        favorite: row.flag("favorite"),
        ..Page::at(row.text("url"))
    };
    Ok(described(page, row.text("description"), row.text("notes")))
}
