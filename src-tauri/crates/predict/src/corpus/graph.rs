//! The links between the pages of a corpus.

use itertools::Itertools;
use tagloom_page::{Page, address};

use super::Slot;
use crate::storage::{Lists, Multimap};
use crate::text::Key;

/// A link to an address that more pages than this share, such as a front page to which dead ones
/// redirect, is a link to none of them. That keeps the number of edges linear in that of links.
const MOST_PAGES_AT_AN_ADDRESS: usize = 32;

#[derive(Debug, Clone, Default)]
pub(crate) struct Graph {
    addresses: Relation,
    /// Kept for every link, as the page that it reaches may be added later.
    links: Relation,
}

crate::stored!(Graph { addresses, links });

/// Pages and the hashes of addresses, each by the other.
#[derive(Debug, Clone, Default)]
struct Relation {
    keys: Lists<u64>,
    pages: Multimap<Slot>,
}

crate::stored!(Relation { keys, pages });

impl Graph {
    /// The other pages that link to this one or that it links to, in the order of their numbers.
    pub fn neighbours(&self, page: Slot) -> Vec<Slot> {
        let pages_at = |key: u64| {
            Some(self.addresses.pages.get(key)).filter(|it| it.len() <= MOST_PAGES_AT_AN_ADDRESS)
        };
        let own = self.addresses.keys[page.index()].iter().filter(|&&key| pages_at(key).is_some());
        let sources = own.map(|&key| self.links.pages.get(key));
        let targets = self.links.keys[page.index()].iter().filter_map(|&key| pages_at(key));
        let linked = targets.chain(sources).flatten().copied();
        linked.filter(|&other| other != page).sorted_unstable().dedup().collect()
    }

    /// For each link of the page, all the pages that have it.
    pub fn sharing_links(&self, page: Slot) -> impl Iterator<Item = &[Slot]> {
        self.links.keys[page.index()].iter().map(|&key| self.links.pages.get(key))
    }

    pub fn connect(&mut self, id: Slot, page: &Page) {
        self.addresses.set(id, [&page.url, &page.moved_to].into_iter().chain(&page.former_urls));
        self.links.set(id, &page.links);
    }

    pub fn disconnect(&mut self, id: Slot) {
        self.connect(id, &Page::default());
    }
}

impl Relation {
    fn set<'a>(&mut self, page: Slot, addresses: impl IntoIterator<Item = &'a String>) {
        let addresses = addresses.into_iter().filter(|address| !address.is_empty());
        let keys = addresses.map(|address| Key::of(&address::link_key(address)).value());
        let keys = keys.sorted_unstable().dedup().collect_vec();
        self.keys[page.index()].iter().for_each(|&key| self.pages.remove(key, page));
        keys.iter().for_each(|&key| self.pages.insert(key, page));
        self.keys.set(page.index(), &keys);
    }
}
