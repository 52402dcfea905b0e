//! Pages that are probably one page saved twice. [`crate::pages::merge`] merges them.

mod store;

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;
use tagloom_page::address;
use ts_rs::TS;

use self::store::Candidate;
use crate::wording::count;
use crate::{Library, PageId, Result, pages};

/// From the surest to the least sure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "DuplicateReason")]
pub enum Reason {
    /// The addresses differ only in `http` or `https`, `www.`, or a final slash.
    Address,
    /// One redirects to the other, and no other bookmark does.
    Redirect,
    /// The addresses differ in their `#section`, and the titles are the same.
    Section,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Group {
    /// The best one to keep comes first.
    pub pages: Vec<PageId>,
    /// The least sure of the reasons that hold the group together.
    pub reason: Reason,
}

/// The groups of likely duplicates outside the trash, the surest first.
pub fn find(library: &Library) -> Result<Vec<Group>> {
    let pages = library.read(store::candidates)?;
    let keys: Vec<String> = pages.par_iter().map(|page| address::likely_key(&page.url)).collect();
    let mut apart = library.read(store::distinct_sets)?.into_iter().into_grouping_map().collect();
    let apart =
        pages.iter().enumerate().filter_map(|(at, page)| Some((at, apart.remove(&page.id)?)));
    let mut sets = Sets::new(pages.len(), apart.collect());
    let mut by_key: HashMap<&str, usize> = HashMap::default();
    for (at, key) in keys.iter().enumerate() {
        sets.join(at, *by_key.entry(key).or_insert(at), Reason::Address);
    }
    for (at, target) in sole_redirects(&pages, &keys) {
        if let Some(&other) = by_key.get(target.as_str()) {
            sets.join(at, other, Reason::Redirect);
        }
    }
    let mut by_title: HashMap<(&str, &str), usize> = HashMap::default();
    for (at, page) in pages.iter().enumerate().filter(|(_, page)| !page.title.is_empty()) {
        let whole = keys[at].contains('#').then(|| address::link_key(&page.url).len());
        let key = keys[at].get(..whole.unwrap_or(usize::MAX)).unwrap_or(&keys[at]);
        sets.join(at, *by_title.entry((key, &page.title)).or_insert(at), Reason::Section);
    }
    let group = |(members, reason): (Vec<usize>, Reason)| {
        let members = members.into_iter().map(|at| &pages[at]).sorted_by_key(|page| rank(page));
        Group { pages: members.map(|page| page.id).collect(), reason }
    };
    let groups = sets.into_groups().map(group);
    Ok(groups.sorted_by_key(|group| (group.reason, Reverse(group.pages[0]))).collect())
}

/// Many pages redirect to one log-in or home page, and are no duplicates of it.
fn sole_redirects(pages: &[Candidate], keys: &[String]) -> Vec<(usize, String)> {
    let moved = pages.iter().enumerate().filter(|(_, page)| !page.moved_to.is_empty());
    let by_target = moved.map(|(at, page)| (address::likely_key(&page.moved_to), at));
    let is_home = |key: &str| !key.contains('/');
    (by_target.into_group_map().into_iter())
        .filter(|(_, sources)| sources.iter().map(|&at| &keys[at]).all_equal())
        .map(|(target, sources)| (sources[0], target))
        .filter(|(at, target)| !is_home(target) || is_home(&keys[*at]))
        .collect()
}

/// Lower is better: an address that still answers, is secure and names the whole page; then the oldest.
fn rank(page: &Candidate) -> (bool, bool, bool, PageId) {
    (!page.moved_to.is_empty(), !page.url.starts_with("https:"), page.url.contains('#'), page.id)
}

/// Disjoint sets, each with the least sure reason for which it was joined.
struct Sets {
    parents: Vec<usize>,
    reasons: HashMap<usize, Reason>,
    /// The owner's marks on each set's pages. Two sets that share one are never joined.
    apart: HashMap<usize, HashSet<i64>>,
}

impl Sets {
    fn new(size: usize, apart: HashMap<usize, HashSet<i64>>) -> Self {
        Self { parents: (0..size).collect(), reasons: HashMap::default(), apart }
    }

    fn root(&mut self, mut at: usize) -> usize {
        while self.parents[at] != at {
            self.parents[at] = self.parents[self.parents[at]];
            at = self.parents[at];
        }
        at
    }

    /// Call it for surer reasons first.
    fn join(&mut self, one: usize, other: usize, reason: Reason) {
        let (one, other) = (self.root(one), self.root(other));
        let marks = self.apart.get(&one).zip(self.apart.get(&other));
        if one != other && marks.is_none_or(|(one, other)| one.is_disjoint(other)) {
            if let Some(marks) = self.apart.remove(&one) {
                self.apart.entry(other).or_default().extend(marks);
            }
            self.parents[one] = other;
            self.reasons.remove(&one);
            self.reasons.insert(other, reason);
        }
    }

    /// The sets of two or more.
    fn into_groups(mut self) -> impl Iterator<Item = (Vec<usize>, Reason)> {
        let roots = (0..self.parents.len()).map(|at| (self.root(at), at)).collect_vec();
        let joined = roots.into_iter().filter(|(root, _)| self.reasons.contains_key(root));
        let groups = joined.into_group_map().into_iter();
        groups.map(move |(root, members)| (members, self.reasons[&root]))
    }
}

/// Merges every group into its first page, as one step. Returns how many pages were folded in.
pub fn merge_all(library: &mut Library) -> Result<usize> {
    let groups = find(library)?.into_iter().map(|mut group| (group.pages.remove(0), group.pages));
    pages::merge(library, &groups.collect_vec())
}

/// These pages are no longer listed as duplicates of each other.
pub fn keep_apart(library: &mut Library, pages: &[PageId]) -> Result<()> {
    library.change(&format!("Keep {} apart", count(pages.len(), "page")), |writer| {
        store::mark_distinct(writer, pages)
    })
}

/// A page outside the trash that this address would probably duplicate.
pub fn twin_of(library: &Library, typed: &str) -> Result<Option<PageId>> {
    let url = pages::typed_address(typed)?;
    let key = address::likely_key(&url);
    let host = address::host(&url).unwrap_or_default();
    let neighbours = library.read(|db| store::addresses_on(db, &host))?;
    Ok(neighbours.into_iter().find(|(_, url)| address::likely_key(url) == key).map(|(id, _)| id))
}
