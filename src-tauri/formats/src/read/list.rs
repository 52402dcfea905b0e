//! One address a line, perhaps with a title after it: OneTab's export, and lists that people keep.

use std::io::BufRead;

use tagloom_page::Page;

use crate::error::Result;
use crate::output::Output;
use crate::source::Source;
use crate::syntax::address;
use crate::{Format, ReadError};

pub fn read(source: &mut Source, head: &str, out: &mut Output) -> Result<Format> {
    check(head)?;
    for line in source.text()?.lines() {
        for line in line?.split('\r').map(str::trim).filter(|line| !line.is_empty()) {
            match page(line) {
                Some(page) => out.page(page)?,
                None => out.skip(line, "the line does not begin with an address")?,
            }
        }
    }
    Ok(Format::List)
}

/// Refuses prose that happens to hold an address, and a table that would be misread as a list.
fn check(head: &str) -> Result<()> {
    let lines: Vec<&str> =
        head.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
    let is_web = |line: &&str| line.contains("://") || line.contains("www.");
    let links: Vec<&str> =
        lines.iter().copied().filter(|line| is_web(line) && page(line).is_some()).collect();
    if links.is_empty() || links.len() * 4 < lines.len() {
        return Err(ReadError::Unrecognised);
    }
    if links.iter().filter(|line| has_cells(line)).count() * 2 > links.len() {
        return Err(ReadError::Unsuitable(
            "this looks like a table without a header; add a first row that names the columns, such as url,title,tags",
        ));
    }
    Ok(())
}

/// Addresses hold commas too, but not in their host, nor with words running on from them.
fn has_cells(line: &str) -> bool {
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let host = first.split('/').nth(2).unwrap_or_default();
    let runs_on = !rest.is_empty() && !rest.starts_with('|');
    host.contains([',', ';'])
        || (runs_on && first.contains([',', ';']))
        || line.matches('\t').count() > 1
}

fn page(line: &str) -> Option<Page> {
    let line = without_bullet(line);
    let (url, title) = match line.split_once(" | ") {
        Some(parts) => parts,
        None if line.starts_with("javascript:") => (line, ""),
        None => line.split_once(char::is_whitespace).unwrap_or((line, "")),
    };
    let url = url.strip_prefix('<').and_then(|url| url.strip_suffix('>')).unwrap_or(url);
    let url = address::typed(url);
    let title = title.trim().trim_start_matches("- ");
    let title = if title == "|" { "" } else { title }.to_owned();
    address::is_complete(&url).then(|| Page { title, ..Page::at(url) })
}

fn without_bullet(line: &str) -> &str {
    let is_bullet = |word: &str| {
        matches!(word, "-" | "*" | "•")
            || word.strip_suffix(['.', ')']).is_some_and(|n| n.parse::<u32>().is_ok())
    };
    line.split_once(' ')
        .filter(|(word, _)| is_bullet(word))
        .map_or(line, |(_, rest)| rest.trim_start())
}
