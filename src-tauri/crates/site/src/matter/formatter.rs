//! Writes strings and lists of them in each syntax, escaped for their place.

use crate::charset::Charset;
use crate::style::{Quote, Shape, Style, Syntax};

/// Words that YAML 1.1, which Jekyll and MkDocs read, takes for something other than text.
const RESERVED: [&str; 9] = ["y", "n", "yes", "no", "on", "off", "true", "false", "null"];

#[derive(Clone, Copy)]
pub struct Formatter<'a> {
    pub syntax: Syntax,
    pub charset: Charset,
    pub style: &'a Style,
}

/// A value to put behind a key: what goes on the key's line, and the lines below it.
pub struct Written {
    pub beside: String,
    pub below: Vec<String>,
}

impl Formatter<'_> {
    pub fn shape(&self, bracketed: bool) -> Shape {
        match self.style.shape {
            Some(Shape::Lines { .. }) if bracketed || self.syntax == Syntax::Script => {
                Shape::Inline { padded: false }
            }
            shape => shape.unwrap_or(Shape::Inline { padded: false }),
        }
    }

    pub fn list(&self, keywords: &[String], shape: Shape, bracketed: bool) -> Written {
        let quote = self.style.quote.unwrap_or(Quote::None);
        let items =
            |bracketed| keywords.iter().map(move |word| self.string(word, quote, bracketed));
        let (beside, below) = match (shape, self.syntax) {
            (Shape::Commas, _) => {
                (self.string(&keywords.join(self.style.separator()), quote, bracketed), Vec::new())
            }
            (Shape::Inline { padded }, _) => {
                let pad = if padded { " " } else { "" };
                let comma = if self.style.separator() == "," { "," } else { ", " };
                (format!("[{pad}{}{pad}]", items(true).collect::<Vec<_>>().join(comma)), Vec::new())
            }
            (Shape::Lines { indent }, Syntax::Yaml) => (
                String::new(),
                items(false).map(|item| format!("{:indent$}- {item}", "")).collect(),
            ),
            (Shape::Lines { indent }, _) => {
                let items = items(true).map(|item| format!("{:indent$}{item},", ""));
                ("[".to_owned(), items.chain(["]".to_owned()]).collect())
            }
        };
        Written { beside, below }
    }

    /// The lines of a whole field.
    pub fn field(&self, key: &str, value: Written) -> Vec<String> {
        let lead = match self.syntax {
            Syntax::Yaml => format!("{key}:"),
            Syntax::Toml => format!("{key} ="),
            Syntax::Json => format!("\"{key}\":"),
            Syntax::Script => return vec![format!("const {key} = {};", value.beside)],
        };
        let first = format!("{lead} {}", value.beside).trim_end().to_owned();
        [first].into_iter().chain(value.below).collect()
    }

    /// `text` in the `wanted` quotes if they can hold it, else in double quotes.
    pub fn string(&self, text: &str, wanted: Quote, bracketed: bool) -> String {
        match (wanted, self.escape(text, wanted, bracketed)) {
            (Quote::None, Some(bare)) if stands_bare(text) => bare,
            (Quote::Single, Some(inner)) => format!("'{inner}'"),
            _ => format!("\"{}\"", self.backslashed(text)),
        }
    }

    /// `text` as part of a string in `quote`, if that can hold it.
    pub fn escape(&self, text: &str, quote: Quote, bracketed: bool) -> Option<String> {
        let is_bare = |c: char| {
            !c.is_ascii_punctuation() || "-_./+()&';".contains(c) || c == ',' && !bracketed
        };
        match (quote, self.syntax) {
            (Quote::Double, _) => Some(self.backslashed(text)),
            _ if !text.chars().all(|c| self.charset.holds(c)) => None,
            (Quote::None, Syntax::Yaml) => text.chars().all(is_bare).then(|| text.to_owned()),
            (Quote::Single, Syntax::Yaml) => Some(text.replace('\'', "''")),
            (Quote::Block, Syntax::Yaml) => Some(text.to_owned()),
            (Quote::Single, Syntax::Toml) => (!text.contains('\'')).then(|| text.to_owned()),
            (Quote::None | Quote::Block, Syntax::Toml) | (_, Syntax::Json | Syntax::Script) => None,
        }
    }

    /// All agree on these escapes.
    fn backslashed(&self, text: &str) -> String {
        let escape = |c: char| match c {
            '"' | '\\' => format!("\\{c}"),
            _ if self.charset.holds(c) => c.to_string(),
            '\0'..='\u{ffff}' => format!("\\u{:04X}", c as u32),
            _ if matches!(self.syntax, Syntax::Json | Syntax::Script) => {
                c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04X}")).collect()
            }
            _ => format!("\\U{:08X}", c as u32),
        };
        text.chars().map(escape).collect()
    }
}

/// What starts with a letter is no number, date or marker.
fn stands_bare(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && !RESERVED.iter().any(|word| text.eq_ignore_ascii_case(word))
}
