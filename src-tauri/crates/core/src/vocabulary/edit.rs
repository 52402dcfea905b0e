//! Renaming, merging and deleting tags, and their aliases.

use std::cmp::Reverse;

use foldhash::HashSet;
use itertools::Itertools;
use rusqlite::Connection;
use serde::Serialize;
use tagloom_page::tag;
use ts_rs::TS;

use super::{nesting, store};
use crate::tagging::store::{self as tags, TagId};
use crate::wording::tag_list;
use crate::{Error, Library, Result};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "MergedTag")]
pub struct Merged {
    /// The name that the tags go by now.
    pub tag: String,
    /// How many pages have it.
    pub pages: u32,
    /// False if one tag only changed its name.
    pub merged: bool,
    /// How many tags below it came along.
    pub descendants: u32,
}

/// Renames a tag, merging it if `new` is one already. The old name stays as an alias.
pub fn rename(library: &mut Library, old: &str, new: &str) -> Result<Merged> {
    merge(library, &[old.to_owned()], new)
}

/// Makes the tags one, under a name that may be new, one of theirs or another tag's.
/// The tags below them come along.
pub fn merge(library: &mut Library, names: &[String], into: &str) -> Result<Merged> {
    library.change("Merge tags", |writer| {
        let mut tagged = Vec::new();
        for name in names {
            if !nesting::is_bare_parent(writer, name)? {
                tagged.push(name.clone());
            }
        }
        let mut outcome = if tagged.is_empty() && !names.is_empty() {
            Merged { tag: checked(into)?, pages: 0, merged: names.len() > 1, descendants: 0 }
        } else {
            merge_in(writer, &tagged, into)?
        };
        // The longest first, so that a tag follows the nearest of its parents.
        for name in names.iter().sorted_by_key(|name| Reverse(name.len())) {
            outcome.descendants += nesting::move_descendants(writer, name, &outcome.tag)?;
        }
        if outcome.descendants > 0 {
            outcome.pages =
                store::page_count(writer, &nesting::with_descendants(writer, &outcome.tag)?)?;
        } else if tagged.is_empty() {
            return Err(Error::invalid("A parent cannot move under itself, or to where it is."));
        }
        let (verb, to) = if outcome.merged { ("Merge", "into") } else { ("Rename", "to") };
        writer.relabel(format!("{verb} {} {to} “{}”", tag_list(names), outcome.tag));
        Ok(outcome)
    })
}

pub(crate) fn merge_in(db: &Connection, names: &[String], into: &str) -> Result<Merged> {
    let into = checked(into)?;
    let sources = all_named(db, names)?;
    if tags::find(db, &into)?.is_some_and(|tag| sources.contains(&tag)) {
        // Back to a former name.
        store::remove_alias(db, &into)?;
    }
    let target = named_or_new(db, &into)?;
    let is_source = sources.contains(&target);
    let joins_another = !is_source && store::is_in_use(db, target)?;
    if !joins_another && !is_alias(db, &into, target)? {
        store::respell(db, target, &into)?;
    }
    tags::revive(db, target)?;
    if !is_source && !joins_another {
        let marks: Vec<_> =
            sources.iter().map(|&tag| store::is_never_suggested(db, tag)).try_collect()?;
        store::set_never_suggest(db, target, !marks.contains(&false))?;
    }
    for &source in sources.iter().filter(|&&source| source != target) {
        store::absorb(db, source, target)?;
    }
    Ok(Merged {
        tag: store::name(db, target)?,
        pages: store::page_count(db, &[target])?,
        merged: joins_another || sources.len() > 1,
        descendants: 0,
    })
}

