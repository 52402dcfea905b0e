//! Reading pages.

use foldhash::HashMap;
use jiff::Timestamp;
use rusqlite::{Connection, Row};
use tagloom_page::{BrowserRoot, LastFetch, Origin, Page};

use super::digest;
use crate::library::sql::{self, Json};
use crate::pages::{Detail, PageId, SavedPage, field};
use crate::{Error, Result};

/// Pages are read this many at a time, with one query a table.
const BATCH: usize = 256;

/// The columns of [`read_page`].
const SELECT_PAGES: &str = "
    SELECT id, trashed IS NOT NULL, url, title, description, notes, highlights, added,
           read_later, archived, favorite, private, edited, id IN shared_pages,
           coalesce(fetched, 0), coalesce(intranet, false), finished, id IN pages_from_tabs
    FROM pages LEFT JOIN fetched_contents ON fetched_contents.page_id = id
               LEFT JOIN reviews ON reviews.page_id = id";

pub(crate) fn find(db: &Connection, key: &str) -> Result<Option<PageId>> {
    sql::value(
        db,
        "SELECT id FROM pages WHERE key = ?1 UNION ALL SELECT page_id FROM former_urls WHERE key = ?1",
        [key],
    )
}

pub(crate) fn is_purged(db: &Connection, key: &str) -> Result<bool> {
    Ok(sql::value::<bool>(db, "SELECT true FROM purged_pages WHERE digest = ?", [digest(key)])?
        .is_some())
}

pub(crate) fn has_former_or_purged(db: &Connection) -> Result<bool> {
    Ok(sql::value::<bool>(
        db,
        "SELECT true FROM former_urls UNION ALL SELECT true FROM purged_pages",
        [],
    )?
    .is_some())
}

pub(crate) fn live_ids(db: &Connection) -> Result<Vec<PageId>> {
    sql::column(db, "SELECT id FROM pages WHERE trashed IS NULL ORDER BY id", [])
}

pub(crate) fn trashed_ids(db: &Connection) -> Result<Vec<PageId>> {
    sql::column(db, "SELECT id FROM pages WHERE trashed IS NOT NULL", [])
}

pub(crate) fn get(db: &Connection, id: PageId, detail: Detail) -> Result<SavedPage> {
    batch(db, &[id], detail)?
        .remove(&id)
        .ok_or_else(|| Error::not_found("That page is no longer in the library."))
}

/// What an import combines: the page without its tags and addresses. Several times quicker than [`get`].
pub(crate) fn get_to_combine(db: &Connection, id: PageId, contents: bool) -> Result<SavedPage> {
    if contents {
        return get(db, id, Detail::Full);
    }
    let select = format!("{SELECT_PAGES} WHERE id = ?");
    let mut saved = db.prepare_cached(&select)?.query_row([id], read_page)?;
    let select = "SELECT position, path FROM page_folders JOIN folders ON folders.id = folder_id WHERE page_id = ?";
    let mut folders: Vec<(i64, Json<_>)> = sql::rows(db, select, [id], |row| row.try_into())?;
    folders.sort_by_key(|(position, _)| *position);
    saved.page.folders = folders.into_iter().map(|(_, Json(path))| path).collect();
    Ok(saved)
}

/// In order of id.
pub(crate) fn tag_ids(db: &Connection, id: PageId) -> Result<Vec<i64>> {
    sql::column(db, "SELECT tag_id FROM page_tags WHERE page_id = ? ORDER BY tag_id", [id])
}

pub(crate) fn for_each(
    db: &Connection,
    ids: &[PageId],
    detail: Detail,
    mut visit: impl FnMut(SavedPage) -> Result<()>,
) -> Result<()> {
    for ids in ids.chunks(BATCH) {
        let mut pages = batch(db, ids, detail)?;
        ids.iter().filter_map(|id| pages.remove(id)).try_for_each(&mut visit)?;
    }
    Ok(())
}

