//! One page of a site, as it was when its file was read.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use tagloom_html::Content;
use tagloom_page::Page;

use crate::document::{Dialect, Document, Holder, Kind};
use crate::generator::Generator;
use crate::matter::Matter;
use crate::patch::{self, Fingerprint};
use crate::style::{Place, Style};
use crate::walk::Source;
use crate::{FileError, keyword, links, markup};

/// More than the suggester reads of a page.
const MAX_TEXT_BYTES: usize = 20_000;

#[derive(Debug, Clone)]
pub struct SiteFile {
    /// From the site's folder, with `/` between names.
    pub path: String,
    pub file: PathBuf,
    /// The page's content. Its `tags` and `keywords` are left empty.
    pub page: Page,
    /// The keywords as the file has them, repeats included.
    pub keywords: Vec<String>,
    /// What else the author says the page is about: its tags, or `article:tag` and the like.
    pub labels: Vec<String>,
    pub(crate) kind: Kind,
    pub(crate) dialect: Dialect,
    pub(crate) generator: Option<Generator>,
    pub(crate) has_front_matter: bool,
    pub(crate) style: Style,
    /// The canonical address, permalink or slug.
    pub(crate) stated_address: Option<String>,
    pub(crate) fingerprint: Fingerprint,
    /// The path from the project's folder, which its links start from.
    project_path: String,
    saved: Option<(SystemTime, u64)>,
}

impl SiteFile {
    pub(crate) fn read(
        source: Source,
        path: &str,
        field: Option<&Place>,
    ) -> Result<Self, FileError> {
        source.file.to_str().ok_or(FileError::Name)?;
        let saved = time_and_size(&source.file);
        let bytes = patch::read(&source.file)?;
        let is_jekyll = source.generator == Some(Generator::Jekyll);
        let dialect = Dialect { field: field.cloned(), spaced_tags: is_jekyll };
        let document = Document::new(&bytes, source.kind, &dialect)?;
        let holder = document.holder(document.text())?;
        check_is_page(&holder, &source)?;
        let (mut page, mut labels) = read_page(&document, &holder, source.kind, path, &dialect);
        let keywords = document.keywords_in(&holder)?;
        // Labels that only repeat the keywords would teach that keywords are copied from labels.
        let is_head = matches!(holder, Holder::Head(_));
        if is_head && !keywords.is_empty() || field.is_some_and(Place::is_tags) {
            labels.clear();
        }
        page.added = page.added.or_else(|| date(source.file.file_name()?.to_str()?));
        let (style, stated_address) = match &holder {
            Holder::Matter(matter) => {
                let own = matter.field(dialect.field.as_ref())?.map(|field| field.style(matter));
                let style = Style { syntax: Some(matter.syntax), ..own.unwrap_or_default() };
                (style, matter.first_of(&["permalink", "url", "path", "slug"]))
            }
            Holder::Head(head) => (head.style(), head.canonical()),
            Holder::Nothing => (Style::default(), None),
        };
        Ok(Self {
            path: path.to_owned(),
            file: source.file,
            page,
            keywords,
            labels,
            kind: source.kind,
            dialect: dialect.clone(),
            generator: source.generator,
            has_front_matter: !is_head,
            style,
            stated_address: stated_address.map(str::to_owned),
            fingerprint: patch::fingerprint(&bytes),
            project_path: path.to_owned(),
            saved,
        })
    }

    pub(crate) fn read_again_if_saved(&self) -> Option<Self> {
        time_and_size(&self.file).filter(|&saved| Some(saved) != self.saved)?;
        let Self { file, kind, generator, .. } = self;
        let (file, kind, generator) = (file.clone(), *kind, *generator);
        let source = Source { file, kind, generator, is_repository_file: false };
        let fresh = Self::read(source, &self.project_path, self.dialect.field.as_ref()).ok()?;
        Some(Self { path: self.path.clone(), ..fresh })
    }
}

/// `None` for a link, which could lead out of the site.
fn time_and_size(file: &Path) -> Option<(SystemTime, u64)> {
    let metadata = file.symlink_metadata().ok().filter(|metadata| metadata.is_file())?;
    Some((metadata.modified().ok()?, metadata.len()))
}

fn check_is_page(holder: &Holder, source: &Source) -> Result<(), FileError> {
    let is_post = source.file.iter().any(|name| name == "_posts");
    match holder {
        Holder::Head(head) => head.check_is_page(),
        Holder::Nothing if source.is_repository_file => {
            Err(FileError::NotAPage("it belongs to the repository"))
        }
        // Front matter would turn the file into a page, and move it to another address.
        Holder::Nothing if source.generator == Some(Generator::Jekyll) && !is_post => {
            Err(FileError::NotAPage("Jekyll only copies a file without front matter"))
        }
        _ => Ok(()),
    }
}

/// Reads HTML, Markdown or plain text that is in no file. Gives its page, with its keywords.
pub fn read_text(text: &str) -> Result<Page, FileError> {
    if text.len() > crate::document::MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    let kind = if text.trim_start().starts_with('<') { Kind::Html } else { Kind::Markdown };
    // The mark overrules whatever encoding the text claims to have.
    let (bytes, dialect) = (["\u{feff}", text].concat(), Dialect::default());
    let document = Document::new(bytes.as_bytes(), kind, &dialect)?;
    let holder = match document.holder(document.text()) {
        Err(FileError::OtherFrontMatter(_)) => Holder::Nothing,
        holder => holder?,
    };
    let (page, _) = read_page(&document, &holder, kind, "", &dialect);
    Ok(Page { keywords: document.keywords_in(&holder)?, ..page })
}

/// A page's content as the suggester takes it, and the keywords that a reader of it would find.
pub fn page_of(url: String, content: Content) -> (Page, Vec<String>) {
    let Content { title, description, language, text, links, keywords, .. } = content;
    let text = text[..text.floor_char_boundary(MAX_TEXT_BYTES)].to_owned();
    (Page { title, description, language, text, links, ..Page::at(url) }, keywords)
}

fn read_page(
    document: &Document,
    holder: &Holder,
    kind: Kind,
    path: &str,
    dialect: &Dialect,
) -> (Page, Vec<String>) {
    let matter = if let Holder::Matter(matter) = holder { Some(matter) } else { None };
    let source = matter.map_or(document.text(), Matter::content);
    let html = match kind {
        Kind::Markdown => markup::from_markdown(source),
        Kind::Html => markup::without_template_tags(source),
    };
    let content = tagloom_html::read_html(&html, &links::base(path));
    let (mut page, found) = page_of(links::address(path), content);
    let Some(matter) = matter else { return (page, found) };
    let stated = |keys: &[&str]| matter.first_of(keys).and_then(keyword::clean);
    page.title = stated(&["title"]).unwrap_or(page.title);
    page.description = stated(&["description", "summary", "excerpt"]).unwrap_or(page.description);
    page.added = matter.first_of(&["date", "pubDate", "publishDate"]).and_then(date);
    (page, matter.tags().map(|tags| tags.keywords(dialect.spaced_tags)).unwrap_or_default())
}

/// The day that `text` starts with.
fn date(text: &str) -> Option<Timestamp> {
    let day: Date = text.get(.."2000-01-01".len())?.parse().ok()?;
    Some(day.to_zoned(TimeZone::UTC).ok()?.timestamp())
}
