//! A browser profile as a live source. The extension lists its bookmarks, and makes the changes.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tagloom_page::{BrowserRoot, Page};
use ts_rs::TS;

use super::clipped;
use crate::sources::{self, Bookmark, Kind, Listing, News, SourceId, Waiting};
use crate::{Error, Library, Result, pages};

/// What is shown at once must fit in a reply, which browsers limit to 1 MB.
const MOST_CHANGES: usize = 200;
const MOST_CHANGES_BYTES: usize = 800_000;

#[derive(Debug, Clone, Deserialize, TS)]
#[ts(rename = "ExtensionProfile")]
pub struct Profile {
    /// Chosen at random by the extension, once for each profile.
    pub id: String,
    pub browser: String,
    /// Firefox's tags could be reached just now.
    pub has_tags: bool,
}

#[derive(Debug, Clone, Deserialize, TS)]
pub struct BrowserBookmark {
    pub id: String,
    pub url: String,
    pub title: String,
    /// In milliseconds since 1970; 0 where it is not known.
    pub added: i64,
    pub path: Vec<String>,
    pub root: Option<BrowserRoot>,
    pub tags: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BrowserChanges")]
pub struct Changes {
    pub total: usize,
    /// The first of them.
    pub changes: Vec<Waiting>,
}

impl From<BrowserBookmark> for Bookmark {
    fn from(BrowserBookmark { id, url, title, added, path, root, tags }: BrowserBookmark) -> Self {
        let added = Timestamp::from_second(added / 1000).ok().filter(|_| added > 0);
        let mut page =
            tagloom_formats::filed(Page { title, added, tags, ..Page::at(url) }, path, root);
        page.folders.retain(|path| !path.is_empty());
        Self { id, page }
    }
}

impl Profile {
    /// A Firefox whose tags are out of reach is another source, or its tags would seem removed.
    fn source(&self, library: &mut Library) -> Result<SourceId> {
        let kind = if self.has_tags { Kind::FirefoxExtension } else { Kind::ChromiumExtension };
        let name = format!("{:.40} (extension)", self.browser);
        Ok(sources::register(library, kind, &self.id, &name)?.id)
    }

    /// `bookmarks` are all that the browser has.
    pub fn merge(&self, library: &mut Library, bookmarks: Vec<BrowserBookmark>) -> Result<News> {
        let bookmarks = bookmarks.into_iter().map(Bookmark::from).collect();
        let source = self.source(library)?;
        sources::merge(library, source, Listing { bookmarks, is_complete: true })
    }

    /// With a `url`, only that page's change is listed, while all are counted.
    pub fn waiting(&self, library: &mut Library, url: Option<&str>) -> Result<Changes> {
        let source = self.source(library)?;
        let all = sources::waiting(library, source)?;
        let only = url.map(|url| pages::find(library, url)).transpose()?;
        let (total, mut bytes) = (all.len(), 0);
        let listed =
            all.into_iter().filter(|change| only.is_none_or(|page| page == Some(change.page)));
        let changes = listed
            .map(|change| Waiting { title: clipped(&change.title), ..change })
            .filter(|change| {
                let size = serde_json::to_vec(change).map_or(0, |json| json.len());
                let fits = bytes + size <= MOST_CHANGES_BYTES;
                bytes += if fits { size } else { 0 };
                fits
            });
        Ok(Changes { total, changes: changes.take(MOST_CHANGES).collect() })
    }

    pub fn begin_sending(&self, library: &mut Library, change: &Waiting) -> Result<()> {
        self.check(library, change)?;
        sources::begin_sending(library, change)
    }

    /// `tags` are those that the browser then had for the page.
    pub fn record_sent(
        &self,
        library: &mut Library,
        change: &Waiting,
        tags: Vec<String>,
    ) -> Result<()> {
        self.check(library, change)?;
        let stored =
            Page { tags, folders: change.folder.iter().cloned().collect(), ..Page::default() };
        sources::record_sent(library, change, &stored).map(drop)
    }

    fn check(&self, library: &mut Library, change: &Waiting) -> Result<()> {
        let is_own = change.source == self.source(library)?;
        is_own.then_some(()).ok_or_else(|| Error::invalid("That change is for another source."))
    }
}
