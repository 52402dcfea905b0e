//! The `Bookmarks` file of Chrome, Edge, Brave, Vivaldi and their kin.

use std::collections::HashMap;

use jiff::Timestamp;
use tagloom_page::{BrowserRoot, Page};

use super::profile_icons::{self, ProfileIcons};
use crate::Format;
use crate::error::Result;
use crate::output::Output;
use crate::source::Source;
use crate::syntax::dates;
use crate::syntax::fields::Fields;
use crate::syntax::folders::{self, FolderTree};
use crate::syntax::json::{self, Enters};

const MICROSECONDS_FROM_1601_TO_1970: i64 = 11_644_473_600_000_000;

const ROOTS: [(&str, BrowserRoot); 3] = [
    ("bookmark_bar", BrowserRoot::Bar),
    ("other", BrowserRoot::Other),
    ("synced", BrowserRoot::Mobile),
];

/// Opera keeps further roots in `custom_root`. Its `trash`, and Vivaldi's, hold what was deleted.
const ENTERS: Enters = |outer, name| match outer {
    "" => name == "roots",
    "roots" | "custom_root" => name != "trash",
    _ => name == "children",
};

/// A folder's name comes after its children, so the folders are learnt on a first walk.
pub fn read(source: &mut Source, out: &mut Output) -> Result<Format> {
    let (mut tree, mut roots) = (FolderTree::default(), HashMap::new());
    json::walk(source.text()?, ENTERS, out, &mut |node, _| {
        if node.member == "children" && node.has_inner {
            tree.insert(node.id, node.fields.text("name"), node.parent)?;
        }
        let root = ROOTS.iter().find(|(member, _)| *member == node.member);
        roots.extend(root.map(|&(_, root)| (node.id, root)));
        Ok(())
    })?;
    let icons = ProfileIcons::beside(out.path, &profile_icons::CHROMIUM);
    json::walk(source.text()?, ENTERS, out, &mut |node, out| {
        if node.member != "children" || node.has_inner || node.fields.is("type", "folder") {
            return Ok(());
        }
        let url = node.fields.text("url");
        let page = Page {
            title: node.fields.text("name"),
            description: node.fields.object("meta_info").text("Description"),
            added: added(&node.fields),
            icon: icons.as_ref().and_then(|icons| icons.of(&url)).unwrap_or_default(),
            ..Page::at(url)
        };
        let folder = node.parent.unwrap_or_default();
        out.page(folders::filed(page, tree.path(&folder)?, roots.get(tree.top(&folder)).copied()))
    })?;
    Ok(Format::Chromium)
}

fn added(node: &Fields) -> Option<Timestamp> {
    let since_1601: i64 = node.text("date_added").parse().ok()?;
    let since_1970 = since_1601.checked_sub(MICROSECONDS_FROM_1601_TO_1970)?;
    Timestamp::from_microsecond(since_1970).ok().filter(dates::is_plausible)
}
