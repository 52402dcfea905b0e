//! One source file: the keywords in it, and the change to its bytes that gives it others.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use itertools::Itertools;
use tagloom_page::tag;

use crate::charset::Charset;
use crate::html::Head;
use crate::matter::{Matter, Pen};
use crate::patch::Splice;
use crate::style::{Place, Style, Syntax};
use crate::{FileError, keyword};

pub const MAX_FILE_BYTES: usize = 16 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Html,
    Markdown,
}

impl Kind {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "html" | "htm" | "xhtml" => Some(Self::Html),
            "md" | "mdx" | "markdown" | "mdown" | "mkd" => Some(Self::Markdown),
            _ => None,
        }
    }
}

/// How to read front matter.
#[derive(Debug, Clone, Default)]
pub struct Dialect {
    /// The one field that counts as keywords. Without it, any of the usual ones does.
    pub field: Option<Place>,
    /// Whether a string of tags is split at spaces, as in Jekyll.
    pub spaced_tags: bool,
}

/// Keywords to add to a page and to take off it. The others stay as they are written.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Edit {
    pub add: Vec<String>,
    pub remove: Vec<String>,
}

/// A file's bytes and their text.
pub struct Document<'a> {
    bytes: &'a [u8],
    kind: Kind,
    dialect: &'a Dialect,
    charset: Charset,
    text: String,
}