/// Fills in part of a page from a row whose first column is its id.
type Part = (&'static str, fn(&mut Page, &Row) -> rusqlite::Result<()>);

const TAGS: Part = (
    "SELECT page_id, name, origin FROM page_tags JOIN tags ON tags.id = tag_id
         WHERE page_id IN (SELECT value FROM json_each(?)) ORDER BY page_id, position",
    |page, row| {
        let name: String = row.get(1)?;
        if let Some(origin) =
            Origin::named(row.get_ref(2)?.as_str()?).filter(|&origin| origin != Origin::Imported)
        {
            page.origins.insert(name.clone(), origin);
        }
        page.tags.push(name);
        Ok(())
    },
);

const SUMMARY_PARTS: [Part; 4] = [
    (
        "SELECT page_id, path FROM page_folders JOIN folders ON folders.id = folder_id
         WHERE page_id IN (SELECT value FROM json_each(?)) ORDER BY page_id, position",
        |page, row| row.get(1).map(|Json(path)| page.folders.push(path)),
    ),
    (
        "SELECT page_id, name FROM rejections JOIN tags ON tags.id = tag_id
         WHERE page_id IN (SELECT value FROM json_each(?)) ORDER BY page_id, key",
        |page, row| row.get(1).map(|name| page.rejected.push(name)),
    ),
    (
        "SELECT page_id, url FROM former_urls WHERE page_id IN (SELECT value FROM json_each(?))",
        |page, row| row.get(1).map(|url| page.former_urls.push(url)),
    ),
    (
        "SELECT page_id, moved_to FROM fetches WHERE page_id IN (SELECT value FROM json_each(?))",
        |page, row| row.get(1).map(|url| page.moved_to = url),
    ),
];

const CONTENTS: Part = (
    "SELECT page_id, language, keywords, links, text FROM page_contents
     WHERE page_id IN (SELECT value FROM json_each(?))",
    |page, row| {
        page.language = row.get(1)?;
        Json(page.keywords) = row.get(2)?;
        Json(page.links) = row.get(3)?;
        page.text = row.get(4)?;
        Ok(())
    },
);

const EXPORT_PARTS: [Part; 4] = [
    (
        "SELECT page_id, folder, root FROM page_roots WHERE page_id IN (SELECT value FROM json_each(?))",
        |page, row| {
            let root = BrowserRoot::named(row.get_ref(2)?.as_str()?);
            page.browser_roots.extend(Some(row.get(1)?).zip(root));
            Ok(())
        },
    ),
    (
        "SELECT page_id, icon FROM page_icons WHERE page_id IN (SELECT value FROM json_each(?))",
        |page, row| row.get(1).map(|icon| page.icon = icon),
    ),
    (
        "SELECT page_id, set_id FROM distinct_pages WHERE page_id IN (SELECT value FROM json_each(?))",
        |page, row| row.get(1).map(|set| page.kept_apart.push(set)),
    ),
    (
        "SELECT page_id, state, reason, checked FROM fetches
         WHERE checked NOT NULL AND page_id IN (SELECT value FROM json_each(?))",
        |page, row| {
            let checked = Timestamp::from_second(row.get(3)?).unwrap_or_default();
            page.last_fetch = Some(LastFetch { state: row.get(1)?, reason: row.get(2)?, checked });
            Ok(())
        },
    ),
];

fn batch(db: &Connection, ids: &[PageId], detail: Detail) -> Result<HashMap<PageId, SavedPage>> {
    let ids = serde_json::to_string(ids)?;
    let mut select =
        db.prepare_cached(&format!("{SELECT_PAGES} WHERE id IN (SELECT value FROM json_each(?))"))?;
    let found = select.query_map([&ids], |row| read_page(row).map(|saved| (saved.id, saved)))?;
    let mut pages: HashMap<PageId, SavedPage> = found.collect::<Result<_, _>>()?;
    let summary = SUMMARY_PARTS.into_iter().filter(|_| detail != Detail::Listing);
    let contents = matches!(detail, Detail::Full | Detail::Export).then_some(CONTENTS);
    let export = EXPORT_PARTS.into_iter().filter(|_| detail == Detail::Export);
    for (query, fill) in [TAGS].into_iter().chain(summary).chain(contents).chain(export) {
        let mut select = db.prepare_cached(query)?;
        let mut rows = select.query([&ids])?;
        while let Some(row) = rows.next()? {
            if let Some(saved) = pages.get_mut(&row.get(0)?) {
                fill(&mut saved.page, row)?;
            }
        }
    }
    Ok(pages)
}

fn read_page(row: &Row) -> rusqlite::Result<SavedPage> {
    let page = Page {
        url: row.get(2)?,
        title: row.get(3)?,
        description: row.get(4)?,
        notes: row.get(5)?,
        highlights: row.get::<_, Json<_>>(6)?.0,
        added: row
            .get::<_, Option<i64>>(7)?
            .and_then(|seconds| Timestamp::from_second(seconds).ok()),
        read_later: row.get(8)?,
        archived: row.get(9)?,
        favorite: row.get(10)?,
        private: row.get(11)?,
        edited: field::names(row.get(12)?),
        shared: row.get(13)?,
        fetched: field::fetched(row.get(14)?),
        intranet: row.get(15)?,
        reviewed: row.get(16)?,
        from_tab: row.get(17)?,
        ..Page::default()
    };
    Ok(SavedPage { id: row.get(0)?, trashed: row.get(1)?, page })
}
