//! JSON of no known dialect: finds the links wherever they lie, and the folders around them.

use std::collections::HashSet;

use serde_json::Value;
use tagloom_page::Page;

use super::json_record::{self, Record};
use crate::error::Result;
use crate::output::Output;
use crate::syntax::fields::{Fields, scalar};
use crate::syntax::folders::{self, FolderTree};
use crate::syntax::{address, names};
use crate::{ReadError, limits};

/// Words in the names of members that hold pictures, people, or what is no bookmark any more.
const PASSED_OVER: [&str; 17] = [
    "icon",
    "image",
    "avatar",
    "thumbnail",
    "cover",
    "media",
    "owner",
    "author",
    "license",
    "history",
    "closed",
    "trash",
    "deleted",
    "setting",
    "config",
    "syncstate",
    "engine",
];
/// Members in which a link holds further links.
const CHILDREN: [&str; 4] = ["children", "tabs", "bookmarks", "items"];
/// Members whose texts are bookmarks, if they are addresses.
const ADDRESS_LISTS: [&str; 6] = ["urls", "links", "tabs", "bookmarks", "sites", "items"];
/// Further members that are part of a file's layout, and name no folder.
const GROUPINGS: [&str; 14] = [
    "folders",
    "collections",
    "categories",
    "groups",
    "lists",
    "spaces",
    "sessions",
    "windows",
    "cards",
    "tags",
    "labels",
    "results",
    "history",
    "browserhistory",
];
/// A `folderId` refers to an object among the `folders`, and so on.
const KINDS: [(&str, &str); 5] = [
    ("folder", "folderid"),
    ("collection", "collectionid"),
    ("categor", "categoryid"),
    ("group", "groupid"),
    ("list", "listid"),
];

/// An object's id, within the list that it is in.
type Id = (String, String);

/// Where a value lies.
#[derive(Clone, Default)]
struct Place {
    member: String,
    path: Vec<String>,
    /// The tags of the folders around it.
    tags: Vec<String>,
}

/// Keeps what one top-level object says of folders for those that follow.
#[derive(Default)]
pub struct Finder {
    /// For files that list folders apart from links.
    tree: FolderTree<Id>,
    named: HashSet<Id>,
}

impl Finder {
    /// Passes on every link in the object, and returns whether there was one.
    pub fn read(&mut self, object: &Fields, out: &mut Output) -> Result<bool> {
        let mut found = Vec::new();
        self.object(object, &Place::default(), &mut found, out)?;
        let is_any = !found.is_empty();
        for (mut page, id) in found {
            if page.folders.is_empty()
                && let Some(id) = id
            {
                page.folders.push(self.tree.path(&id)?);
            }
            out.page(page)?;
        }
        Ok(is_any)
    }

    fn object(
        &mut self,
        object: &Fields,
        at: &Place,
        found: &mut Found,
        out: &mut Output,
    ) -> Result<()> {
        if !object.text("password").is_empty() {
            return Err(ReadError::Passwords);
        }
        let record = Record::of(object);
        if record.has_address() && (at.member.is_empty() || record.is_link()) {
            let mut page = record.page(out)?;
            page.tags.extend(at.tags.iter().cloned());
            page.folders.retain(|path| !path.is_empty());
            if page.folders.is_empty() && !at.path.is_empty() {
                page.folders.push(at.path.clone());
            }
            let id = self.enter(object, &at.member, String::new())?;
            found.push((page, id));
            let mut children = object.iter().filter(|(name, _)| CHILDREN.contains(name));
            return children.try_for_each(|(name, value)| {
                self.value(value, &Place { member: name.to_owned(), ..at.clone() }, found, out)
            });
        }
        // The browser's own roots, as its extensions are told of them.
        let is_root =
            object.has("folderType") || (object.is("parentId", "0") && object.has("children"));
        let name = if is_root { String::new() } else { record.title() };
        self.enter(object, &at.member, name.clone())?;
        let tags = [at.tags.clone(), record.tags()].concat();
        if tags.len() > limits::FOLDER_TAGS {
            return Err(ReadError::TooMany {
                what: "tags on one folder",
                limit: limits::FOLDER_TAGS as u64,
            });
        }
        // `{"news": [...], "tools": [...]}` and `{"Docs": "https://..."}` name things by their keys.
        let is_index = object.iter().count() > 1
            && object.iter().all(|(member, it)| it.is_array() && !is_structure(member));
        let is_titled = object.iter().all(|(_, it)| it.as_str().is_none_or(address::is_web));
        for (member, value) in object.iter() {
            let label = if is_index || is_name(member) { member } else { "" };
            let path =
                |label| folders::path(at.path.iter().map(String::as_str).chain([&*name, label]));
            if let Some(url) = value.as_str().filter(|_| is_titled && !label.is_empty()) {
                let page =
                    Page { title: label.to_owned(), folders: vec![path("")?], ..Page::at(url) };
                found.push((page, None));
            } else if value.is_array() || value.is_object() {
                let member =
                    if label.is_empty() { member.to_lowercase() } else { "links".to_owned() };
                if !PASSED_OVER.iter().any(|word| member.contains(word)) {
                    let inner = Place { member, path: path(label)?, tags: tags.clone() };
                    self.value(value, &inner, found, out)?;
                }
            }
        }
        Ok(())
    }

