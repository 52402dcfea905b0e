//! The library's pages that a site may learn from.
//!
//! Whatever is suggested for a site may be published. So only what the public web already says is
//! passed on: no tag, note or folder of the owner's, and nothing of a private or intranet page.

use foldhash::HashSet;
use itertools::Itertools;
use tagloom_page::{Page, address};
use tagloom_predict::text;

use super::store;
use crate::pages::{self, Detail};
use crate::{Library, Result, fetch};

/// More would cost time and drown a small site's own habits.
const MOST_TEACHERS: usize = 1000;
/// Shorter words are in every page, whatever its subject.
const MIN_WORD_BYTES: usize = 3;

/// Public pages with cached keywords, those first whose title and keywords `site` also uses.
pub(super) fn for_site(library: &Library, site: &[Page]) -> Result<Vec<Page>> {
    let (bookmarks, intranet) =
        (library.read(store::bookmarks_with_keywords)?, fetch::intranet_pages(library)?);
    let mut shortlist = Shortlist { site, site_words: None, pages: Vec::new() };
    pages::for_each(library, &bookmarks, Detail::Full, |saved| {
        if !intranet.contains(&saved.id) {
            shortlist.consider(saved.page);
        }
        Ok(())
    })?;
    library.read(|db| store::each_crawled(db, |page| shortlist.consider(page)))?;
    shortlist.shorten();
    let pages = shortlist.pages.into_iter().map(|(_, page)| page);
    Ok(pages.unique_by(|page| address::link_key(&page.url)).collect())
}

struct Shortlist<'a> {
    site: &'a [Page],
    /// Gathered when first needed, as many libraries have no keywords at all.
    site_words: Option<HashSet<String>>,
    pages: Vec<(f32, Page)>,
}

impl Shortlist<'_> {
    fn consider(&mut self, page: Page) {
        if page.keywords.is_empty() || !is_public(&page) {
            return;
        }
        let site_words = self.site_words.get_or_insert_with(|| {
            let texts = self.site.iter().flat_map(|it| [&it.title, &it.description, &it.text]);
            texts.flat_map(|text| words(text)).collect()
        });
        let own: HashSet<_> =
            page.keywords.iter().chain([&page.title]).flat_map(|it| words(it)).collect();
        let shared = own.intersection(site_words).count();
        if shared > 0 {
            let Page { url, title, description, text, language, keywords, links, .. } = page;
            let page =
                Page { title, description, text, language, keywords, links, ..Page::at(url) };
            self.pages.push((shared as f32 / (own.len() + 1) as f32, page));
        }
        if self.pages.len() > 2 * MOST_TEACHERS {
            self.shorten();
        }
    }

    fn shorten(&mut self) {
        self.pages.sort_by(|a, b| b.0.total_cmp(&a.0));
        self.pages.truncate(MOST_TEACHERS);
    }
}

/// A page's keywords may have been cached from any address that it has had.
fn is_public(page: &Page) -> bool {
    let is_open = |url: &String| {
        !tagloom_web::looks_intranet(url)
            && address::web_url(url).is_some_and(|url| address::risk(&url).is_none())
    };
    let addresses = [&page.url, &page.moved_to].into_iter().chain(&page.former_urls);
    !page.private
        && !page.intranet
        && !page.from_tab
        && addresses.filter(|url| !url.is_empty()).all(is_open)
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text::words(text).into_iter().filter(|word| word.len() >= MIN_WORD_BYTES).map(text::fold)
}
