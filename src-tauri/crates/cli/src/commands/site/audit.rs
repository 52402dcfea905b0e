//! `--check` and `--audit`, which read only the files.

use serde_json::json;
use tagloom_core::site::{Check, Exclusions, Site};
use tagloom_core::wording::count;
use tagloom_core::{Error, Result};

use super::{report_gap, report_skipped};
use crate::output::Output;

/// A page that cannot be read fails too: nothing shows that it has keywords.
pub fn check(output: &Output, site: &Site, exclusions: &Exclusions) -> Result<()> {
    let check = Check::of(site, exclusions);
    check.missing.iter().try_for_each(|path| output.result(&json!({ "path": path }), path))?;
    report_skipped(output, &check.unwritable);
    check.gaps.iter().for_each(|gap| report_gap(output, gap));
    if let Some(failure) = check.failure() {
        return Err(Error::invalid(failure));
    }
    output.note(format_args!("No keywords are missing in {}.", count(check.pages, "page")));
    Ok(())
}

pub fn print(output: &Output, site: &Site, exclusions: &Exclusions, is_strict: bool) -> Result<()> {
    let (audit, gaps) = (exclusions.audit(site), site.template_gaps());
    let mut record = json!(audit);
    record["skipped"] = json!(site.skipped);
    record["templates"] = json!(gaps);
    let pasted = audit.pasted.iter().map(|list| {
        let pages = count(list.paths.len(), "page");
        format!("{pages}, such as {}: {}", list.paths[0], list.keywords.join(", "))
    });
    let spellings = audit.spellings.iter().map(|family| {
        let uses = family.iter().map(|it| format!("{} ({})", it.keyword, it.paths.len()));
        uses.collect::<Vec<_>>().join(", ")
    });
    let stuffed = audit.stuffed.iter().map(|page| format!("{}: {}", page.path, page.reason));
    let skipped = site.skipped.iter().map(|file| format!("{}: {}", file.path, file.reason));
    let sections: [(&str, Vec<String>); 6] = [
        ("Pages without keywords", audit.without.clone()),
        ("One list on many pages", pasted.collect()),
        ("Keywords spelled in several ways", spellings.collect()),
        ("Stuffed pages", stuffed.collect()),
        ("Templates that print no keywords", gaps.iter().map(|gap| gap.message.clone()).collect()),
        ("Files left alone", skipped.collect()),
    ];
    output.record(&record, || {
        sections.iter().try_for_each(|(title, lines)| {
            output.line(format_args!("{title}: {}", lines.len()))?;
            lines.iter().try_for_each(|line| output.line(format_args!("  {line}")))
        })
    })?;
    let unread = site.skipped.iter().filter(|file| file.is_fault).count();
    match audit.findings() + unread + gaps.iter().filter(|gap| gap.is_certain).count() {
        findings @ 1.. if is_strict => {
            Err(Error::invalid(format!("The audit has {}.", count(findings, "finding"))))
        }
        _ => Ok(()),
    }
}
