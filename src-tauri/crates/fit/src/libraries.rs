//! Reading the corpora that weights are fitted on.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use tagloom_page::{Page, address};

/// How many pages a large browser profile or site has.
const USUAL_PAGES: usize = 3000;

/// One person's or one site's pages.
pub struct Library {
    /// The file's name up to its first dot.
    pub name: String,
    /// The name of the file's folder, by which scores are averaged.
    pub kind: String,
    pub pages: Vec<Page>,
}

impl Library {
    /// Reads a JSON Lines file, which may be compressed with xz.
    pub fn read(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        if path.extension().is_some_and(|extension| extension == "xz") {
            lzma_rs::xz_decompress(&mut BufReader::new(File::open(path)?), &mut bytes)?;
        } else {
            bytes = fs::read(path)?;
        }
        let pages = serde_json::Deserializer::from_slice(&bytes).into_iter().try_collect()?;
        let name_of =
            |path: &Path| path.file_prefix().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self {
            name: name_of(path),
            kind: path.parent().map(name_of).unwrap_or_default(),
            pages,
        })
    }
}

/// The page as a browser keeps it, with its tags.
pub fn only_title(page: &Page) -> Page {
    let (title, tags) = (page.title.clone(), page.tags.clone());
    Page { title, tags, added: page.added, ..Page::at(&page.url) }
}

/// The newest pages, with nothing that a browser does not keep but their tags.
pub fn as_browser_keeps(pages: &[Page]) -> Vec<Page> {
    pages[pages.len().saturating_sub(USUAL_PAGES)..].iter().map(only_title).collect()
}

/// The newest pages as the files of a site are read: undated, and under a host that has no name.
pub fn as_own_site(pages: &[Page]) -> Vec<Page> {
    let local = |url: &String| {
        let path = url.split_once("://").and_then(|(_, rest)| rest.split_once('/'));
        format!("https://_/{}", path.map_or("", |(_, path)| path))
    };
    let file = |page: &Page| {
        let host = address::host(&page.url);
        let link = |url: &String| if address::host(url) == host { local(url) } else { url.clone() };
        let links = page.links.iter().map(link).collect();
        Page { url: local(&page.url), links, added: None, ..page.clone() }
    };
    pages[pages.len().saturating_sub(USUAL_PAGES)..].iter().map(file).collect()
}

/// Whether the pages are one site's, with their text.
pub fn is_site(pages: &[Page]) -> bool {
    let hosts =
        pages.iter().filter(|page| !page.text.is_empty()).counts_by(|it| address::host(&it.url));
    hosts.into_values().any(|count| 2 * count > pages.len())
}
