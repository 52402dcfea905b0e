//! Tagloom's own format: one [`Page`] a line. Text is kept exactly, so that nothing is lost.

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tagloom_page::{Origin, Page, Vocabulary};

use super::json_formats::Items;
use crate::error::Result;
use crate::output::{CUT_OFF, Output};
use crate::source::{Source, lines};
use crate::syntax::fields::{Fields, scalar};
use crate::syntax::{folders, json};
use crate::{Format, ReadError};

pub fn read(source: &mut Source, out: &mut Output) -> Result<Format> {
    let (mut items, mut any_valid, mut first_fault) = (Items::default(), false, None);
    let mut lines = lines(source.text()?).zip(1u64..).peekable();
    while let Some((line, number)) = lines.next() {
        let line = line?;
        match json::object(line.trim().trim_end_matches(',')) {
            _ if line.trim().is_empty() => {}
            Ok(item) => {
                any_valid = true;
                items.read(&item, out)?;
            }
            Err(error) if error.is_eof() && lines.peek().is_none() => {
                first_fault.get_or_insert(ReadError::CutOff("JSON"));
                out.warn_cut_off();
                out.skip(&line, CUT_OFF)?;
            }
            Err(_) => {
                let reason = format!("line {number} is not a JSON object");
                out.skip(&line, &reason)?;
                first_fault.get_or_insert(ReadError::damaged("JSON", reason));
            }
        }
    }
    first_fault.filter(|_| !any_valid).map_or_else(|| items.format(), Err)
}

/// Names every field, so that one added to [`Page`] cannot be forgotten here.
pub fn item(item: &Fields, out: &mut Output) -> Result<Page> {
    let added = item.text("added");
    let exact = added.parse().ok().filter(|date| *date > Timestamp::UNIX_EPOCH);
    Ok(Page {
        url: item.text("url"),
        title: item.verbatim("title"),
        description: item.verbatim("description"),
        text: item.verbatim("text"),
        tags: item.list("tags", &[',']),
        keywords: item.list("keywords", &[',']),
        links: item.list("links", &[' ']),
        folders: paths(item.get("folders").or_else(|| item.get("folder")))?,
        added: exact.or_else(|| out.date(&added)),
        notes: item.verbatim("notes"),
        highlights: item.list("highlights", &[]),
        language: item.text("language"),
        read_later: item.flag("read_later"),
        archived: item.flag("archived"),
        favorite: item.flag("favorite"),
        private: item.unless_denied("private"),
        shared: item.flag("shared"),
        intranet: item.flag("intranet"),
        from_tab: item.flag("from_tab"),
        icon: Some(item.text("icon"))
            .filter(|icon| icon.starts_with("data:image/"))
            .unwrap_or_default(),
        browser_roots: parsed(item, "browser_roots").unwrap_or_default(),
        reviewed: item.get("reviewed").map(|_| item.flag("reviewed")),
        origins: origins(item).collect(),
        rejected: item.list("rejected", &[',']),
        former_urls: item.list("former_urls", &[' ']),
        moved_to: item.text("moved_to"),
        edited: item.list("edited", &[',']),
        fetched: parsed(item, "fetched").unwrap_or_default(),
        last_fetch: parsed(item, "last_fetch"),
        kept_apart: parsed(item, "kept_apart").unwrap_or_default(),
    })
}

pub fn vocabulary(fields: &Fields, out: &mut Output) -> Result<()> {
    let vocabulary = Vocabulary {
        aliases: readable(fields, "aliases", out),
        never_suggest: fields.list("never_suggest", &[',']),
        rules: readable(fields, "rules", out),
        deleted: readable(fields, "deleted", out),
        distinct: readable(fields, "distinct", out),
        searches: readable(fields, "searches", out),
    };
    out.vocabulary(vocabulary)
}

fn parsed<T: DeserializeOwned>(item: &Fields, name: &str) -> Option<T> {
    T::deserialize(item.get(name)?).ok()
}

fn readable<T: DeserializeOwned>(fields: &Fields, name: &str, out: &mut Output) -> Vec<T> {
    let items = fields.get(name).and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
    let read: Vec<T> = items.iter().filter_map(|item| T::deserialize(item).ok()).collect();
    if read.len() < items.len() {
        out.warn(&format!("Some of the “{name}” could not be read and were left out."));
    }
    read
}

fn origins(item: &Fields) -> impl Iterator<Item = (String, Origin)> {
    let entries = item.get("origins").and_then(Value::as_object).into_iter().flatten();
    entries.filter_map(|(tag, origin)| Some((tag.clone(), Origin::named(origin.as_str()?)?)))
}

/// A list of paths, or just one as a list of names or as text.
fn paths(value: Option<&Value>) -> Result<Vec<Vec<String>>> {
    let path = |value: &Value| match value {
        Value::Array(names) => {
            let names: Vec<String> = names.iter().filter_map(scalar).collect();
            folders::path(names.iter().map(String::as_str))
        }
        other => folders::split_path(&scalar(other).unwrap_or_default()),
    };
    match value {
        Some(Value::Array(paths)) if paths.iter().any(Value::is_array) => {
            paths.iter().map(path).collect()
        }
        Some(one) => Ok(vec![path(one)?]),
        None => Ok(Vec::new()),
    }
}
