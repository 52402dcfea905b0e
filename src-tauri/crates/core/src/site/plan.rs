//! What a write would do to each file, worked out without touching any.

use foldhash::HashSet;
use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;
use tagloom_page::Page;
use tagloom_predict::text::{self, Language};
use tagloom_predict::{Ask, Suggestion};
use tagloom_site::{Edit, Patch, Site, SkippedFile};
use ts_rs::TS;

use super::OpenSite;
use super::verdicts::has;
use crate::{Progress, Result};

/// Enough candidates to estimate how many keywords a page deserves.
const CANDIDATES: usize = 20;
/// Below this, a keyword is not written on the strength of its confidence.
const LEAST_CONFIDENCE: f32 = 0.2;

#[derive(Debug, Clone, Default, Serialize, TS)]
#[ts(rename = "SitePlan")]
pub struct Plan {
    pub changes: Vec<Change>,
    /// The pages that were to change and cannot.
    pub skipped: Vec<SkippedFile>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "SiteChange")]
pub struct Change {
    pub path: String,
    pub added: Vec<String>,
    pub removed: Vec<String>,
    /// Tagloom chose the keywords, and not the owner.
    pub guessed: bool,
    /// A unified diff.
    pub diff: String,
    #[serde(skip)]
    #[ts(skip)]
    pub(super) patch: Patch,
}

impl Plan {
    /// The owner's `edit`, made to every page of `site`.
    pub fn of_edit(site: &Site, edit: &Edit) -> Self {
        let edits = site.files.iter().enumerate().map(|(page, file)| {
            let add = edit.add.iter().filter(|it| !has(&file.keywords, it)).cloned().collect();
            let remove = file.keywords.iter().filter(|it| has(&edit.remove, it)).cloned().collect();
            (page, Edit { add, remove }, false)
        });
        Self::of(site, edits.collect())
    }

    /// Each of `edits` is a page, its edit, and whether that is a guess.
    fn of(site: &Site, mut edits: Vec<(usize, Edit, bool)>) -> Self {
        edits.retain(|(_, edit, _)| *edit != Edit::default());
        edits.sort_by_key(|&(page, ..)| page);
        let outcomes = edits.into_par_iter().filter_map(|(page, edit, guessed)| {
            let path = site.files[page].path.clone();
            Some(match site.rewrite(page, &edit).transpose()? {
                Ok(rewrite) => {
                    let (patch, diff) = (rewrite.patch, rewrite.diff);
                    Ok(Change { path, added: edit.add, removed: edit.remove, guessed, diff, patch })
                }
                Err(error) => Err(SkippedFile::new(&path, &error)),
            })
        });
        let (changes, skipped) = outcomes.collect::<Vec<_>>().into_iter().partition_result();
        Self { changes, skipped }
    }
}

impl OpenSite {
    /// Writes what the owner has decided in review.
    pub fn plan_decided(&self) -> Plan {
        let edits = self.site.files.iter().map(|file| self.verdicts.pending(file)).enumerate();
        Plan::of(&self.site, edits.map(|(page, edit)| (page, edit, false)).collect())
    }

    /// Gives each page without keywords those that the owner accepted for it, or else up to `limit`
    /// likely ones. Pages that have keywords stay as they are.
    pub fn plan_filling(&self, limit: usize, progress: &Progress) -> Result<Plan> {
        let files = &self.site.files;
        let (accepted, open): (Vec<_>, Vec<_>) = (0..files.len())
            .filter(|&page| files[page].keywords.is_empty())
            .partition(|&page| !self.verdicts.keywords(&files[page]).is_empty());
        let ask = Ask::without_reasons(limit.max(CANDIDATES));
        let answers = self.adviser.suggest(&open, ask, progress)?;
        let guesses = open.into_par_iter().zip(answers).map(|(page, suggestions)| {
            let add = likely(&files[page].page, &suggestions, limit);
            (page, Edit { add, remove: Vec::new() }, true)
        });
        let accepted =
            accepted.into_par_iter().map(|page| (page, self.verdicts.pending(&files[page]), false));
        Ok(Plan::of(&self.site, guesses.chain(accepted).collect()))
    }
}

/// As many of the best suggestions as give the highest expected F1.
///
/// Where none is likely, it is the best one that stands in the page. Whether a page gets keywords
/// so depends on the page alone, and a second run finds nothing left to fill.
pub fn likely(page: &Page, suggestions: &[Suggestion], limit: usize) -> Vec<String> {
    let prose = [&*page.title, &page.description, &page.text];
    let language = Language::from_code(&page.language).unwrap_or_else(|| Language::detect(prose));
    let stems: HashSet<_> = prose.iter().flat_map(|it| text::stems(it, language)).collect();
    if stems.is_empty() {
        return Vec::new();
    }
    let confidences = || suggestions.iter().map(|it| it.confidence.unwrap_or_default());
    let deserved: f32 = confidences().sum();
    let (mut right, mut best, mut count) = (0.0, 0.0, 0);
    for (taken, confidence) in
        (1..=limit).zip(confidences().take_while(|&it| it >= LEAST_CONFIDENCE))
    {
        right += confidence;
        let f1 = 2.0 * right / (taken as f32 + deserved);
        if f1 > best {
            (best, count) = (f1, taken);
        }
    }
    let keywords = suggestions.iter().map(|suggestion| suggestion.tag.clone());
    if count > 0 {
        return keywords.take(count).collect();
    }
    let is_in_page = |keyword: &String| {
        let own = text::stems(keyword, language);
        !own.is_empty() && own.iter().all(|stem| stems.contains(stem))
    };
    keywords.filter(is_in_page).take(limit.min(1)).collect()
}
