//! Instapaper's CSV and HTML.

use tagloom_page::Page;

use super::link_lists;
use crate::Format;
use crate::error::Result;
use crate::output::Output;
use crate::source::Source;
use crate::syntax::fields::Fields;

pub fn read_html(source: &mut Source, out: &mut Output) -> Result<Format> {
    link_lists::read(source, out, file_under)?;
    Ok(Format::Instapaper)
}

pub fn row(row: &Fields) -> Result<Page> {
    let page = Page {
        title: row.text("title"),
        description: row.text("description"),
        tags: row.cell_list("tags", &[',']),
        ..Page::at(row.text("url"))
    };
    Ok(file_under(page, &row.text("folder")))
}

/// Three of its folders are states. Any other is one name, slashes and all.
fn file_under(page: Page, folder: &str) -> Page {
    match folder.to_lowercase().as_str() {
        "" => page,
        "unread" => Page { read_later: true, ..page },
        "archive" => Page { archived: true, ..page },
        "starred" => Page { favorite: true, ..page },
        _ => Page { folders: vec![vec![folder.to_owned()]], ..page },
    }
}
