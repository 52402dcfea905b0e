//! Any table with a column of addresses, Tagloom's own CSV included.

use itertools::Itertools;
use tagloom_page::Page;

use super::{ReadOptions, described, instapaper, pocket, raindrop, with_status};
use crate::error::Result;
use crate::output::Output;
use crate::source::Source;
use crate::syntax::fields::Fields;
use crate::syntax::table::Table;
use crate::syntax::{article, cells, entities, folders};
use crate::write::csv::{FIRST_HEADINGS, HEADINGS, unguarded};
use crate::{Format, ReadError};

/// Makes a page of all but the row's date.
type RowReader = fn(&Fields) -> Result<Page>;

pub fn read(
    table: &Table,
    source: &mut Source,
    options: ReadOptions,
    out: &mut Output,
) -> Result<Format> {
    let has = |headings: &[&str]| headings.iter().all(|heading| table.has_heading(heading));
    if table.has_passwords() {
        return Err(ReadError::Passwords);
    }
    let is_ours = has(&HEADINGS[..FIRST_HEADINGS]);
    let (format, reader): (Format, RowReader) = if is_ours {
        (Format::Tagloom, own_row)
    } else if has(&["time_added", "status"]) {
        (Format::Pocket, pocket::row)
    } else if has(&["selection"]) {
        (Format::Instapaper, instapaper::row)
    } else if has(&["excerpt", "created"]) {
        (Format::Raindrop, raindrop::row)
    } else {
        (Format::Spreadsheet, any_row)
    };
    if matches!(format, Format::Spreadsheet | Format::Tagloom) {
        table.remarks().for_each(|remark| out.warn(&remark));
    }
    let is_readwise = has(&["reading progress", "location"]);
    table.each_row(source, options.date_order, out, |row, out| {
        if is_readwise && row.is("status", "feed") {
            return out.skip(
                &row.first_text(&["title", "url"]),
                "it came from a feed, and was never saved",
            );
        }
        let mut page = Page { added: out.date(&row.text("added")), ..reader(row)? };
        if !is_ours {
            // Services copy a page's title into the cell as its HTML spelled it.
            page.title = entities::decode(&page.title);
        }
        out.page(page)
    })?;
    Ok(format)
}

fn own_row(row: &Fields) -> Result<Page> {
    let mut plain = Fields::default();
    for name in HEADINGS {
        plain.push(name, unguarded(&row.text(name)));
    }
    Ok(Page {
        tags: plain.cell_list("tags", &[',']),
        highlights: plain.cell_list("highlights", &['\n']),
        ..page(&plain)?
    })
}

fn any_row(row: &Fields) -> Result<Page> {
    let mut page = Page {
        tags: cells::tags(&row.text("tags")),
        keywords: cells::tags(&row.text("keywords")),
        highlights: cells::highlights(&row.text("highlights"))
            .into_iter()
            .map(without_markup)
            .collect(),
        ..page(row)?
    };
    if page.url.is_empty() && row.text("doi").starts_with("10.") {
        page.url = format!("https://doi.org/{}", row.text("doi"));
    }
    let (description, notes) = (page.description.clone(), std::mem::take(&mut page.notes));
    Ok(described(with_status(page, row), description, without_markup(notes)))
}

/// Zotero's notes and Diigo's highlights are HTML.
fn without_markup(text: String) -> String {
    let is_html = ["</p>", "</div>", "</a>", "</span>", "</strong>", "</em>", "</b>", "<br"]
        .iter()
        .any(|tag| text.contains(tag));
    if is_html { article::text(&text) } else { entities::decode(&text) }
}

fn page(row: &Fields) -> Result<Page> {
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
        folders,
        read_later: row.flag("read_later"),
        archived: row.flag("archived"),
        favorite: row.flag("favorite"),
        private: row.unless_denied("private"),
        shared: row.flag("shared"),
        intranet: row.flag("intranet"),
        icon: row.text("icon"),
        ..Page::at(row.text("url"))
    })
}
