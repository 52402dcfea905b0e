//! A small library to try Tagloom on, which can be taken out again.

use rusqlite::Connection;
use tagloom_page::{Origin, Page, address};

use super::import::Import;
use super::{ImportOptions, ImportReport, store};
use crate::pages::{self, Detail};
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

/// Deletes the sample's pages, except any that the owner has imported, saved or added to. Returns how many.
pub fn remove(library: &mut Library) -> Result<usize> {
    library.change("Remove the sample library", |writer| store::delete_sample(writer))
}

/// Takes the pages that the owner has added to out of the sample.
pub(super) fn release_adopted(db: &Connection) -> Result<()> {
    for line in PAGES.lines() {
        let original: Page = serde_json::from_str(line)?;
        if let Some(id) = pages::store::find(db, &address::key(&original.url))?
            && is_adopted(&pages::store::get(db, id, Detail::Summary)?.page, &original)
        {
            pages::store::unmark_sample(db, id)?;
        }
    }
    Ok(())
}

fn is_adopted(page: &Page, original: &Page) -> bool {
    page.origins.values().any(|origin| matches!(origin, Origin::Typed | Origin::Accepted))
        || !page.edited.is_empty()
        || !page.former_urls.is_empty()
        || (&page.notes, &page.folders) != (&original.notes, &original.folders)
}

pub fn is_present(library: &Library) -> Result<bool> {
    library.read(store::has_sample)
}
