//! CSV and its relatives: finds the separator and the columns, and yields rows by column name.

use std::io::{self, BufRead, Read};

use csv::{ReaderBuilder, StringRecord};
use itertools::Itertools;

use super::dates::{self, DateOrder, Numeric};
use super::fields::Fields;
use super::names::{self, plain};
use super::{address, guess};
use crate::ReadError;
use crate::error::Result;
use crate::output::{CUT_OFF, Output, excerpt};
use crate::source::Source;

/// Read after the file's own text. Where it lands shows whether the last row was finished.
const END: &str = "\u{fdd0}\n";
const TITLE_ROWS: usize = 50;
const SAMPLE_ROWS: usize = 200;

pub struct Table {
    separator: u8,
    /// Bytes above the first row of data, and the lines that they make.
    above: (u64, u64),
    /// As written, and by the name that they go by here if they are known.
    columns: Vec<(String, Option<&'static str>)>,
    is_guessed: bool,
}

impl Table {
    /// Looks for a header among the first lines. It is the one with a column for the address.
    pub fn find(head: &str) -> Option<Self> {
        let mut bytes = 0;
        for (index, line) in head.split_inclusive(['\n', '\r']).take(2 * TITLE_ROWS).enumerate() {
            bytes += line.len();
            let candidates =
                b"|\t;,".iter().map(|&separator| (separator, headings(line, separator)));
            let (separator, headings) = candidates.max_by_key(|(_, headings)| headings.len())?;
            if headings.iter().any(|heading| heading.contains("://")) {
                continue;
            }
            let lines =
                if head.contains('\n') { head[..bytes].matches('\n').count() } else { index };
            let columns = headings.iter().cloned().zip(name(&headings)).collect();
            let table =
                Self { separator, above: (bytes as u64, lines as u64), columns, is_guessed: false };
            // Alone on its line, a word like "Links" is more likely a title than a header.
            let is_lone_word =
                table.columns.iter().filter(|(heading, _)| !heading.is_empty()).count() == 1;
            if table.position("url").is_some() && !(is_lone_word && plain(line) != "url") {
                return Some(table);
            }
        }
        None
    }

    /// A table whose header is missing or unknown, told by a column that holds addresses.
    pub fn guess(head: &str) -> Option<Self> {
        b"\t;,".iter().find_map(|&separator| {
            let records = reader(head.as_bytes(), separator).into_records().map_while(Result::ok);
            let records = records
                .filter(|record| !record.as_slice().trim().is_empty())
                .take(SAMPLE_ROWS)
                .collect_vec();
            let rows =
                records.iter().map(|row| row.iter().map(str::trim).collect_vec()).collect_vec();
            let first = rows
                .iter()
                .take(TITLE_ROWS)
                .position(|row| row.iter().any(|it| address::is_web(it)))?;
            let (above, data) = rows.split_at(first);
            if above.iter().flatten().any(|cell| cell.contains("://")) {
                return None;
            }
            let (url, width) = (guess::address_column(data)?, data[0].len());
            let header = above.last().filter(|row| row.len() == width);
            let headings = header.map_or(vec![String::new(); width], |row| {
                row.iter().map(|it| excerpt(it)).collect()
            });
            let mut names = name(&headings);
            names.iter_mut().for_each(|name| *name = name.filter(|&name| name != "url"));
            names[url] = Some("url");
            if !names.contains(&Some("title")) {
                guess::name_columns(data, &mut names);
            }
            let start = records[first].position()?;
            let (above, columns) =
                ((start.byte(), start.line() - 1), headings.into_iter().zip(names).collect());
            Some(Self { separator, above, columns, is_guessed: true })
        })
    }

    /// Whether a column has this heading, whatever its case, spaces and punctuation.
    pub fn has_heading(&self, wanted: &str) -> bool {
        self.columns.iter().any(|(heading, _)| plain(heading) == plain(wanted))
    }

    pub fn has_passwords(&self) -> bool {
        self.columns.iter().any(|(heading, _)| plain(heading).contains("passwor"))
    }

    /// Says how columns were guessed, and which were left out.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let names =
            self.columns.iter().map(|(_, name)| name.unwrap_or("(left out)")).take(20).join(", ");
        let guessed = self.is_guessed.then(|| {
            format!("No header names the columns in words that Tagloom knows, so they were read as: {names}. To change that, make such names the first row.")
        });
        let unknown =
            self.columns.iter().filter(|(heading, name)| name.is_none() && !heading.is_empty());
        let unread = unknown.map(|(heading, _)| heading).take(20).join(", ");
        let unread = (!unread.is_empty())
            .then(|| format!("These columns mean nothing to Tagloom and were left out: {unread}."));
        guessed.or(unread).into_iter()
    }

    /// Whether it is drawn with bars, as tables in documents are.
    pub fn has_bars(&self) -> bool {
        self.separator == b'|'
    }

    pub fn known_columns(&self) -> usize {
        self.columns.iter().filter(|(_, name)| name.is_some()).count()
    }

