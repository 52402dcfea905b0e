//! Addresses for a site's files, and which file a link means.
//!
//! How a generator turns files into URLs depends on configuration that is not read. So a link means
//! the file at its path or, failing that, the only file whose path ends in the same way.

use std::collections::HashMap;
use std::path::Path;

use itertools::Itertools;
use percent_encoding::percent_decode_str;
use tagloom_page::{Page, address};
use url::Url;

use crate::SiteFile;
use crate::document::Kind;

/// A host with no word in it, so that none is taken for a keyword.
const ORIGIN: &str = "https://_/";
/// Folders that hold the pages but are no part of their addresses.
const CONTENT_FOLDERS: [&str; 5] =
    ["src/content/docs/", "src/content/", "src/pages/", "content/", "docs/"];

/// What the relative links of the file at `path` start from.
pub fn base(path: &str) -> Url {
    let mut url = Url::parse(ORIGIN).expect("the origin is a valid address");
    url.set_path(path);
    url
}

/// The address under which the suggester knows the file at `path`.
pub fn address(path: &str) -> String {
    let path = CONTENT_FOLDERS.iter().find_map(|folder| path.strip_prefix(folder)).unwrap_or(path);
    [ORIGIN, &route(path).replace(['?', '#'], " ")].concat()
}

/// `path` without what tells a file from its page: the extension, and `index`.
fn route(path: &str) -> &str {
    let is_file = Kind::of(Path::new(path)).is_some();
    let stem = path.rsplit_once('.').filter(|_| is_file).map_or(path, |(stem, _)| stem);
    let (folder, name) = stem.rsplit_once('/').unwrap_or(("", stem));
    let is_index = is_file && matches!(name, "index" | "_index" | "README");
    if is_index { folder } else { stem }.trim_matches('/')
}

fn endings(route: &str) -> impl Iterator<Item = &str> {
    [route].into_iter().chain(route.match_indices('/').map(|(slash, _)| &route[slash + 1..]))
}

/// Finds a site's pages by the links to them.
#[derive(Debug, Clone, Default)]
pub struct Directory {
    addresses: Vec<String>,
    routes: HashMap<String, usize>,
    /// `None` where several files end alike.
    endings: HashMap<String, Option<usize>>,
    /// Canonical addresses, by their link key.
    published: HashMap<String, usize>,
}

impl Directory {
    pub fn of(files: &[SiteFile]) -> Self {
        let mut directory = Self::default();
        for (index, file) in files.iter().enumerate() {
            directory.addresses.push(file.page.url.clone());
            let stated = file.stated_address.as_deref();
            if let Some(address) = stated.filter(|address| address::web_url(address).is_some()) {
                directory.published.insert(address::link_key(address), index);
            }
            for path in [&file.path, &file.page.url[ORIGIN.len()..]].into_iter().chain(stated) {
                directory.add(&route(path).to_lowercase(), index);
            }
        }
        directory
    }

    /// Points each link within the site at its page's address, and drops those that reach no file.
    pub fn resolve(&self, page: &mut Page) {
        let links = std::mem::take(&mut page.links).into_iter();
        let resolved = links.filter_map(|link| match self.find(&link) {
            Some(target) => Some(self.addresses[target].clone()),
            None => (!link.starts_with(ORIGIN)).then_some(link),
        });
        page.links = resolved.filter(|link| *link != page.url).unique().collect();
    }

    fn add(&mut self, route: &str, index: usize) {
        self.routes.entry(route.to_owned()).or_insert(index);
        for ending in endings(route) {
            let file = self.endings.entry(ending.to_owned()).or_insert(Some(index));
            *file = file.filter(|&other| other == index);
        }
    }

    fn find(&self, link: &str) -> Option<usize> {
        let Some(path) = link.strip_prefix(ORIGIN) else {
            return self.published.get(&address::link_key(link)).copied();
        };
        let path = percent_decode_str(path.split(['?', '#']).next()?).decode_utf8_lossy();
        let route = route(&path).to_lowercase();
        let by_ending = || *endings(&route).find_map(|ending| self.endings.get(ending))?;
        self.routes.get(&route).copied().or_else(by_ending)
    }
}
