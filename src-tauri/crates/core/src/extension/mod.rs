//! What the browser extension does to the library: the open tab, the address bar, and the browser
//! as a source. All that a browser sends is untrusted.

mod profile;
mod tab;

pub use profile::{BrowserBookmark, Changes, Profile};
use serde::Serialize;
pub use tab::{Card, Folders, Tab};
use tagloom_page::address;
use ts_rs::TS;

use crate::search::{self, Sort};
use crate::{Library, Result, pages, vocabulary};

/// As many lines as an address bar shows.
const MOST_LINES: usize = 8;
const MOST_COMPLETIONS: usize = 3;
const MOST_LINE_CHARS: usize = 2000;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "AddressBarLines")]
pub struct Lines {
    /// The search, with its last tag completed.
    pub completions: Vec<String>,
    pub pages: Vec<Link>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "AddressBarLink")]
pub struct Link {
    pub url: String,
    pub title: String,
}

/// Only web pages are listed, since the browser will open them.
pub fn search(library: &Library, query: &str) -> Result<Lines> {
    let (start, last) = query.split_at(query.rfind(' ').map_or(0, |at| at + 1));
    let tags =
        last.strip_prefix('#').map(|typed| vocabulary::complete(library, typed, MOST_COMPLETIONS));
    let completed = |name: &str| format!("{start}{} ", search::tag_term(name));
    let completions: Vec<_> =
        tags.transpose()?.into_iter().flatten().map(|it| completed(&it.name)).collect();
    let mut links = Vec::new();
    for id in search::browse(library, query, Sort::Relevance)? {
        let page = pages::summary(library, id)?.page;
        if address::web_url(&page.url).is_some() && page.url.len() <= MOST_LINE_CHARS {
            links.push(Link { url: page.url, title: clipped(&page.title) });
        }
        if completions.len() + links.len() == MOST_LINES {
            break;
        }
    }
    Ok(Lines { completions, pages: links })
}

fn clipped(text: &str) -> String {
    text.chars().take(MOST_LINE_CHARS).collect()
}
