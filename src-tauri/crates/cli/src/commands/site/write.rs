//! Previews or makes a write.

use std::io::{self, IsTerminal, Write};

use tagloom_core::site::{Change, Plan};
use tagloom_core::wording::count;
use tagloom_core::{Error, Result};

use super::{Keywords, report_gap, report_skipped};
use crate::Context;
use crate::output::{Output, unwritable};

pub fn carry_out(context: &Context, plan: Plan, arguments: &Keywords) -> Result<()> {
    let (output, is_preview) = (&context.output, arguments.diff);
    let mut plan = if arguments.template { plan.with_templates() } else { plan };
    if !is_preview && !plan.changes.is_empty() {
        plan = plan.write(&mut context.open_or_create()?, &context.progress())?;
    }
    report_skipped(output, &plan.skipped);
    for change in &plan.changes {
        let print = if is_preview { print_diff } else { print_summary };
        output.record(change, || print(output, change))?;
    }
    let files = count(plan.changes.len(), "file");
    match (plan.changes.is_empty(), is_preview) {
        (true, _) if plan.skipped.iter().any(|file| file.is_fault) => {
            return Err(Error::failed("No file could be written."));
        }
        (true, _) => output.note("There is nothing to write."),
        (false, true) => output.note(format_args!("{files} would change.")),
        (false, false) => output.note(format_args!("Wrote {files}. `tagloom undo` takes it back.")),
    }
    plan.open_gaps().for_each(|gap| report_gap(output, gap));
    if plan.is_output && !plan.changes.is_empty() {
        output.warn("these are built pages. Run this again after each build, which replaces them.");
    }
    Ok(())
}

fn print_summary(output: &Output, change: &Change) -> Result<()> {
    let Change { path, added, removed, .. } = change;
    if change.is_template {
        return output.line(format_args!("{path}: changed so that the keywords are printed"));
    }
    let removed = removed.iter().map(|keyword| format!("−{keyword}"));
    let keywords: Vec<_> = added.iter().cloned().chain(removed).collect();
    output.line(format_args!("{path}: {}", keywords.join(", ")))
}

/// Off a terminal it is printed as it is, so that `git apply` finds the file's own line ends.
fn print_diff(mut output: &Output, change: &Change) -> Result<()> {
    if io::stdout().is_terminal() {
        change.diff.lines().try_for_each(|line| output.line(line))
    } else {
        output.write_all(change.diff.as_bytes()).map_err(unwritable)
    }
}
