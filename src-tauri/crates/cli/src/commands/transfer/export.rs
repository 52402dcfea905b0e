//! `export`.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde_json::json;
use tagloom_core::formats::{Destination, ExportFormat};
use tagloom_core::wording::count;
use tagloom_core::{Progress, Result, transfer};

use crate::Context;

const TAGLESS_BROWSERS: [&str; 3] = ["chrome", "edge", "safari"];

#[derive(Args)]
pub struct Arguments {
    /// Where the file is going [default: by the ending of FILE, else jsonl]
    #[arg(long, value_parser = format_parser())]
    format: Option<ExportFormat>,
    /// Write here, not to standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Only the pages that this search finds
    #[arg(long, value_name = "QUERY", allow_hyphen_values = true)]
    search: Option<String>,
    /// Only the pages that differ from what their browser, service or file last said
    #[arg(long)]
    changed: bool,
}

fn format_parser() -> impl TypedValueParser<Value = ExportFormat> {
    let values = ExportFormat::ALL.map(|format| {
        let Destination { title, purpose, .. } = format.destination();
        let value = PossibleValue::new(format.name()).help(format!("{title}. {purpose}"));
        if format == ExportFormat::TagFolders { value.aliases(TAGLESS_BROWSERS) } else { value }
    });
    PossibleValuesParser::new(values).map(|name| {
        let named = ExportFormat::ALL.into_iter().find(|format| format.name() == name);
        named.unwrap_or(ExportFormat::TagFolders)
    })
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<()> {
        let (library, query) = (context.open()?, self.search.unwrap_or_default());
        let query = if self.changed { format!("is:changed {query}") } else { query };
        let file = self.output.filter(|file| file != Path::new("-"));
        let format = self.format.or_else(|| ExportFormat::of_file(file.as_deref()?));
        let format = format.unwrap_or(ExportFormat::Jsonl);
        let (output, destination) = (&context.output, format.destination());
        destination.warning.inspect(|warning| output.warn(warning));
        let report = match &file {
            Some(file) => {
                let report =
                    transfer::export_to_file(&library, &query, format, file, &context.progress())?;
                let mut record = json!(report);
                record["path"] = json!(file.to_string_lossy());
                let pages = count(report.pages, "page");
                output.result(&record, format_args!("Exported {pages} to {}", file.display()))?;
                report
            }
            None => transfer::export(&library, &query, format, output, &Progress::default())?,
        };
        report.remarks().iter().for_each(|remark| output.note(remark));
        if report.pages == 0 {
            output.note("There is no page to export.");
        } else {
            let steps = (1..).zip(destination.steps);
            steps.for_each(|(number, step)| output.note(format_args!("{number}. {step}")));
        }
        Ok(())
    }
}
