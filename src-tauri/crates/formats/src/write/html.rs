//! Netscape HTML, with the attributes that Firefox, linkding, Pinboard and Raindrop read.

use std::io::{self, Write};

use itertools::Itertools;
use tagloom_page::Page;

use super::Encoder;
use super::outline::{Outline, Step};

/// Tells our reader that no other program's conventions apply.
pub const GENERATOR: &str = r#"<META NAME="generator" CONTENT="Tagloom">"#;

pub struct Html {
    outline: Outline,
    tags_as_folders: bool,
}

impl Html {
    pub fn by_folder() -> Self {
        Self { outline: Outline::default(), tags_as_folders: false }
    }

    pub fn by_tag() -> Self {
        Self { outline: Outline::default(), tags_as_folders: true }
    }
}

impl Encoder for Html {
    fn page(&mut self, page: &Page, _: &mut dyn Write) -> io::Result<()> {
        if self.tags_as_folders {
            self.outline
                .add(entry(page), &page.tags.iter().map(|tag| vec![tag.clone()]).collect_vec());
        } else {
            self.outline.add(entry(page), &page.folders);
        }
        Ok(())
    }

    fn finish(&mut self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "<!DOCTYPE NETSCAPE-Bookmark-file-1>")?;
        writeln!(out, r#"<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=UTF-8">"#)?;
        writeln!(out, "{GENERATOR}\n<TITLE>Bookmarks</TITLE>\n<H1>Bookmarks</H1>\n<DL><p>")?;
        self.outline.walk(|step, depth| {
            let indent = "    ".repeat(depth + 1);
            match step {
                Step::Open(name) => {
                    writeln!(out, "{indent}<DT><H3>{}</H3>\n{indent}<DL><p>", escape(name, "\n"))
                }
                Step::Entry(entry) => writeln!(out, "{indent}{entry}"),
                Step::Close => writeln!(out, "{indent}</DL><p>"),
            }
        })?;
        writeln!(out, "</DL><p>")
    }
}

fn entry(page: &Page) -> String {
    let mut entry = format!("<DT><A HREF=\"{}\"", escape(&page.url, "\n"));
    let mut attribute = |name: &str, value: &str| entry.extend([" ", name, "=\"", value, "\""]);
    if let Some(added) = page.added {
        attribute("ADD_DATE", &added.as_second().to_string());
    }
    // Never `PRIVATE="0"`, which some services take as leave to publish the bookmark.
    if page.private {
        attribute("PRIVATE", "1");
    }
    attribute("TOREAD", if page.read_later { "1" } else { "0" });
    if page.archived {
        attribute("ARCHIVED", "1");
    }
    if page.favorite {
        attribute("DATA-IMPORTANT", "true");
    }
    if !page.tags.is_empty() {
        attribute("TAGS", &page.tags.iter().map(|tag| escape(tag, ",")).join(","));
    }
    entry.extend([">", &escape(&page.title, "\n"), "</A>"]);
    let note = |text: &str| escape(text, "").replace("linkding-notes]", "linkding-notes&#93;");
    if !(page.description.is_empty() && page.notes.is_empty()) {
        entry.extend(["\n<DD>", &note(&page.description)]);
    }
    if !page.notes.is_empty() {
        entry.extend(["[linkding-notes]", &note(&page.notes), "[/linkding-notes]"]);
    }
    entry
}

/// Escapes markup, control characters other than line breaks and tabs, and the characters in `also`.
fn escape(text: &str, also: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in htmlize::escape_attribute(text).chars() {
        // HTML has no way to write a NUL.
        if c == '\0' {
            continue;
        }
        if also.contains(c) || (c.is_ascii_control() && !matches!(c, '\n' | '\t')) {
            escaped.push_str(&format!("&#{};", u32::from(c)));
        } else {
            escaped.push(c);
        }
    }
    escaped
}
