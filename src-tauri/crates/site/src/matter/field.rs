//! Finds the field that holds a page's keywords, and reads them and their style.

use super::Matter;
use super::tree::{Entry, Node, Value};
use crate::style::{Place, Quote, Shape, Style, Syntax};
use crate::{FileError, keyword, lines};

/// Names for keywords, in lower case and without `-` and `_`.
const KEYS: [&str; 4] = ["keywords", "metakeywords", "seokeywords", "keyword"];
/// Tables in which generators and themes keep a page's own fields.
const TABLES: [&str; 7] = ["params", "extra", "seo", "meta", "metadata", "head", "taxonomies"];

pub struct Field<'a> {
    pub place: Place,
    pub entry: &'a Entry,
    /// The entry's value, or the one that it is an alias of.
    pub node: &'a Node,
}

impl Matter<'_> {
    /// The field at `only`, or else any that holds keywords: a filled one before an empty one.
    pub fn field(&self, only: Option<&Place>) -> Result<Option<Field<'_>>, FileError> {
        let fields: Vec<Field> = match only {
            Some(Place::Field { table, key }) => self.named(table.as_deref(), key).collect(),
            Some(Place::HtmlMeta) => self.html_meta_field().into_iter().collect(),
            _ => self
                .keyword_fields()
                .chain(self.head_fields())
                .chain(self.html_meta_field())
                .collect(),
        };
        for (index, field) in fields.iter().enumerate() {
            if fields[..index].iter().any(|earlier| earlier.place == field.place) {
                let cause = format!("`{}` is given twice", field.place);
                return Err(super::fault(self.text, field.entry.key_span.start, &cause));
            }
            if !field.is_list_or_text() {
                return Err(FileError::NotKeywords(field.place.to_string()));
            }
        }
        Ok(fields.into_iter().min_by_key(|field| field.strings().is_empty()))
    }

    /// The page's tags or categories, which make pages in several generators and so are only read.
    pub fn taxonomy(&self, key: &str) -> Option<Field<'_>> {
        self.named(None, key).chain(self.named(Some("taxonomies"), key)).next()
    }

    /// MyST used to have `html_meta` at the top, and lets a key have attributes: `keywords lang=en`.
    pub(super) fn html_meta(&self) -> Option<(&Node, &Entry)> {
        let mut holders = [Some(&self.root), self.root.get("myst")].into_iter().flatten();
        holders.find_map(|holder| Some((holder, holder.entry("html_meta")?)))
    }

    fn html_meta_field(&self) -> Option<Field<'_>> {
        let mut entries = self.html_meta()?.1.node.entries().iter();
        let entry = entries.find(|entry| entry.key.split(' ').next() == Some("keywords"))?;
        Some(self.field_at(Place::HtmlMeta, entry))
    }

    fn named<'a>(&'a self, table: Option<&str>, key: &str) -> impl Iterator<Item = Field<'a>> {
        let holder = table.map_or(Some(&self.root), |table| self.root.get(table));
        let entries = holder.map_or(&[][..], Node::entries).iter();
        let entries = entries.filter(move |entry| entry.key.eq_ignore_ascii_case(key));
        entries.map(move |entry| self.field_at(Place::field(table, &entry.key), entry))
    }

    fn keyword_fields(&self) -> impl Iterator<Item = Field<'_>> {
        let tables = TABLES.iter().filter_map(|table| self.root.entry(table));
        let holders = tables.map(|table| (Some(table.key.as_str()), &table.node));
        [(None, &self.root)].into_iter().chain(holders).flat_map(move |(table, holder)| {
            let is_keywords =
                |key: &str| KEYS.contains(&&*key.replace(['-', '_'], "").to_lowercase());
            let entries = holder.entries().iter().filter(move |entry| is_keywords(&entry.key));
            entries.map(move |entry| self.field_at(Place::field(table, &entry.key), entry))
        })
    }

    fn head_fields(&self) -> impl Iterator<Item = Field<'_>> {
        self.root.get("head").into_iter().flat_map(Node::items).filter_map(|element| {
            let (place, attributes) = match element.items() {
                [_, attributes] => (Place::HeadPair, attributes),
                _ => (Place::HeadTable, element.get("attrs")?),
            };
            attributes.get("name")?.text().filter(|name| name.eq_ignore_ascii_case("keywords"))?;
            Some(self.field_at(place, attributes.entry("content")?))
        })
    }

    fn field_at<'a>(&'a self, place: Place, entry: &'a Entry) -> Field<'a> {
        let target = match &entry.node.value {
            Value::Alias(anchor) => self.root.anchored(anchor),
            _ => None,
        };
        Field { place, entry, node: target.unwrap_or(&entry.node) }
    }
}

impl<'a> Field<'a> {
    fn is_list_or_text(&self) -> bool {
        let is_simple = |node: &Node| matches!(node.value, Value::Null | Value::Text(..));
        match &self.node.value {
            Value::List(items) => items.iter().all(is_simple),
            _ => is_simple(self.node),
        }
    }

    fn is_taxonomy(&self) -> bool {
        self.place.is_tags() || self.entry.key == "categories"
    }

    /// The field's string, or the strings of its list, leaving out blank ones.
    pub fn strings(&self) -> Vec<&'a Node> {
        let nodes = [self.node].into_iter().chain(self.node.items());
        nodes.filter(|node| node.text().and_then(keyword::clean).is_some()).collect()
    }

    /// The one string that holds all keywords, if there is one: `a, b` and also `["a, b"]`.
    pub fn joined(&self) -> Option<&'a Node> {
        let [only] = self.strings()[..] else { return None };
        let is_joined = self.node.text().is_some() || keyword::has_separator(only.text()?);
        is_joined.then_some(only)
    }

    /// `spaced_tags` is Jekyll's rule that a string of tags is split at spaces.
    pub fn keywords(&self, spaced_tags: bool) -> Vec<String> {
        match self.joined().and_then(Node::text) {
            Some(text) if spaced_tags && self.is_taxonomy() && self.node.text().is_some() => {
                keyword::split(&text.replace(char::is_whitespace, ","))
            }
            Some(text) => keyword::split(text),
            None => self.strings().iter().filter_map(|item| keyword::clean(item.text()?)).collect(),
        }
    }

    pub fn style(&self, matter: &Matter) -> Style {
        let text = matter.text;
        let strings = self.strings();
        let first = strings.first();
        let key_indent = self.entry.key_span.start - lines::start(text, self.entry.key_span.start);
        let own_line = first.filter(|item| match matter.syntax {
            Syntax::Yaml => !self.node.bracketed,
            _ => lines::starts_line(text, item.span.start),
        });
        let shape = match (&self.node.value, own_line) {
            (Value::Text(..), _) => Some(Shape::Commas),
            (Value::List(_), Some(item)) => {
                let indent = lines::indent(text, item.span.start).len().saturating_sub(key_indent);
                Some(Shape::Lines { indent })
            }
            (Value::List(_), None) if self.node.bracketed => {
                Some(Shape::Inline { padded: text[self.node.span.clone()].starts_with("[ ") })
            }
            _ => None,
        };
        let separator = match strings[..] {
            [one, two, ..] if own_line.is_none() => text.get(one.span.end..two.span.start),
            _ => self.node.text(),
        };
        Style {
            syntax: Some(matter.syntax),
            place: Some(self.place.clone()),
            shape,
            quote: first.and_then(|item| item.quote()).filter(|quote| *quote != Quote::Block),
            separator: separator.and_then(keyword::separator_of),
        }
    }
}
