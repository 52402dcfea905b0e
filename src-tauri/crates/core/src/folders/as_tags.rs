//! Turning folders' names into tags, name by name.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use tagloom_page::{Origin, tag};
use tagloom_predict::corpus::is_topical;
use tagloom_predict::text::family_key;
use ts_rs::TS;

use super::store;
use crate::tagging::store as tags;
use crate::wording::count;
use crate::{Error, Library, PageId, Result, review, tagging};

/// A longer name is a note to oneself rather than a subject.
const MOST_WORDS: usize = 4;
/// A name that is around nearly every page of a library of some size tells none of them apart.
const MOST_SHARE: f32 = 0.9;
const SMALL_LIBRARY: usize = 50;

/// A name that one or more folders have.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct FolderName {
    pub name: String,
    /// The tag that it would become, spelled as the library's tags are.
    pub tag: String,
    /// How many pages in those folders and below them would gain the tag, or have it confirmed.
    pub pages: usize,
    /// False for a name that says nothing of its pages, such as “New folder”.
    pub ticked: bool,
}

/// A folder's name, and the tag that it is to become.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, TS)]
#[ts(rename = "FolderTag")]
pub struct Choice {
    pub name: String,
    pub tag: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "FolderTagsGiven")]
pub struct Given {
    pub tags: usize,
    pub pages: usize,
}

/// The names that would give some page a tag, those with the most pages first.
pub fn names(library: &Library) -> Result<Vec<FolderName>> {
    library.read(|db| {
        let in_use = tags::counts(db)?.into_iter().map(|tag| tag.name).collect_vec();
        let spellings: HashMap<_, _> =
            in_use.iter().rev().map(|name| (family_key(name), name)).collect();
        let capitalised = in_use.iter().filter(|name| name.starts_with(char::is_uppercase));
        let keeps_case = capitalised.count() * 2 > in_use.len();
        let vocabulary = tags::vocabulary(db)?;
        let aliases: HashMap<_, _> =
            vocabulary.aliases.iter().map(|it| (tag::key(&it.alias), &it.tag)).collect();
        let barred: HashSet<_> = vocabulary.never_suggest.iter().map(|it| family_key(it)).collect();
        let total = crate::pages::store::live_ids(db)?.len();

        let mut names = Vec::new();
        for (key, (name, pages)) in pages_by_name(db)? {
            let known = aliases.get(&key).or_else(|| spellings.get(&family_key(&name)));
            let tag = match known {
                Some(&tag) => tag.clone(),
                None if keeps_case => name.clone(),
                None => name.to_lowercase(),
            };
            let is_everywhere =
                total > SMALL_LIBRARY && pages.len() as f32 > MOST_SHARE * total as f32;
            let ticked = is_topical(&name)
                && name.split(' ').count() <= MOST_WORDS
                && !is_everywhere
                && !barred.contains(&family_key(&tag));
            let settled = tags::find(db, &tag)?.map(|tag| tags::judged_on(db, tag));
            let settled = settled.transpose()?.unwrap_or_default();
            let pages = pages.iter().filter(|page| !settled.contains(page)).count();
            names.extend((pages > 0).then_some(FolderName { name, tag, pages, ticked }));
        }
        names.sort_by_key(|name| Reverse(name.pages));
        Ok(names)
    })
}

/// Gives the pages under each name its tag, as one step. A rejection stands, and a page that waited
/// for review still does. The owner filed these pages, so the suggester learns from the tags.
pub fn give(library: &mut Library, choices: &[Choice]) -> Result<Given> {
    tagging::check_names(&choices.iter().map(|it| it.tag.clone()).collect_vec())?;
    library.change(&format!("Turn {} into tags", count(choices.len(), "folder name")), |writer| {
        let by_name = pages_by_name(writer)?;
        let (mut given, mut tagged) = (HashSet::default(), HashSet::default());
        for Choice { name, tag } in choices {
            let found = by_name.get(&tag::key(&tag::tidy(name).unwrap_or_default()));
            let missing = || Error::not_found(format!("No folder is named “{name}”."));
            let (_, pages) = found.ok_or_else(missing)?;
            let Some(tag) = tags::find_or_create(writer, tag)? else { continue };
            tags::revive(writer, tag)?;
            for &page in pages {
                review::store::keep_waiting(writer, page)?;
                if tags::attach_unless_rejected(writer, page, tag, Origin::Accepted)?
                    || tags::confirm(writer, page, tag, Origin::Accepted)?
                {
                    given.insert(tag);
                    tagged.insert(page);
                }
            }
        }
        Ok(Given { tags: given.len(), pages: tagged.len() })
    })
}

/// By [`tag::key`]: a name as first spelled, and the pages in or below the folders that have it.
fn pages_by_name(db: &Connection) -> Result<BTreeMap<String, (String, BTreeSet<PageId>)>> {
    let mut by_name: BTreeMap<_, (_, BTreeSet<_>)> = BTreeMap::new();
    for (path, pages) in store::contents(db, false)? {
        for name in path.iter().filter_map(|name| tag::tidy(name)) {
            by_name.entry(tag::key(&name)).or_insert((name, BTreeSet::new())).1.extend(&pages);
        }
    }
    Ok(by_name)
}
