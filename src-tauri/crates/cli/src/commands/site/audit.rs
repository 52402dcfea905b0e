//! `--check` and `--audit`, which read only the files.

use serde_json::json;
use tagloom_core::site::{Site, SiteAudit};
use tagloom_core::wording::count;
use tagloom_core::{Error, Result};

use crate::output::Output;

/// A page that cannot be read fails too: nothing shows that it has keywords.
pub fn check(output: &Output, site: &Site) -> Result<()> {
    let without = SiteAudit::of(&site.files).without;
    without.iter().try_for_each(|path| output.result(&json!({ "path": path }), path))?;
    let unread = site.skipped.iter().filter(|file| file.is_fault).count();
    let pages = count(site.files.len(), "page");
    match (without.len(), unread) {
        (0, 0) => {
            output.note(format_args!("No keywords are missing in {pages}."));
            Ok(())
        }
        (0, _) => Err(Error::invalid(format!("{} could not be read.", count(unread, "file")))),
        (bare, _) => Err(Error::invalid(format!("Keywords are missing in {bare} of {pages}."))),
    }
}

pub fn print(output: &Output, site: &Site) -> Result<()> {
    let audit = SiteAudit::of(&site.files);
    let mut record = json!(audit);
    record["skipped"] = json!(site.skipped);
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
    let sections: [(&str, Vec<String>); 5] = [
        ("Pages without keywords", audit.without.clone()),
        ("One list on many pages", pasted.collect()),
        ("Keywords spelled in several ways", spellings.collect()),
        ("Stuffed pages", stuffed.collect()),
        ("Files left alone", skipped.collect()),
    ];
    output.record(&record, || {
        sections.iter().try_for_each(|(title, lines)| {
            output.line(format_args!("{title}: {}", lines.len()))?;
            lines.iter().try_for_each(|line| output.line(format_args!("  {line}")))
        })
    })
}
