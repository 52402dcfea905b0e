//! The files that the owner keeps out of a site, and the pages that are to stay without keywords.

use std::path::{Path, PathBuf};

use foldhash::HashSet;
use itertools::Itertools;
use tagloom_site::{Site, SiteAudit, SiteFile};

use super::store;
use crate::{Error, Library, Result};

#[derive(Debug, Clone, Default)]
pub struct Exclusions {
    /// Each a folder, or the address of a site, and a line as of a `.gitignore` in it.
    pub(super) patterns: Vec<(PathBuf, String)>,
    pub(super) left_blank: HashSet<PathBuf>,
}

impl Exclusions {
    pub fn load(library: Option<&Library>) -> Result<Self> {
        Ok(library.map(|library| library.read(store::exclusions)).transpose()?.unwrap_or_default())
    }

    /// Moves the excluded pages of `site` to its skipped files.
    pub fn apply(&self, site: &mut Site) -> Result<()> {
        let by_folder =
            self.patterns.iter().map(|(folder, it)| (folder, it.as_str())).into_group_map();
        for (folder, patterns) in by_folder.into_iter().sorted() {
            if site.has_files() || *folder == site.path {
                site.exclude(folder, patterns)
                    .map_err(|cause| Error::invalid(format!("{cause}.")))?;
            }
        }
        Ok(())
    }

    /// The patterns that were given for `site`, or for a folder above it.
    pub fn on(&self, site: &Site) -> Vec<String> {
        let own = self.patterns.iter().filter(|(folder, _)| site.path.starts_with(folder));
        own.map(|(_, pattern)| pattern.clone()).unique().collect()
    }

    /// Leaves out the pages that are to stay without keywords.
    pub fn audit(&self, site: &Site) -> SiteAudit {
        let lacking =
            site.files.iter().filter(|it| it.keywords.is_empty() && self.wants_keywords(it));
        SiteAudit {
            without: lacking.map(|file| file.path.clone()).collect(),
            ..SiteAudit::of(&site.files)
        }
    }

    pub(super) fn wants_keywords(&self, file: &SiteFile) -> bool {
        file.has_words() && !self.left_blank.contains(&file.file)
    }
}

/// From now on, leaves out of `site` what `patterns` match.
pub fn exclude(library: &mut Library, site: &Site, patterns: &[String]) -> Result<()> {
    // A pattern that is none must not be remembered.
    let trial = Site::default().exclude(Path::new(""), patterns.iter().map(String::as_str));
    trial.map_err(|cause| Error::invalid(format!("That cannot be excluded: {cause}.")))?;
    let folder =
        if site.path.is_file() { site.path.parent().unwrap_or(&site.path) } else { &site.path };
    library.change("Exclude files from a site", |writer| {
        patterns.iter().try_for_each(|pattern| store::add_pattern(writer, folder, pattern))
    })
}

/// Lifts exclusions that were given in just these words, and says how many there were.
pub fn include(library: &mut Library, site: &Site, patterns: &[String]) -> Result<usize> {
    library.change("Include files in a site again", |writer| {
        let pairs = site.path.ancestors().cartesian_product(patterns);
        pairs.map(|(folder, pattern)| store::remove_pattern(writer, folder, pattern)).sum()
    })
}
