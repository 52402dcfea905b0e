//! Tells what a table's columns hold from their cells, where no header says.

use itertools::Itertools;

use super::dates::{self, DateOrder};
use super::{address, cells};

type Rows<'a> = [Vec<&'a str>];

/// The column in which nearly every row has a web address and nothing else.
pub fn address_column(rows: &Rows) -> Option<usize> {
    let width = rows.first()?.len();
    let is_address = |cell: &str| address::is_web(cell) && !cell.contains(char::is_whitespace);
    let column = (0..width).find(|&at| {
        is_most(
            rows.iter().filter(|row| row.len() == width && is_address(row[at])).count(),
            rows.len(),
        )
    })?;
    // A plain list of addresses has commas too, as in a map's coordinates.
    let is_table =
        column > 0 || rows.iter().flat_map(|row| row.iter().skip(1)).any(|cell| is_wordy(cell));
    (width > 1 && is_table).then_some(column)
}

/// Names the columns that have no name yet, each with a field that is still free.
pub fn name_columns(rows: &Rows, names: &mut [Option<&'static str>]) {
    for at in 0..names.len() {
        let cells = rows.iter().filter_map(|row| row.get(at).copied()).filter(|it| !it.is_empty());
        let fields = fields_for(&cells.collect_vec(), rows.len());
        let free = fields.iter().copied().find(|&field| !names.contains(&Some(field)));
        names[at] = names[at].or(free);
    }
}

/// The likeliest first.
fn fields_for(cells: &[&str], rows: usize) -> &'static [&'static str] {
    let mostly =
        |is: fn(&str) -> bool| is_most(cells.iter().filter(|it| is(it)).count(), cells.len());
    let repeats = cells.iter().unique().count() * 10 <= cells.len() * 7;
    let is_list = cells.iter().any(|cell| cells::separator(cell).is_some()) && mostly(is_tag_list);
    if cells.is_empty() || mostly(address::is_web) {
        &[]
    } else if mostly(is_date) {
        &["added"]
    } else if mostly(|cell| !cell.contains(char::is_alphabetic)) {
        &[]
    } else if mostly(|cell| cell.starts_with("Highlight:")) {
        &["highlights"]
    } else if mostly(|cell| !cell.contains(' ') && cell.contains(|c: char| c.is_ascii_digit()))
        && !repeats
        && !is_list
    {
        // Ids.
        &[]
    } else if is_list && !repeats && mostly(|cell| cell.starts_with(char::is_uppercase)) {
        &["title", "tags"]
    } else if is_list {
        &["tags"]
    } else if repeats && mostly(|cell| cell.len() < 80) {
        &["folder"]
    } else if !cells.iter().any(|cell| is_wordy(cell)) {
        &["tags"]
    } else if cells.len() * 2 > rows {
        &["title", "description", "notes"]
    } else {
        &["description", "notes"]
    }
}

fn is_most(part: usize, whole: usize) -> bool {
    part * 5 >= whole * 4
}

fn is_wordy(cell: &str) -> bool {
    cell.contains(' ') || cell.starts_with(|c: char| c.is_alphabetic() && !c.is_ascii_lowercase())
}

fn is_date(cell: &str) -> bool {
    cell.len() >= 8 && dates::parse(&dates::from_cell(cell, DateOrder::DayFirst)).is_some()
}

fn is_tag_list(cell: &str) -> bool {
    cells::tags(cell).iter().all(|tag| tag.split(' ').count() <= 2 && tag.chars().count() <= 30)
}
