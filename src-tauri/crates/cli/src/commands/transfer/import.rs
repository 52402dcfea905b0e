//! `import`.

use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args, ValueEnum};
use tagloom_core::formats::DateOrder;
use tagloom_core::transfer::{self, EarlierExport, FileReport, ImportOptions, ImportReport};
use tagloom_core::wording::{count, grouped};
use tagloom_core::{Error, ErrorCode, Result};

use super::browsers;
use crate::Context;
use crate::output::Output;

/// `--json` lists the rest.
const SKIPPED_SHOWN: usize = 20;

#[derive(Args)]
#[command(group = ArgGroup::new("source").required(true))]
pub struct Arguments {
    /// Recognised by content; `-` is standard input
    #[arg(value_name = "FILE", group = "source")]
    files: Vec<PathBuf>,
    /// Import from an installed browser, or from one profile as `browsers` lists it
    #[arg(long, value_name = "NAME", group = "source")]
    browser: Option<String>,
    /// Make that browser a source, which `sync` and the window stay in step with
    #[arg(long, requires = "browser", conflicts_with_all = ["files", "dry_run"])]
    watch: bool,
    /// Say what would be imported, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Also give each page the names of its folders as tags
    #[arg(long)]
    folders_as_tags: bool,
    /// How to read a spreadsheet's dates such as 01/02/2024
    #[arg(long, value_name = "ORDER")]
    dates: Option<Order>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Order {
    DayFirst,
    MonthFirst,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<()> {
        let report = self.import(context).map_err(|error| match error.code {
            ErrorCode::AmbiguousDate => {
                Error::invalid(format!("{error} Add --dates day-first or --dates month-first."))
            }
            _ => error,
        })?;
        report.files.iter().for_each(|file| warn_of(file, &context.output));
        context.output.record(&report, || describe(&report, self.dry_run, &context.output))
    }

    fn import(&self, context: &Context) -> Result<ImportReport> {
        let mut library = if self.dry_run {
            super::open_or_pretend(context)?
        } else {
            context.open_or_create()?
        };
        let options = ImportOptions {
            folders_as_tags: self.folders_as_tags,
            date_order: self.dates.map(|order| match order {
                Order::DayFirst => DateOrder::DayFirst,
                Order::MonthFirst => DateOrder::MonthFirst,
            }),
            ..ImportOptions::default()
        };
        let progress = context.progress();
        let or_stdin = |file: &PathBuf| {
            if file == Path::new("-") { PathBuf::from("/dev/stdin") } else { file.clone() }
        };
        let mut files: Vec<PathBuf> = self.files.iter().map(or_stdin).collect();
        if let Some(name) = &self.browser {
            let profiles = browsers::named(&library, name)?;
            if self.watch {
                let import = transfer::browsers::import_and_watch;
                return import(&mut library, &profiles, options, &progress);
            }
            files.extend(profiles.into_iter().map(|profile| profile.path));
        }
        let import = if self.dry_run { transfer::preview } else { transfer::import };
        import(&mut library, &files, options, &progress)
    }
}

fn warn_of(file: &FileReport, output: &Output) {
    let name = &file.name;
    for skipped in file.skipped.iter().take(SKIPPED_SHOWN) {
        output.warn(format_args!("{name}: skipped “{}”: {}.", skipped.entry, skipped.reason));
    }
    if file.skipped.len() > SKIPPED_SHOWN {
        output.warn(format_args!("{name}: more entries were skipped; --json lists them."));
    }
    file.warnings.iter().for_each(|warning| output.warn(format_args!("{name}: {warning}")));
}

pub fn describe(report: &ImportReport, dry_run: bool, output: &Output) -> Result<()> {
    for file in &report.files {
        let (bookmarks, end) = (
            count(file.bookmarks as usize, "bookmark"),
            if file.cut_off { ", cut off" } else { "" },
        );
        output.line(format_args!("{}: {}, {bookmarks}{end}", file.name, file.format))?;
        match &file.earlier {
            Some(EarlierExport { name, is_updated: true }) => output.line(format_args!(
                "It is a newer export of {name}, and updates it. Your edits here stay."
            ))?,
            Some(EarlierExport { name, .. }) => output.line(format_args!(
                "It is older than {name}, or only a part of it, so it only adds."
            ))?,
            None => {}
        }
    }
    let mut parts = vec![
        format!("{} added", grouped(report.added)),
        format!("{} merged", grouped(report.merged)),
        format!("{} skipped", grouped(report.skipped)),
    ];
    let others = [
        (report.unchanged, "already known"),
        (report.deleted, "left deleted"),
        (report.gone, "gone from there (`is:gone`)"),
    ];
    let others = others.into_iter().filter(|(number, _)| *number > 0);
    parts.extend(others.map(|(number, what)| format!("{} {what}", grouped(number))));
    if dry_run {
        return output.line(format_args!("Would be: {}. Nothing was changed.", parts.join(", ")));
    }
    output.line(format_args!("{}.", parts.join(", ")))?;
    if report.untagged > 0 {
        output.line(format_args!(
            "{} without tags: `tagloom suggest --untagged` suggests some.",
            count(report.untagged, "new page")
        ))?;
    }
    Ok(())
}
