//! Every page's keywords as a table, for a site whose pages Tagloom cannot write.

use std::io::Write;

use csv::{QuoteStyle, WriterBuilder};
use serde::Serialize;
use tagloom_formats::guarded_csv_cell;

use super::OpenSite;
use crate::{Error, Progress, Result};

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct TableRow {
    /// For a page in a file, its path.
    pub address: String,
    pub title: String,
    pub keywords: Vec<String>,
    /// `existing`, `reviewed` or `suggested`.
    pub source: &'static str,
}

impl OpenSite {
    /// Each page with the keywords that it has or was given in review, or else up to `limit` likely ones.
    pub fn table(&self, limit: usize, progress: &Progress) -> Result<Vec<TableRow>> {
        let mut guesses = self.guesses(limit, progress)?;
        let rows = self.site.files.iter().enumerate().map(|(page, file)| {
            let decided = self.verdicts.keywords(file);
            let (keywords, source) = match guesses.remove(&page) {
                Some(guessed) => (guessed, "suggested"),
                None if decided == file.keywords && !decided.is_empty() => (decided, "existing"),
                None => (decided, "reviewed"),
            };
            TableRow {
                address: file.path.clone(),
                title: file.page.title.clone(),
                keywords,
                source,
            }
        });
        Ok(rows.filter(|row| !row.keywords.is_empty()).collect())
    }
}

/// CSV that is safe to open in a spreadsheet.
pub fn write_table(rows: &[TableRow], out: &mut dyn Write) -> Result<()> {
    let mut write = || -> csv::Result<()> {
        // Without a byte order mark, Excel reads the file in the system's old code page.
        out.write_all("\u{feff}".as_bytes())?;
        let mut table = WriterBuilder::new().quote_style(QuoteStyle::Always).from_writer(&mut *out);
        table.write_record(["address", "title", "keywords", "source"])?;
        for TableRow { address, title, keywords, source } in rows {
            table.write_record(
                [address, title, &keywords.join(", "), *source].map(guarded_csv_cell),
            )?;
        }
        Ok(table.flush()?)
    };
    write().map_err(|cause| Error::failed(format!("Could not write the table: {cause}")))
}
