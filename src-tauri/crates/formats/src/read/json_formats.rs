//! Tells the formats that are JSON apart, by their keys.

use tagloom_page::Page;

use super::any_json::Finder;
use super::json_record::Record;
use super::{
    chromium, delicious, firefox_backup, json_lines, karakeep, linkwarden, omnivore, pinboard,
    wallabag,
};
use crate::error::Result;
use crate::output::Output;
use crate::source::Source;
use crate::syntax::fields::Fields;
use crate::syntax::json::{self, Enters};
use crate::{Format, ReadError};

type ItemReader = fn(&Fields, &mut Output) -> Result<Page>;
type DocumentReader = fn(&mut Source, &mut Output) -> Result<Format>;

/// A list may begin with a heading in brackets, which is not JSON.
pub fn recognises(head: &str) -> bool {
    let in_array = |rest: &str| {
        let rest = rest.trim_start();
        rest.is_empty() || rest.starts_with(['{', ']', '"']) || rest.starts_with("null")
    };
    head.starts_with('{') || head.strip_prefix('[').is_some_and(in_array)
}

/// As when JSON is pasted with its Markdown fence, or given a comment.
pub fn follows_a_remark(head: &str) -> bool {
    let is_remark = |line: &str| ["```", "//", "/*", "#"].iter().any(|mark| line.starts_with(mark));
    head.split_once('\n')
        .is_some_and(|(line, rest)| is_remark(line) && recognises(rest.trim_start()))
}

pub fn read(source: &mut Source, head: &str, out: &mut Output) -> Result<Format> {
    if head.starts_with('[') {
        return read_items(source, out);
    }
    let is_whole = match document_reader(source, out)? {
        Document::Known(read) => return read(source, out),
        Document::Other => true,
        Document::Damaged => false,
    };
    let first_line = head.split(['\n', '\r']).next().unwrap_or_default().trim_end();
    let is_spread_over_lines = first_line == "{"
        || (is_whole
            && first_line.len() < head.trim_end().len()
            && json::object(first_line.trim_end_matches(',')).is_err());
    if is_spread_over_lines { read_items(source, out) } else { json_lines::read(source, out) }
}

/// What the file's first object is.
enum Document {
    Known(DocumentReader),
    Other,
    /// Which in JSON Lines costs only that line.
    Damaged,
}

/// Looks into the first object, only as far as the first member that tells.
fn document_reader(source: &mut Source, out: &mut Output) -> Result<Document> {
    let enters: Enters = |outer, name| match outer {
        "" => matches!(name, "roots" | "children" | "collections" | "bookmarks"),
        "roots" => true,
        "collections" => name == "links",
        _ => name == "children",
    };
    let mut found = Document::Other;
    let walked = json::walk_first(source.text()?, enters, out, &mut |node, _| {
        let item = &node.fields;
        found = Document::Known(match node.member {
            _ if item.text("type").starts_with("text/x-moz") => firefox_backup::read,
            "roots" => chromium::read,
            "children" if item.has("date_added") && item.has("type") && node.parent != Some(0) => {
                chromium::read
            }
            "links" if item.has("collectionId") && item.has("name") => linkwarden::read,
            "collections" if item.has("ownerId") => linkwarden::read,
            "bookmarks" if item.get("content").is_some_and(|it| !it.is_string()) => karakeep::read,
            _ => return Ok(()),
        });
        Err(ReadError::Stopped)
    });
    match walked {
        _ if matches!(found, Document::Known(_)) => Ok(found),
        Ok(()) => Ok(found),
        Err(ReadError::Damaged { .. } | ReadError::CutOff(_)) => Ok(Document::Damaged),
        Err(error) => Err(error),
    }
}

fn read_items(source: &mut Source, out: &mut Output) -> Result<Format> {
    let mut items = Items::default();
    json::walk(source.text()?, json::NOTHING, out, &mut |node, out| items.read(&node.fields, out))?;
    items.format()
}

/// Reads items in the first dialect that any of them shows, and by their usual keys until one does.
#[derive(Default)]
pub struct Items {
    dialect: Option<(Format, ItemReader)>,
    finder: Finder,
    any_item: bool,
    any_known: bool,
}

impl Items {
    pub fn read(&mut self, item: &Fields, out: &mut Output) -> Result<()> {
        self.any_item = true;
        if item.has("vocabulary") {
            self.any_known = true;
            json_lines::vocabulary(&item.object("vocabulary"), out)?;
            if !item.has("url") {
                return Ok(());
            }
        }
        self.dialect = self.dialect.or_else(|| dialect(item));
        let is_ours = ["url", "keywords", "links", "folders"].iter().all(|key| item.has(key));
        if !is_ours && self.dialect.is_none() && self.finder.read(item, out)? {
            self.any_known = true;
            return Ok(());
        }
        self.any_known |= item.has_any(&["url", "uri", "link", "href"]);
        let page = match self.dialect {
            Some((_, read)) => read(item, out)?,
            None if is_ours => json_lines::item(item, out)?,
            // It has no address, and is reported by its title.
            None => Record::of(item).page(out)?,
        };
        out.page(page)
    }

    pub fn format(&self) -> Result<Format> {
        if self.any_item && !self.any_known {
            return Err(ReadError::Unsuitable(
                "this JSON is not a bookmark export: nothing in it has a \"url\"",
            ));
        }
        Ok(self.dialect.map_or(Format::JsonLines, |(format, _)| format))
    }
}

fn dialect(item: &Fields) -> Option<(Format, ItemReader)> {
    if item.has("href") && !item.has_any(&["url", "title", "name"]) {
        Some((if item.has("tagloom") { Format::Tagloom } else { Format::Pinboard }, pinboard::item))
    } else if item.has("savedAt") && item.has_any(&["slug", "readingProgress"]) {
        Some((Format::Omnivore, omnivore::item))
    } else if item.has_any(&["is_starred", "is_fav"])
        || (item.has("content") && item.has_any(&["is_archived", "is_read"]))
    {
        Some((Format::Wallabag, wallabag::item))
    } else if item.has("created") && item.has("private") && item.has("url") {
        Some((Format::Delicious, delicious::item))
    } else {
        None
    }
}
