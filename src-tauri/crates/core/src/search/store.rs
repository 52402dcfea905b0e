//! The SQL for search: the pages that each kind of filter matches, and their order.

use fixedbitset::FixedBitSet;
use itertools::Itertools;
use rusqlite::{Connection, Params};
use tagloom_page::tag;

use super::Sort;
use super::filter::{Filter, State};
use super::query::folder_text;
use crate::library::sql::{self, Json};
use crate::{PageId, Result, tagging, vocabulary};

/// Up to this many matches, sorting them is quicker than walking the index of all pages.
const FEW_MATCHES: usize = 4000;

/// One more than the highest page id.
pub(super) fn id_limit(db: &Connection) -> Result<usize> {
    Ok(sql::value(db, "SELECT id FROM pages ORDER BY id DESC", [])?
        .map_or(0, |id: PageId| id as usize + 1))
}

fn id_set(db: &Connection, select: &str, params: impl Params) -> Result<FixedBitSet> {
    let mut set = FixedBitSet::with_capacity(id_limit(db)?);
    for id in db.prepare_cached(select)?.query_map(params, |row| row.get::<_, u32>(0))? {
        set.grow_and_insert(id? as usize);
    }
    Ok(set)
}

pub(super) fn matching(db: &Connection, filter: &Filter) -> Result<FixedBitSet> {
    match filter {
        Filter::Tag(name, origin) => {
            let tags = Json(vocabulary::with_descendants(db, name)?);
            let select =
                "SELECT page_id FROM page_tags WHERE tag_id IN (SELECT value FROM json_each(?1))
                          AND (?2 IS NULL OR origin = ?2)";
            id_set(db, select, (tags, origin.map(|origin| origin.name())))
        }
        Filter::Folder(wanted) => {
            let select = "SELECT page_id FROM page_folders WHERE folder_id IN (SELECT value FROM json_each(?))";
            id_set(db, select, [Json(folders_named(db, wanted)?)])
        }
        Filter::State(State::In(select)) => id_set(db, select, []),
        Filter::State(State::NotIn(select)) => {
            let mut pages = id_set(db, select, [])?;
            pages.toggle_range(..);
            Ok(pages)
        }
        Filter::State(State::Source(state)) => {
            matching(db, &Filter::Ids(crate::sources::pages_in(db, *state)?))
        }
        Filter::Ids(ids) => id_set(
            db,
            "SELECT id FROM pages WHERE id IN (SELECT value FROM json_each(?))",
            [Json(ids)],
        ),
        Filter::Select(select, value) => id_set(db, select, [value]),
    }
}

/// The folders whose path holds these names in a row, from the top if `wanted` starts with a slash.
fn folders_named(db: &Connection, wanted: &str) -> Result<Vec<i64>> {
    let from_top = wanted.starts_with('/');
    let names = tag::key(&format!("/{}/", wanted.strip_prefix('/').unwrap_or(wanted)));
    let trimmed = names
        .strip_suffix("//")
        .filter(|rest| !rest.ends_with('\\'))
        .map_or(names.clone(), |rest| format!("{rest}/"));
    let is_wanted = |path: &[String]| {
        let text = tag::key(&format!("{}/", folder_text(path)));
        if from_top {
            text.starts_with(&trimmed)
        } else {
            text.replace("\\/", "/").contains(&trimmed)
        }
    };
    Ok(folder_paths(db)?
        .into_iter()
        .filter(|(_, path)| is_wanted(path))
        .map(|(id, _)| id)
        .collect())
}

pub(super) fn folder_paths(db: &Connection) -> Result<Vec<(i64, Vec<String>)>> {
    sql::rows(db, "SELECT id, path FROM folders", [], |row| {
        Ok((row.get(0)?, row.get::<_, Json<_>>(1)?.0))
    })
}

/// Each page outside the trash with each of its folders, in order of page.
pub(super) fn filings(db: &Connection) -> Result<Vec<(PageId, i64)>> {
    let select = "SELECT page_id, folder_id FROM page_folders
                  WHERE page_id NOT IN (SELECT id FROM pages WHERE trashed IS NOT NULL) ORDER BY page_id";
    sql::rows(db, select, [], |row| row.try_into())
}

pub(super) fn tag_counts(db: &Connection, pages: &[PageId]) -> Result<Vec<tagging::TagCount>> {
    sql::rows(
        db,
        "SELECT name, pages FROM (
             SELECT tag_id, count(*) AS pages FROM page_tags
             WHERE page_id IN (SELECT value FROM json_each(?)) GROUP BY tag_id)
         JOIN tags ON tags.id = tag_id ORDER BY pages DESC, key",
        [Json(pages)],
        |row| Ok(tagging::TagCount { name: row.get(0)?, pages: row.get(1)? }),
    )
}

pub(super) fn icons(db: &Connection, pages: &[PageId]) -> Result<Vec<(PageId, String)>> {
    let select = "SELECT page_id, icon FROM page_icons
                  WHERE page_id IN (SELECT value FROM json_each(?)) AND icon LIKE 'data:image/%'";
    sql::rows(db, select, [Json(pages)], |row| row.try_into())
}

pub(super) fn totals(db: &Connection) -> Result<super::Totals> {
    let (all, tagged, unread, favorite, trashed): (u32, u32, _, _, _) = db.query_row(
        "SELECT (SELECT count(*) FROM pages),
                (SELECT count(DISTINCT page_id) FROM page_tags)
                    - (SELECT count(*) FROM pages WHERE trashed IS NOT NULL
                       AND EXISTS (SELECT 1 FROM page_tags WHERE page_id = pages.id)),
                (SELECT count(*) FROM pages WHERE read_later AND trashed IS NULL),
                (SELECT count(*) FROM pages WHERE favorite AND trashed IS NULL),
                (SELECT count(*) FROM pages WHERE trashed IS NOT NULL)",
        [],
        |row| row.try_into(),
    )?;
    let pages = all - trashed;
    Ok(super::Totals { pages, untagged: pages - tagged, unread, favorite, trashed })
}

/// `all_in_order` is filled in if it is needed, and may be given again while the library is unchanged.
pub(super) fn sorted(
    db: &Connection,
    matches: &FixedBitSet,
    sort: Sort,
    all_in_order: &mut Option<Vec<PageId>>,
) -> Result<Vec<PageId>> {
    let order = match sort {
        Sort::Relevance | Sort::Newest => "added DESC, id DESC",
        Sort::Oldest => "added, id",
        Sort::Title => "iif(title = '', url, title) COLLATE NOCASE, id",
        Sort::Site => "host, added DESC, id DESC",
    };
    if all_in_order.is_none() && matches.count_ones(..) <= FEW_MATCHES {
        let select = format!(
            "SELECT id FROM pages WHERE id IN (SELECT value FROM json_each(?)) ORDER BY {order}"
        );
        return sql::column(db, &select, [Json(matches.ones().collect_vec())]);
    }
    let all = match all_in_order.take() {
        Some(all) => all,
        None => sql::column(db, &format!("SELECT id FROM pages ORDER BY {order}"), [])?,
    };
    let all = all_in_order.insert(all).iter().copied();
    Ok(all.filter(|&page| matches.contains(page as usize)).collect())
}
