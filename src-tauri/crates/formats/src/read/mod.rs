//! Recognises a file by its content and hands it to that format's reader.

mod any_json;
mod archive;
mod buku;
mod chromium;
mod delicious;
mod document;
mod firefox_backup;
mod firefox_places;
mod instapaper;
mod json_formats;
mod json_lines;
mod json_record;
mod karakeep;
mod line;
mod link_lists;
mod linkwarden;
mod list;
mod markdown;
mod netscape;
mod omnivore;
mod opml;
mod org;
mod own_markdown;
mod pinboard;
mod pocket;
mod profile_icons;
mod raindrop;
mod safari;
mod shortcut;
mod spreadsheet;
mod wallabag;
mod xbel;

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek};
use std::path::Path;

use tagloom_page::Page;

use crate::error::Result;
use crate::output::Output;
use crate::source::{Gauge, Source};
use crate::syntax::fields::Fields;
use crate::syntax::sqlite::{SQLITE_MAGIC, Snapshot};
use crate::syntax::table::Table;
use crate::syntax::{html, xml};
use crate::{DateOrder, Format, ReadError, Reading, Sink, limits};

#[derive(Debug, Clone, Copy, Default)]
pub struct ReadOptions {
    /// For a spreadsheet whose own dates do not show it.
    pub date_order: Option<DateOrder>,
}

/// Streams the file's pages into `sink`. The file, and the folder that it is in, are only read.
///
/// The sink may have been given pages by the time that an error comes; it should discard them.
pub fn read(path: &Path, options: ReadOptions, sink: &mut dyn Sink) -> Result<Reading> {
    let mut file = open(path)?;
    let size = file.metadata()?.len();
    ReadError::check_size("the file", size, limits::FILE_BYTES)?;
    let mut magic = Vec::new();
    (&mut file).take(16).read_to_end(&mut magic)?;
    file.rewind()?;

    let mut output = Output::new(sink, path, Gauge::new(size));
    let out = &mut output;
    let format = if magic.starts_with(firefox_backup::MAGIC) {
        read_text(firefox_backup::unpack(file, out)?, options, out)?
    } else if magic.starts_with(SQLITE_MAGIC) {
        read_database(&Snapshot::of(path)?, out)?
    } else if magic.starts_with(b"PK\x03\x04") || magic.starts_with(b"PK\x05\x06") {
        archive::read(file, options, out)?
    } else {
        read_text(Source::new(file, out.gauge())?, options, out)?
    };
    output.finish(format)
}

/// A pipe is first saved to a nameless file, because some formats are read twice.
fn open(path: &Path) -> Result<File> {
    if path.is_dir() {
        return Err(ReadError::Folder);
    }
    let file = File::open(path).map_err(|error| match error.kind() {
        ErrorKind::PermissionDenied if path.ends_with("Safari/Bookmarks.plist") => {
            ReadError::SafariDenied
        }
        _ => error.into(),
    })?;
    if file.metadata()?.is_file() {
        return Ok(file);
    }
    let mut saved = tempfile::tempfile()?;
    io::copy(&mut file.take(limits::FILE_BYTES + 1), &mut saved)?;
    saved.rewind()?;
    Ok(saved)
}

fn read_database(snapshot: &Snapshot, out: &mut Output) -> Result<Format> {
    if snapshot.has_column("moz_bookmarks", "fk")? && snapshot.has_column("moz_places", "url")? {
        firefox_places::read(snapshot, out)
    } else if snapshot.has_column("bookmarks", "metadata")? {
        buku::read(snapshot, out)
    } else {
        Err(ReadError::Unsuitable("this database has no bookmarks table of Firefox or buku"))
    }
}

fn read_text(mut source: Source, options: ReadOptions, out: &mut Output) -> Result<Format> {
    let head = source.head()?;
    let start = head.trim_start();
    if start.is_empty() {
        Err(ReadError::Empty)
    } else if head.starts_with("bplist00") {
        safari::read(source.into_bytes()?, out)
    } else if own_markdown::recognises(start) {
        own_markdown::read(&mut source, out)
    } else if shortcut::recognises(start) {
        shortcut::read(&mut source, out)
    } else if json_formats::recognises(start) {
        json_formats::read(&mut source, start, out)
    } else if json_formats::follows_a_remark(start) {
        Err(ReadError::Unsuitable("JSON allows no comment or code fence; remove the first line"))
    } else if start.starts_with('<') {
        read_markup(source, start, out)
    } else if let Some(table) = find_table(&head) {
        spreadsheet::read(&table, &mut source, options, out)
    } else if netscape::recognises(start) {
        netscape::read(&mut source, out)
    } else {
        read_document(&mut source, start, out)
    }
}

/// A table's cells may hold Markdown, and a document's line may look like a header.
fn find_table(head: &str) -> Option<Table> {
    let is_document = org::recognises(head) || markdown::recognises(head);
    let has_links = head.contains("](http") || head.contains("[[http");
    let is_table = |table: &Table| {
        if table.has_bars() { !is_document } else { table.known_columns() > 1 || !has_links }
    };
    Table::find(head).filter(is_table).or_else(|| Table::guess(head))
}

fn read_document(source: &mut Source, head: &str, out: &mut Output) -> Result<Format> {
    if org::recognises(head) {
        org::read(source, out)
    } else if markdown::recognises(head) {
        markdown::read(source, out)
    } else {
        list::read(source, head, out)
    }
}

fn read_markup(mut source: Source, head: &str, out: &mut Output) -> Result<Format> {
    match (xml::root(head).as_deref(), html::title(head)) {
        (Some("plist"), _) => safari::read(source.into_bytes()?, out),
        (Some("xbel"), _) => xbel::read(&mut source, out),
        (Some("opml"), _) => opml::read(&mut source, out),
        (Some("posts"), _) => pinboard::read_xml(&mut source, out),
        _ if netscape::recognises(head) => netscape::read(&mut source, out),
        (_, "Pocket Export") => pocket::read_html(&mut source, out),
        (_, "Instapaper: Export") => instapaper::read_html(&mut source, out),
        _ if html::find_tags(head, &["html"]).next().is_some() => {
            list::read(&mut source, head, out)
        }
        _ => read_document(&mut source, head, out),
    }
}

/// Applies a `status` that names a reading list's state.
fn with_status(page: Page, fields: &Fields) -> Page {
    let status = fields.text("status").to_lowercase();
    Page {
        archived: page.archived || matches!(&*status, "archive" | "archived"),
        read_later: page.read_later || matches!(&*status, "unread" | "new" | "later" | "shortlist"),
        ..page
    }
}

/// Keeps both the page's excerpt and the owner's note. If there is only one, it is the description.
fn described(page: Page, excerpt: String, note: String) -> Page {
    if excerpt.is_empty() {
        Page { description: note, ..page }
    } else {
        Page { description: excerpt, notes: note, ..page }
    }
}
