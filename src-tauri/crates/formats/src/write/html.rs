//! Netscape HTML, with the attributes that browsers and services read.

use std::io::{self, Write};
use std::rc::Rc;

use tagloom_page::{BrowserRoot, Page};

use super::controls::{escape_address, to_json, without_controls};
use super::outline::{Outline, Step};
use super::placements::Placements;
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
    folders: Placements,
    tag_folders: Outline,
}

impl Html {
    pub fn new(format: ExportFormat) -> Self {
        Self { format, folders: Placements::default(), tag_folders: Outline::default() }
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
            self.folders.add_at_top(entry);
            return Ok(());
        }
        let entry = self.entry(page, original, &page.icon)?;
        self.folders.add(&entry, page);
        if self.format == ExportFormat::TagFolders {
            let copy = self.entry(page, &original.for_tag_folder(), "")?;
            for tag in original.tags(page) {
                self.tag_folders.add(&copy, &own_folders::tag_path(&without_controls(tag)));
            }
        }
        Ok(())
    }

    fn finish(self: Box<Self>, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "<!DOCTYPE NETSCAPE-Bookmark-file-1>")?;
        writeln!(out, r#"<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=UTF-8">"#)?;
        writeln!(out, "{GENERATOR}\n<TITLE>Bookmarks</TITLE>\n<H1>Bookmarks</H1>\n<DL><p>")?;
        // Chrome has no menu, and wraps whatever is not on its bar in a folder of its own.
        let top = (self.format == ExportFormat::TagFolders).then_some(BrowserRoot::Other);
        write_outline(self.folders.into_outline(top), out)?;
        write_outline(self.tag_folders.sorted(), out)?;
        writeln!(out, "</DL><p>")
    }
}

fn write_outline(outline: Outline, out: &mut dyn Write) -> io::Result<()> {
    outline.walk(&mut |step, path| {
        let indent = "    ".repeat(path.len());
        match step {
            Step::Open => {
                let root =
                    BrowserRoot::ALL.into_iter().find(|&it| path == [own_folders::root_name(it)]);
                let mark = root.map(|root| format!(" {}=\"true\"", own_folders::root_mark(root)));
                let (mark, name) =
                    (mark.unwrap_or_default(), escape(path.last().unwrap_or(&""), true));
                writeln!(out, "{indent}<DT><H3{mark}>{name}</H3>\n{indent}<DL><p>")
            }
            Step::Entry(entry) => writeln!(out, "{indent}    {entry}"),
            Step::Close => writeln!(out, "{indent}</DL><p>"),
        }
    })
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