    fn position(&self, wanted: &str) -> Option<usize> {
        self.columns.iter().position(|(_, name)| *name == Some(wanted))
    }

    /// Visits each row, with its address completed and its date respelled for [`dates::parse`].
    pub fn each_row(
        &self,
        source: &mut Source,
        order: Option<DateOrder>,
        out: &mut Output,
        mut visit: impl FnMut(&Fields, &mut Output) -> Result<()>,
    ) -> Result<()> {
        let order = order.map_or_else(|| self.date_order(source, out), Ok)?;
        self.each_record(source, |record| {
            out.next_entry()?;
            let cells = self.finished_cells(record, out)?;
            if cells.iter().all(|cell| cell.is_empty()) {
                return Ok(());
            }
            if cells.iter().skip(self.columns.len()).any(|cell| !cell.is_empty()) {
                let line = self.above.1 + record.position().map_or(0, csv::Position::line);
                let reason =
                    format!("line {line} has more cells than the header; put quotes around each");
                return out.skip(&cells.join(", "), &reason);
            }
            visit(&self.fields(&cells, order), out)
        })
    }

    /// The record's cells, or none if the file ends before they can be trusted.
    fn finished_cells<'a>(
        &self,
        record: &'a StringRecord,
        out: &mut Output,
    ) -> Result<Vec<&'a str>> {
        let mut cells: Vec<&str> = record.iter().collect();
        let last = cells.pop().unwrap_or_default();
        let in_open_quote = last.ends_with(END);
        let unfinished = last.strip_suffix(END).or_else(|| last.strip_suffix(END.trim_end()));
        cells.push(unfinished.unwrap_or(last));
        let is_short = cells.len() < self.columns.len() && cells != [""];
        if in_open_quote || (unfinished.is_some() && is_short) {
            out.warn_cut_off();
            let has_address = self.position("url").is_some_and(|at| at + 1 < cells.len());
            if in_open_quote || !has_address {
                let reason =
                    if in_open_quote { "a quotation mark in it is never closed" } else { CUT_OFF };
                out.skip(&cells.join(", "), reason)?;
                cells.clear();
            }
        }
        Ok(cells.into_iter().map(str::trim).collect())
    }

    fn fields(&self, cells: &[&str], order: DateOrder) -> Fields {
        let mut fields = Fields::default();
        for ((_, name), cell) in self.columns.iter().zip(cells) {
            match *name {
                Some("url") => fields.push("url", address::typed(cell)),
                Some("added") => fields.push("added", dates::from_cell(cell, order)),
                Some(name) => fields.push(name, cell.replace("\r\n", "\n")),
                None => {}
            }
        }
        fields
    }

    /// Settles dates like 01/02/2024 by the others in their column.
    fn date_order(&self, source: &mut Source, out: &mut Output) -> Result<DateOrder> {
        let (mut proven, mut doubtful) = (Vec::new(), None);
        if let Some(column) = self.position("added") {
            self.each_record(source, |record| {
                let cell = record
                    .get(column)
                    .unwrap_or_default()
                    .trim_end_matches(['\u{fdd0}', '\n'])
                    .trim();
                if let Some(date) = Numeric::parse(cell) {
                    proven.extend(date.order().filter(|order| !proven.contains(order)));
                    if date.is_ambiguous() {
                        doubtful.get_or_insert_with(|| excerpt(cell));
                    }
                }
                out.next_entry()
            })?;
        }
        match (&proven[..], doubtful) {
            ([order], _) => Ok(*order),
            (_, Some(date)) => Err(ReadError::AmbiguousDate(date)),
            (_, None) => Ok(DateOrder::DayFirst),
        }
    }

    fn each_record(
        &self,
        source: &mut Source,
        mut visit: impl FnMut(&StringRecord) -> Result<()>,
    ) -> Result<()> {
        let mut text = source.text()?;
        io::copy(&mut (&mut text).take(self.above.0), &mut io::sink())?;
        let mut reader = reader(text.chain(END.as_bytes()), self.separator);
        let mut record = StringRecord::new();
        while reader.read_record(&mut record).map_err(explain)? {
            visit(&record)?;
        }
        Ok(())
    }
}

fn reader<R: BufRead>(text: R, separator: u8) -> csv::Reader<R> {
    ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text)
}

fn headings(line: &str, separator: u8) -> Vec<String> {
    let record = reader(line.as_bytes(), separator).into_records().next().and_then(Result::ok);
    record.iter().flatten().map(excerpt).collect()
}

fn name(headings: &[String]) -> Vec<Option<&'static str>> {
    let mut names = names::assign(headings.iter().map(String::as_str), |_, _| true);
    // Such as "Book Title" or "Video title".
    let title = headings.iter().position(|heading| plain(heading).ends_with("title"));
    if let Some(at) = title.filter(|_| !names.contains(&Some("title"))) {
        names[at] = Some("title");
    }
    names
}

fn explain(error: csv::Error) -> ReadError {
    let cause = error.to_string();
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error.into(),
        _ => ReadError::damaged("table", cause),
    }
}
