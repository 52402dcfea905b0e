//! The folders that an export adds for a browser, and that reading takes off again.
//!
//! They are told by name, since that is all that survives a stay in the browser. Whatever encloses
//! one, such as Chrome's "Imported", is no folder of the owner's either.

use tagloom_page::{BrowserRoot, Page};

use crate::syntax::folders::top_name;

const TAGS: &str = "Tags (Tagloom)";

pub fn root_name(root: BrowserRoot) -> &'static str {
    match root {
        BrowserRoot::Bar => "Bookmarks bar (Tagloom)",
        BrowserRoot::Other => "Other bookmarks (Tagloom)",
        BrowserRoot::Mobile => "Mobile bookmarks (Tagloom)",
    }
}

/// The attribute that marks a root's heading. Browsers have none for their mobile bookmarks.
pub fn root_mark(root: BrowserRoot) -> &'static str {
    match root {
        BrowserRoot::Bar => "PERSONAL_TOOLBAR_FOLDER",
        BrowserRoot::Other => "UNFILED_BOOKMARKS_FOLDER",
        BrowserRoot::Mobile => "MOBILE_BOOKMARKS_FOLDER",
    }
}

/// The folders for a tag: `craft/pottery` lies in `craft`.
pub fn tag_path(tag: &str) -> Vec<String> {
    const DEEPEST: usize = 8;
    let parts: Vec<&str> = tag.splitn(DEEPEST, '/').collect();
    let nests = parts.iter().all(|part| !part.is_empty() && part.trim() == *part);
    [TAGS].into_iter().chain(if nests { parts } else { vec![tag] }).map(str::to_owned).collect()
}

/// Turns tag folders back into tags, and takes our other folders out of the page's paths.
pub fn take_off(page: &mut Page) {
    let root_named = |name: &str| BrowserRoot::ALL.into_iter().find(|&it| root_name(it) == name);
    for path in &mut page.folders {
        let Some(at) = path.iter().rposition(|it| it == TAGS || root_named(it).is_some()) else {
            continue;
        };
        // Where the browser put the import says nothing of where the page belongs.
        page.browser_roots.remove(top_name(path));
        let inner = path.split_off(at + 1);
        let Some(root) = root_named(&path[at]) else {
            page.tags.push(inner.join("/"));
            path.clear();
            continue;
        };
        // Pages of no root at all are written to Other too.
        if root != BrowserRoot::Other {
            page.browser_roots.insert(top_name(&inner).to_owned(), root);
        }
        *path = inner;
    }
}
