//! Linkwarden's backup: the user's record, of which only collections and pinned links are read.

use std::collections::{HashMap, HashSet};

use tagloom_page::Page;

use crate::Format;
use crate::error::Result;
use crate::output::Output;
use crate::source::Source;
use crate::syntax::folders::FolderTree;
use crate::syntax::json::{self, Enters};

const ENTERS: Enters = |outer, name| {
    matches!((outer, name), ("", "collections" | "pinnedLinks") | ("collections", "links"))
};

/// A collection may precede its parent, and pins come last, so both are learnt on a first walk.
pub fn read(source: &mut Source, out: &mut Output) -> Result<Format> {
    let (mut tree, mut collection_at, mut pinned) =
        (FolderTree::default(), HashMap::new(), HashSet::new());
    json::walk(source.text()?, ENTERS, out, &mut |node, _| {
        let fields = &node.fields;
        if node.member == "pinnedLinks" {
            pinned.insert(fields.text("url"));
        } else if node.member == "collections" {
            let parent = Some(fields.text("parentId")).filter(|id| !id.is_empty());
            let is_inbox = parent.is_none() && fields.is("name", "Unorganized");
            let id = if fields.has("id") { fields.text("id") } else { format!("at {}", node.id) };
            tree.insert(
                id.clone(),
                if is_inbox { String::new() } else { fields.text("name") },
                parent,
            )?;
            collection_at.insert(Some(node.id), id);
        }
        Ok(())
    })?;
    let mut unfiled = pinned.clone();
    json::walk(source.text()?, ENTERS, out, &mut |node, out| {
        let (link, url) = (&node.fields, node.fields.text("url"));
        // A pin repeats a link of the collections, unless the link is in someone else's.
        let is_first = unfiled.remove(&url);
        if !(node.member == "links" || (node.member == "pinnedLinks" && is_first)) {
            return Ok(());
        }
        let folder = collection_at.get(&node.parent).map(|id| tree.path(id)).transpose()?;
        let page = Page {
            title: link.text("name"),
            description: link.text("description"),
            text: link.text("textContent"),
            tags: link.list("tags", &[',']),
            folders: folder.into_iter().collect(),
            added: out.date(&link.first_text(&["importDate", "createdAt"])),
            favorite: pinned.contains(&url),
            ..Page::at(url)
        };
        out.page(page)
    })?;
    Ok(Format::Linkwarden)
}
