//! One start tag, as bookmark exports write it: values may hold `>`, line breaks and bare quotes.

use super::{entities, fields};

pub struct Tag<'a> {
    pub name: &'a str,
    attributes: Vec<(&'a str, &'a str)>,
}

impl<'a> Tag<'a> {
    /// The tag that `text` begins with and the text after it, unless the tag never ends.
    pub fn parse(text: &'a str) -> Option<(Self, &'a str)> {
        let (name, mut rest) = split_name(text.strip_prefix('<')?);
        let mut attributes = Vec::new();
        loop {
            rest = rest.trim_start_matches(|c: char| c != '>' && !is_name_char(c));
            if let Some(after) = rest.strip_prefix('>') {
                return Some((Self { name, attributes }, after));
            }
            let (key, after_key) = split_name(rest);
            if key.is_empty() {
                return None;
            }
            let (value, after) = match after_key.trim_start().strip_prefix('=') {
                Some(value) => split_value(value.trim_start())?,
                None => ("", after_key),
            };
            attributes.push((key, value));
            rest = after;
        }
    }

    /// An attribute's value with its references still encoded.
    pub fn raw(&self, name: &str) -> Option<&'a str> {
        self.attributes
            .iter()
            .find(|(key, _)| key.eq_ignore_ascii_case(name))
            .map(|&(_, value)| value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.raw(name).is_some()
    }

    pub fn text(&self, name: &str) -> String {
        entities::decode_lines(self.raw(name).unwrap_or_default())
    }

    pub fn answer(&self, name: &str) -> Option<bool> {
        fields::answer(self.raw(name)?)
    }

    pub fn flag(&self, name: &str) -> bool {
        self.answer(name) == Some(true)
    }

    /// Divided before it is decoded, so that `&#44;` keeps a comma inside an item.
    pub fn list(&self, name: &str) -> Vec<String> {
        self.raw(name).unwrap_or_default().split(',').map(entities::decode).collect()
    }
}

fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '-' | ':')
}

fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c| !is_name_char(c)).unwrap_or(text.len()))
}

fn split_value(text: &str) -> Option<(&str, &str)> {
    let Some(quote) = text.chars().next().filter(|c| matches!(c, '"' | '\'')) else {
        return Some(text.split_at(text.find(|c: char| c == '>' || c.is_whitespace())?));
    };
    let inner = &text[1..];
    let (end, _) = inner.match_indices(quote).find(|&(at, _)| continues_tag(&inner[at + 1..]))?;
    Some((&inner[..end], &inner[end + 1..]))
}

/// Whether what follows a quote is another attribute or the end of the tag.
fn continues_tag(mut text: &str) -> bool {
    const VALUELESS_IN_A_ROW: usize = 3;
    for _ in 0..=VALUELESS_IN_A_ROW {
        let spaced = text.trim_start();
        if spaced.starts_with('>') || spaced.starts_with("/>") {
            return true;
        }
        let (name, rest) = split_name(spaced);
        // Minifiers drop the space between attributes; a script's `"a="` has no such long capitals.
        let is_apart =
            spaced.len() < text.len() || (name.len() > 3 && !name.contains(char::is_lowercase));
        if !is_apart || !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return false;
        }
        if rest.trim_start().starts_with('=') {
            return true;
        }
        text = rest;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_ends_only_where_the_tag_goes_on() {
        let (tag, rest) =
            Tag::parse("<a href=\"js:f(\"x\")>0\" folded tags='it's, 12\"' n=4>Text").unwrap();
        assert_eq!(tag.raw("HREF"), Some("js:f(\"x\")>0"));
        assert_eq!(tag.raw("tags"), Some("it's, 12\""));
        assert_eq!((tag.raw("folded"), tag.raw("n"), rest), (Some(""), Some("4"), "Text"));
        assert!(Tag::parse("<a href=\"https://example.org/cu").is_none());
    }
}
