//! What a term can ask for. A new `is:` state, or a new `name:` filter, is one line of a table here.

use itertools::Itertools;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use rusqlite::types::Value;
use tagloom_page::{Origin, address};

use crate::{PageId, pages, sources};

#[derive(Debug, PartialEq)]
pub(super) enum Filter {
    /// This tag or one below it, however it came or only if it came in this way.
    Tag(String, Option<Origin>),
    Folder(String),
    State(State),
    /// These very pages, which makes a selection a query.
    Ids(Vec<PageId>),
    /// The pages whose ids a statement selects, given one parameter.
    Select(&'static str, Value),
}

/// The pages whose ids a statement selects, or all the others.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum State {
    In(&'static str),
    NotIn(&'static str),
    /// Those that stand so with their sources.
    Source(sources::State),
}

impl State {
    pub const TRASHED: Self = Self::In("SELECT id FROM pages WHERE trashed IS NOT NULL");
}

/// What may follow `is:`, besides a tag's origin. The first name is the usual one.
const STATES: &[(&[&str], State)] = &[
    (&["untagged"], State::NotIn("SELECT DISTINCT page_id FROM page_tags")),
    (&["tagged"], State::In("SELECT DISTINCT page_id FROM page_tags")),
    (&["unfiled"], State::NotIn("SELECT page_id FROM page_folders")),
    (&["unread"], State::In("SELECT id FROM pages WHERE read_later")),
    (&["favorite", "favourite", "starred"], State::In("SELECT id FROM pages WHERE favorite")),
    (&["archived"], State::In("SELECT id FROM pages WHERE archived")),
    (&["private"], State::In("SELECT id FROM pages WHERE private")),
    (&["trashed", "trash"], State::TRASHED),
    (&["rejected"], State::In("SELECT page_id FROM rejections")),
    (&["unfetched"], State::NotIn("SELECT page_id FROM fetches")),
    (&["fetched"], State::In("SELECT page_id FROM fetches WHERE state = 'fetched'")),
    (&["moved"], State::In("SELECT page_id FROM fetches WHERE state = 'moved'")),
    (&["dead"], State::In("SELECT page_id FROM fetches WHERE state = 'dead'")),
    (&["failed"], State::In("SELECT page_id FROM fetches WHERE state = 'failed'")),
    (&["new"], State::Source(sources::State::New)),
    (&["gone"], State::Source(sources::State::Gone)),
    (&["unsent"], State::Source(sources::State::Unsent)),
    (&["changed"], State::Source(sources::State::Changed)),
    (&["any"], State::In("SELECT id FROM pages")),
];

/// A filter, or a hint at what its value should have been.
type Reading = Result<Filter, String>;
type Reader = fn(&str) -> Reading;

/// What may come before a colon, besides a tag's origin. The value is never blank.
const OPERATORS: &[(&str, Reader)] = &[
    ("tag", |name| Ok(Filter::Tag(name.to_owned(), None))),
    ("site", site),
    ("folder", folder),
    ("is", state),
    ("id", ids),
    ("before", |date| added("SELECT id FROM pages WHERE added < ?", date)),
    ("after", |date| added("SELECT id FROM pages WHERE added >= ?", date)),
];

/// How to read the value that follows `name:`.
pub(super) fn operator(name: &str) -> Option<impl Fn(&str) -> Reading + use<>> {
    let name = name.to_ascii_lowercase();
    let reader = OPERATORS.iter().find(|(known, _)| *known == name).map(|&(_, reader)| reader);
    let origin = Origin::named(&name);
    (reader.is_some() || origin.is_some()).then_some(move |value: &str| match reader {
        Some(read) => read(value),
        None => Ok(Filter::Tag(value.to_owned(), origin)),
    })
}

/// Each thing that may follow `is:`, by its usual name.
pub(super) fn state_names() -> impl Iterator<Item = &'static str> {
    STATES.iter().map(|(names, _)| names[0]).chain(Origin::ALL.map(Origin::name))
}

impl Filter {
    /// Text with no word in it, such as `->` or an emoji, looked for in titles and descriptions.
    pub fn symbols(text: String) -> Self {
        let select = "SELECT id FROM pages WHERE instr(title, ?1) OR instr(description, ?1)";
        Self::Select(select, text.into())
    }
}

fn state(name: &str) -> Reading {
    let name = name.to_ascii_lowercase();
    if let Some(origin) = Origin::named(&name) {
        let select = "SELECT page_id FROM page_tags WHERE origin = ?";
        return Ok(Filter::Select(select, origin.name().to_owned().into()));
    }
    let found = STATES.iter().find(|(names, _)| names.contains(&name.as_str()));
    found
        .map(|&(_, state)| Filter::State(state))
        .ok_or_else(|| format!("after “is:” comes one of {}", state_names().join(", ")))
}

fn site(site: &str) -> Reading {
    let host = pages::typed_address(site).ok().and_then(|url| address::host(&url));
    let host = host.unwrap_or_else(|| site.to_lowercase()).trim_matches('.').to_owned();
    if !host.contains(char::is_alphanumeric) || host.contains(['*', '/', ',']) {
        return Err("name one site, as in site:example.org".to_owned());
    }
    let select =
        "SELECT id FROM pages WHERE host = ?1 OR substr(host, -length(?1) - 1) = '.' || ?1";
    Ok(Filter::Select(select, host.into()))
}

fn folder(path: &str) -> Reading {
    if path.trim_matches('/').is_empty() {
        return Err("name a folder, as in folder:Work/Rust".to_owned());
    }
    Ok(Filter::Folder(path.to_owned()))
}

fn ids(list: &str) -> Reading {
    if let Some((Ok::<PageId, _>(first), Ok::<PageId, _>(last))) =
        list.split_once('-').map(|(a, b)| (a.parse(), b.parse()))
    {
        let select = "SELECT id FROM pages WHERE id BETWEEN ?1 ->> 0 AND ?1 ->> 1";
        return Ok(Filter::Select(select, format!("[{first},{last}]").into()));
    }
    let ids = list.split(',').map(str::parse).try_collect();
    ids.map(Filter::Ids).map_err(|_| "list numbers, as in id:1,2,3".to_owned())
}

fn added(select: &'static str, date: &str) -> Reading {
    let start = period_start(date).ok_or("write a date as 2024, 2024-06 or 2024-06-30")?;
    Ok(Filter::Select(select, start.into()))
}

/// The local midnight that starts a year, a month or a day, written year first.
fn period_start(text: &str) -> Option<i64> {
    let parts: Vec<i16> = text.split(['-', '/', '.']).map(str::parse).try_collect().ok()?;
    let part = |at: usize| i8::try_from(*parts.get(at).unwrap_or(&1)).ok();
    let year = *parts.first().filter(|&&year| year >= 1000 && parts.len() <= 3)?;
    let day = Date::new(year, part(1)?, part(2)?).ok()?;
    Some(day.to_zoned(TimeZone::system()).ok()?.timestamp().as_second())
}
