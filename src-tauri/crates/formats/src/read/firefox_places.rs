//! Firefox's `places.sqlite`. It also holds the browsing history, of which no query reads a row.

use std::collections::HashMap;

use tagloom_page::{BrowserRoot, Page};

use super::profile_icons::{self, ProfileIcons};
use crate::Format;
use crate::error::Result;
use crate::output::Output;
use crate::syntax::folders::{self, FolderTree};
use crate::syntax::sqlite::{Snapshot, text};

const TAGS_ROOT: &str = "tags________";
const ROOTS: [(&str, Option<BrowserRoot>); 6] = [
    ("root________", None),
    ("menu________", None),
    ("toolbar_____", Some(BrowserRoot::Bar)),
    ("unfiled_____", Some(BrowserRoot::Other)),
    ("mobile______", Some(BrowserRoot::Mobile)),
    (TAGS_ROOT, None),
];

const LINKS: &str = "
    SELECT b.id, b.parent, b.title, b.dateAdded, p.url
    FROM moz_bookmarks AS b LEFT JOIN moz_places AS p ON p.id = b.fk
    WHERE b.type = 1 ORDER BY b.id";

/// Each folder under the tags root is a tag, and its rows attach the tag to an address.
pub fn read(places: &Snapshot, out: &mut Output) -> Result<Format> {
    let (mut tree, mut roots, mut tags_root) = (FolderTree::default(), HashMap::new(), None);
    places.each_row("SELECT id, parent, title, guid FROM moz_bookmarks WHERE type = 2", |row| {
        let (id, guid) = (text(row, 0), text(row, 3));
        if guid == TAGS_ROOT {
            tags_root = Some(id.clone());
        }
        if let Some((_, root)) = ROOTS.iter().find(|(known, _)| *known == guid) {
            roots.extend(root.map(|root| (id, root)));
            Ok(())
        } else {
            tree.insert(id, text(row, 2), Some(text(row, 1)))
        }
    })?;
    let is_tag = |folder: &String| tags_root.is_some() && tree.parent(folder) == tags_root.as_ref();

    let mut tags: HashMap<String, Vec<String>> = HashMap::new();
    places.each_row(LINKS, |row| {
        let folder = text(row, 1);
        if is_tag(&folder) {
            tags.entry(text(row, 4)).or_default().push(tree.name(&folder).to_owned());
        }
        Ok(())
    })?;

    let mut descriptions = descriptions(places)?;
    let icons = ProfileIcons::beside(out.path, &profile_icons::FIREFOX);
    out.gauge().count_to(places.count("moz_bookmarks")?);
    places.each_row(LINKS, |row| {
        out.gauge().advance(1);
        let (folder, url) = (text(row, 1), text(row, 4));
        if is_tag(&folder) {
            return Ok(());
        }
        let added = out.date(&text(row, 3));
        let page = Page {
            title: text(row, 2),
            description: descriptions.remove(&text(row, 0)).unwrap_or_default(),
            tags: tags.remove(&url).unwrap_or_default(),
            added,
            icon: icons.as_ref().and_then(|icons| icons.of(&url)).unwrap_or_default(),
            ..Page::at(url)
        };
        out.page(folders::filed(page, tree.path(&folder)?, roots.get(tree.top(&folder)).copied()))
    })?;
    Ok(Format::FirefoxPlaces)
}

/// By bookmark id. Only profiles from the years when Firefox had descriptions hold any.
fn descriptions(places: &Snapshot) -> Result<HashMap<String, String>> {
    let mut descriptions = HashMap::new();
    if places.has_column("moz_items_annos", "content")?
        && places.has_column("moz_anno_attributes", "name")?
    {
        let sql = "SELECT a.item_id, a.content
                   FROM moz_items_annos AS a JOIN moz_anno_attributes AS n ON n.id = a.anno_attribute_id
                   WHERE n.name = 'bookmarkProperties/description'";
        places.each_row(sql, |row| {
            descriptions.insert(text(row, 0), text(row, 1));
            Ok(())
        })?;
    }
    Ok(descriptions)
}
