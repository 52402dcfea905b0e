//! The bookmarks around one: those that links tie to it, and those that are merely like it.

use foldhash::HashSet;
use itertools::Itertools;
use serde::Serialize;
use tagloom_page::{Page, address};
use ts_rs::TS;

use crate::pages::{self, Detail, SavedPage};
use crate::suggest::View;
use crate::{Library, PageId, Result};

/// How a bookmark stands to the one in the middle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Tie {
    Mutual,
    /// The page in the middle links to it.
    Outgoing,
    Incoming,
    Similar,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Relative {
    pub id: PageId,
    pub url: String,
    pub title: String,
    pub tie: Tie,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
pub struct Neighbourhood {
    /// The linked pages, and then the similar ones.
    pub relatives: Vec<Relative>,
    /// The links among the relatives.
    pub links: Vec<(PageId, PageId)>,
    /// Every linked page, however many.
    pub linked: Vec<PageId>,
}

/// Gives up to `limit` linked pages, those that are also alike first, and up to `limit` similar ones.
pub fn neighbourhood(
    library: &Library,
    view: &View,
    page: PageId,
    limit: usize,
) -> Result<Neighbourhood> {
    let neighbours = |page: PageId| -> Vec<PageId> {
        let slots = view.slot(page).map(|slot| view.corpus().neighbours(slot)).unwrap_or_default();
        slots.into_iter().filter_map(|slot| view.page_id(slot)).collect()
    };
    let linked = neighbours(page);
    let is_linked: HashSet<PageId> = linked.iter().copied().collect();
    let (close, similar): (Vec<_>, Vec<_>) = view
        .related(page, limit.saturating_mul(4))
        .into_iter()
        .partition(|it| is_linked.contains(it));
    let shown = close.iter().chain(&linked).unique().take(limit).chain(similar.iter().take(limit));
    let shown = shown.copied().collect_vec();

    let middle = pages::get(library, page)?.page;
    let mut relatives = Vec::new();
    pages::for_each(library, &shown, Detail::Full, |SavedPage { id, page: other, .. }| {
        let tie = match (links_to(&middle, &other), links_to(&other, &middle)) {
            (true, true) => Tie::Mutual,
            (true, false) => Tie::Outgoing,
            (false, true) => Tie::Incoming,
            (false, false) => Tie::Similar,
        };
        relatives.push(Relative { id, url: other.url, title: other.title, tie });
        Ok(())
    })?;
    let pairs = shown.iter().flat_map(|&one| neighbours(one).into_iter().map(move |it| (one, it)));
    let links = pairs.filter(|(one, other)| one < other && shown.contains(other)).collect();
    Ok(Neighbourhood { relatives, links, linked })
}

fn links_to(from: &Page, to: &Page) -> bool {
    let addresses = [&to.url, &to.moved_to].into_iter().chain(&to.former_urls);
    let keys = addresses.map(|url| address::link_key(url)).collect_vec();
    from.links.iter().any(|link| keys.contains(&address::link_key(link)))
}
