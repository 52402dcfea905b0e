//! Markdown for reading: a list of links under a heading for each folder.

use std::io::{self, Write};

use itertools::Itertools;
use tagloom_page::{Page, address};

use super::Encoder;
use super::outline::{Outline, Step};

#[derive(Default)]
pub struct Markdown {
    outline: Outline,
}

impl Encoder for Markdown {
    fn page(&mut self, page: &Page, _: &mut dyn Write) -> io::Result<()> {
        let mut entry = format!("- {}", link(page));
        if !page.tags.is_empty() {
            entry.extend([" — ", &page.tags.iter().map(|tag| escape(tag)).join(", ")]);
        }
        let texts = [&page.description, &page.notes].map(|text| ("\n\n  ", text));
        for (start, text) in
            texts.into_iter().chain(page.highlights.iter().map(|text| ("\n\n  > ", text)))
        {
            if !text.trim().is_empty() {
                entry.extend([start, &escape(text)]);
            }
        }
        self.outline.add(entry, &page.folders);
        Ok(())
    }

    fn finish(&mut self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "# Bookmarks")?;
        self.outline.walk(|step, depth| match step {
            Step::Open(name) => {
                writeln!(out, "\n{} {}", "#".repeat((depth + 2).min(6)), escape(name))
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
            let target = url.as_str().replace('\\', "%5C").replace('(', "\\(").replace(')', "\\)");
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
    let (mut escaped, mut only_digits) = (String::new(), true);
    for c in words.collect_vec().join(" ").chars() {
        let could_start_block = only_digits && "-+=.)".contains(c);
        if could_start_block || "\\`*_[]<>&#|~$".contains(c) {
            escaped.push('\\');
        }
        only_digits &= c.is_ascii_digit();
        escaped.push(c);
    }
    escaped
}
