//! Safari's `Bookmarks.plist`, binary or XML, and the `.webloc` file of one link.

use std::io::{self, Read, Seek, SeekFrom};
use std::time::SystemTime;

use jiff::Timestamp;
use plist::{Dictionary, Value};
use tagloom_page::{BrowserRoot, Page};

use super::shortcut;
use crate::error::Result;
use crate::output::Output;
use crate::source::Bytes;
use crate::syntax::{dates, folders};
use crate::{Format, ReadError, limits};

const READING_LIST: &str = "com.apple.ReadingList";
const BAR: &str = "BookmarksBar";
const ROOTS: [&str; 3] = [BAR, "BookmarksMenu", READING_LIST];

pub fn read(mut file: impl Bytes, out: &mut Output) -> Result<Format> {
    let size = file.seek(SeekFrom::End(0))?;
    ReadError::check_size("the property list", size, limits::WHOLE_FILE_BYTES)?;
    file.rewind()?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    let rationed = Rationed { bytes: io::Cursor::new(bytes), left: 16 * size + (1 << 18) };
    let top = Value::from_reader(rationed).map_err(|_| {
        ReadError::Unsuitable(
            "the property list is incomplete, damaged or nested too deep; export from Safari again",
        )
    })?;
    if let Some(link) = top.as_dictionary().filter(|top| top.contains_key("URL")) {
        return shortcut::link(text(link, "URL"), None, out);
    }
    let top = top.as_dictionary().filter(|top| top.contains_key("Children"));
    let top =
        top.ok_or(ReadError::Unsuitable("this property list does not hold Safari's bookmarks"))?;
    out.gauge().count_to(count(top));
    list(top, &mut Vec::new(), "", out)?;
    Ok(Format::Safari)
}

/// `root` is the title of the root that the node lies in, if any.
fn list(node: &Dictionary, open: &mut Vec<String>, root: &str, out: &mut Output) -> Result<()> {
    folders::check_depth(open.len())?;
    for child in children(node) {
        out.gauge().advance(1);
        let kind = text(child, "WebBookmarkType");
        if kind.ends_with("List") {
            let title = text(child, "Title");
            let is_hidden = child.get("ShouldOmitFromUI").and_then(Value::as_boolean) == Some(true);
            let is_root = open.is_empty() && (ROOTS.contains(&title.as_str()) || is_hidden);
            open.push(if is_root { String::new() } else { title.clone() });
            list(child, open, if is_root { &title } else { root }, out)?;
            open.pop();
        } else if kind.ends_with("Leaf") {
            let mut page = leaf(child);
            page.read_later |= root == READING_LIST;
            let path = folders::path(open.iter().map(String::as_str))?;
            out.page(folders::filed(page, path, (root == BAR).then_some(BrowserRoot::Bar)))?;
        }
    }
    Ok(())
}

fn leaf(node: &Dictionary) -> Page {
    let inner = |key: &str| node.get(key).and_then(Value::as_dictionary);
    let reading = inner("ReadingList");
    let added = reading.and_then(|reading| reading.get("DateAdded")?.as_date());
    Page {
        title: inner("URIDictionary").map(|names| text(names, "title")).unwrap_or_default(),
        description: reading.map(|reading| text(reading, "PreviewText")).unwrap_or_default(),
        added: added
            .and_then(|date| Timestamp::try_from(SystemTime::from(date)).ok())
            .filter(dates::is_plausible),
        read_later: reading.is_some(),
        ..Page::at(text(node, "URLString"))
    }
}

fn children(node: &Dictionary) -> impl Iterator<Item = &Dictionary> {
    node.get("Children")
        .and_then(Value::as_array)
        .into_iter()
        .flatten()
        .filter_map(Value::as_dictionary)
}

fn count(node: &Dictionary) -> u64 {
    children(node).map(|child| 1 + count(child)).sum()
}

fn text(node: &Dictionary, key: &str) -> String {
    node.get(key).and_then(Value::as_string).unwrap_or_default().trim().to_owned()
}

/// A binary list can refer to one array many times over, and so describe far more than its size.
/// Each reference is read again, so a ration on reading bounds the memory.
struct Rationed {
    bytes: io::Cursor<Vec<u8>>,
    left: u64,
}

impl Read for Rationed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        self.left = self.left.checked_sub(count as u64).ok_or(io::ErrorKind::FileTooLarge)?;
        Ok(count)
    }
}

impl Seek for Rationed {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(to)
    }
}
