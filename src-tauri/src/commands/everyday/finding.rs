//! What the Library screen shows: the list, one page, and the sidebar's tags and folders.

use std::sync::{Arc, LazyLock, Mutex};

use serde::{Deserialize, Serialize};
use tagloom_core::everyday::saved::{self, SavedSearch};
use tagloom_core::pages::{self, SavedPage};
use tagloom_core::predict::Ask;
use tagloom_core::review::{MOST_OFFERS, Offer, offers};
use tagloom_core::search::{self, Finder, FolderCount, Hit, Sort, Totals};
use tagloom_core::tagging::{self, TagCount};
use tagloom_core::{Library, PageId, Progress, Result};
use ts_rs::TS;

use crate::app::{App, lock};

const MOST_ALIKE: usize = 50;
const MOST_FOUND_TAGS: usize = 20;

static FINDER: LazyLock<Mutex<Finder>> = LazyLock::new(Mutex::default);

/// A list of pages. The interface asks for the part of it that is in view.
#[derive(Deserialize, TS)]
#[ts(export)]
pub struct Listing {
    query: String,
    sort: Sort,
    /// A page and its row. It stays there while it is edited, though it may cease to match.
    held: Option<(PageId, usize)>,
}

impl Listing {
    fn pages(&self, library: &Library) -> Result<Arc<[PageId]>> {
        let pages = lock(&FINDER).find(library, &self.query, self.sort)?;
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
#[ts(export, rename = "ListingRows")]
pub struct Rows {
    total: usize,
    hits: Vec<Hit>,
    /// The row that the `current` page is in now.
    current_row: Option<usize>,
}

#[tauri::command]
pub async fn everyday_rows(
    app: App,
    listing: Listing,
    start: usize,
    end: usize,
    current: Option<PageId>,
) -> Result<Rows> {
    app.read(move |library| {
        let pages = listing.pages(library)?;
        Ok(Rows {
            total: pages.len(),
            hits: search::hits(library, part(&pages, start, end), &listing.query)?,
            current_row: current.and_then(|current| pages.iter().position(|&page| page == current)),
        })
    })
    .await
}

#[tauri::command]
pub async fn everyday_ids(
    app: App,
    listing: Listing,
    start: usize,
    end: usize,
) -> Result<Vec<PageId>> {
    app.read(move |library| Ok(part(&listing.pages(library)?, start, end).to_vec())).await
}

/// The commonest tags that would narrow the list.
#[tauri::command]
pub async fn everyday_found_tags(app: App, listing: Listing) -> Result<Vec<TagCount>> {
    app.read(move |library| {
        let pages = listing.pages(library)?;
        let tags = search::tags_of(library, &pages)?.into_iter();
        Ok(tags.filter(|tag| (tag.pages as usize) < pages.len()).take(MOST_FOUND_TAGS).collect())
    })
    .await
}

#[tauri::command]
pub async fn everyday_tags_of(app: App, ids: Vec<PageId>) -> Result<Vec<TagCount>> {
    app.read(move |library| search::tags_of(library, &ids)).await
}

#[tauri::command]
pub async fn everyday_page(app: App, id: PageId) -> Result<SavedPage> {
    app.read(move |library| pages::summary(library, id)).await
}

#[tauri::command]
pub async fn everyday_suggest(app: App, id: PageId) -> Result<Vec<Offer>> {
    let (state, ask) = (app.clone(), Ask::with_reasons(MOST_OFFERS));
    app.read(move |library| {
        Ok(offers(state.engine().suggest(library, &[id], ask, &Progress::default())?.concat()))
    })
    .await
}

#[tauri::command]
pub async fn everyday_like(app: App, id: PageId) -> Result<Vec<PageId>> {
    let state = app.clone();
    app.read(move |library| state.engine().related(library, id, MOST_ALIKE)).await
}

#[tauri::command]
pub async fn everyday_folders(app: App) -> Result<Vec<FolderCount>> {
    app.read(search::folders).await
}

/// The ways into the library that the sidebar offers.
#[derive(Serialize, TS)]
#[ts(export)]
pub struct Shelves {
    totals: Totals,
    searches: Vec<SavedSearch>,
    folders: Vec<FolderCount>,
    tags: Vec<TagCount>,
}

#[tauri::command]
pub async fn everyday_shelves(app: App) -> Result<Shelves> {
    app.read(|library| {
        Ok(Shelves {
            totals: search::totals(library)?,
            searches: saved::list(library)?,
            folders: search::folders(library)?,
            tags: tagging::counts(library)?,
        })
    })
    .await
}
