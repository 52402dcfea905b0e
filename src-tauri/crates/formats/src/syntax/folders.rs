//! Folders that name their parents by id, in any order.

use std::collections::HashMap;
use std::hash::Hash;

use tagloom_page::{BrowserRoot, Page};

use crate::error::Result;
use crate::{ReadError, limits};

/// A folder with an empty name, such as a browser's root, is left out of paths.
#[derive(Default)]
pub struct FolderTree<Id> {
    folders: HashMap<Id, (String, Option<Id>)>,
}

impl<Id: Hash + Eq> FolderTree<Id> {
    pub fn insert(&mut self, id: Id, name: String, parent: Option<Id>) -> Result<()> {
        if self.folders.len() >= limits::FOLDERS {
            return Err(ReadError::TooMany { what: "folders", limit: limits::FOLDERS as u64 });
        }
        self.folders.insert(id, (name, parent));
        Ok(())
    }

    /// Gives `id` a parent, whether or not it has been inserted yet.
    pub fn adopt(&mut self, id: Id, parent: Id) -> Result<()> {
        let name = self.name(&id).to_owned();
        self.insert(id, name, Some(parent))
    }

    pub fn parent(&self, id: &Id) -> Option<&Id> {
        self.folders.get(id)?.1.as_ref()
    }

    /// The outermost id above this one, which may be that of a root that was never inserted.
    pub fn top<'a>(&'a self, id: &'a Id) -> &'a Id {
        let chain = std::iter::successors(Some(id), |id| self.parent(id));
        chain.take(2 * limits::NESTING).last().unwrap_or(id)
    }

    pub fn name(&self, id: &Id) -> &str {
        self.folders.get(id).map_or("", |(name, _)| name)
    }

    /// The names from the top down to `id`. A missing parent or a cycle ends the path.
    pub fn path(&self, id: &Id) -> Result<Vec<String>> {
        let mut chain = vec![id];
        while let Some(parent) =
            self.parent(chain[chain.len() - 1]).filter(|id| !chain.contains(id))
        {
            if chain.len() > 2 * limits::NESTING {
                return Err(ReadError::TooDeep);
            }
            chain.push(parent);
        }
        path(chain.into_iter().rev().map(|id| self.name(id)))
    }
}

/// The path of these nested folders, without the nameless ones.
pub fn path<'a>(names: impl Iterator<Item = &'a str>) -> Result<Vec<String>> {
    let path: Vec<String> = names.filter(|name| !name.is_empty()).map(str::to_owned).collect();
    if path.iter().map(String::len).sum::<usize>() > limits::PATH_BYTES {
        let limit = limits::PATH_BYTES as u64;
        return Err(ReadError::TooMany { what: "bytes in one folder's path", limit });
    }
    if path.len() > limits::NESTING { Err(ReadError::TooDeep) } else { Ok(path) }
}

/// What a path goes by among a page's browser roots.
pub fn top_name(path: &[String]) -> &str {
    path.first().map_or("", String::as_str)
}

/// The page in one folder of a browser.
pub fn filed(mut page: Page, path: Vec<String>, root: Option<BrowserRoot>) -> Page {
    page.browser_roots.extend(root.map(|root| (top_name(&path).to_owned(), root)));
    page.folders.push(path);
    page
}

/// Refuses to open one more level when `open` is already far past the limit, nameless levels included.
pub fn check_depth(open: usize) -> Result<()> {
    if open > 2 * limits::NESTING { Err(ReadError::TooDeep) } else { Ok(()) }
}

/// A path written as `Food / Baking`. A bare slash is part of a name, as in `TCP/IP`.
pub fn split_path(path: &str) -> Result<Vec<String>> {
    self::path(path.split(" / ").map(str::trim))
}
