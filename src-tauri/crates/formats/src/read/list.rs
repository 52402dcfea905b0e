//! One address a line, perhaps with a title: OneTab's export, and lists that people keep.

use tagloom_page::Page;

use crate::error::Result;
use crate::output::Output;
use crate::source::{Source, lines};
use crate::syntax::address;
use crate::{Format, ReadError};

/// What people put between an address and its title.
const DIVIDERS: [&str; 5] = ["|", "-", "–", "—", ":"];

pub fn read(source: &mut Source, head: &str, out: &mut Output) -> Result<Format> {
    check(head)?;
    for line in lines(source.text()?) {
        let line = line?;
        let pages = pages(line.trim());
        if pages.is_empty() && !line.trim().is_empty() {
            out.skip(&line, "the line neither begins nor ends with an address")?;
        }
        pages.into_iter().try_for_each(|page| out.page(page))?;
    }
    Ok(Format::List)
}

/// Refuses prose that happens to hold an address, and a table that would be misread as a list.
fn check(head: &str) -> Result<()> {
    let lines: Vec<&str> =
        head.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
    let links: Vec<&str> = lines.iter().copied().filter(|line| !pages(line).is_empty()).collect();
    let web_links = links.iter().filter(|line| line.contains("://") || line.contains("www."));
    if web_links.count() * 4 < lines.len() {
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
    let runs_on = first.contains("://") && !rest.is_empty() && !rest.starts_with('|');
    host.contains([',', ';'])
        || (runs_on && first.contains([',', ';']))
        || line.matches('\t').count() > 1
}

fn pages(line: &str) -> Vec<Page> {
    let line = without_bullet(line);
    let words = || line.split_whitespace();
    if words().all(is_web) {
        return words().filter_map(|url| page(url, "")).collect();
    }
    titled(line).into_iter().collect()
}

fn titled(line: &str) -> Option<Page> {
    let (first, after) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let (before, last) = line.rsplit_once(char::is_whitespace).unwrap_or(("", line));
    if first.starts_with("javascript:") || first.starts_with("file:") {
        // These may hold spaces.
        let (url, title) = line.split_once(" | ").unwrap_or((line, ""));
        page(url, title)
    } else if is_web(last) && !first.contains("://") {
        let before = before.trim_end();
        page(last, DIVIDERS.iter().find_map(|it| before.strip_suffix(it)).unwrap_or(before))
    } else {
        let after = after.trim_start();
        let (word, rest) = after.split_once(char::is_whitespace).unwrap_or((after, ""));
        page(first, if DIVIDERS.contains(&word) { rest } else { after })
    }
}

fn is_web(word: &str) -> bool {
    address::is_web(word.trim_start_matches('<'))
}

fn page(url: &str, title: &str) -> Option<Page> {
    let url = url.strip_prefix('<').and_then(|url| url.strip_suffix('>')).unwrap_or(url);
    let url = address::typed(url);
    address::is_complete(&url).then(|| Page { title: title.trim().to_owned(), ..Page::at(url) })
}

fn without_bullet(line: &str) -> &str {
    let is_bullet = |word: &str| {
        matches!(word, "-" | "*" | "+" | "•")
            || word.strip_suffix(['.', ')']).is_some_and(|n| n.parse::<u32>().is_ok())
    };
    line.split_once(char::is_whitespace)
        .filter(|(word, _)| is_bullet(word))
        .map_or(line, |(_, rest)| rest.trim_start())
}
