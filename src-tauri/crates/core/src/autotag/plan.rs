//! Choosing a vocabulary, and each page's tags from it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tagloom_page::tag;
use ts_rs::TS;

use super::rankings::{RankedPage, Rankings, Tag, Usage};
use crate::{Error, Result};

/// A new tag must suit this many pages, and one page in so many.
const FEWEST_PAGES: usize = 2;
const PAGES_FOR_A_USE: usize = 600;

/// How readily a tag is given.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Boldness {
    Careful,
    #[default]
    Balanced,
    Bold,
}

struct Thresholds {
    /// The least confidence for the one tag of a page that would otherwise have none.
    first: f32,
    /// The least for any other: outright, and as a share of the page's best.
    further: f32,
    share_of_best: f32,
    most_tags: usize,
}

impl Boldness {
    fn thresholds(self) -> Thresholds {
        match self {
            Self::Careful => {
                Thresholds { first: 0.15, further: 0.25, share_of_best: 0.6, most_tags: 3 }
            }
            Self::Balanced => {
                Thresholds { first: 0.03, further: 0.12, share_of_best: 0.4, most_tags: 4 }
            }
            Self::Bold => {
                Thresholds { first: 0.02, further: 0.07, share_of_best: 0.25, most_tags: 6 }
            }
        }
    }
}

/// What the owner has changed of the plan. Tags go by the names under which they were proposed.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "AutotagChoices")]
pub struct Choices {
    pub boldness: Boldness,
    /// Two tags that end up with one name are merged.
    pub renamed: BTreeMap<String, String>,
    /// Left out and, unless the owner uses them, never suggested.
    pub dropped: Vec<String>,
}

pub struct Plan<'a> {
    pub(super) rankings: &'a Rankings,
    pub(super) boldness: Boldness,
    /// For each page of the rankings, the automatic tags that it is to have.
    pub(super) tags: Vec<Vec<usize>>,
    /// The same before anything was dropped.
    pub(super) proposed: Vec<Vec<usize>>,
    pub(super) renamed: BTreeMap<usize, String>,
    pub(super) dropped: BTreeSet<usize>,
}

impl Plan<'_> {
    pub(super) fn dropped(&self) -> impl Iterator<Item = &Tag> {
        self.dropped.iter().map(|&tag| &self.rankings.tags[tag])
    }

    pub(super) fn renamed(&self) -> impl Iterator<Item = (&Tag, &String)> {
        self.renamed.iter().map(|(&tag, name)| (&self.rankings.tags[tag], name))
    }
}