/// Where a text keeps its keywords.
pub(crate) enum Holder<'a> {
    Matter(Matter<'a>),
    Head(Head<'a>),
    /// Markdown without front matter.
    Nothing,
}

impl<'a> Document<'a> {
    pub fn new(bytes: &'a [u8], kind: Kind, dialect: &'a Dialect) -> Result<Self, FileError> {
        let encoding = match Encoding::for_bom(bytes) {
            Some((marked, _)) => marked,
            // A `<meta charset>` in Markdown is a code sample.
            None if kind == Kind::Markdown && str::from_utf8(bytes).is_ok() => UTF_8,
            None => tagloom_html::encoding_of(bytes, None),
        };
        let charset = Charset::of(encoding);
        let text = charset.decode(bytes);
        if text.contains('\0') {
            return Err(FileError::Binary);
        }
        Ok(Self { bytes, kind, dialect, charset, text })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn keywords(&self) -> Result<Vec<String>, FileError> {
        self.keywords_in(&self.holder(&self.text)?)
    }

    /// The new text and the change to the bytes, once the new text has been seen to read back right.
    pub fn edit(&self, edit: &Edit, style: &Style) -> Result<(String, Splice), FileError> {
        let mut expected = self.keywords()?;
        // A list of one string is read as keywords with separators between them.
        let stands_alone = expected.iter().all(|old| edit.remove.contains(old))
            && missing(&edit.add, &[], keyword::clean).len() == 1;
        let writable = if stands_alone { keyword::without_separators } else { keyword::clean };
        let wanted = edit.add.iter().filter_map(|new| writable(new)).collect_vec();
        let (mut text, added) = self.add(&self.text, &expected, &wanted, style)?;
        expected.extend(added);
        let read_back = |text: &str| {
            let holder = self.holder(text).map_err(|_| FileError::Layout)?;
            self.keywords_in(&holder).map_err(|_| FileError::Layout)
        };
        for unwanted in &edit.remove {
            let mentions = expected.extract_if(.., |keyword| keyword == unwanted).count();
            for _ in 0..mentions {
                if read_back(&text)?.contains(unwanted) {
                    text = self.remove(&text, unwanted, style)?;
                }
            }
        }
        let pieces = |all: &[String]| keyword::split(&all.join(",")).into_iter().counts();
        if pieces(&read_back(&text)?) != pieces(&expected) {
            return Err(FileError::Layout);
        }
        let splice = self.charset.splice(self.bytes, &self.text, &text)?;
        Ok((text, splice))
    }

    pub(crate) fn holder<'t>(&self, text: &'t str) -> Result<Holder<'t>, FileError> {
        let matter = Matter::find(text)?;
        if self.kind == Kind::Markdown {
            return Ok(matter.map_or(Holder::Nothing, Holder::Matter));
        }
        let head = Head::read(text)?;
        // A page with front matter may still spell its meta tag out, and then that one is in use.
        let is_spelled_out = !head.keywords().is_empty() && head.check_is_page().is_ok();
        Ok(matter.filter(|_| !is_spelled_out).map_or(Holder::Head(head), Holder::Matter))
    }

    pub(crate) fn keywords_in(&self, holder: &Holder) -> Result<Vec<String>, FileError> {
        Ok(match holder {
            Holder::Matter(matter) => {
                let field = matter.field(self.dialect.field.as_ref())?;
                field.map(|field| field.keywords(self.dialect.spaced_tags)).unwrap_or_default()
            }
            Holder::Head(head) => head.keywords(),
            Holder::Nothing => Vec::new(),
        })
    }

    /// The text with those of `wanted` that it lacks, and those as they were written.
    fn add(
        &self,
        text: &str,
        present: &[String],
        wanted: &[String],
        style: &Style,
    ) -> Result<(String, Vec<String>), FileError> {
        let joined = missing(wanted, present, keyword::without_separators);
        if joined.is_empty() {
            return Ok((text.to_owned(), joined));
        }
        let matter = match self.holder(text)? {
            Holder::Matter(matter) => matter,
            Holder::Head(head) => {
                // Undeclared ASCII may be served as any encoding.
                let is_open = self.bytes.is_ascii() && !head.declares_charset();
                let charset = if is_open { self.charset.ascii_only() } else { self.charset };
                return Ok((head.add(&joined, style.separator(), charset), joined));
            }
            Holder::Nothing => {
                let fenced = Matter::prepend(text, style.syntax.unwrap_or(Syntax::Yaml));
                return self.add(&fenced, present, wanted, style);
            }
        };
        let pen = Pen { syntax: matter.syntax, charset: self.charset, style };
        let place = style.place.clone().unwrap_or_else(|| Place::field(None, "keywords"));
        let field = matter.field(self.dialect.field.as_ref())?;
        let listed = missing(wanted, present, keyword::clean);
        let is_joined =
            matter.joins(field.as_ref(), &place, pen) || present.len() + listed.len() < 2;
        let new = if is_joined { joined } else { listed };
        let text = match field {
            _ if new.is_empty() => text.to_owned(),
            // No generator splits a string of tags at commas.
            Some(field) if field.place.is_tags() && field.node.text().is_some() => {
                matter.fill(&field, &[present, &new].concat(), pen)
            }
            Some(field) => matter.add(&field, &new, pen)?,
            None => matter.create(&place, &new, pen)?,
        };
        Ok((text, new))
    }

    fn remove(&self, text: &str, keyword: &str, style: &Style) -> Result<String, FileError> {
        let matter = match self.holder(text)? {
            Holder::Matter(matter) => matter,
            Holder::Head(head) => return head.remove(keyword, self.charset),
            Holder::Nothing => return Err(FileError::Layout),
        };
        let pen = Pen { syntax: matter.syntax, charset: self.charset, style };
        let field = matter.field(self.dialect.field.as_ref())?.ok_or(FileError::Layout)?;
        matter.remove(&field, keyword, pen)
    }
}

/// Those of `wanted` that are not `present`, each once, as `fit` makes them writable.
fn missing(wanted: &[String], present: &[String], fit: fn(&str) -> Option<String>) -> Vec<String> {
    let present: Vec<String> = present.iter().map(|keyword| tag::key(keyword)).collect();
    let fitted = wanted.iter().filter_map(|keyword| fit(keyword));
    fitted.filter(|it| !present.contains(&tag::key(it))).unique_by(|it| tag::key(it)).collect()
}
