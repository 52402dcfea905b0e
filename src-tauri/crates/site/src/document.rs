//! One source file: the keywords in it, and the change to its bytes that gives it others.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use itertools::Itertools;
use tagloom_page::tag;

use crate::charset::Charset;
use crate::fields::Fields;
use crate::generator::Generator;
use crate::html::Head;
use crate::matter::{Formatter, Matter};
use crate::patch::Splice;
use crate::publishing::Metadata;
use crate::style::{Place, Style, Syntax};
use crate::walk::Source;
use crate::{FileError, keyword};

pub const MAX_FILE_BYTES: usize = 16 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Html,
    /// HTML with PHP in it.
    Script,
    /// HTML in a template language: a page only if it has front matter.
    Template,
    Markdown,
    Rst,
    /// What looks like a page, and can be edited only if it has front matter.
    OtherMarkup,
}

impl Kind {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "html" | "htm" | "xhtml" | "shtml" | "shtm" => Some(Self::Html),
            "php" | "phtml" => Some(Self::Script),
            "njk" | "liquid" => Some(Self::Template),
            "md" | "mdx" | "markdown" | "mdown" | "mkd" => Some(Self::Markdown),
            "rst" => Some(Self::Rst),
            "adoc" | "asciidoc" | "org" | "textile" | "asp" | "aspx" | "jsp" | "cfm" => {
                Some(Self::OtherMarkup)
            }
            _ => None,
        }
    }
}

/// How a generator has a page's metadata written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Notation {
    /// Front matter between fences.
    Fenced,
    /// Or a bare JSON object.
    #[default]
    FencedOrJson,
    /// The opening fence may be left out.
    FencedBelow,
    /// Or else `Key: value` lines.
    FencedOrLines,
    Lines,
    /// The fields below the title of a reStructuredText document.
    FieldList,
    /// reStructuredText's `.. meta::`.
    MetaDirective,
}

/// How to read a file's metadata.
#[derive(Debug, Clone, Default)]
pub struct Conventions {
    /// The one field that counts as keywords. Without it, any of the usual ones does.
    pub field: Option<Place>,
    /// Whether a string of tags is split at spaces, as in Jekyll.
    pub spaced_tags: bool,
    notation: Notation,
}

impl Conventions {
    pub(crate) fn of(source: &Source, field: Option<&Place>) -> Self {
        let facts = source.project.as_ref().map(|project| project.facts);
        Self {
            field: field.cloned().or_else(|| facts?.only_place()),
            spaced_tags: facts.is_some_and(|facts| facts.generator() == Generator::Jekyll),
            notation: facts.map(|facts| facts.notation(source.kind)).unwrap_or_default(),
        }
    }

    /// The key of the keywords among fields that are one to a line.
    fn key(&self) -> &str {
        self.field.as_ref().and_then(|field| field.names().pop()).unwrap_or("keywords")
    }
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
    pub kind: Kind,
    conventions: &'a Conventions,
    charset: Charset,
    text: String,
}