impl Rankings {
    /// The vocabulary does not depend on what is dropped, so no tag turns up in another's place.
    /// A page that had only dropped tags falls back on another if that is likely.
    pub fn plan(&self, choices: &Choices) -> Result<Plan<'_>> {
        let thresholds = choices.boldness.thresholds();
        let mut allowed = self.vocabulary(&thresholds);
        let proposed = self.assign(&allowed, &thresholds);
        let dropped = choices.dropped.iter().map(|name| self.require(name));
        let dropped = dropped.collect::<Result<BTreeSet<_>>>()?;
        dropped.iter().for_each(|&tag| allowed[tag] = false);
        let mut renamed = self.final_names(&choices.renamed)?;
        renamed.retain(|tag, _| !dropped.contains(tag));
        let fallback = Thresholds { first: thresholds.further, most_tags: 1, ..thresholds };
        let without_dropped = |(page, proposed): (&RankedPage, &Vec<usize>)| {
            let stays = |tag: &usize| allowed[*tag] || page.is_seen && page.automatic.contains(tag);
            let tags: Vec<_> = proposed.iter().copied().filter(stays).collect();
            if tags.is_empty() { tags_for(page, &allowed, &fallback) } else { tags }
        };
        let tags = self.pages.iter().zip(&proposed).map(without_dropped).collect();
        Ok(Plan { rankings: self, boldness: choices.boldness, tags, proposed, renamed, dropped })
    }

    /// A plan within the library's present tags. One that has only become a little less likely
    /// stays on its page, so that tags do not come and go.
    pub(super) fn revise(&self, boldness: Boldness, dropped: &[String]) -> Plan<'_> {
        let thresholds = boldness.thresholds();
        let mut allowed: Vec<_> = self.tags.iter().map(|tag| tag.usage != Usage::New).collect();
        dropped.iter().filter_map(|name| self.find(name)).for_each(|tag| allowed[tag] = false);
        let mut tags = self.assign(&allowed, &thresholds);
        for (page, tags) in self.pages.iter().zip(&mut tags) {
            for &(tag, confidence) in &page.suggestions {
                let stays = page.automatic.contains(&tag) && confidence >= thresholds.further / 2.0;
                tags.extend((stays && !tags.contains(&tag)).then_some(tag));
            }
        }
        let (proposed, renamed, dropped) = Default::default();
        Plan { rankings: self, boldness, tags, proposed, renamed, dropped }
    }

    /// For each tag, whether it is in the vocabulary. The rarest new tags go first, and their pages
    /// fall back on others, which may thereby become common enough to stay.
    fn vocabulary(&self, thresholds: &Thresholds) -> Vec<bool> {
        let enough = FEWEST_PAGES.max(1 + self.pages.len().div_ceil(PAGES_FOR_A_USE));
        let mut offers = vec![0; self.tags.len()];
        self.pages.iter().flat_map(|page| &page.suggestions).for_each(|it| offers[it.0] += 1);
        let is_in_use = |tag: usize| self.tags[tag].usage != Usage::New;
        let mut allowed: Vec<_> =
            (0..offers.len()).map(|tag| is_in_use(tag) || offers[tag] >= enough).collect();
        let rounds = [enough / 4, enough / 2, enough, enough];
        for (round, least) in rounds.into_iter().enumerate() {
            let mut uses = vec![0; self.tags.len()];
            self.assign(&allowed, thresholds).into_iter().flatten().for_each(|tag| uses[tag] += 1);
            for (tag, uses) in uses.into_iter().enumerate() {
                let may_yet_be_used = uses == 0 && round + 1 < rounds.len();
                allowed[tag] &= is_in_use(tag) || uses >= least || may_yet_be_used;
            }
        }
        allowed
    }

    fn assign(&self, allowed: &[bool], thresholds: &Thresholds) -> Vec<Vec<usize>> {
        self.pages.iter().map(|page| tags_for(page, allowed, thresholds)).collect()
    }

    /// Follows `a` → `b` → `c` to its end.
    fn final_names(&self, renamed: &BTreeMap<String, String>) -> Result<BTreeMap<usize, String>> {
        let mut names = BTreeMap::<usize, String>::new();
        for (proposed, name) in renamed {
            let tag = self.require(proposed)?;
            if self.tags[tag].usage == Usage::Own {
                let message =
                    format!("“{proposed}” is one of your tags. Rename it with the others.");
                return Err(Error::invalid(message));
            }
            let name = tag::tidy(name).ok_or_else(|| Error::invalid("A tag cannot be empty."))?;
            names.extend((name != self.tags[tag].name).then_some((tag, name)));
        }
        let by_key: BTreeMap<String, String> = (names.iter())
            .map(|(&tag, name)| (tag::key(&self.tags[tag].name), name.clone()))
            .collect();
        for name in names.values_mut() {
            let mut steps = 0;
            while let Some(next) = by_key.get(&tag::key(name)).filter(|next| **next != *name) {
                steps += 1;
                if steps > by_key.len() {
                    return Err(Error::invalid("Tags cannot be renamed in a circle."));
                }
                name.clone_from(next);
            }
        }
        Ok(names)
    }

    fn require(&self, name: &str) -> Result<usize> {
        self.find(name).ok_or_else(|| Error::not_found(format!("“{name}” is not in the plan.")))
    }
}

fn tags_for(page: &RankedPage, allowed: &[bool], thresholds: &Thresholds) -> Vec<usize> {
    let ranked = || page.suggestions.iter().filter(|it| allowed[it.0]);
    let best = ranked().next().map_or(0.0, |it| it.1);
    let further = thresholds.further.max(thresholds.share_of_best * best);
    let first = if page.has_other_tags { thresholds.further } else { thresholds.first };
    let mut tags = if page.is_seen { page.automatic.clone() } else { Vec::new() };
    for (place, &(tag, confidence)) in ranked().take(thresholds.most_tags).enumerate() {
        if confidence >= if place == 0 { first } else { further } && !tags.contains(&tag) {
            tags.push(tag);
        }
    }
    tags
}
