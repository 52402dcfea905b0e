//! Tells the formats that are JSON apart, by their keys.

use tagloom_page::Page;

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

/// Documents that are one object, by the member that holds their bookmarks.
const DOCUMENTS: [(&str, DocumentReader); 4] = [
    ("roots", chromium::read),
    ("children", firefox_backup::read),
    ("collections", linkwarden::read),
    ("bookmarks", karakeep::read),
];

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
    if let Some(read) = document_reader(source, out)? {
        return read(source, out);
    }
    let is_spread_over_lines = head[1..].trim_start_matches([' ', '\t']).starts_with(['\n', '\r']);
    if is_spread_over_lines { read_items(source, out) } else { json_lines::read(source, out) }
}

/// Looks into the first object, only as far as the member that tells.
fn document_reader(source: &mut Source, out: &mut Output) -> Result<Option<DocumentReader>> {
    let enters: Enters = |outer, name| match outer {
        "" => DOCUMENTS.iter().any(|(member, _)| *member == name),
        "roots" => true,
        _ => matches!(name, "children" | "links"),
    };
    let mut found = None;
    let walked = json::walk_first(source.text()?, enters, out, &mut |node, _| {
        let member = match node.member {
            "links" => "collections",
            "children"
                if node.parent != Some(0)
                    && !node.fields.text("type").starts_with("text/x-moz") =>
            {
                "roots"
            }
            member => member,
        };
        found = DOCUMENTS.iter().find(|(known, _)| *known == member).map(|&(_, read)| read);
        if found.is_some() { Err(ReadError::Stopped) } else { Ok(()) }
    });
    match walked {
        _ if found.is_some() => Ok(found),
        // One bad line of JSON Lines costs only that line.
        Ok(()) | Err(ReadError::Damaged { .. } | ReadError::CutOff(_)) => Ok(None),
        Err(error) => Err(error),
    }
}

fn read_items(source: &mut Source, out: &mut Output) -> Result<Format> {
    let mut items = Items::default();
    json::walk(source.text()?, json::NOTHING, out, &mut |node, out| items.read(&node.fields, out))?;
    items.format()
}

/// Reads items in the first dialect that any of them shows, and as Tagloom's pages until one does.
#[derive(Default)]
pub struct Items {
    dialect: Option<(Format, ItemReader)>,
    any_item: bool,
    any_known: bool,
}

impl Items {
    pub fn read(&mut self, item: &Fields, out: &mut Output) -> Result<()> {
        self.dialect = self.dialect.or_else(|| dialect(item));
        self.any_item = true;
        self.any_known |=
            item.has_any(json_lines::ADDRESS_KEYS) || item.has_any(&["href", "vocabulary"]);
        if item.has("vocabulary") {
            json_lines::vocabulary(&item.object("vocabulary"), out)?;
            if !item.has("url") {
                return Ok(());
            }
        }
        let page =
            self.dialect.map_or(json_lines::item as ItemReader, |(_, read)| read)(item, out)?;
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
    if item.has("href") && !item.has("url") {
        Some((Format::Pinboard, pinboard::item))
    } else if item.has_any(&["savedAt", "readingProgress"]) {
        Some((Format::Omnivore, omnivore::item))
    } else if item.has_any(&["is_archived", "is_starred", "is_read", "is_fav"]) {
        Some((Format::Wallabag, wallabag::item))
    } else if item.has("created") && item.has("private") {
        Some((Format::Delicious, delicious::item))
    } else {
        None
    }
}
