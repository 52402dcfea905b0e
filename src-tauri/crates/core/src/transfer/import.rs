//! Imports files: all of them, or none.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use tagloom_formats::{DateOrder, ReadError, ReadOptions};
use tagloom_page::Page;
use ts_rs::TS;

use super::report::Example;
use super::{FileReport, ImportReport, feed, own_files, store};
use crate::library::Writer;
use crate::pages::{self, Detail, Intake};
use crate::wording::count;
use crate::{Error, ErrorCode, Library, Progress, Result};

const EXAMPLES: usize = 4;

#[derive(Debug, Clone, Copy, Default, Deserialize, TS)]
#[serde(default)]
pub struct ImportOptions {
    /// Also gives each page the names of its folders as tags.
    pub folders_as_tags: bool,
    /// For a spreadsheet whose dates could be read either way.
    pub date_order: Option<DateOrder>,
    /// First takes out the sample library, if it is there.
    pub remove_sample: bool,
}

/// Imports the files as one step of the undo history. If any is refused, nothing changes.
pub fn import(
    library: &mut Library,
    files: &[PathBuf],
    options: ImportOptions,
    progress: &Progress,
) -> Result<ImportReport> {
    check(library, files)?;
    library.change("Import", |writer| take_files(writer, files, options, progress))
}

/// What [`import`] would do.
pub fn preview(
    library: &mut Library,
    files: &[PathBuf],
    options: ImportOptions,
    progress: &Progress,
) -> Result<ImportReport> {
    check(library, files)?;
    library.rehearse(|writer| take_files(writer, files, options, progress))
}

fn check(library: &Library, files: &[PathBuf]) -> Result<()> {
    match files.iter().find(|file| own_files::includes(library, file)) {
        Some(file) => Err(Error::invalid(format!("{} is the library itself.", file.display()))),
        None => Ok(()),
    }
}

fn take_files(
    writer: &Writer,
    files: &[PathBuf],
    options: ImportOptions,
    progress: &Progress,
) -> Result<ImportReport> {
    let mut import = Import::new(writer, options, progress)?;
    files.iter().try_for_each(|file| import.take_file(file))?;
    import.finish()
}

/// An import under way, inside a change.
pub(super) struct Import<'a> {
    writer: &'a Writer<'a>,
    intake: Intake<'a>,
    options: ImportOptions,
    has_sample: bool,
    progress: &'a Progress,
    report: ImportReport,
}

impl<'a> Import<'a> {
    pub fn new(
        writer: &'a Writer<'a>,
        options: ImportOptions,
        progress: &'a Progress,
    ) -> Result<Self> {
        if options.remove_sample {
            store::delete_sample(writer)?;
        }
        Ok(Self {
            writer,
            intake: Intake::new(writer)?,
            options,
            has_sample: store::has_sample(writer)?,
            progress,
            report: ImportReport::default(),
        })
    }

    pub fn take_page(&mut self, mut page: Page) -> Result<()> {
        self.report.has_folders |= !page.folders.is_empty();
        if self.options.folders_as_tags {
            page.tags.extend(page.folders.iter().flatten().cloned());
        }
        if self.has_sample {
            // It is the owner's own bookmark now, and must outlast the sample.
            store::unmark_sample(self.writer, &page.url)?;
        }
        self.intake.take(&page).map(|outcome| self.report.count(outcome))
    }

    pub fn take_file(&mut self, file: &Path) -> Result<()> {
        let name = file.file_name().unwrap_or(file.as_os_str()).to_string_lossy().into_owned();
        let (stage, size) = (format!("Reading {name}"), file.metadata().map_or(0, |it| it.len()));
        self.progress.report(&stage, 0, 100)?;
        let reading =
            feed::read(file, ReadOptions { date_order: self.options.date_order }, |batch| {
                if let Some(mut vocabulary) = batch.vocabulary {
                    store::drop_past(self.writer, &mut vocabulary)?;
                    self.intake.take_vocabulary(vocabulary)?;
                }
                batch.pages.into_iter().try_for_each(|page| self.take_page(page))?;
                self.progress.report(&stage, (100 * batch.bytes_done / size.max(1)).min(100), 100)
            })?;
        let reading = reading.map_err(|cause| refusal(&name, &cause))?;
        self.report.skipped += reading.skipped_count as usize;
        self.report.files.push(FileReport {
            name,
            format: reading.format.to_string(),
            bookmarks: reading.pages,
            skipped: reading.skipped,
            warnings: reading.warnings,
            cut_off: reading.cut_off,
        });
        Ok(())
    }

    pub fn finish(self) -> Result<ImportReport> {
        let Self { writer, intake, progress, mut report, .. } = self;
        progress.report("Saving", 0, 0)?;
        let added = intake.finish()?;
        (report.untagged, report.tags, report.folders) = store::count_added(writer)?;
        pages::store::for_each(
            writer,
            &added[..added.len().min(EXAMPLES)],
            Detail::Summary,
            |it| {
                let Page { url, title, tags, .. } = it.page;
                report.examples.push(Example { url, title, tags });
                Ok(())
            },
        )?;
        if report.added + report.merged > 0 {
            let pages = if report.added > 0 { report.added } else { report.merged };
            writer.relabel(format!("Import {}", count(pages, "bookmark")));
        }
        Ok(report)
    }
}

fn refusal(name: &str, cause: &ReadError) -> Error {
    let code = match cause {
        ReadError::Io(_) | ReadError::SafariDenied => ErrorCode::Failed,
        ReadError::AmbiguousDate(_) => ErrorCode::AmbiguousDate,
        _ => ErrorCode::Invalid,
    };
    Error::new(code, format!("Could not import {name}: {cause}."))
}
