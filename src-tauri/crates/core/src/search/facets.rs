//! The counts shown beside a list of pages.

use std::collections::BTreeMap;

use foldhash::HashMap;
use serde::Serialize;
use ts_rs::TS;

use super::{folder_term, store};
use crate::tagging::TagCount;
use crate::{Library, PageId, Result};

/// All but `trashed` count pages outside the trash.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "LibraryTotals")]
pub struct Totals {
    pub pages: u32,
    pub untagged: u32,
    pub unread: u32,
    pub favorite: u32,
    pub trashed: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct FolderCount {
    pub path: Vec<String>,
    /// In this folder and those below it.
    pub pages: u32,
    /// The search that lists them.
    pub query: String,
}

pub fn totals(library: &Library) -> Result<Totals> {
    library.read(store::totals)
}

/// Whether the library has no page at all, not even in the trash.
pub fn is_empty(library: &Library) -> Result<bool> {
    Ok(library.read(store::id_limit)? == 0)
}

/// The tags of these pages, commonest first.
pub fn tags_of(library: &Library, pages: &[PageId]) -> Result<Vec<TagCount>> {
    library.read(|db| store::tag_counts(db, pages))
}

/// Every folder that holds a page, each followed by the folders below it.
pub fn folders(library: &Library) -> Result<Vec<FolderCount>> {
    let (paths, filings) =
        library.read(|db| Ok((store::folder_paths(db)?, store::filings(db)?)))?;
    let mut places: BTreeMap<&[String], usize> = BTreeMap::new();
    let mut lineages: HashMap<i64, Vec<usize>> = HashMap::default();
    for (id, path) in &paths {
        for depth in 1..=path.len() {
            let next = places.len();
            lineages.entry(*id).or_default().push(*places.entry(&path[..depth]).or_insert(next));
        }
    }
    // With the page counted last, so that a page in two subfolders counts once for their parent.
    let mut counts = vec![(0, None); places.len()];
    for (page, folder) in filings {
        for &place in lineages.get(&folder).into_iter().flatten() {
            let (count, last_page) = &mut counts[place];
            *count += u32::from(last_page.replace(page) != Some(page));
        }
    }
    let mut folders: Vec<_> = (places.into_iter().filter(|&(_, place)| counts[place].0 > 0))
        .map(|(path, place)| FolderCount {
            path: path.to_vec(),
            pages: counts[place].0,
            query: folder_term(path),
        })
        .collect();
    folders.sort_by_cached_key(|folder| {
        folder.path.iter().map(|name| (name.to_lowercase(), name.clone())).collect::<Vec<_>>()
    });
    Ok(folders)
}
