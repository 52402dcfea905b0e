//! Requests for exporting.

use std::io;
use std::path::PathBuf;

use serde::Serialize;
use tagloom_core::formats::{Destination, ExportFormat};
use tagloom_core::{Progress, Result, transfer};
use ts_rs::TS;

use crate::{App, Routes};

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("export_destinations", [], export_destinations);
    routes.add("export_preview", ["query", "format"], export_preview);
    routes.add("export_write", ["query", "format", "path"], export_write);
}

#[derive(Serialize, TS)]
struct ExportPreview {
    pages: usize,
    remarks: Vec<String>,
}

fn export_destinations(_: &App) -> Result<Vec<Destination>> {
    Ok(ExportFormat::ALL.map(ExportFormat::destination).into())
}

fn export_preview(app: &App, query: String, format: ExportFormat) -> Result<ExportPreview> {
    let report = app.read(|library| {
        transfer::export(library, &query, format, io::sink(), &Progress::default())
    })?;
    Ok(ExportPreview { pages: report.pages, remarks: report.remarks() })
}

fn export_write(app: &App, query: String, format: ExportFormat, path: PathBuf) -> Result<usize> {
    app.job("export", "Exporting", |library, progress| {
        Ok(transfer::export_to_file(library, &query, format, &path, progress)?.pages)
    })
}
