//! `sync`.

use clap::Args;
use serde_json::json;
use tagloom_core::secrets::Secrets;
use tagloom_core::sources::{self, Consent, News, Report, Source, Waiting};
use tagloom_core::wording::{count, grouped};
use tagloom_core::{Error, Library, Result};

use crate::Context;
use crate::output::Output;

pub const NO_SOURCES: &str = "There is no source to sync. `tagloom source add` connects a service, and `tagloom import --browser NAME --watch` a browser.";

#[derive(Args)]
pub struct Arguments {
    /// Only this source, by its name or number
    name: Option<String>,
    /// Also send the tags that wait
    #[arg(long)]
    send: bool,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<()> {
        let (mut library, output) = (context.open_to_change()?, &context.output);
        let only = self.name.map(|name| sources::named(&library, &name)).transpose()?;
        let is_chosen = |source: &Source| only.as_ref().is_none_or(|only| only.id == source.id);
        let consent = if self.send { Consent::Everything } else { Consent::Standing };
        let secrets = Secrets::standard()?;
        let reports =
            sources::sync(&mut library, &secrets, is_chosen, &consent, &context.progress())?;
        if reports.is_empty() {
            output.note(NO_SOURCES);
        }
        reports.iter().try_for_each(|report| show(&library, report, output))?;
        if !self.send && reports.iter().any(|report| report.waiting > 0) {
            output.note("`tagloom sync --send` sends what waits.");
        }
        let troubles =
            reports.iter().filter_map(|it| Some(format!("{}: {}", it.name, it.trouble.as_ref()?)));
        let troubles: Vec<String> = troubles.collect();
        let did_nothing = reports.iter().all(|it| it.sent == 0 && it.news == News::default());
        if did_nothing && !troubles.is_empty() {
            return Err(Error::failed(troubles.join("\n")));
        }
        troubles.iter().for_each(|trouble| output.warn(trouble));
        Ok(())
    }
}

/// The report, with every change that waits.
fn show(library: &Library, report: &Report, output: &Output) -> Result<()> {
    let changes =
        if report.waiting > 0 { sources::waiting(library, report.source)? } else { Vec::new() };
    if output.json {
        let mut record = json!(report);
        record["changes"] = json!(changes);
        return output.json_line(&record);
    }
    describe(report, output)?;
    changes.iter().try_for_each(|Waiting { url, tags, .. }| {
        let added = tags.add.iter().map(|tag| format!("+{tag}"));
        let parts: Vec<String> =
            added.chain(tags.remove.iter().map(|tag| format!("-{tag}"))).collect();
        output.line(format_args!("  {url}  {}", parts.join("  ")))
    })
}

pub fn describe(report: &Report, output: &Output) -> Result<()> {
    let Report { name, news, sent, waiting, .. } = report;
    let figures =
        [(news.added, "new"), (news.updated, "updated"), (news.gone, "gone"), (*sent, "sent")];
    let figures = figures.into_iter().filter(|(number, _)| *number > 0);
    let mut parts: Vec<String> =
        figures.map(|(number, what)| format!("{} {what}", grouped(number))).collect();
    if parts.is_empty() {
        parts.push(if report.trouble.is_some() { "failed" } else { "nothing new" }.to_owned());
    }
    parts.extend((*waiting > 0).then(|| format!("{} waiting to be sent", count(*waiting, "page"))));
    output.result(report, format_args!("{name}: {}.", parts.join(", ")))?;
    report.warnings.iter().for_each(|warning| output.warn(warning));
    Ok(())
}
