//! Renaming, merging and deleting folders.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde::Serialize;
use tagloom_page::tag;
use ts_rs::TS;

use super::{display, store};
use crate::library::Writer;
use crate::{Error, Library, Result, pages};

/// Deeper than any browser shows, and a bound on what a typed path can cost.
const MOST_LEVELS: usize = 100;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "MovedFolder")]
pub struct Moved {
    /// Where the pages are now; empty if they are unfiled.
    pub path: Vec<String>,
    pub pages: usize,
    /// Whether that folder was there already.
    pub merged: bool,
}

/// Reads `Work/Rust`. A slash inside a name is written `\/`.
pub fn parse_path(text: &str) -> Vec<String> {
    let text = text.replace("\\/", "\0");
    text.split('/').filter_map(|name| tag::tidy(&name.replace('\0', "/"))).collect()
}

/// The folder that `text` spells, as `Work/Rust` or `Work / Rust`. Its letter case need not match,
/// nor need a slash inside a name be escaped, as long as only one folder fits.
pub fn find(library: &Library, text: &str) -> Result<Option<Vec<String>>> {
    let contents = library.read(|db| store::contents(db, false))?;
    let lineages = contents.keys().flat_map(|path| (1..=path.len()).map(|depth| &path[..depth]));
    let all: BTreeSet<_> = lineages.collect();
    let typed = parse_path(text);
    let spelling = |path: &[String]| tag::key(&parse_path(&path.join("/")).join("/"));
    let wanted = spelling(&typed);
    let fitting = all.into_iter().filter(|path| spelling(path) == wanted).collect_vec();
    match fitting[..] {
        _ if fitting.contains(&&typed[..]) => Ok(Some(typed)),
        [] => Ok(None),
        [only] => Ok(Some(only.to_vec())),
        _ => Err(Error::invalid(format!("Several folders are spelled like “{text}”."))),
    }
}

/// Gives a folder another path, merging it if that is a folder already. Those inside it follow.
pub fn rename(library: &mut Library, from: &[String], to: &[String]) -> Result<Moved> {
    if to.is_empty() || to.iter().any(|name| name.trim().is_empty()) {
        return Err(Error::invalid("A folder's name cannot be empty."));
    }
    if to.len() > MOST_LEVELS {
        return Err(Error::invalid(format!("Folders can be at most {MOST_LEVELS} deep.")));
    }
    library.change("Rename a folder", |writer| {
        let moved = move_contents(writer, from, to)?;
        if moved.merged {
            writer.relabel("Merge two folders".to_owned());
        }
        Ok(moved)
    })
}

/// Deletes a folder and no page: what it holds moves up into the folder around it, if there is one.
pub fn delete(library: &mut Library, path: &[String]) -> Result<Moved> {
    let parent = &path[..path.len().saturating_sub(1)];
    library.change("Delete a folder", |writer| move_contents(writer, path, parent))
}

/// Pages in the trash move too, or restoring one would bring the old folder back.
fn move_contents(writer: &Writer, from: &[String], to: &[String]) -> Result<Moved> {
    let contents = store::contents(writer, true)?;
    let inside = contents.iter().filter(|(path, _)| path.starts_with(from));
    let ids = inside.flat_map(|(_, pages)| pages).copied().sorted_unstable().dedup().collect_vec();
    if from.is_empty() || ids.is_empty() {
        return Err(Error::not_found(format!("There is no folder “{}”.", display(from))));
    }
    let moved = |path: &Vec<String>| {
        path.strip_prefix(from).map_or(path.clone(), |rest| [to, rest].concat())
    };
    for &id in &ids {
        pages::refile(writer, id, |paths| paths.iter().map(moved).unique().collect())?;
    }
    let tops: BTreeSet<_> = contents.keys().map(|path| top_name(path)).collect();
    for (path, pages) in contents.iter().filter(|(path, _)| path.starts_with(from)) {
        let new_path = moved(path);
        if !tops.contains(top_name(&new_path)) {
            store::pass_on_root(writer, pages, top_name(path), top_name(&new_path))?;
        }
    }
    let is_target = |path: &Vec<String>| path.starts_with(to) && !path.starts_with(from);
    let merged = !to.is_empty() && contents.keys().any(is_target);
    Ok(Moved { path: to.to_vec(), pages: ids.len(), merged })
}

fn top_name(path: &[String]) -> &str {
    path.first().map_or("", String::as_str)
}
