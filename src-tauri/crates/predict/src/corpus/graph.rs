//! The links between the pages of a corpus.

use foldhash::HashMap;
use itertools::Itertools;
use smallvec::SmallVec;
use tagloom_page::{Page, address};

use super::PageId;
use crate::text::Key;

/// A link to an address that more pages than this share, such as a front page to which dead ones
/// redirect, is a link to none of them. That keeps the number of edges linear in that of links.
const MOST_PAGES_AT_AN_ADDRESS: usize = 32;

/// Pages by the hash of an address.
type Directory = HashMap<u64, SmallVec<[PageId; 2]>>;

#[derive(Debug, Clone, Default)]
struct Ends {
    addresses: SmallVec<[u64; 1]>,
    links: Vec<u64>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Graph {
    ends: Vec<Ends>,
    pages_at: Directory,
    /// Kept for every link, as the page that it reaches may be added later.
    pages_linking_to: Directory,
}

impl Graph {
    /// The other pages that link to this one or that it links to, in the order of their numbers.
    pub fn neighbours(&self, page: PageId) -> Vec<PageId> {
        let Ends { addresses, links } = &self.ends[page.index()];
        let pages_at =
            |key: &u64| self.pages_at.get(key).filter(|it| it.len() <= MOST_PAGES_AT_AN_ADDRESS);
        let own = addresses.iter().filter(|key| pages_at(key).is_some());
        let sources = own.filter_map(|key| self.pages_linking_to.get(key));
        let linked = links.iter().filter_map(pages_at).chain(sources).flatten().copied();
        linked.filter(|&other| other != page).sorted_unstable().dedup().collect()
    }

    /// For each link of the page, all the pages that have it.
    pub fn sharing_links(&self, page: PageId) -> impl Iterator<Item = &[PageId]> {
        let links = self.ends[page.index()].links.iter();
        links.filter_map(|key| Some(self.pages_linking_to.get(key)?.as_slice()))
    }

    pub fn connect(&mut self, id: PageId, page: &Page) {
        while self.ends.len() <= id.index() {
            self.ends.push(Ends::default());
        }
        let addresses = [&page.url, &page.moved_to].into_iter().chain(&page.former_urls);
        let ends =
            Ends { addresses: keys(addresses).collect(), links: keys(&page.links).collect() };
        ends.addresses.iter().for_each(|&key| self.pages_at.entry(key).or_default().push(id));
        for &key in &ends.links {
            let pages = self.pages_linking_to.entry(key).or_default();
            pages.insert(pages.partition_point(|&other| other < id), id);
        }
        self.ends[id.index()] = ends;
    }

    pub fn disconnect(&mut self, id: PageId) {
        let ends = std::mem::take(&mut self.ends[id.index()]);
        unlist(&mut self.pages_at, &ends.addresses, id);
        unlist(&mut self.pages_linking_to, &ends.links, id);
    }
}

fn keys<'a>(addresses: impl IntoIterator<Item = &'a String>) -> impl Iterator<Item = u64> {
    let addresses = addresses.into_iter().filter(|address| !address.is_empty());
    addresses.map(|address| Key::of(&address::link_key(address)).value()).sorted_unstable().dedup()
}

fn unlist(directory: &mut Directory, keys: &[u64], page: PageId) {
    for key in keys {
        if let Some(pages) = directory.get_mut(key) {
            pages.retain(|other| *other != page);
        }
    }
}
