//! Any table with a column of addresses, Tagloom's own CSV included.

use itertools::Itertools;
use tagloom_page::Page;

use super::described;
use crate::error::Result;
use crate::output::Output;
use crate::syntax::fields::Fields;
use crate::syntax::folders;
use crate::syntax::table::Table;
use crate::write::csv::{FIRST_HEADINGS, HEADINGS, unguarded};

/// Makes a page of all but the row's date.
pub type RowReader = fn(&Fields) -> Result<Page>;

pub fn reader_for(table: &Table, out: &mut Output) -> RowReader {
    let unread = table.unread_headings().take(20).join(", ");
    if !unread.is_empty() {
        out.warn(&format!("These columns mean nothing to Tagloom and were left out: {unread}."));
    }
    let is_ours = HEADINGS[..FIRST_HEADINGS]
        .iter()
        .all(|heading| table.has_heading(&heading.replace('_', "")));
    if is_ours { own_row } else { any_row }
}

fn own_row(row: &Fields) -> Result<Page> {
    let mut plain = Fields::default();
    for name in HEADINGS {
        plain.push(name, unguarded(&row.text(name)));
    }
    page(&plain, &[','])
}

fn any_row(row: &Fields) -> Result<Page> {
    let tags = row.text("tags");
    let separator = [',', ';', '|', '、', '，', '\n'].into_iter().find(|&it| tags.contains(it));
    let mut page = page(row, separator.as_slice())?;
    if tags.starts_with('#') && separator.is_none() {
        page.tags = tags[1..].split(" #").map(str::to_owned).collect();
    }
    page.archived |= row.is("status", "archive") || row.is("status", "archived");
    page.read_later |= row.is("status", "unread");
    let (description, notes) = (page.description.clone(), std::mem::take(&mut page.notes));
    Ok(described(page, description, notes))
}

fn page(row: &Fields, tag_separators: &[char]) -> Result<Page> {
    let paths = row.text("folder");
    let folders = match serde_json::from_str::<Vec<Vec<String>>>(&paths) {
        Ok(paths) => {
            paths.iter().map(|path| folders::path(path.iter().map(String::as_str))).try_collect()?
        }
        Err(_) => paths.lines().map(folders::split_path).try_collect()?,
    };
    Ok(Page {
        title: row.text("title"),
        description: row.text("description"),
        notes: row.text("notes"),
        text: row.text("text"),
        tags: row.cell_list("tags", tag_separators),
        folders,
        highlights: row.cell_list("highlights", &['\n']),
        read_later: row.flag("read_later"),
        archived: row.flag("archived"),
        favorite: row.flag("favorite"),
        private: row.unless_denied("private"),
        shared: row.flag("shared"),
        intranet: row.flag("intranet"),
        ..Page::at(row.text("url"))
    })
}
