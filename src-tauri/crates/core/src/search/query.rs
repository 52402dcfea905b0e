//! The query language. Every string is a query: what is half typed is passed over.

use itertools::Itertools;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::words;
use crate::PageId;

/// Bounds the work for a pasted essay. Later terms, and a phrase's later words, are not read.
const MAX_TERMS: usize = 64;

/// A page matches if it matches one term of every clause.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Query {
    pub clauses: Vec<Vec<Term>>,
}

#[derive(Debug, PartialEq)]
pub(super) struct Term {
    pub negated: bool,
    pub filter: Filter,
}

#[derive(Debug, PartialEq)]
pub(super) enum Filter {
    Words(Phrase),
    /// Text with no word in it, such as `->` or an emoji, looked for in titles and descriptions.
    Symbols(String),
    Tag(String),
    Site(String),
    Folder(String),
    State(State),
    /// These very pages, which makes a selection a query.
    Ids(Vec<PageId>),
    /// Added before this second.
    Before(i64),
    /// Added at this second or later.
    Since(i64),
    /// A state or date that means nothing.
    Nothing,
}

#[derive(Debug, PartialEq)]
pub(super) struct Phrase {
    pub words: Vec<String>,
    /// The last word may be the start of a longer one.
    pub open_ended: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum State {
    Untagged,
    Tagged,
    Unfiled,
    Unread,
    Archived,
    Favorite,
    Private,
    Trashed,
    Rejected,
    Unfetched,
    Fetch(&'static str),
}

impl Query {
    pub fn parse(mut text: &str) -> Self {
        let mut query = Self::default();
        let mut joins_last = false;
        for _ in 0..MAX_TERMS {
            let Some((token, rest)) = next_token(text) else { break };
            text = rest;
            if token.eq_ignore_ascii_case("or") && !query.clauses.is_empty() {
                joins_last = true;
            } else if let Some(term) = parse_term(token) {
                match query.clauses.last_mut() {
                    Some(clause) if joins_last => clause.push(term),
                    _ => query.clauses.push(vec![term]),
                }
                joins_last = false;
            }
        }
        query
    }

    fn wanted(&self) -> impl Iterator<Item = &Filter> {
        self.clauses.iter().flatten().filter(|term| !term.negated).map(|term| &term.filter)
    }

    pub fn wanted_phrases(&self) -> Vec<&Phrase> {
        self.wanted()
            .filter_map(
                |filter| if let Filter::Words(phrase) = filter { Some(phrase) } else { None },
            )
            .collect()
    }

    pub fn listed_ids(&self) -> Option<&[PageId]> {
        self.wanted()
            .find_map(|filter| if let Filter::Ids(ids) = filter { Some(&ids[..]) } else { None })
    }

    pub fn asks_for_trash(&self) -> bool {
        self.wanted().contains(&Filter::State(State::Trashed))
    }
}

/// The term that finds the pages with this tag.
pub fn tag_term(tag: &str) -> String {
    format!("#{}", quoted(tag))
}

/// The term that finds the pages in this folder and those below it.
pub fn folder_term(path: &[String]) -> String {
    format!("folder:{}", quoted(&folder_text(path)))
}

/// A path from the top, as a `folder:` term spells it. A slash inside a name is written `\/`.
pub(super) fn folder_text(path: &[String]) -> String {
    path.iter().map(|name| format!("/{}", name.replace('/', "\\/"))).collect()
}

fn quoted(value: &str) -> String {
    if value.contains(|c: char| c.is_whitespace() || is_quote(c)) {
        format!(
            "\"{}\"",
            value.chars().map(|c| if is_quote(c) { format!("{c}{c}") } else { c.into() }).join("")
        )
    } else {
        value.to_owned()
    }
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”')
}

/// Splits at the first white space outside quotes.
fn next_token(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    let mut in_quotes = false;
    let end = text.find(|c: char| {
        in_quotes ^= is_quote(c);
        c.is_whitespace() && !in_quotes
    });
    (!text.is_empty()).then(|| text.split_at(end.unwrap_or(text.len())))
}

/// Inside quotes, a doubled quote stands for one.
fn unquoted(value: &str) -> String {
    let Some(inner) = value.strip_prefix(is_quote) else { return value.to_owned() };
    let mut chars = inner.chars().peekable();
    let mut text = String::new();
    while let Some(c) = chars.next() {
        if !is_quote(c) || chars.next_if_eq(&c).is_some() {
            text.push(c);
        }
    }
    text
}

fn parse_term(token: &str) -> Option<Term> {
    let (negated, token) = token.strip_prefix('-').map_or((false, token), |rest| (true, rest));
    let (operator, value) = match token.strip_prefix('#') {
        Some(tag) => ("tag", tag),
        None => token.split_once(':').unwrap_or_default(),
    };
    let operator: fn(String) -> Filter = match operator.to_ascii_lowercase().as_str() {
        "tag" => Filter::Tag,
        "site" => Filter::Site,
        "folder" => Filter::Folder,
        "is" => |name| state_named(&name).map_or(Filter::Nothing, Filter::State),
        "id" => |ids| Filter::Ids(ids.split(',').filter_map(|id| id.parse().ok()).collect()),
        "before" => |date| period_start(&date).map_or(Filter::Nothing, Filter::Before),
        "after" => |date| period_start(&date).map_or(Filter::Nothing, Filter::Since),
        _ => return text_filter(token, negated).map(|filter| Term { negated, filter }),
    };
    let value = unquoted(value);
    (!value.trim().is_empty()).then(|| Term { negated, filter: operator(value) })
}

fn text_filter(token: &str, negated: bool) -> Option<Filter> {
    let mut words = words::list(token);
    words.truncate(MAX_TERMS);
    let Some(last) = words.last() else {
        let symbols = unquoted(token);
        return (!symbols.trim().is_empty()).then_some(Filter::Symbols(symbols));
    };
    // One letter starts too many words to mean anything.
    let may_go_on = last.chars().nth(1).is_some() && !last.starts_with(words::is_unspaced);
    let open_ended = may_go_on && !negated && !token.ends_with(is_quote);
    Some(Filter::Words(Phrase { words, open_ended }))
}

fn state_named(name: &str) -> Option<State> {
    Some(match name.to_ascii_lowercase().as_str() {
        "untagged" => State::Untagged,
        "tagged" => State::Tagged,
        "unfiled" => State::Unfiled,
        "unread" => State::Unread,
        "archived" => State::Archived,
        "favorite" | "favourite" | "starred" => State::Favorite,
        "private" => State::Private,
        "trashed" | "trash" => State::Trashed,
        "rejected" => State::Rejected,
        "unfetched" => State::Unfetched,
        other => State::Fetch(
            ["fetched", "moved", "dead", "failed"].into_iter().find(|&state| state == other)?,
        ),
    })
}

/// The local midnight that starts a year, a month or a day, written year first.
fn period_start(text: &str) -> Option<i64> {
    let parts: Vec<i16> = text
        .split(['-', '/', '.'])
        .filter(|part| !part.is_empty())
        .map(str::parse)
        .try_collect()
        .ok()?;
    let part = |at: usize| i8::try_from(*parts.get(at).unwrap_or(&1)).ok();
    let year = *parts.first().filter(|&&year| year >= 1000 && parts.len() <= 3)?;
    let day = Date::new(year, part(1)?, part(2)?).ok()?;
    Some(day.to_zoned(TimeZone::system()).ok()?.timestamp().as_second())
}
