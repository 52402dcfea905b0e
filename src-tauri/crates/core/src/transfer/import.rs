//! Imports files: all of them, or none.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::Deserialize;
use tagloom_formats::browsers::BrowserProfile;
use tagloom_formats::{DateOrder, Format, ReadError, ReadOptions, Reading, browsers};
use tagloom_page::Page;
use ts_rs::TS;

use super::feed::Batch;
use super::report::{EarlierExport, Example};
use super::{FileReport, ImportReport, feed, own_files, store};
use crate::library::Writer;
use crate::pages::{self, Detail, Intake};
use crate::sources::exports::{self, Edition, Standing, Survey};
use crate::sources::{self, Bookmark, Merge, Source};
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

pub(super) fn check(library: &Library, files: &[PathBuf]) -> Result<()> {
    match files.iter().find(|file| own_files::includes(library, file)) {
        Some(file) => Err(Error::invalid(format!("{} is the library itself.", file.display()))),
        None => files.iter().try_for_each(|file| browsers::check(file).map_err(Error::failed)),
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

    pub fn take_page(&mut self, page: Page) -> Result<()> {
        self.take(page, None, &Standing::First)
    }

    /// Takes in a file, and keeps a record of it if it is an export.
    pub fn take_file(&mut self, file: &Path) -> Result<()> {
        if sources::browser_at(self.writer, file)?.is_some() {
            return self.take_browser(&BrowserProfile { path: file.into(), ..Default::default() });
        }
        if !exports::may_be_export(file) {
            return self.read(file, None, &Standing::First).map(drop);
        }
        let (standing, folders_as_tags) = (self.survey(file)?, self.options.folders_as_tags);
        let line = match &standing {
            Standing::First => exports::start_line(self.writer, folders_as_tags)?,
            Standing::Newer(line) => line.clone().with_folders_as_tags(folders_as_tags),
            _ => return self.read(file, None, &standing).map(drop),
        };
        let (format, newest_bookmark) = self.read(file, Some(&line), &standing)?;
        if !exports::is_export(format) {
            return exports::drop_line(self.writer, &line);
        }
        let edition = Edition::of(file, newest_bookmark)?;
        exports::extend_line(self.writer, &line, &name_of(file), format, &edition)
    }

    /// Takes in a browser's file, and makes it a source.
    pub fn take_browser(&mut self, profile: &BrowserProfile) -> Result<()> {
        let (file, mut line) = (&profile.path, None);
        if sources::browser_at(self.writer, file)?.is_none()
            && let Standing::Newer(earlier) | Standing::ImportedBefore(earlier) =
                self.survey(file)?
        {
            line = Some(earlier);
        }
        let source = sources::browser_source(
            self.writer,
            profile,
            line.as_ref(),
            self.options.folders_as_tags,
        )?;
        self.read(file, Some(&source), &Standing::First).map(drop)
    }

    fn survey(&self, file: &Path) -> Result<Standing> {
        if !exports::has_lines(self.writer)? {
            return Ok(Standing::First);
        }
        let mut survey = Survey::default();
        let reading = stream(file, "Comparing", self.options, self.progress, |batch| {
            batch.pages.iter().try_for_each(|page| survey.take(self.writer, page))
        })?;
        survey.standing(self.writer, file, &reading)
    }

    /// Returns the file's format, and the date of its newest bookmark.
    fn read(
        &mut self,
        file: &Path,
        source: Option<&Source>,
        standing: &Standing,
    ) -> Result<(Format, Option<Timestamp>)> {
        let mut merge = source.map(|source| Merge::new(self.writer, source)).transpose()?;
        let mut newest = None;
        let reading = stream(file, "Reading", self.options, self.progress, |batch| {
            if let Some(mut vocabulary) = batch.vocabulary {
                store::drop_past(self.writer, &mut vocabulary)?;
                self.intake.take_vocabulary(vocabulary)?;
            }
            batch.pages.into_iter().try_for_each(|page| {
                newest = newest.max(page.added);
                self.take(page, merge.as_mut(), standing)
            })
        })?;
        if let Some(merge) = merge {
            let news = merge.finish(&mut self.intake, !reading.cut_off)?;
            self.report.unchanged -= news.updated;
            self.report.merged += news.updated;
            self.report.gone += news.gone;
        }
        self.report.skipped += reading.skipped_count as usize;
        self.report.files.push(FileReport {
            name: name_of(file),
            format: reading.format.to_string(),
            bookmarks: reading.pages,
            earlier: EarlierExport::of(standing),
            skipped: reading.skipped,
            warnings: reading.warnings,
            cut_off: reading.cut_off,
        });
        Ok((reading.format, newest))
    }

    fn take(
        &mut self,
        mut page: Page,
        merge: Option<&mut Merge>,
        standing: &Standing,
    ) -> Result<()> {
        self.report.has_folders |= !page.folders.is_empty();
        if self.has_sample {
            // It is the owner's own bookmark now, and must outlast the sample.
            store::unmark_sample(self.writer, &page.url)?;
        }
        let outcome = if let Some(merge) = merge {
            merge.take(&mut self.intake, Bookmark { page, ..Bookmark::default() })?
        } else {
            if self.options.folders_as_tags {
                sources::tag_with_folders(&mut page);
            }
            standing.withhold(self.writer, &mut page)?;
            self.intake.take(&page)?
        };
        self.report.count(outcome);
        Ok(())
    }

    pub fn finish(self) -> Result<ImportReport> {
        let Self { writer, intake, progress, mut report, .. } = self;
        progress.report("Saving", 0, 0)?;
        let added = intake.finish()?;
        if let (Some(first), Some(last)) = (added.first(), added.last())
            && store::has_page_before(writer, *first)?
        {
            report.new_pages = format!("id:{first}-{last}");
        }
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

fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or(file.as_os_str()).to_string_lossy().into_owned()
}

/// Hands the file's content to `take`, and reports how far it is.
fn stream(
    file: &Path,
    verb: &str,
    options: ImportOptions,
    progress: &Progress,
    mut take: impl FnMut(Batch) -> Result<()>,
) -> Result<Reading> {
    let name = name_of(file);
    let (stage, size) = (format!("{verb} {name}"), file.metadata().map_or(0, |it| it.len()));
    progress.report(&stage, 0, 100)?;
    let reading = feed::read(file, ReadOptions { date_order: options.date_order }, |batch| {
        let percent = (100 * batch.bytes_done / size.max(1)).min(100);
        take(batch)?;
        progress.report(&stage, percent, 100)
    })?;
    reading.map_err(|cause| refusal(&name, &cause))
}

fn refusal(name: &str, cause: &ReadError) -> Error {
    let code = match cause {
        ReadError::Io(_) | ReadError::SafariDenied => ErrorCode::Failed,
        ReadError::AmbiguousDate(_) => ErrorCode::AmbiguousDate,
        _ => ErrorCode::Invalid,
    };
    Error::new(code, format!("Could not import {name}: {cause}."))
}
