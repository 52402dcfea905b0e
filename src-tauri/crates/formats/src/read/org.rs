//! Org files: links in headlines, lists or properties, with headlines as folders.

use super::document::{Block, Document};
use super::line::{self, Line, Span};
use crate::Format;
use crate::error::Result;
use crate::output::Output;
use crate::source::Source;
use crate::syntax::dates;

/// Tags that are meant for Org itself.
const COMMANDS: [&str; 4] = ["ARCHIVE", "ATTACH", "export", "noexport"];
const IMAGES: [&str; 5] = [".svg", ".png", ".jpg", ".jpeg", ".gif"];

pub fn recognises(head: &str) -> bool {
    let has_setting = head
        .split(['\n', '\r'])
        .any(|line| line.starts_with("#+") || line.trim() == ":PROPERTIES:");
    let has_subheadings = head.contains("\n** ") || head.contains("\r** ");
    (has_setting || has_subheadings || head.contains("[[http")) && !head.contains("](http")
}

pub fn read(source: &mut Source, out: &mut Output) -> Result<Format> {
    let text = source.whole_text()?;
    let tops = text.lines().filter(|line| line.starts_with("* ")).count();
    let has_title = tops == 1 && text.contains("\n** ");
    let mut document = Document::default();
    // The indents of the open list items.
    let mut indents: Vec<usize> = Vec::new();
    let mut lines = text.lines().peekable();
    while let Some(line) = lines.next() {
        let (words, indent) = (line.trim(), line.len() - line.trim_start().len());
        if let Some((level, title, tags)) = headline(line) {
            indents.clear();
            let mut spans = spans(title);
            let (mut added, is_linked) = (None, spans.iter().any(Span::is_link));
            while let Some(property) = lines.next_if(|line| is_drawer_line(line.trim())) {
                let (name, value) = property.trim()[1..].split_once(':').unwrap_or_default();
                match (name.to_lowercase().as_str(), value.trim()) {
                    ("url" | "link" | "roam_refs", url) if !is_linked => {
                        let url = self::spans(url).into_iter().find_map(|span| match span {
                            Span::Link { url, .. } => Some(url),
                            _ => None,
                        });
                        spans = url.map_or(spans, |url| vec![Span::link(&url, title.to_owned())]);
                    }
                    ("created" | "added" | "date" | "add_date", date) => added = timestamp(date),
                    _ => {}
                }
            }
            let is_title = has_title && level == 1 && !spans.iter().any(Span::is_link);
            document.add(
                Block::Heading(level),
                Vec::from_iter((!is_title).then_some(spans)),
                tags,
            )?;
            if let Some(page) = document.current_page() {
                page.added = added;
            }
        } else if words.get(..11).is_some_and(|start| start.eq_ignore_ascii_case("#+begin_src")) {
            while lines
                .next_if(|line| !line.trim().starts_with("#+") && headline(line).is_none())
                .is_some()
            {}
        } else if !is_passed_over(words) {
            while indents.pop_if(|open| *open >= indent).is_some() {}
            let item = item(words);
            let mut block = vec![spans(item.unwrap_or(words))];
            let goes_on = |next: &&str| {
                let is_inside = item.is_none() || next.len() - next.trim_start().len() > indent;
                is_inside
                    && !is_passed_over(next.trim())
                    && headline(next).is_none()
                    && self::item(next.trim()).is_none()
            };
            while let Some(next) = lines.next_if(goes_on) {
                block.push(spans(next));
            }
            let kind = if item.is_some() { Block::Item } else { Block::Paragraph };
            document.add(kind(indents.len()), block, Vec::new())?;
            indents.extend(item.map(|_| indent));
        }
    }
    document.finish(out)?;
    Ok(Format::Org)
}

/// Its level, its title and its `:tags:`.
fn headline(line: &str) -> Option<(usize, &str, Vec<String>)> {
    let rest = line.trim_start_matches('*');
    let title = rest.strip_prefix(' ').filter(|_| rest.len() < line.len())?.trim();
    let title =
        ["TODO ", "DONE "].iter().find_map(|state| title.strip_prefix(state)).unwrap_or(title);
    let last = title.rsplit([' ', '\t', ']']).next().unwrap_or_default();
    let (title, tags) = match last.strip_prefix(':').and_then(|tags| tags.strip_suffix(':')) {
        Some(tags) => (
            &title[..title.len() - last.len()],
            tags.split(':').filter(|tag| !COMMANDS.contains(tag)).map(str::to_owned).collect(),
        ),
        None => (title, Vec::new()),
    };
    Some((line.len() - rest.len(), title.trim(), tags))
}

/// The words of a list item or of a table's row.
fn item(line: &str) -> Option<&str> {
    let (bullet, rest) = line.split_once(' ')?;
    let is_number = bullet.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u32>().is_ok());
    let rest =
        ["[ ]", "[X]", "[-]"].iter().find_map(|tick| rest.strip_prefix(tick)).unwrap_or(rest);
    (is_number || matches!(bullet, "-" | "+" | "*" | "|")).then_some(rest)
}

fn is_drawer_line(line: &str) -> bool {
    line.strip_prefix(':')
        .and_then(|rest| rest.split(' ').next())
        .is_some_and(|name| name.ends_with(':'))
}

/// Blank lines, comments, settings and drawers.
fn is_passed_over(line: &str) -> bool {
    line.is_empty() || line.starts_with("# ") || line.starts_with("#+") || is_drawer_line(line)
}

/// `[[address][text]]`, `[[address]]`, and bare addresses.
fn spans(mut text: &str) -> Line {
    let mut spans = Vec::new();
    while let Some((before, rest)) = text.split_once("[[")
        && let Some((link, after)) = rest.split_once("]]")
    {
        let (url, words) = link.split_once("][").unwrap_or((link, ""));
        spans.extend(line::bare(before));
        let shown = if words.is_empty() { url } else { words };
        if !(shown.contains(':') && IMAGES.iter().any(|ending| shown.ends_with(ending))) {
            spans.push(Span::link(&url.replace("\\[", "[").replace("\\]", "]"), words.to_owned()));
        }
        text = after;
    }
    spans.extend(line::bare(&format!("{text} ")));
    spans
}

/// `[2024-03-25 Mon 10:00]`, whose weekday may be in any language.
fn timestamp(text: &str) -> Option<jiff::Timestamp> {
    let parts = text.trim_matches(['[', ']', '<', '>']).split(' ');
    let numbers: Vec<&str> =
        parts.filter(|it| it.starts_with(|c: char| c.is_ascii_digit())).collect();
    dates::parse(&numbers.join(" "))
}
