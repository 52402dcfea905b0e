//! `export`.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde_json::json;
use tagloom_core::formats::ExportFormat;
use tagloom_core::wording::count;
use tagloom_core::{Progress, Result, transfer};

use crate::Context;

#[derive(Args)]
pub struct Arguments {
    /// [default: by the ending of FILE, else jsonl]
    #[arg(long, value_parser = format_parser())]
    format: Option<ExportFormat>,
    /// Write here, not to standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Only the pages that this search finds
    #[arg(long, value_name = "QUERY", allow_hyphen_values = true)]
    search: Option<String>,
}

fn format_parser() -> impl TypedValueParser<Value = ExportFormat> {
    let values = ExportFormat::ALL.map(|format| {
        let (title, purpose) = format.description();
        PossibleValue::new(format.name()).help(format!("{title}. {purpose}"))
    });
    PossibleValuesParser::new(values).try_map(|name| {
        ExportFormat::ALL.into_iter().find(|format| format.name() == name).ok_or("no such format")
    })
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<()> {
        let (library, query) = (context.open()?, self.search.unwrap_or_default());
        let file = self.output.filter(|file| file != Path::new("-"));
        let format = self.format.or_else(|| ExportFormat::of_file(file.as_deref()?));
        let format = format.unwrap_or(ExportFormat::Jsonl);
        let Some(file) = file else {
            let pages =
                transfer::export(&library, &query, format, &context.output, &Progress::default())?;
            if pages == 0 {
                context.output.note("There is no page to export.");
            }
            return Ok(());
        };
        let pages = transfer::export_to_file(&library, &query, format, &file, &context.progress())?;
        context.output.result(
            &json!({ "pages": pages, "path": file.to_string_lossy() }),
            format_args!("Exported {} to {}", count(pages, "page"), file.display()),
        )
    }
}
