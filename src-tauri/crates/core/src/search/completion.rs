//! Completing the term that is being typed: a tag, a folder or a state.

use serde::Serialize;
use ts_rs::TS;

use super::query::{split_operator, tokens, unquoted};
use super::{filter, folders, tag_term};
use crate::vocabulary::{self, Typed};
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
        "tag" => (vocabulary::complete(library, &value, MOST)?.into_iter())
            .map(|tag| line(format!("#{}", tag.name), Some(tag.pages), tag_term(&tag.name)))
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