/// Where a text keeps its keywords.
pub(crate) enum Holder<'a> {
    Matter(Matter<'a>),
    Fields(Fields<'a>),
    Head(Head<'a>),
    /// Markup without metadata.
    Nothing,
}

impl<'a> Document<'a> {
    pub fn new(
        bytes: &'a [u8],
        kind: Kind,
        conventions: &'a Conventions,
    ) -> Result<Self, FileError> {
        let encoding = match Encoding::for_bom(bytes) {
            Some((marked, _)) => marked,
            // A `<meta charset>` in Markdown is a code sample.
            None if matches!(kind, Kind::Markdown | Kind::Rst | Kind::OtherMarkup)
                && str::from_utf8(bytes).is_ok() =>
            {
                UTF_8
            }
            None => tagloom_html::encoding_of(bytes, None),
        };
        let charset = Charset::of(encoding);
        let text = charset.decode(bytes);
        if text.contains('\0') {
            return Err(FileError::Binary);
        }
        Ok(Self { bytes, kind, conventions, charset, text })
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

    pub(crate) fn metadata<'t>(&self, text: &'t str) -> Result<Metadata<'t>, FileError> {
        let notation = self.conventions.notation;
        let fields = || Fields::find(text, notation).map_or(Metadata::Absent, Metadata::Fields);
        Ok(match notation {
            Notation::Lines | Notation::FieldList | Notation::MetaDirective => fields(),
            Notation::FencedOrLines if !text.trim_start().starts_with("---") => fields(),
            _ => Matter::find(text, notation)?.map_or(Metadata::Absent, Metadata::Matter),
        })
    }

    pub(crate) fn holder<'t>(&self, text: &'t str) -> Result<Holder<'t>, FileError> {
        let head = |start| Head::read(text, start, self.kind == Kind::Script);
        let is_html = matches!(self.kind, Kind::Html | Kind::Script | Kind::Template);
        Ok(match self.metadata(text)? {
            // Front matter reaches no head that the page spells out, unless that head asks for it.
            Metadata::Matter(matter) if is_html => match head(text.len() - matter.content().len())?
            {
                head if head.is_spelled_out() && head.check_is_page().is_ok() => Holder::Head(head),
                _ => Holder::Matter(matter),
            },
            Metadata::Matter(matter) => Holder::Matter(matter),
            Metadata::Fields(fields) => Holder::Fields(fields),
            Metadata::Absent if is_html => Holder::Head(head(0)?),
            Metadata::Absent => Holder::Nothing,
        })
    }

    pub(crate) fn keywords_in(&self, holder: &Holder) -> Result<Vec<String>, FileError> {
        Ok(match holder {
            Holder::Matter(matter) => {
                let field = matter.field(self.conventions.field.as_ref())?;
                field.map(|field| field.keywords(self.conventions.spaced_tags)).unwrap_or_default()
            }
            Holder::Fields(fields) => fields.keywords(self.conventions.key()),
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
            Holder::Fields(fields) => {
                return Ok((
                    fields.add(self.conventions.key(), &joined, style.separator()),
                    joined,
                ));
            }
            Holder::Head(head) => {
                // Undeclared ASCII may be served as any encoding.
                let is_open = self.bytes.is_ascii() && !head.declares_charset();
                let charset = if is_open { self.charset.ascii_only() } else { self.charset };
                return Ok((head.add(&joined, style.separator(), charset), joined));
            }
            Holder::Nothing => {
                let is_toml = style.syntax == Some(Syntax::Toml)
                    && self.conventions.notation == Notation::FencedOrJson;
                let fenced =
                    Matter::prepend(text, if is_toml { Syntax::Toml } else { Syntax::Yaml });
                return self.add(&fenced, present, wanted, style);
            }
        };
        let formatter = Formatter { syntax: matter.syntax, charset: self.charset, style };
        let place = style.place.clone().unwrap_or_else(Place::keywords);
        let field = matter.field(self.conventions.field.as_ref())?;
        let listed = missing(wanted, present, keyword::clean);
        let is_joined =
            matter.joins(field.as_ref(), &place, formatter) || present.len() + listed.len() < 2;
        let new = if is_joined { joined } else { listed };
        let text = match field {
            _ if new.is_empty() => text.to_owned(),
            // No generator splits a string of tags at commas.
            Some(field) if field.place.is_tags() && field.node.text().is_some() => {
                matter.fill(&field, &[present, &new].concat(), formatter)
            }
            Some(field) => matter.add(&field, &new, formatter)?,
            None => matter.create(&place, &new, formatter)?,
        };
        Ok((text, new))
    }

    fn remove(&self, text: &str, keyword: &str, style: &Style) -> Result<String, FileError> {
        let matter = match self.holder(text)? {
            Holder::Matter(matter) => matter,
            Holder::Fields(fields) => return fields.remove(self.conventions.key(), keyword),
            Holder::Head(head) => return head.remove(keyword, self.charset),
            Holder::Nothing => return Err(FileError::Layout),
        };
        let formatter = Formatter { syntax: matter.syntax, charset: self.charset, style };
        let field = matter.field(self.conventions.field.as_ref())?.ok_or(FileError::Layout)?;
        matter.remove(&field, keyword, formatter)
    }
}

/// Those of `wanted` that are not `present`, each once, as `fit` makes them writable.
fn missing(wanted: &[String], present: &[String], fit: fn(&str) -> Option<String>) -> Vec<String> {
    let present: Vec<String> = present.iter().map(|keyword| tag::key(keyword)).collect();
    let fitted = wanted.iter().filter_map(|keyword| fit(keyword));
    fitted.filter(|it| !present.contains(&tag::key(it))).unique_by(|it| tag::key(it)).collect()
}
