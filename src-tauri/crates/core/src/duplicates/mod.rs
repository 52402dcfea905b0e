//! Pages that are probably one page saved twice. [`crate::pages::merge`] merges them.

mod parameters;
mod sets;
mod store;

use std::cmp::Reverse;

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;
use tagloom_page::address::{self, Doubtful};
use tagloom_page::title;
use ts_rs::TS;

use self::parameters::is_ignored;
pub use self::parameters::{forget_parameter, ignore_parameter, ignored_parameters};
use self::sets::Sets;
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
    /// They differ in the order of their parameters, in those for tracking and sharing, or in being
    /// a short or a mobile form.
    Variant,
    /// One redirects to the other, and no other bookmark does.
    Redirect,
    /// The addresses differ in their `#section`, and the titles are the same.
    Section,
    /// They differ in a parameter that may name a referrer, and the titles are the same.
    Referrer,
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
    let ignored = ignored_parameters(library)?;
    let variant =
        |url: &str, doubtful| address::variant_key(url, doubtful, |it| is_ignored(&ignored, it));
    let keys_by = |key: &(dyn Fn(&str) -> String + Sync)| -> Vec<String> {
        pages.par_iter().map(|page| key(&page.url)).collect()
    };
    let mut apart = library.read(store::distinct_sets)?.into_iter().into_grouping_map().collect();
    let apart =
        pages.iter().enumerate().filter_map(|(at, page)| Some((at, apart.remove(&page.id)?)));
    let mut sets = Sets::new(pages.len(), apart.collect());

    sets.join_equal(keys_by(&address::likely_key), Reason::Address, |_| true);
    let variants = keys_by(&|url| variant(url, Doubtful::Keep));
    let by_variant = sets.join_equal(&variants, Reason::Variant, |_| true);
    for (at, target) in sole_redirects(&pages, &variants, |url| variant(url, Doubtful::Keep)) {
        if let Some(&other) = by_variant.get(&target) {
            sets.join(at, other, Reason::Redirect);
        }
    }
    let has_title = |at: usize| !title::is_placeholder(&pages[at].title, &pages[at].url);
    for (doubtful, reason) in
        [(Doubtful::Keep, Reason::Section), (Doubtful::Drop, Reason::Referrer)]
    {
        let wholes = keys_by(&|url| variant(address::without_section(url), doubtful));
        let titles = pages.iter().map(|page| &page.title);
        sets.join_equal(wholes.into_iter().zip(titles), reason, has_title);
    }

    let group = |(members, reason): (Vec<usize>, Reason)| {
        let members = members.into_iter().map(|at| &pages[at]).sorted_by_key(|page| rank(page));
        Group { pages: members.map(|page| page.id).collect(), reason }
    };
    let groups = sets.into_groups().map(group);
    Ok(groups.sorted_by_key(|group| (group.reason, Reverse(group.pages[0]))).collect())
}

/// Many pages redirect to one log-in or home page, and are no duplicates of it.
fn sole_redirects(
    pages: &[Candidate],
    keys: &[String],
    key: impl Fn(&str) -> String,
) -> Vec<(usize, String)> {
    let moved = pages.iter().enumerate().filter(|(_, page)| !page.moved_to.is_empty());
    let by_target = moved.map(|(at, page)| (key(&page.moved_to), at));
    let is_home = |key: &str| !key.contains('/');
    (by_target.into_group_map().into_iter())
        .filter(|(_, sources)| sources.iter().map(|&at| &keys[at]).all_equal())
        .map(|(target, sources)| (sources[0], target))
        .filter(|(at, target)| !is_home(target) || is_home(&keys[*at]))
        .collect()
}

/// Lower is better: an address that still answers, is secure, names the whole page and has the fewest
/// parameters; then the oldest.
fn rank(page: &Candidate) -> (bool, bool, bool, usize, PageId) {
    let Candidate { id, url, moved_to, .. } = page;
    (
        !moved_to.is_empty(),
        !url.starts_with("https:"),
        url.contains('#'),
        url.matches('=').count(),
        *id,
    )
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
    let ignored = ignored_parameters(library)?;
    let key = |url: &str| address::variant_key(url, Doubtful::Keep, |it| is_ignored(&ignored, it));
    let (wanted, site) =
        (key(&url), address::variant_site(&address::host(&url).unwrap_or_default()));
    let neighbours = library.read(|db| {
        let mut hosts = store::hosts(db)?;
        hosts.retain(|host| address::variant_site(host) == site);
        store::addresses_on(db, &hosts)
    })?;
    Ok(neighbours.into_iter().find(|(_, url)| key(url) == wanted).map(|(id, _)| id))
}
