//! Completing the term that is being typed: a tag, a folder or a state.

use foldhash::HashSet;
use itertools::Itertools;
use serde::Serialize;
use tagloom_page::tag;
use ts_rs::TS;

use super::query::{split_operator, tokens, unquoted};
use super::{filter, folders, tag_term};
use crate::vocabulary::{self, Fit, Typed};
use crate::{Library, Result};

const MOST: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "SearchCompletion")]
pub struct Completion {
    pub label: String,
    pub pages: Option<u32>,
    /// The whole query, with its last term completed.
    pub query: String,
}

/// Ways to finish the query's last term, the likeliest first.
pub fn complete(library: &Library, query: &str) -> Result<Vec<Completion>> {
    let Some(token) = tokens(query).last().filter(|token| query.ends_with(token)) else {
        return Ok(Vec::new());
    };
    let term = token.strip_prefix('-').unwrap_or(token);
    let before = &query[..query.len() - term.len()];
    let line = |label: String, pages, term: String| Completion {
        label,
        pages,
        query: format!("{before}{term} "),
    };
    let (name, value) = split_operator(term);
    let value = unquoted(value);
    Ok(match name.to_ascii_lowercase().as_str() {
        "tag" => (tags(library, &value)?.into_iter())
            .map(|(name, pages)| line(format!("#{name}"), pages, tag_term(&name)))
            .collect(),
        "folder" => {
            let typed = Typed::new(value.trim_start_matches('/'));
            let mut fitting: Vec<_> = (folders(library)?.into_iter())
                .filter_map(|it| {
                    Some((
                        typed.fit(it.path.last()?).or_else(|| typed.fit(&it.path.join("/")))?,
                        it,
                    ))
                })
                .collect();
            fitting.sort_by_key(|(fit, folder)| (*fit, std::cmp::Reverse(folder.pages)));
            let lines = fitting
                .into_iter()
                .map(|(_, it)| line(it.path.join(" / "), Some(it.pages), it.query));
            lines.take(MOST).collect()
        }
        "is" => (filter::state_names().filter(|state| state.starts_with(&value.to_lowercase())))
            .map(|state| line(format!("is:{state}"), None, format!("is:{state}")))
            .take(MOST)
            .collect(),
        _ => Vec::new(),
    })
}

/// A parent can be searched for although it is no tag, so it comes before the first tag under it.
fn tags(library: &Library, text: &str) -> Result<Vec<(String, Option<u32>)>> {
    let (typed, tags) = (Typed::new(text), vocabulary::complete(library, text, usize::MAX)?);
    let used: HashSet<_> = tags.iter().map(|it| tag::key(&it.name)).collect();
    let lines = tags.iter().flat_map(|it| {
        let fits = |parent: &&str| typed.fit(parent).is_some() && !used.contains(&tag::key(parent));
        let parent = tag::ancestors(&it.name).filter(fits).last().filter(|_| !text.is_empty());
        parent.map(|name| (name, None)).into_iter().chain([(it.name.as_str(), Some(it.pages))])
    });
    // A tag typed in full is first already, and then no parent is.
    let lines =
        lines.sorted_by_key(|(name, pages)| pages.is_some() || typed.fit(name) != Some(Fit::Whole));
    Ok(lines
        .unique_by(|(name, _)| tag::key(name))
        .take(MOST)
        .map(|(name, pages)| (name.to_owned(), pages))
        .collect())
}
