//! A small library to try Tagloom on, which can be taken out again.

use tagloom_page::Page;

use super::import::Import;
use super::{ImportOptions, ImportReport, store};
use crate::{Library, Progress, Result};

const PAGES: &str = include_str!("sample.jsonl");

/// Pages that the library has already are left as they are.
pub fn add(library: &mut Library) -> Result<ImportReport> {
    const LABEL: &str = "Add the sample library";
    library.change(LABEL, |writer| {
        let progress = Progress::default();
        let mut import = Import::new(writer, ImportOptions::default(), &progress)?;
        for line in PAGES.lines() {
            let page: Page = serde_json::from_str(line)?;
            if !store::has_page(writer, &page.url)? {
                import.take_page(page)?;
            }
        }
        let report = import.finish()?;
        store::mark_added_as_sample(writer)?;
        writer.relabel(LABEL.into());
        Ok(report)
    })
}

/// Deletes the sample's pages, except any that an import has also brought. Returns how many.
pub fn remove(library: &mut Library) -> Result<usize> {
    library.change("Remove the sample library", |writer| store::delete_sample(writer))
}

pub fn is_present(library: &Library) -> Result<bool> {
    library.read(store::has_sample)
}