    /// Beside links, an entry that has a title and leads nowhere is reported.
    fn list(
        &mut self,
        items: &[Value],
        at: &Place,
        found: &mut Found,
        out: &mut Output,
    ) -> Result<()> {
        let (first, mut empty) = (found.len(), Vec::new());
        for item in items {
            let before = found.len();
            self.value(item, at, found, out)?;
            let is_flat = item
                .as_object()
                .is_some_and(|it| !it.values().any(|it| it.is_array() || it.is_object()));
            if found.len() == before && is_flat {
                empty.push(Record::of(&item.into()).title());
            }
        }
        let mut titles = empty.iter().filter(|title| found.len() > first && !title.is_empty());
        titles.try_for_each(|title| out.skip(title, "it has no complete address"))
    }

    fn value(
        &mut self,
        value: &Value,
        at: &Place,
        found: &mut Found,
        out: &mut Output,
    ) -> Result<()> {
        match value {
            Value::Array(items) => self.list(items, at, found, out),
            Value::Object(_) => self.object(&value.into(), at, found, out),
            Value::String(url) if address::is_web(url) && ADDRESS_LISTS.contains(&&*at.member) => {
                let folders = Vec::from_iter((!at.path.is_empty()).then(|| at.path.clone()));
                found.push((Page { folders, tags: at.tags.clone(), ..Page::at(url) }, None));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Enters the object in the tree, with the parent or the children that it names by id.
    /// Returns where its path is to be looked up.
    fn enter(&mut self, object: &Fields, member: &str, name: String) -> Result<Option<Id>> {
        let kind = KINDS.iter().map(|it| it.0).find(|kind| member.contains(kind)).unwrap_or(member);
        let parent = object.iter().find_map(|(key, value)| {
            let key = names::plain(key);
            let named = KINDS.iter().find(|(_, reference)| *reference == key).map(|it| it.0);
            let kind = named.or((key == "parentid").then_some(kind))?;
            Some((kind.to_owned(), scalar(value)?))
        });
        let Some(id) = object.get("id").and_then(scalar).map(|id| (kind.to_owned(), id)) else {
            return Ok(parent);
        };
        // Arc's spaces name the containers among its items.
        for (list, of) in [("childrenIds", kind), ("containerIDs", "items")] {
            for child in object.list(list, &[]) {
                self.tree.adopt((of.to_owned(), child), id.clone())?;
            }
        }
        if name.is_empty() && !object.has("childrenIds") {
            return Ok(parent.or(Some(id).filter(|id| !self.named.contains(id))));
        }
        let parent = parent.or_else(|| self.tree.parent(&id).cloned());
        self.named.insert(id.clone());
        self.tree.insert(id.clone(), name, parent)?;
        Ok(Some(id))
    }
}

/// Each page, and where its folder is in the tree.
type Found = Vec<(Page, Option<Id>)>;

/// Programs name their members in lower case or by id. People use capitals, spaces or other scripts.
fn is_name(member: &str) -> bool {
    let is_id = member.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
        && member.contains(|c: char| c.is_ascii_digit());
    let is_worded =
        member.contains(' ') || member.starts_with(|c: char| c.is_uppercase() || !c.is_ascii());
    is_worded && !is_id && !is_structure(member) && !address::is_web(member)
}

fn is_structure(member: &str) -> bool {
    let plain = names::plain(member);
    [&CHILDREN[..], &ADDRESS_LISTS, &json_record::WRAPPERS, &GROUPINGS]
        .iter()
        .any(|words| words.contains(&&*plain))
}
