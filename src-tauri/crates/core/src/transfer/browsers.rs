//! Imports from the browsers on this machine, once or at each start.

use itertools::Itertools;
use serde::Serialize;
use tagloom_formats::browsers::{self, BrowserProfile};
use ts_rs::TS;

use super::import::Import;
use super::{ImportOptions, ImportReport, store};
use crate::{Error, ErrorCode, Library, Progress, Result};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Browser {
    #[serde(flatten)]
    pub profile: BrowserProfile,
    /// Whether [`catch_up`] looks there.
    pub watched: bool,
    /// The choice that [`catch_up`] repeats.
    pub folders_as_tags: bool,
}

/// What looking for new bookmarks came to.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
pub struct CatchUp {
    pub added: usize,
    /// One sentence for each profile that could not be read.
    pub problems: Vec<String>,
}

/// The profiles that are installed, and any watched one that has since gone.
pub fn list(library: &Library) -> Result<Vec<Browser>> {
    let unwatched = |profile| Browser { profile, watched: false, folders_as_tags: false };
    let installed = browsers::installed().into_iter().map(unwatched);
    let all = watched(library)?.into_iter().chain(installed);
    Ok(all
        .unique_by(|browser| browser.profile.path.clone())
        .sorted_by_key(|browser| (browser.profile.to_string(), browser.profile.path.clone()))
        .collect())
}

pub fn watched(library: &Library) -> Result<Vec<Browser>> {
    library.read(store::watched)
}

/// Imports the profiles and watches them from now on. Undoing the import also ends the watching.
pub fn import_and_watch(
    library: &mut Library,
    profiles: &[BrowserProfile],
    options: ImportOptions,
    progress: &Progress,
) -> Result<ImportReport> {
    library.change("Look for new bookmarks at each start", |writer| {
        let mut import = Import::new(writer, options, progress)?;
        for profile in profiles {
            import.take_file(&profile.path)?;
            store::watch(writer, profile, options.folders_as_tags)?;
        }
        import.finish()
    })
}

pub fn unwatch(library: &mut Library, profiles: &[BrowserProfile]) -> Result<()> {
    library.change("Stop looking for new bookmarks at each start", |writer| {
        profiles.iter().try_for_each(|profile| store::unwatch(writer, &profile.path))
    })
}

/// Imports what is new in each watched profile. One that cannot be read does not hold up the rest.
pub fn catch_up(library: &mut Library, progress: &Progress) -> Result<CatchUp> {
    let mut outcome = CatchUp::default();
    for Browser { profile, folders_as_tags, .. } in watched(library)? {
        let options = ImportOptions { folders_as_tags, ..ImportOptions::default() };
        match super::import(library, std::slice::from_ref(&profile.path), options, progress) {
            Ok(report) => outcome.added += report.added,
            Err(Error { code: ErrorCode::Cancelled, .. }) => return Err(Error::cancelled()),
            Err(error) => outcome.problems.push(format!("{profile}: {error}")),
        }
    }
    Ok(outcome)
}
