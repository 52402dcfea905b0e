//! Markdown for reading: a list of links under a heading for each folder.

use std::io::{self, Write};

use itertools::Itertools;
use tagloom_page::{Page, address};

use super::Encoder;
use super::outline::{Outline, Step};
use crate::original::Original;

/// The first line. It tells our reader that every part means what it is written for here.
pub const GENERATOR: &str = "<!-- Exported by Tagloom -->";
/// Markdown has six levels of heading. The last one names all the folders below the fifth.
pub const DEEPER: &str = " › ";
/// Begins the paragraph that holds the owner's notes.
pub const NOTES: &str = "Notes:";

#[derive(Default)]
pub struct Markdown {
    outline: Outline,
}

impl Encoder for Markdown {
    fn page(&mut self, page: &Page, _: &Original, _: &mut dyn Write) -> io::Result<()> {
        let mut entry = format!("- {}", link(page));
        if !page.tags.is_empty() {
            entry.extend([" — ", &page.tags.iter().map(|tag| name(tag, ",")).join(", ")]);
        }
        for (start, text) in
            [(String::new(), &page.description), (format!("**{NOTES}** "), &page.notes)]
        {
            let text = escape(text);
            if !text.is_empty() {
                entry.extend(["\n\n  ", &start, &text]);
            }
        }
        for highlight in &page.highlights {
            entry.extend(["\n\n  > ", &name(highlight, "")]);
        }
        let (entry, top) = (entry.into(), [Vec::new()]);
        for path in if page.folders.is_empty() { &top[..] } else { &page.folders } {
            self.outline.add(&entry, path);
        }
        Ok(())
    }

    fn finish(self: Box<Self>, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{GENERATOR}\n\n# Bookmarks")?;
        self.outline.sorted().walk(&mut |step, path| match step {
            Step::Open => {
                let level = path.len().min(5);
                let names = path[level - 1..].iter().map(|it| name(it, "›")).join(DEEPER);
                writeln!(out, "\n{} {names}", "#".repeat(level + 1))
            }
            Step::Entry(entry) => writeln!(out, "\n{entry}"),
            Step::Close => Ok(()),
        })
    }
}

/// Only web addresses become links, so that no viewer runs a bookmarklet.
fn link(page: &Page) -> String {
    let title = escape(if page.title.trim().is_empty() { &page.url } else { &page.title });
    match address::web_url(&page.url) {
        Some(url) => {
            let target = url.as_str().replace('\\', "\\\\").replace('(', "\\(").replace(')', "\\)");
            // Only what ends in `;` could be taken for a character reference.
            let target = if target.contains(';') { target.replace('&', "&amp;") } else { target };
            format!("[{title}]({target})")
        }
        None if page.title.trim().is_empty() => title,
        None => format!("{title} ({})", escape(&page.url)),
    }
}

/// One line in which nothing is markup.
fn escape(text: &str) -> String {
    let words =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    name(&words.collect_vec().join(" "), "")
}

/// A text that must be read back exactly. The characters in `also` are written as references.
fn name(text: &str, also: &str) -> String {
    let (mut escaped, mut only_digits) = (String::new(), true);
    for (at, c) in text.char_indices() {
        let is_inner_space = c == ' ' && at > 0 && at + 1 < text.len();
        if also.contains(c) || c.is_control() || (c.is_whitespace() && !is_inner_space) {
            escaped.push_str(&format!("&#{};", u32::from(c)));
        } else if (only_digits && "-+=.)".contains(c)) || "\\`*_[]<>&#|~$".contains(c) {
            escaped.extend(['\\', c]);
        } else {
            escaped.push(c);
        }
        only_digits &= c.is_ascii_digit();
    }
    escaped
}
