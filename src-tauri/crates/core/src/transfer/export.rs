//! Exports the library, or the pages that a search finds.

mod privacy;
mod report;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use tagloom_formats::{ExportFormat, SQLITE_MAGIC, Writer};
use tagloom_page::Vocabulary;

pub use self::report::ExportReport;
use super::own_files;
use crate::library::DRAFT_PREFIX;
use crate::pages::{self, Detail};
use crate::search::{self, Sort};
use crate::{Error, Library, Progress, Result, saved_searches, tagging};

const PAGES_BETWEEN_REPORTS: usize = 512;

/// Writes the pages that `query` finds, as far as the format's audience may see them. A blank
/// query is the whole library, and only then do its aliases and rules go along.
pub fn export(
    library: &Library,
    query: &str,
    format: ExportFormat,
    out: impl Write,
    progress: &Progress,
) -> Result<ExportReport> {
    let unwritable = |cause| Error::failed(format!("Could not write the export: {cause}"));
    library.read(|db| {
        let (ids, vocabulary) = if query.trim().is_empty() {
            let searches = saved_searches::exported(db)?;
            (
                pages::store::live_ids(db)?,
                Vocabulary { searches, ..tagging::store::vocabulary(db)? },
            )
        } else {
            (search::find_in(db, query, Sort::Relevance)?, Vocabulary::default())
        };
        let detail = if format.holds_icons() { Detail::Export } else { Detail::Summary };
        let mut writer = Writer::new(format, vocabulary, out);
        let mut report = ExportReport::default();
        for (index, batch) in ids.chunks(PAGES_BETWEEN_REPORTS).enumerate() {
            progress.report(
                "Exporting",
                (index * PAGES_BETWEEN_REPORTS) as u64,
                ids.len() as u64,
            )?;
            pages::store::for_each(db, batch, detail, |saved| {
                let Some(page) = privacy::screen(saved.page, format.audience(), &mut report) else {
                    return Ok(());
                };
                report.pages += 1;
                writer.page(&page).map_err(unwritable)
            })?;
        }
        report.respelled = writer.finish().map_err(unwritable)?;
        Ok(report)
    })
}

/// [`export`] to a file, which is replaced whole or not at all, and never by an empty export.
pub fn export_to_file(
    library: &Library,
    query: &str,
    format: ExportFormat,
    path: &Path,
    progress: &Progress,
) -> Result<ExportReport> {
    let failed = Error::file("write", path);
    if own_files::includes(library, path) || is_database(path) {
        return Err(Error::invalid(format!(
            "{} is a library or another database, and an export never replaces one. Choose another name.",
            path.display()
        )));
    }
    let existing = fs::metadata(path).ok();
    if let Some(existing) = &existing {
        // Opening tells whether the file may be replaced. A pipe or a device can only be written to.
        let file = File::options().write(true).open(path).map_err(&failed)?;
        if !existing.is_file() {
            return export(library, query, format, file, progress);
        }
    }
    let target = path.canonicalize().or_else(|_| std::path::absolute(path)).map_err(&failed)?;
    let mut drafts = tempfile::Builder::new();
    if let Some(existing) = &existing {
        drafts.permissions(existing.permissions());
    }
    let draft = drafts.prefix(DRAFT_PREFIX).tempfile_in(target.parent().unwrap_or(&target));
    let draft = draft.map_err(|cause| failed(io::Error::from(cause.kind())))?;
    let report = export(library, query, format, draft.as_file(), progress)?;
    if report.pages == 0 && existing.is_some() {
        let refusal = format!("There is no page to export, so {} stays as it is.", path.display());
        return Err(Error::invalid([vec![refusal], report.remarks()].concat().join(" ")));
    }
    draft.as_file().sync_all().map_err(&failed)?;
    draft.persist(&target).map_err(|refused| failed(refused.error))?;
    Ok(report)
}

/// Backups and other libraries are databases too.
fn is_database(path: &Path) -> bool {
    let mut start = [0; SQLITE_MAGIC.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *SQLITE_MAGIC
}
