//! What a write would do to each file, worked out without touching any.

use std::cmp::Reverse;

use foldhash::HashMap;
use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;
use tagloom_page::tag;
use tagloom_predict::Ask;
use tagloom_site::{Edit, Patch, Rewrite, Site, SkippedFile, TemplateGap};
use ts_rs::TS;

use super::OpenSite;
use super::choice::CANDIDATES;
use super::verdicts::has;
use crate::{Progress, Result};

#[derive(Debug, Clone, Default, Serialize, TS)]
#[ts(rename = "SitePlan")]
pub struct Plan {
    pub changes: Vec<Change>,
    /// The pages that were to change and cannot.
    pub skipped: Vec<SkippedFile>,
    /// Where the templates, as they are now, leave keywords out.
    pub gaps: Vec<TemplateGap>,
    /// The pages are a generator's output, so the next build takes their keywords off again.
    pub is_output: bool,
    /// Pages that the owner took out of a plan to fill them.
    #[serde(skip)]
    #[ts(skip)]
    pub(super) declined: Vec<Change>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "SiteChange")]
pub struct Change {
    pub path: String,
    pub added: Vec<String>,
    pub removed: Vec<String>,
    /// Tagloom chose the keywords, and not the owner.
    pub guessed: bool,
    /// It is part of having the templates print the keywords.
    pub is_template: bool,
    /// A unified diff.
    pub diff: String,
    #[serde(skip)]
    #[ts(skip)]
    pub(super) patch: Patch,
}

impl Change {
    fn new(Rewrite { path, patch, diff }: Rewrite, edit: Edit, guessed: bool) -> Self {
        Self {
            path,
            added: edit.add,
            removed: edit.remove,
            guessed,
            is_template: false,
            diff,
            patch,
        }
    }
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

    /// Also changes the templates, where that can be done safely.
    #[must_use]
    pub fn with_templates(mut self) -> Self {
        let fixes = self.gaps.iter().flat_map(|gap| gap.fix.iter().cloned());
        let changes = fixes
            .map(|fix| Change { is_template: true, ..Change::new(fix, Edit::default(), false) });
        self.changes.splice(..0, changes);
        self
    }

    /// Leaves out the pages at `paths`, and the templates unless they are wanted.
    #[must_use]
    pub fn without(mut self, paths: &[String], wants_templates: bool) -> Self {
        let paths: foldhash::HashSet<_> = paths.iter().collect();
        let is_out = |it: &mut Change| {
            if it.is_template { !wants_templates } else { paths.contains(&it.path) }
        };
        self.declined = self.changes.extract_if(.., is_out).filter(|it| it.guessed).collect();
        self
    }

    /// The gaps that remain once the plan is carried out.
    pub fn open_gaps(&self) -> impl Iterator<Item = &TemplateGap> {
        let is_fixing = self.changes.iter().any(|change| change.is_template);
        self.gaps.iter().filter(move |gap| !(is_fixing && gap.is_fixable))
    }

    /// Each of `edits` is a page, its edit, and whether that is a guess.
    fn of(site: &Site, mut edits: Vec<(usize, Edit, bool)>) -> Self {
        edits.retain(|(_, edit, _)| *edit != Edit::default());
        edits.sort_by_key(|&(page, ..)| page);
        let outcomes = edits.into_par_iter().filter_map(|(page, edit, guessed)| {
            Some(match site.rewrite(page, &edit).transpose()? {
                Ok(rewrite) => Ok(Change::new(rewrite, edit, guessed)),
                Err(error) => Err(SkippedFile::new(&site.files[page].path, &error)),
            })
        });
        let (changes, skipped) = outcomes.collect::<Vec<_>>().into_iter().partition_result();
        let (gaps, is_output) = (site.template_gaps(), site.built_by.is_some());
        Self { changes, skipped, gaps, is_output, declined: Vec::new() }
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
        let mut guesses = self.guesses(limit, progress)?;
        let bare = self.site.files.iter().enumerate().filter(|(_, file)| file.keywords.is_empty());
        let edits = bare.map(|(page, file)| match guesses.remove(&page) {
            Some(add) => (page, Edit { add, remove: Vec::new() }, true),
            None => (page, self.verdicts.pending(file), false),
        });
        Ok(Plan::of(&self.site, edits.collect()))
    }

    /// The likely keywords of each page that has none and should, all spelled in one way.
    pub(super) fn guesses(
        &self,
        limit: usize,
        progress: &Progress,
    ) -> Result<HashMap<usize, Vec<String>>> {
        let files = &self.site.files;
        let is_open = |&page: &usize| {
            let file = &files[page];
            file.keywords.is_empty()
                && self.verdicts.keywords(file).is_empty()
                && self.exclusions.wants_keywords(file)
        };
        let open = (0..files.len()).filter(is_open).collect_vec();
        let answers = self.suggest(&open, Ask::without_reasons(limit.max(CANDIDATES)), progress)?;
        let guesses: Vec<_> = open
            .par_iter()
            .zip(answers)
            .map(|(&page, ranked)| self.likely(page, &ranked, limit))
            .collect();
        let uses = guesses.iter().flatten().counts().into_iter();
        // Lower case is also what a page gives where it shows nothing, so it counts for less.
        let weight = |keyword: &str| 1 + usize::from(keyword.contains(char::is_uppercase));
        let commonest_last =
            uses.sorted_by_key(|&(keyword, uses)| (uses * weight(keyword), Reverse(keyword)));
        let spellings: HashMap<_, _> =
            commonest_last.map(|(it, _)| (tag::spelling_key(it), it)).collect();
        let respell = |keywords: &Vec<String>| {
            keywords.iter().map(|it| spellings[&tag::spelling_key(it)].clone()).collect()
        };
        Ok(open.into_iter().zip(guesses.iter().map(respell)).collect())
    }
}
