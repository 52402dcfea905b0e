//! Requests for lists of pages, saved searches, and the sidebar's tags and folders.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};
use tagloom_core::saved_searches::{self, SavedSearch};
use tagloom_core::search::{self, Completion, Finder, FolderCount, Hit, Sort, Totals, Unclear};
use tagloom_core::tagging::TagCount;
use tagloom_core::vocabulary::{self, TagNode};
use tagloom_core::{Library, PageId, Progress, Result};
use ts_rs::TS;

use crate::{App, Routes, lock};

const MOST_FOUND_TAGS: usize = 20;

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("search_rows", ["listing", "start", "end", "current"], search_rows);
    routes.add("search_ids", ["listing", "start", "end"], search_ids);
    routes.add("search_select_all", ["listing"], search_select_all);
    routes.add("search_found_tags", ["listing"], search_found_tags);
    routes.add("search_complete", ["query"], search_complete);
    routes.add("search_correction", ["query"], search_correction);
    routes.add("search_near", ["query"], search_near);
    routes.add("search_folders", [], search_folders);
    routes.add("search_shelves", [], search_shelves);
    routes.add("search_save", ["search"], search_save);
    routes.add("search_delete", ["name"], search_delete);
}

/// A list of pages. The interface asks for the part of it that is in view.
#[derive(Deserialize, TS)]
struct Listing {
    query: String,
    sort: Sort,
    /// A page and its row. It stays there while it is edited, though it may cease to match.
    held: Option<(PageId, usize)>,
}

impl Listing {
    fn pages(&self, app: &App, library: &Library) -> Result<Arc<[PageId]>> {
        let pages = lock(&app.state::<Mutex<Finder>>()).find(library, &self.query, self.sort)?;
        match self.held {
            Some((page, row)) if !pages.contains(&page) && is_live(library, page)? => {
                let (before, after) = pages.split_at(row.min(pages.len()));
                Ok([before, &[page], after].concat().into())
            }
            _ => Ok(pages),
        }
    }
}

fn is_live(library: &Library, page: PageId) -> Result<bool> {
    Ok(!search::find(library, &format!("id:{page}"), Sort::Newest)?.is_empty())
}

fn part(pages: &[PageId], start: usize, end: usize) -> &[PageId] {
    pages.get(start..end.min(pages.len())).unwrap_or_default()
}

#[derive(Serialize, TS)]
#[ts(rename = "ListingRows")]
struct Rows {
    total: usize,
    hits: Vec<Hit>,
    icons: BTreeMap<PageId, String>,
    /// The row that the `current` page is in now.
    current_row: Option<usize>,
    unclear: Vec<Unclear>,
    /// Words were searched for, and found little.
    is_short: bool,
}

fn search_rows(
    app: &App,
    listing: Listing,
    start: usize,
    end: usize,
    current: Option<PageId>,
) -> Result<Rows> {
    app.read(|library| {
        let pages = listing.pages(app, library)?;
        Ok(Rows {
            total: pages.len(),
            hits: search::hits(library, part(&pages, start, end), &listing.query)?,
            icons: search::icons(library, part(&pages, start, end))?,
            current_row: current.and_then(|current| pages.iter().position(|&page| page == current)),
            is_short: search::finds_little(&listing.query, pages.len()),
            unclear: search::unclear(&listing.query),
        })
    })
}

fn search_ids(app: &App, listing: Listing, start: usize, end: usize) -> Result<Vec<PageId>> {
    app.read(|library| Ok(part(&listing.pages(app, library)?, start, end).to_vec()))
}

/// Refuses a search with an unclear term, as most of what it lists is out of sight.
fn search_select_all(app: &App, listing: Listing) -> Result<Vec<PageId>> {
    app.read(|library| {
        search::check(&listing.query)?;
        Ok(listing.pages(app, library)?.to_vec())
    })
}

/// The commonest tags that would narrow the list.
fn search_found_tags(app: &App, listing: Listing) -> Result<Vec<TagCount>> {
    app.read(|library| {
        let pages = listing.pages(app, library)?;
        let tags = search::tags_of(library, &pages)?.into_iter();
        Ok(tags.filter(|tag| (tag.pages as usize) < pages.len()).take(MOST_FOUND_TAGS).collect())
    })
}

fn search_complete(app: &App, query: String) -> Result<Vec<Completion>> {
    app.read(|library| search::complete(library, &query))
}

fn search_correction(app: &App, query: String) -> Result<Option<String>> {
    app.read(|library| search::correction(library, &query))
}

fn search_near(app: &App, query: String) -> Result<Vec<Hit>> {
    app.read(|library| {
        let view = app.engine().view(library, &Progress::default())?;
        search::hits(library, &search::near_in_meaning(library, &view, &query)?, &query)
    })
}

fn search_folders(app: &App) -> Result<Vec<FolderCount>> {
    app.read(search::folders)
}

/// The ways into the library that the sidebar offers.
#[derive(Serialize, TS)]
struct Shelves {
    totals: Totals,
    searches: Vec<SavedSearch>,
    folders: Vec<FolderCount>,
    tags: Vec<TagNode>,
}

fn search_shelves(app: &App) -> Result<Shelves> {
    app.read(|library| {
        Ok(Shelves {
            totals: search::totals(library)?,
            searches: saved_searches::list(library)?,
            folders: search::folders(library)?,
            tags: vocabulary::tree(library)?,
        })
    })
}

fn search_save(app: &App, search: SavedSearch) -> Result<()> {
    app.write(|library| saved_searches::save(library, &search))
}

fn search_delete(app: &App, name: String) -> Result<()> {
    app.write(|library| saved_searches::delete(library, &name))
}
