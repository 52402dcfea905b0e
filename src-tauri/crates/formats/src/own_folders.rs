//! The folders that an export adds for a browser, and that reading takes off again.
//!
//! They are told by name, since that is all that survives a stay in the browser. Whatever encloses
//! one, such as Chrome's "Imported", is no folder of the owner's either.

use tagloom_page::Page;

pub const TAGS: &str = "Tags (Tagloom)";
pub const OTHER: &str = "Other bookmarks (Tagloom)";

/// The folders for a tag: `craft/pottery` lies in `craft`.
pub fn tag_path(tag: &str) -> Vec<String> {
    const DEEPEST: usize = 8;
    let parts: Vec<&str> = tag.splitn(DEEPEST, '/').collect();
    let nests = parts.iter().all(|part| !part.is_empty() && part.trim() == *part);
    [TAGS].into_iter().chain(if nests { parts } else { vec![tag] }).map(str::to_owned).collect()
}

/// Turns tag folders back into tags, and takes our other folders out of the page's paths.
pub fn take_off(page: &mut Page) {
    for path in &mut page.folders {
        let Some(at) = path.iter().rposition(|name| [TAGS, OTHER].contains(&name.as_str())) else {
            continue;
        };
        let inner = path.split_off(at + 1);
        if path[at] == TAGS {
            page.tags.push(inner.join("/"));
            path.clear();
        } else {
            *path = inner;
        }
    }
}
