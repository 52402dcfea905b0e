//! One object of another program's JSON, read by the usual names of its keys.

use jiff::Timestamp;
use serde_json::Value;
use tagloom_page::Page;

use super::{json_lines, with_status};
use crate::error::Result;
use crate::output::Output;
use crate::syntax::fields::{Fields, item_text};
use crate::syntax::{address, cells, dates, names};

/// Members in which an object keeps the link that it stands for.
pub const WRAPPERS: [&str; 9] =
    ["data", "tab", "repo", "node", "content", "bookmark", "link", "item", "attributes"];
const SECONDS_FROM_1970_TO_2001: f64 = 978_307_200.0;

/// The values under Tagloom's names, followed by all of them under their own.
pub struct Record(Fields);

impl Record {
    pub fn of(object: &Fields) -> Self {
        let record = Self::named(object);
        if record.has_address() {
            return record;
        }
        let inner = WRAPPERS.iter().filter(|name| object.get(name).is_some_and(Value::is_object));
        let inner = inner.map(|name| Self::of(&object.object(name))).find(Self::has_address);
        // What the wrapper says, such as a title that the owner typed, comes first.
        match inner {
            Some(inner) => Self(record.0.followed_by(inner.0)),
            None => record,
        }
    }

    fn named(object: &Fields) -> Self {
        let members: Vec<(&str, &Value)> = object.iter().filter(|(_, it)| is_filled(it)).collect();
        let suits = |field: &str, at: usize| match (field, members[at]) {
            ("url", (_, value)) => value.as_str().is_some_and(|url| !url.starts_with('/')),
            ("title" | "description" | "notes" | "icon", (_, value)) => value.is_string(),
            // In a table these are the owner's tags. Here they are the author's, and a title.
            ("tags", (name, _)) => !matches!(name, "keywords" | "label"),
            ("folder", (_, value)) => !value.is_number(),
            _ => true,
        };
        let mut fields = Fields::default();
        let assigned = names::assign(members.iter().map(|(name, _)| *name), suits);
        for (field, (_, value)) in assigned.into_iter().zip(&members) {
            match (field, value) {
                (Some("folder"), Value::Object(_)) => fields.push("folder", item_text(value)),
                (Some(field), _) => fields.push(field, (*value).clone()),
                (None, _) => {}
            }
        }
        // A folder's contents can be large, and are of no use here.
        let is_link = fields.has("url");
        let rest = members.into_iter().filter(|(_, it)| is_link || it.is_string());
        rest.for_each(|(name, value)| fields.push(name, value.clone()));
        Self(fields)
    }

    pub fn has_address(&self) -> bool {
        !self.0.text("url").is_empty()
    }

    /// Deep in a file, an address with a type or size and no title is that of a resource.
    pub fn is_link(&self) -> bool {
        let url = address::typed(&self.0.text("url"));
        let is_resource = self.0.has_any(&["rel", "width", "type"]) && self.title().is_empty();
        address::is_complete(&url) && !is_resource
    }

    pub fn title(&self) -> String {
        self.0.first_text(&["title", "label"])
    }

    pub fn tags(&self) -> Vec<String> {
        match self.0.get("tags") {
            Some(Value::String(tags)) => cells::tags(tags),
            // Pocket's and Readwise's APIs have a member for each tag.
            Some(Value::Object(tags)) => tags
                .iter()
                .map(|(key, tag)| item_text(tag).unwrap_or_else(|| key.clone()))
                .collect(),
            _ => self.0.list("tags", &[]),
        }
    }

    pub fn page(&self, out: &mut Output) -> Result<Page> {
        let item = &self.0;
        let mut page = with_status(json_lines::item(item, out)?, item);
        page.url = address::typed(&page.url);
        page.tags = self.tags();
        if page.title.is_empty() {
            page.title = self.title();
        }
        let remarks = item.objects("highlights").map(|highlight| highlight.text("note"));
        let notes: Vec<String> =
            [page.notes].into_iter().chain(remarks).filter(|it| !it.is_empty()).collect();
        page.notes = notes.join("\n\n");
        // To GitHub, the language is the code's.
        if !page.language.starts_with(|c: char| c.is_ascii_lowercase()) {
            page.language.clear();
        }
        if item.has("full_name") && item.has("html_url") {
            page.title = item.text("full_name");
            // Any other date is the repository's own.
            page.added = out.date(&item.text("starred_at"));
            page.archived = false;
        } else if item.has("savedURL") {
            page.added = since_2001(&item.text("added"));
        }
        Ok(page)
    }
}

fn is_filled(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        _ => true,
    }
}

/// Arc counts time as Apple does.
fn since_2001(seconds: &str) -> Option<Timestamp> {
    let since_1970 = seconds.parse::<f64>().ok()? + SECONDS_FROM_1970_TO_2001;
    Timestamp::from_second(since_1970 as i64).ok().filter(dates::is_plausible)
}
