//! Netscape HTML, with the attributes that browsers and services read.

use std::io::{self, Write};
use std::rc::Rc;

use tagloom_page::Page;

use super::controls::{escape_address, to_json};
use super::outline::{Outline, Step};
use super::{Encoder, ExportFormat, is_shared};
use crate::original::Original;
use crate::own_folders;

/// Tells our reader that no other program's conventions apply.
pub const GENERATOR: &str = r#"<META NAME="generator" CONTENT="Tagloom">"#;
/// The attribute that holds the [`Original`].
pub const ORIGINAL: &str = "DATA-TAGLOOM";
/// How linkding marks an archived bookmark.
pub const ARCHIVED_TAG: &str = "linkding:bookmarks.archived";

pub struct Html {
    format: ExportFormat,
    folders: Outline,
    tag_folders: Outline,
}

impl Html {
    pub fn new(format: ExportFormat) -> Self {
        Self { format, folders: Outline::default(), tag_folders: Outline::default() }
    }

    fn entry(&self, page: &Page, original: &Original, icon: &str) -> io::Result<Rc<str>> {
        let mut entry = String::from("<DT><A");
        let mut attribute = |name: &str, value: &str| {
            if !value.is_empty() {
                entry.extend([" ", name, "=\"", &escape(value, true), "\""]);
            }
        };
        attribute("HREF", &escape_address(&page.url));
        attribute("ADD_DATE", &page.added.map(|it| it.as_second().to_string()).unwrap_or_default());
        // Shaarli and Pinboard publish a bookmark that does not say.
        attribute("PRIVATE", if is_shared(page) { "0" } else { "1" });
        attribute("TOREAD", if page.read_later { "1" } else { "0" });
        attribute("ARCHIVED", if page.archived { "1" } else { "" });
        attribute("DATA-IMPORTANT", if page.favorite { "true" } else { "" });
        let mut tags = page.tags.clone();
        if page.archived && self.format == ExportFormat::Linkding {
            tags.push(ARCHIVED_TAG.to_owned());
        }
        attribute("TAGS", &tags.join(","));
        attribute("ICON", icon);
        attribute(ORIGINAL, &to_json(original)?);
        entry.extend([">", &escape(&page.title, true), "</A>"]);
        let note = |text| escape(text, false).replace("linkding-notes]", "linkding-notes&#93;");
        if !(page.description.is_empty() && page.notes.is_empty()) {
            entry.extend(["\n<DD>", &note(&page.description)]);
        }
        if !page.notes.is_empty() {
            entry.extend(["[linkding-notes]", &note(&page.notes), "[/linkding-notes]"]);
        }
        Ok(entry.into())
    }
}

impl Encoder for Html {
    fn page(&mut self, page: &Page, original: &Original, _: &mut dyn Write) -> io::Result<()> {
        // linkding counts a page's second folder as a failure, and Shaarli makes tags of folders.
        if matches!(self.format, ExportFormat::Linkding | ExportFormat::Shaarli) {
            let entry = self.entry(page, original, "")?;
            self.folders.add(&entry, &[]);
            return Ok(());
        }
        let has_tag_folders = self.format == ExportFormat::TagFolders;
        let (entry, top) = (self.entry(page, original, &page.icon)?, [Vec::new()]);
        for path in if page.folders.is_empty() { &top[..] } else { &page.folders } {
            let root = has_tag_folders.then(|| own_folders::OTHER.to_owned());
            self.folders.add(&entry, &[root.as_slice(), path].concat());
        }
        if has_tag_folders {
            let copy = self.entry(page, original, "")?;
            for tag in &page.tags {
                self.tag_folders.add(&copy, &own_folders::tag_path(tag));
            }
        }
        Ok(())
    }

    fn finish(self: Box<Self>, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "<!DOCTYPE NETSCAPE-Bookmark-file-1>")?;
        writeln!(out, r#"<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=UTF-8">"#)?;
        writeln!(out, "{GENERATOR}\n<TITLE>Bookmarks</TITLE>\n<H1>Bookmarks</H1>\n<DL><p>")?;
        let mut write = |step: Step, path: &[&str]| {
            let indent = "    ".repeat(path.len());
            match step {
                Step::Open => {
                    let name = escape(path.last().unwrap_or(&""), true);
                    writeln!(out, "{indent}<DT><H3>{name}</H3>\n{indent}<DL><p>")
                }
                Step::Entry(entry) => writeln!(out, "{indent}    {entry}"),
                Step::Close => writeln!(out, "{indent}</DL><p>"),
            }
        };
        self.folders.walk(&mut write)?;
        self.tag_folders.sorted().walk(&mut write)?;
        writeln!(out, "</DL><p>")
    }
}

fn escape(text: &str, on_one_line: bool) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in htmlize::escape_attribute(text).chars() {
        if c.is_control() && c != '\t' && (c != '\n' || on_one_line) {
            escaped.push_str(&format!("&#{};", u32::from(c)));
        } else {
            escaped.push(c);
        }
    }
    escaped
}
