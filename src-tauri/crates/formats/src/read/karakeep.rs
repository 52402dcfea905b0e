//! Karakeep's JSON, whose lists follow the bookmarks that name them.

use itertools::Itertools;
use tagloom_page::Page;

use crate::Format;
use crate::error::Result;
use crate::output::Output;
use crate::source::Source;
use crate::syntax::folders::FolderTree;
use crate::syntax::json::{self, Enters};

const ENTERS: Enters = |outer, name| outer.is_empty() && matches!(name, "bookmarks" | "lists");

pub fn read(source: &mut Source, out: &mut Output) -> Result<Format> {
    let mut lists = FolderTree::default();
    json::walk(source.text()?, ENTERS, out, &mut |node, _| {
        let list = &node.fields;
        // A smart list is a saved search.
        if node.member == "lists" && !list.is("type", "smart") && list.has("id") {
            lists.insert(list.text("id"), list.text("name"), Some(list.text("parentId")))?;
        }
        Ok(())
    })?;
    json::walk(source.text()?, ENTERS, out, &mut |node, out| {
        if node.member != "bookmarks" {
            return Ok(());
        }
        let (item, content) = (&node.fields, node.fields.object("content"));
        let page = Page {
            title: item.text("title"),
            description: item.first_text(&["note", "description"]),
            text: content.text("text"),
            tags: item.list("tags", &[',']),
            folders: item.list("lists", &[',']).iter().map(|id| lists.path(id)).try_collect()?,
            added: out.date(&item.text("createdAt")),
            archived: item.flag("archived"),
            favorite: item.flag("favourited"),
            ..Page::at(if content.has("url") { &content } else { item }.text("url"))
        };
        out.page(page)
    })?;
    Ok(Format::Karakeep)
}
