//! The browsers on this machine, and making one a source.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::Serialize;
use tagloom_formats::browsers::{self, BrowserProfile};
use ts_rs::TS;

use super::import::{Import, check};
use super::{ImportOptions, ImportReport};
use crate::sources::{self, Kind, Source};
use crate::{Library, Progress, Result};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Browser {
    #[serde(flatten)]
    pub profile: BrowserProfile,
    /// Whether it is a source.
    pub watched: bool,
    pub folders_as_tags: bool,
    /// Why its file cannot be read, and what to do instead.
    pub obstacle: Option<String>,
}

/// The profiles that are installed, and any that is a source and has since gone.
pub fn list(library: &Library) -> Result<Vec<Browser>> {
    let mut followed = sources::list(library)?;
    followed.retain(|source| source.kind == Kind::Browser);
    let describe = |profile: BrowserProfile| {
        let source = followed.iter().find(|it| Path::new(&it.location) == profile.path);
        Browser {
            watched: source.is_some(),
            folders_as_tags: source.is_some_and(|it| it.folders_as_tags),
            obstacle: browsers::check(&profile.path).err().map(|cause| cause.to_string()),
            profile,
        }
    };
    let all = browsers::installed().into_iter().chain(followed.iter().map(profile_of));
    Ok(all
        .unique_by(|profile| profile.path.clone())
        .sorted_by_key(|profile| (profile.to_string(), profile.path.clone()))
        .map(describe)
        .collect())
}

fn profile_of(source: &Source) -> BrowserProfile {
    let (browser, profile) = source.name.split_once('/').unwrap_or((&source.name, ""));
    BrowserProfile {
        browser: browser.into(),
        profile: profile.into(),
        path: (&source.location).into(),
    }
}

/// Imports the profiles and makes them sources. Undoing the import takes back both.
pub fn import_and_watch(
    library: &mut Library,
    profiles: &[BrowserProfile],
    options: ImportOptions,
    progress: &Progress,
) -> Result<ImportReport> {
    check(library, &profiles.iter().map(|it| it.path.clone()).collect::<Vec<PathBuf>>())?;
    library.change("Follow a browser", |writer| {
        let mut import = Import::new(writer, options, progress)?;
        profiles.iter().try_for_each(|profile| import.take_browser(profile))?;
        import.finish()
    })
}
