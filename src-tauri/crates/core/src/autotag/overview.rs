//! A plan as the owner sees it: each tag, with its count and examples.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashMap;
use itertools::Itertools;
use serde::Serialize;
use tagloom_page::tag;
use ts_rs::TS;

use super::Plan;
use super::rankings::Usage;
use crate::pages::{self, Detail};
use crate::{Library, PageId, Result};

const EXAMPLES: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "AutotagOverview")]
pub struct Overview {
    /// The pages that the plan is for.
    pub pages: usize,
    /// How many of them will have a tag.
    pub covered: usize,
    /// How many tags go on pages, and how many earlier automatic ones come off.
    pub added: usize,
    pub removed: usize,
    /// The commonest first. Renaming or dropping one does not move it.
    pub tags: Vec<PlannedTag>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct PlannedTag {
    pub tag: String,
    /// The names under which it was proposed: several after a merge.
    pub proposed: Vec<String>,
    /// The owner uses it already, so the plan cannot rename it.
    pub own: bool,
    pub dropped: bool,
    /// For a dropped tag, those that would have had it.
    pub pages: usize,
    /// Spread evenly from the surest page to the least sure, so that they flatter nothing.
    pub examples: Vec<Example>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "AutotagExample")]
pub struct Example {
    pub url: String,
    pub title: String,
}

impl Plan<'_> {
    pub fn overview(&self, library: &Library) -> Result<Overview> {
        let rankings = self.rankings;
        let (proposed, given) = (self.pages_by_tag(&self.proposed), self.pages_by_tag(&self.tags));
        let commonness = |&&tag: &&usize| {
            (Reverse(proposed.get(&tag).map_or(0, Vec::len)), &rankings.tags[tag].name)
        };
        let name_of = |tag: usize| self.renamed.get(&tag).unwrap_or(&rankings.tags[tag].name);
        let (mut lines, mut places) = (Vec::<Vec<usize>>::new(), HashMap::default());
        for &tag in proposed.keys().chain(given.keys()).unique().sorted_by_key(commonness) {
            let key = (self.dropped.contains(&tag), tag::key(name_of(tag)));
            let place = *places.entry(key).or_insert(lines.len());
            lines.resize(lines.len().max(place + 1), Vec::new());
            lines[place].push(tag);
        }
        let planned = |line: Vec<usize>| {
            let dropped = self.dropped.contains(&line[0]);
            let source = if dropped { &proposed } else { &given };
            let pages = line.iter().filter_map(|tag| source.get(tag)).flatten();
            let surest = pages.sorted_by(|a, b| b.1.total_cmp(&a.1)).map(|it| it.0);
            let pages = surest.unique().collect_vec();
            Ok(PlannedTag {
                tag: name_of(line[0]).clone(),
                proposed: line.iter().map(|&tag| rankings.tags[tag].name.clone()).collect(),
                own: line.iter().any(|&tag| rankings.tags[tag].usage == Usage::Own),
                dropped,
                pages: pages.len(),
                examples: examples(library, &pages)?,
            })
        };
        let paired = || rankings.pages.iter().zip(&self.tags);
        let lacking =
            |of: &[usize], other: &[usize]| of.iter().filter(|it| !other.contains(it)).count();
        Ok(Overview {
            pages: rankings.pages.len(),
            covered: paired()
                .filter(|(page, tags)| page.has_other_tags || !tags.is_empty())
                .count(),
            added: paired().map(|(page, tags)| lacking(tags, &page.automatic)).sum(),
            removed: paired().map(|(page, tags)| lacking(&page.automatic, tags)).sum(),
            tags: lines.into_iter().map(planned).collect::<Result<_>>()?,
        })
    }

    /// Each tag's pages, with their confidence.
    fn pages_by_tag(&self, tags: &[Vec<usize>]) -> BTreeMap<usize, Vec<(PageId, f32)>> {
        let mut by_tag: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (page, tags) in self.rankings.pages.iter().zip(tags) {
            for &tag in tags {
                let suggested = page.suggestions.iter().find(|it| it.0 == tag);
                by_tag.entry(tag).or_default().push((page.id, suggested.map_or(0.0, |it| it.1)));
            }
        }
        by_tag
    }
}

fn examples(library: &Library, pages: &[PageId]) -> Result<Vec<Example>> {
    let size = EXAMPLES.min(pages.len());
    let sample = (0..size).map(|at| pages[at * pages.len() / size]).collect_vec();
    let mut examples = Vec::new();
    pages::for_each(library, &sample, Detail::Listing, |saved| {
        examples.push(Example { url: saved.page.url, title: saved.page.title });
        Ok(())
    })?;
    Ok(examples)
}
