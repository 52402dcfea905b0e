//! CSV that is safe to open in a spreadsheet: no cell can be taken for a formula.

use std::io::{self, Write};

use csv::{QuoteStyle, Terminator, WriterBuilder};
use itertools::Itertools;
use tagloom_page::Page;

use super::Encoder;
use super::controls::{escape_address, to_json, without_controls};
use crate::original::Original;

pub const HEADINGS: [&str; 14] = [
    "url",
    "title",
    "tags",
    "folder",
    "added",
    "description",
    "notes",
    "highlights",
    "read_later",
    "archived",
    "favorite",
    "private",
    "shared",
    "intranet",
];
/// The columns that every version has written.
pub const FIRST_HEADINGS: usize = 12;

/// What can begin a formula, and the apostrophe itself so that the guard can be taken off again.
const GUARDED: [char; 9] = ['=', '+', '-', '@', '＝', '＋', '－', '＠', '\''];

#[derive(Default)]
pub struct Csv {
    started: bool,
}

impl Csv {
    fn start(&mut self, out: &mut dyn Write) -> io::Result<()> {
        if std::mem::replace(&mut self.started, true) {
            return Ok(());
        }
        // Without a byte order mark, Excel reads the file in the system's old code page.
        write!(out, "\u{feff}{}\r\n", HEADINGS.join(","))
    }
}

impl Encoder for Csv {
    fn page(&mut self, page: &Page, _: &Original, out: &mut dyn Write) -> io::Result<()> {
        self.start(out)?;
        let flag = |is_set: bool| if is_set { "yes" } else { "" };
        let cells: [&str; HEADINGS.len()] = [
            &escape_address(&page.url),
            &page.title,
            &list(&page.tags, ", ")?,
            &paths(&page.folders)?,
            &page.added.map(|added| format!("{added:.0}")).unwrap_or_default(),
            &page.description,
            &page.notes,
            &list(&page.highlights, "\n")?,
            flag(page.read_later),
            flag(page.archived),
            flag(page.favorite),
            flag(page.private),
            flag(page.shared),
            flag(page.intranet),
        ];
        // Every cell is quoted, or a spreadsheet that divides at semicolons would find new cells in it.
        let mut row = WriterBuilder::new()
            .quote_style(QuoteStyle::Always)
            .terminator(Terminator::CRLF)
            .from_writer(Vec::new());
        row.write_record(cells.map(guarded))?;
        out.write_all(&row.into_inner().map_err(|error| error.into_error())?)
    }

    fn finish(mut self: Box<Self>, out: &mut dyn Write) -> io::Result<()> {
        self.start(out)
    }
}

/// Joined, unless that could be misread; then as a JSON array.
fn list(items: &[String], separator: &str) -> io::Result<String> {
    let mark = separator.trim_end_matches(' ');
    let is_plain = |item: &String| {
        item.trim() == item
            && !(item.contains(mark) || item.contains(char::is_control) || item.starts_with('['))
    };
    if items.iter().all(is_plain) { Ok(items.join(separator)) } else { to_json(&items) }
}

fn paths(paths: &[Vec<String>]) -> io::Result<String> {
    let is_plain = |name: &String| {
        name.trim() == name
            && !name.contains(|c: char| c.is_control() || c == '[')
            && name.split(' ').all(|word| word != "/")
    };
    if paths.iter().flatten().all(is_plain) {
        Ok(paths.iter().map(|path| path.join(" / ")).join("\n"))
    } else {
        to_json(&paths)
    }
}

/// The cell in a form that no spreadsheet takes for a formula.
pub fn guarded(cell: &str) -> String {
    let cell = without_controls(cell).replace('\r', "");
    let cell = cell.trim();
    if cell.starts_with(GUARDED) { format!("'{cell}") } else { cell.to_owned() }
}

pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(GUARDED)).unwrap_or(cell)
}
