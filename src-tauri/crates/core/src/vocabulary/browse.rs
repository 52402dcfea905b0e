//! Looking through the tags.

use itertools::Itertools;
use serde::Serialize;
use ts_rs::TS;

use super::{Fit, Typed, nesting, store};
use crate::search::{self, Hit, Sort};
use crate::tagging::TagCount;
use crate::{Library, Result};

const RELATED_SHOWN: usize = 30;
const PAGES_SHOWN: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct TagSummary {
    pub name: String,
    /// Outside the trash.
    pub pages: u32,
    pub aliases: Vec<String>,
    pub never_suggest: bool,
    pub deleted: bool,
}

/// The pages that have all of some tags.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "TagExploration")]
pub struct Exploration {
    /// The search that lists them.
    pub query: String,
    pub pages: u32,
    /// Their commonest other tags, each with how many of these pages have it.
    pub related: Vec<TagCount>,
    pub newest: Vec<Hit>,
}

/// The tags in use, commonest first, then the unused ones that have an alias, a rule or a mark.
pub fn list(library: &Library) -> Result<Vec<TagSummary>> {
    library.read(store::summaries)
}

/// Those of [`list`] whose name or alias holds the typed text. One typed in full comes first.
pub fn list_fitting(library: &Library, typed: &str) -> Result<Vec<TagSummary>> {
    let typed = Typed::new(typed);
    let fitting = list(library)?.into_iter().filter_map(|tag| {
        let fit = tag.aliases.iter().chain([&tag.name]).filter_map(|name| typed.fit(name)).min()?;
        Some((fit != Fit::Whole, tag))
    });
    Ok(fitting.sorted_by_key(|&(is_partial, _)| is_partial).map(|(_, tag)| tag).collect())
}

pub fn explore(library: &Library, tags: &[String]) -> Result<Exploration> {
    library.read(|db| {
        let names: Vec<_> = tags.iter().map(|name| nesting::name_of(db, name)).try_collect()?;
        let query = names.iter().map(|name| search::tag_term(name)).join(" ");
        let pages = search::find(library, &query, Sort::Newest)?;
        let mut related = search::tags_of(library, &pages)?;
        related.retain(|other| !names.contains(&other.name));
        related.truncate(RELATED_SHOWN);
        let newest = search::hits(library, &pages[..pages.len().min(PAGES_SHOWN)], "")?;
        Ok(Exploration { query, pages: pages.len() as u32, related, newest })
    })
}
