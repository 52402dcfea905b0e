//! Whether a site's keywords are complete, all the way to its built pages.

use foldhash::{HashMap, HashSet};
use serde::Serialize;
use tagloom_page::tag;
use tagloom_site::{Site, SiteFile, SkippedFile, TemplateGap};

use super::Exclusions;
use crate::wording::count;

#[derive(Debug, Clone, Serialize)]
pub struct Check {
    pub pages: usize,
    /// Paths of the pages that lack keywords.
    pub missing: Vec<String>,
    /// Files that may be pages, and that nothing is known to read keywords from.
    pub unwritable: Vec<SkippedFile>,
    /// How many files look like pages and could not be read.
    pub unread: usize,
    pub gaps: Vec<TemplateGap>,
}

impl Check {
    pub fn of(site: &Site, exclusions: &Exclusions) -> Self {
        let (blocked, mut missing): (Vec<_>, Vec<_>) =
            lacking(site, exclusions).partition(|file| file.obstacle.is_some() && site.has_files());
        let unwritable = blocked.iter().map(|file| SkippedFile {
            path: file.path.clone(),
            reason: file.obstacle.unwrap_or_default().to_owned(),
            is_fault: true,
        });
        let unwritable = unwritable.collect();
        // With no other page, they are the site.
        if blocked.len() == site.files.len() {
            missing = blocked;
        }
        let mut check = Self {
            pages: site.files.len(),
            missing: missing.iter().map(|file| file.path.clone()).collect(),
            unwritable,
            unread: site.skipped.iter().filter(|file| file.is_fault).count(),
            gaps: site.template_gaps(),
        };
        // Where no source has keywords, the built pages may have been given their own.
        let has_keywords = |sources: &Site| sources.files.iter().any(|it| !it.keywords.is_empty());
        if let Some(sources) =
            sources_of(site, exclusions).filter(|it| !check.missing.is_empty() || has_keywords(it))
        {
            (check.pages, check.missing) =
                (sources.files.len(), not_built(&sources, site, exclusions));
        }
        check
    }

    /// Why the check fails, in sentences.
    pub fn failure(&self) -> Option<String> {
        let pages = count(self.pages, "page");
        let faults = [
            (!self.missing.is_empty())
                .then(|| format!("Keywords are missing in {} of {pages}.", self.missing.len())),
            (self.unread > 0).then(|| format!("{} could not be read.", count(self.unread, "file"))),
            self.gaps
                .iter()
                .any(|gap| gap.is_certain)
                .then(|| "The templates print no keywords.".into()),
        ];
        let faults: Vec<_> = faults.into_iter().flatten().collect();
        (!faults.is_empty()).then(|| faults.join(" "))
    }
}

fn lacking<'a>(site: &'a Site, exclusions: &Exclusions) -> impl Iterator<Item = &'a SiteFile> {
    site.files.iter().filter(|file| file.keywords.is_empty() && exclusions.wants_keywords(file))
}

/// A generator also builds lists, tag pages and the like, which have no source to hold keywords.
/// So its output is judged by the pages of its sources.
fn sources_of(built: &Site, exclusions: &Exclusions) -> Option<Site> {
    let (_, folder) = built.built_by.as_ref().filter(|_| built.path.is_dir())?;
    let mut sources = Site::read(folder, None).ok().filter(|it| it.built_by.is_none())?;
    exclusions.apply(&mut sources).ok()?;
    (!sources.files.is_empty()).then_some(sources)
}

/// Paths of the source pages whose keywords no built page has.
fn not_built(sources: &Site, built: &Site, exclusions: &Exclusions) -> Vec<String> {
    let keys = |file: &SiteFile| -> HashSet<_> {
        file.keywords.iter().map(|it| tag::spelling_key(it)).collect()
    };
    let lists: Vec<_> = built.files.iter().map(keys).collect();
    let mut lists_with: HashMap<&String, Vec<&HashSet<String>>> = HashMap::default();
    for list in &lists {
        list.iter().for_each(|key| lists_with.entry(key).or_default().push(list));
    }
    let is_built = |file: &SiteFile| {
        let wanted = keys(file);
        let candidates = wanted.iter().map(|key| lists_with.get(key).map_or(&[][..], |it| it));
        let rarest = candidates.min_by_key(|lists| lists.len()).unwrap_or_default();
        rarest.iter().any(|list| list.is_superset(&wanted))
    };
    let due =
        sources.files.iter().filter(|it| !it.keywords.is_empty() || exclusions.wants_keywords(it));
    due.filter(|file| !is_built(file)).map(|file| file.path.clone()).collect()
}
