//! What a rule's pattern means. Patterns are plain text, in any letter case.

use itertools::Itertools;
use percent_encoding::percent_decode_str;
use tagloom_page::{RuleField, address, tag};

use crate::{Error, Result, pages};

const LONGEST_PATTERN: usize = 500;

/// The pattern as it is stored, from what someone typed or pasted.
pub(super) fn tidy_pattern(field: RuleField, typed: &str) -> Result<String> {
    let empty = || Error::invalid(format!("Say what the {} must match.", field.name()));
    let typed = tag::tidy(typed).ok_or_else(empty)?;
    if typed.chars().count() > LONGEST_PATTERN {
        return Err(Error::invalid(format!("A pattern has at most {LONGEST_PATTERN} characters.")));
    }
    let pattern = match field {
        RuleField::Host => tidy_host(&typed)?,
        RuleField::Path => tidy_path(&typed),
        RuleField::Title => typed,
        RuleField::Folder => {
            let top = if typed.starts_with('/') { "/" } else { "" };
            let names = typed.split(['/', '›']).map(str::trim).filter(|name| !name.is_empty());
            format!("{top}{}", names.format("/"))
        }
    };
    if pattern.trim_matches('/').is_empty() { Err(empty()) } else { Ok(pattern) }
}

fn tidy_host(typed: &str) -> Result<String> {
    let bare = typed.trim_start_matches(['*', '.']);
    let url = address::web_url(bare).or_else(|| address::web_url(&format!("https://{bare}")));
    let url = url.ok_or_else(|| {
        Error::invalid(format!("“{typed}” is not a host. One looks like example.org."))
    })?;
    if url.path() != "/" {
        return Err(Error::invalid(format!(
            "“{typed}” is more than a host. Use a path rule for a part of a site."
        )));
    }
    Ok(address::host(url.as_str()).unwrap_or_default())
}

/// An address becomes `host/path`; anything else is a piece of a path.
fn tidy_path(typed: &str) -> String {
    let typed = typed.trim_matches('*');
    let url = pages::typed_address(typed).ok().filter(|_| typed.contains('/'));
    url.and_then(|url| host_and_path(&url)).unwrap_or_else(|| decoded(typed))
}

fn host_and_path(url: &str) -> Option<String> {
    let url = address::web_url(url)?;
    let host = url.host_str()?;
    Some(format!("{}{}", host.strip_prefix("www.").unwrap_or(host), decoded(url.path())))
}

fn decoded(path: &str) -> String {
    percent_decode_str(path).decode_utf8_lossy().into_owned()
}

pub(super) fn folder_text(path: &[String]) -> String {
    let names = path.iter().flat_map(|name| name.split(['/', '›'])).filter_map(tag::tidy);
    format!("/{}/", names.format("/"))
}

/// A page's host, address, title or folder, made ready once for every rule.
pub(super) struct Subject(String);

impl Subject {
    pub fn new(field: RuleField, text: &str) -> Self {
        Self(match field {
            RuleField::Host | RuleField::Folder => tag::key(text),
            RuleField::Title => tag::key(&tag::tidy(text).unwrap_or_default()),
            RuleField::Path => {
                host_and_path(text).map_or_else(String::new, |it| tag::key(&(it + "/")))
            }
        })
    }
}

pub(super) enum Matcher {
    /// This host or one below it.
    Host(String),
    /// A host, and how the path starts.
    Section(String, String),
    InPath(String),
    InTitle(String),
    /// Folder names in a row, between slashes.
    Folder {
        names: String,
        from_top: bool,
    },
}

impl Matcher {
    pub fn new(field: RuleField, pattern: &str) -> Self {
        let pattern = tag::key(pattern);
        match field {
            RuleField::Host => Self::Host(pattern),
            RuleField::Path => match split_address(&pattern) {
                (host, path) if host.trim_matches('.').contains('.') && !path.is_empty() => {
                    Self::Section(host.to_owned(), path.to_owned())
                }
                _ => Self::InPath(pattern),
            },
            RuleField::Title => Self::InTitle(pattern),
            RuleField::Folder => Self::Folder {
                names: format!("/{}/", pattern.trim_matches('/')),
                from_top: pattern.starts_with('/'),
            },
        }
    }

    pub fn matches(&self, Subject(text): &Subject) -> bool {
        match self {
            Self::Host(host) => is_within(text, host),
            Self::Section(wanted_host, start) => {
                let (host, path) = split_address(text);
                is_within(host, wanted_host)
                    && path.starts_with(start)
                    && is_edge(path, start.len())
            }
            Self::InPath(words) => has_whole(split_address(text).1, words),
            Self::InTitle(words) => has_whole(text, words),
            Self::Folder { names, from_top: true } => text.starts_with(names),
            Self::Folder { names, from_top: false } => text.contains(names),
        }
    }
}

fn split_address(text: &str) -> (&str, &str) {
    text.split_at(text.find('/').unwrap_or(text.len()))
}

fn is_within(host: &str, domain: &str) -> bool {
    let rest = host.strip_suffix(domain).filter(|_| !domain.is_empty());
    rest.is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
}

fn has_whole(text: &str, words: &str) -> bool {
    let is_whole = |(at, _)| is_edge(text, at) && is_edge(text, at + words.len());
    !words.is_empty() && text.contains(words) && text.match_indices(words).any(is_whole)
}

/// Whether no word goes on across this place. `C++` and `C#` are words.
fn is_edge(text: &str, at: usize) -> bool {
    let is_letter = |c: char| c.is_alphanumeric() && !crate::search::stands_alone(c);
    let (before, after) = text.split_at(at);
    let has_sign = after.starts_with("++")
        || after.strip_prefix('#').is_some_and(|rest| !rest.starts_with(is_letter));
    !(before.ends_with(is_letter) && (after.starts_with(is_letter) || has_sign))
}
