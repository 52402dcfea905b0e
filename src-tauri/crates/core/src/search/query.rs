//! The query language. Every string is a query, which notes the terms that it could not make out.

use itertools::Itertools;
use percent_encoding::percent_decode_str;
use serde::Serialize;
use tagloom_predict::text::is_invisible;
use ts_rs::TS;

use super::filter::{self, Filter, State};
use super::phrase::Phrase;
use super::words;
use crate::{Error, PageId, Result};

/// Bounds the work for a pasted essay: so many terms are read, and so many words of a phrase.
const MAX_TERMS: usize = 64;

/// A page matches if it matches one term of every clause.
#[derive(Debug, Default)]
pub(super) struct Query {
    pub clauses: Vec<Vec<Term>>,
    pub unclear: Vec<Unclear>,
}

#[derive(Debug)]
pub(super) struct Term {
    pub negated: bool,
    pub wanted: Wanted,
}

#[derive(Debug)]
pub(super) enum Wanted {
    Words(Phrase),
    Filter(Filter),
}

/// A term that may not mean what its writer meant.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "UnclearTerm")]
pub struct Unclear {
    pub term: String,
    /// A sentence that names the term and says what is wrong with it.
    pub message: String,
    pub handling: Handling,
}

/// What a list makes of an unclear term.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "UnclearHandling")]
pub enum Handling {
    /// Left out, as it asks for nothing.
    Empty,
    /// Left out, although it asks for something.
    Ignored,
    /// Searched for as words.
    Words,
}

impl Query {
    pub fn parse(text: &str) -> Self {
        let mut query = Self::default();
        let mut tokens = tokens(text);
        let mut open_or = None;
        // An ignored term must not leave its `or` to join two others.
        let mut clause_is_empty = true;
        for (at, token) in tokens.by_ref().take(MAX_TERMS).enumerate() {
            if at > 0 && token.eq_ignore_ascii_case("or") {
                if let Some(or) = open_or.replace(token) {
                    query.note(or, "has no term after it", Handling::Empty);
                }
                continue;
            }
            clause_is_empty |= open_or.take().is_none();
            let Some(term) = query.term(token) else { continue };
            match query.clauses.last_mut() {
                Some(clause) if !clause_is_empty => clause.push(term),
                _ => query.clauses.push(vec![term]),
            }
            clause_is_empty = false;
        }
        if let Some(token) = tokens.next() {
            let problem = format!("and what follows it are past the limit of {MAX_TERMS} terms");
            query.note(token, &problem, Handling::Empty);
        } else if let Some(or) = open_or {
            query.note(or, "has no term after it", Handling::Empty);
        }
        query
    }

    /// Refuses a query with an unclear term.
    pub fn strict(text: &str) -> Result<Self> {
        let query = Self::parse(text);
        match query.unclear.first() {
            Some(unclear) => Err(Error::invalid(&unclear.message)),
            None => Ok(query),
        }
    }

    fn note(&mut self, term: &str, problem: &str, handling: Handling) {
        let message = format!("The search term “{term}” {problem}.");
        self.unclear.push(Unclear { term: term.to_owned(), message, handling });
    }

    fn term(&mut self, token: &str) -> Option<Term> {
        let (negated, rest) = token.strip_prefix('-').map_or((false, token), |rest| (true, rest));
        let (name, value) = split_operator(rest);
        let operator = filter::operator(name);
        let text = unquoted(if operator.is_some() { value } else { rest });
        if text.chars().all(|c| c.is_whitespace() || is_invisible(c)) {
            self.note(token, "is empty", Handling::Empty);
            return None;
        }
        let wanted = match operator.map(|read| read(text.trim())) {
            Some(Ok(filter)) => Wanted::Filter(filter),
            Some(Err(hint)) => {
                self.note(token, &format!("is not understood: {hint}"), Handling::Ignored);
                return None;
            }
            None => {
                if looks_like_operator(name, value) {
                    let problem =
                        format!("names no filter; to search for these words, write \"{rest}\"");
                    self.note(token, &problem, Handling::Words);
                }
                words_in(text, negated || rest.ends_with(is_quote))
            }
        };
        Some(Term { negated, wanted })
    }

    fn wanted(&self) -> impl Iterator<Item = &Wanted> {
        self.clauses.iter().flatten().filter(|term| !term.negated).map(|term| &term.wanted)
    }

    pub fn wanted_phrases(&self) -> Vec<&Phrase> {
        self.wanted()
            .filter_map(
                |wanted| if let Wanted::Words(phrase) = wanted { Some(phrase) } else { None },
            )
            .collect()
    }

    pub fn listed_ids(&self) -> Option<&[PageId]> {
        self.wanted().find_map(|wanted| {
            if let Wanted::Filter(Filter::Ids(ids)) = wanted { Some(&ids[..]) } else { None }
        })
    }

    pub fn asks_for_trash(&self) -> bool {
        self.wanted().any(|wanted| matches!(wanted, Wanted::Filter(Filter::State(State::TRASHED))))
    }
}

/// The term that finds the pages with this tag or one below it.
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

/// Splits at white space outside quotes.
pub(super) fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let rest = text.trim_start();
        let mut in_quotes = false;
        let end = rest.find(|c: char| {
            in_quotes ^= is_quote(c);
            c.is_whitespace() && !in_quotes
        });
        let token;
        (token, text) = rest.split_at(end.unwrap_or(rest.len()));
        (!token.is_empty()).then_some(token)
    })
}

/// Inside quotes, a doubled quote stands for one.
pub(super) fn unquoted(value: &str) -> String {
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

/// The name before a colon, and the value after it. Both are empty if there is no colon.
pub(super) fn split_operator(token: &str) -> (&str, &str) {
    match token.strip_prefix('#') {
        Some(tag) => ("tag", tag),
        None => token.split_once(':').unwrap_or_default(),
    }
}

/// True of `stie:example.org`, but not of `https://…`, `std::vec`, `10:30` or `Rust: a book`.
fn looks_like_operator(name: &str, value: &str) -> bool {
    let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_name && !value.is_empty() && !value.starts_with(':') && !value.starts_with("//")
}

fn words_in(text: String, is_exact: bool) -> Wanted {
    // Addresses are indexed decoded, and may be pasted as they are.
    let mut words =
        words::list(percent_decode_str(&text).decode_utf8().as_deref().unwrap_or(&text));
    words.truncate(MAX_TERMS);
    Phrase::new(words, is_exact)
        .map_or_else(|| Wanted::Filter(Filter::symbols(text)), Wanted::Words)
}
