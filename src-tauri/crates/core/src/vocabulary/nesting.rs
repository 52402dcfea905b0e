//! Tags below other tags. A parent such as `craft` need not be a tag itself for `craft/pottery` to lie under it.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use rusqlite::Connection;
use serde::Serialize;
use tagloom_page::tag;
use ts_rs::TS;

use super::{edit, store};
use crate::tagging::store::{self as tags, TagId};
use crate::{Library, Result};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct TagNode {
    pub name: String,
    /// The part of the name that the nodes above it do not say.
    pub label: String,
    /// 0 at the top.
    pub depth: usize,
    /// With this tag or one below it, outside the trash.
    pub pages: u32,
}

/// The tags in use, commonest first, each followed by those below it. A parent that is no tag
/// shows only where it gathers several, so that `ci/cd` alone stays one line.
pub fn tree(library: &Library) -> Result<Vec<TagNode>> {
    library.read(|db| {
        let used = tags::counts(db)?;
        let own: HashMap<_, _> = used.iter().map(|it| (tag::key(&it.name), it)).collect();
        // By the parent's key; the top has the empty one.
        let mut children: HashMap<String, Vec<&str>> = HashMap::default();
        let mut placed = HashSet::default();
        for it in &used {
            let line = [it.name.as_str()].into_iter().chain(tag::ancestors(&it.name)).chain([""]);
            for (name, parent) in line.tuple_windows() {
                if placed.insert(tag::key(name)) {
                    children.entry(tag::key(parent)).or_default().push(name);
                }
            }
        }

        let node = |name: &str, parent: &str, depth| {
            let (mut name, mut key) = (name, tag::key(name));
            let only_child = |key: &str| children.get(key)?.iter().exactly_one().ok().copied();
            while let Some(child) = only_child(&key).filter(|_| !own.contains_key(&key)) {
                (name, key) = (child, tag::key(child));
            }
            let name = own.get(&key).map_or(name, |it| &it.name);
            let pages = match own.get(&key) {
                Some(it) if !children.contains_key(&key) => it.pages,
                _ => store::page_count(db, &with_descendants(db, name)?)?,
            };
            let label = below_levels(name, levels(parent)).to_owned();
            Ok(TagNode { name: name.to_owned(), label, depth, pages })
        };
        // Commonest last, as they go on a stack.
        let under = |parent: &str, depth| -> Result<Vec<TagNode>> {
            let names = children.get(&tag::key(parent)).into_iter().flatten();
            let mut nodes =
                names.map(|name| node(name, parent, depth)).collect::<Result<Vec<_>>>()?;
            nodes.sort_by_key(|node| Reverse(node.pages));
            nodes.reverse();
            Ok(nodes)
        };
        let (mut waiting, mut nodes) = (under("", 0)?, Vec::new());
        while let Some(next) = waiting.pop() {
            waiting.extend(under(&next.name, next.depth + 1)?);
            nodes.push(next);
        }
        Ok(nodes)
    })
}

fn levels(name: &str) -> usize {
    name.split_terminator('/').count()
}

fn below_levels(name: &str, levels: usize) -> &str {
    name.splitn(levels + 1, '/').last().unwrap_or(name)
}

/// The name of the tag, or of the parent of tags, that a name or an alias stands for.
pub(super) fn name_of(db: &Connection, name: &str) -> Result<String> {
    if is_bare_parent(db, name)? {
        edit::checked(name)
    } else {
        store::name(db, edit::existing(db, name)?)
    }
}

/// Whether tags lie under a name that is on no page itself.
pub(super) fn is_bare_parent(db: &Connection, name: &str) -> Result<bool> {
    let is_used = tags::find(db, name)?.map(|tag| store::is_in_use(db, tag)).transpose()?;
    Ok(is_used != Some(true) && !movable_below(db, name)?.is_empty())
}

fn movable_below(db: &Connection, parent: &str) -> Result<Vec<(TagId, String)>> {
    let mut movable = Vec::new();
    for (tag, name) in store::below(db, &tag::key(&edit::checked(parent)?))? {
        if store::is_in_use(db, tag)? || store::has_rule(db, tag)? {
            movable.push((tag, name));
        }
    }
    Ok(movable)
}

/// Puts the tags under `from` under `to`, and returns how many moved. If `to` is one of them, all stay.
pub(super) fn move_descendants(db: &Connection, from: &str, to: &str) -> Result<u32> {
    let from = edit::checked(from)?;
    if tag::key(to).starts_with(&format!("{}/", tag::key(&from))) {
        return Ok(0);
    }
    let mut vacated: HashSet<_> = [tag::key(&from)].into_iter().collect();
    let mut moved = 0;
    // From the top, because on the way up a tag may take the name that its parent had.
    for (_, old) in movable_below(db, &from)?.into_iter().sorted_by_key(|(_, name)| levels(name)) {
        let new = format!("{to}/{}", below_levels(&old, levels(&from)));
        if new != old {
            if vacated.contains(&tag::key(&new)) {
                store::remove_alias(db, &new)?;
            }
            vacated.insert(tag::key(&old));
            edit::merge_in(db, &[old], &new)?;
            moved += 1;
        }
    }
    Ok(moved)
}

/// The tag that a name or an alias stands for, and all that lie under it.
pub(crate) fn with_descendants(db: &Connection, name: &str) -> Result<Vec<TagId>> {
    let tag = tags::find(db, name)?;
    let mut parents = vec![tag::key(&tag::tidy(name).unwrap_or_default())];
    if let Some(tag) = tag {
        parents.push(tag::key(&store::name(db, tag)?));
        parents.dedup();
    }
    let mut family = Vec::from_iter(tag);
    for parent in parents {
        family.extend(store::below(db, &parent)?.into_iter().map(|(tag, _)| tag));
    }
    Ok(family)
}