/// Takes the tags off every page and drops their rules. They are neither imported nor suggested
/// again until the owner uses or allows them. Returns how many pages lost a tag.
pub fn delete(library: &mut Library, names: &[String]) -> Result<u32> {
    library.change(&format!("Delete {}", tag_list(names)), |writer| {
        let doomed = all_named(writer, names)?;
        let pages = store::page_count(writer, &doomed)?;
        doomed.iter().try_for_each(|&tag| store::delete(writer, tag))?;
        // To the suggester, `how-to` and `howto` are one tag: barring one would bar both.
        let spellings: HashSet<_> =
            tags::counts(writer)?.iter().map(|kept| tag::spelling_key(&kept.name)).collect();
        for tag in doomed {
            let lives_on = spellings.contains(&tag::spelling_key(&store::name(writer, tag)?));
            store::set_never_suggest(writer, tag, !lives_on)?;
        }
        Ok(pages)
    })
}

/// Marks a tag, in use or not, as one that is never suggested, or lifts the mark.
/// Lifting it from a deleted tag also lets imports bring that tag in again.
pub fn set_never_suggest(library: &mut Library, name: &str, never: bool) -> Result<()> {
    let label = format!("{} “{name}”", if never { "Never suggest" } else { "Allow" });
    library.change(&label, |writer| {
        let tag = if never { named_or_new(writer, name)? } else { existing(writer, name)? };
        if !never {
            tags::revive(writer, tag)?;
        }
        store::set_never_suggest(writer, tag, never)
    })
}

/// From now on, `alias` stands for the tag wherever it is typed, imported or found on a page.
pub fn add_alias(library: &mut Library, alias: &str, name: &str) -> Result<()> {
    let alias = checked(alias)?;
    library.change(&format!("Make “{alias}” an alias of “{name}”"), |writer| {
        let tag = existing(writer, name)?;
        match tags::find(writer, &alias)? {
            Some(other) if !is_alias(writer, &alias, other)? => {
                if other == tag {
                    return Err(Error::invalid("A tag cannot be an alias of itself."));
                }
                if store::is_in_use(writer, other)? {
                    return Err(Error::invalid(format!(
                        "“{alias}” is a tag in use. Merge it into “{name}”, which makes it an alias."
                    )));
                }
                store::absorb(writer, other, tag)
            }
            _ => store::set_alias(writer, &alias, tag),
        }
    })
}

/// Pages keep their tags; the name is free to be a tag of its own again.
pub fn remove_alias(library: &mut Library, alias: &str) -> Result<()> {
    let alias = checked(alias)?;
    library.change(&format!("Remove the alias “{alias}”"), |writer| {
        let found = store::remove_alias(writer, &alias)?;
        found.then_some(()).ok_or_else(|| Error::not_found(format!("“{alias}” is not an alias.")))
    })
}

pub(super) fn checked(name: &str) -> Result<String> {
    tag::tidy(name).ok_or_else(empty_name)
}

pub(super) fn named_or_new(db: &Connection, name: &str) -> Result<TagId> {
    tags::find_or_create(db, name)?.ok_or_else(empty_name)
}

fn empty_name() -> Error {
    Error::invalid("A tag cannot be empty.")
}

/// The tag that a name or an alias stands for.
pub(super) fn existing(db: &Connection, name: &str) -> Result<TagId> {
    tags::find(db, &checked(name)?)?
        .ok_or_else(|| Error::not_found(format!("There is no tag “{name}”.")))
}

/// Refuses an alias, so that repeating a merge by its old name cannot rename or delete the wrong tag.
fn all_named(db: &Connection, names: &[String]) -> Result<Vec<TagId>> {
    if names.is_empty() {
        return Err(Error::invalid("Name at least one tag."));
    }
    let named = |name: &String| {
        let tag = existing(db, name)?;
        if is_alias(db, name, tag)? {
            let real = store::name(db, tag)?;
            return Err(Error::invalid(format!("“{name}” is only an alias of “{real}”.")));
        }
        if store::is_deleted(db, tag)? {
            return Err(Error::not_found(format!("The tag “{name}” has been deleted.")));
        }
        Ok(tag)
    };
    names.iter().map(named).process_results(|tags| tags.unique().collect())
}

/// `name` stands for `tag`.
fn is_alias(db: &Connection, name: &str, tag: TagId) -> Result<bool> {
    Ok(tag::key(&checked(name)?) != tag::key(&store::name(db, tag)?))
}
