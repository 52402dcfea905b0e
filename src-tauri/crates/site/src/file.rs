//! One page of a site, as it was when its file was read.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use tagloom_html::Content;
use tagloom_page::{Page, tag};

use crate::document::{Conventions, Document, Holder, Kind};
use crate::generator::{Generator, Project};
use crate::patch::{self, Fingerprint};
use crate::publishing::{self, Metadata};
use crate::style::{Place, Style};
use crate::walk::Source;
use crate::{FileError, includes, keyword, links, markup};

/// More than the suggester reads of a page.
const MAX_TEXT_BYTES: usize = 20_000;
const LABEL_KEYS: [&str; 3] = ["tags", "categories", "category"];

#[derive(Debug, Clone, Default)]
pub struct SiteFile {
    /// From the site's folder, with `/` between names. For a page that has no file, its address.
    pub path: String,
    pub file: PathBuf,
    /// The page's content. Its `tags` and `keywords` are left empty.
    pub page: Page,
    /// The keywords as the file has them, repeats included.
    pub keywords: Vec<String>,
    /// What else the author says the page is about: its tags and categories, or `article:tag`.
    pub labels: Vec<String>,
    pub headings: Vec<String>,
    /// Why the file can be given no keywords, though they can be suggested.
    pub obstacle: Option<&'static str>,
    /// `None` for a page that has no file.
    pub(crate) source: Option<Source>,
    pub(crate) conventions: Conventions,
    /// Whether its keywords are in a meta tag, and so need no template.
    pub(crate) has_own_head: bool,
    /// Whether it would still be a page if another took it in: that one must strip front matter.
    pub(crate) has_front_matter: bool,
    pub(crate) style: Style,
    pub(crate) layout: Option<String>,
    /// The canonical address, permalink or slug.
    pub(crate) stated_address: Option<String>,
    pub(crate) fingerprint: Fingerprint,
    /// The path from the project's folder, which its links start from.
    project_path: String,
    saved: Option<(SystemTime, u64)>,
}

impl SiteFile {
    /// A page that is known by its address alone.
    pub fn on_the_web(page: Page, keywords: Vec<String>, labels: Vec<String>) -> Self {
        let (path, file) = (page.url.clone(), PathBuf::from(&page.url));
        let obstacle = Some("it is in no file");
        Self { path, file, page, keywords, labels, obstacle, has_own_head: true, ..Self::default() }
    }

    /// Also gives the names of the files that this one takes in, whether or not it is a page.
    pub(crate) fn read(
        source: &Source,
        path: &str,
        field: Option<&Place>,
    ) -> (Result<Self, FileError>, Vec<String>) {
        let saved = time_and_size(&source.file);
        match patch::read(&source.file) {
            Ok(bytes) => {
                let parts = includes::named_in(&String::from_utf8_lossy(&bytes));
                let file = Self::of(source, &bytes, path, field).map(|mut file| {
                    // All its words are in the parts, and its name says what they are.
                    if !file.has_words() && !parts.is_empty() {
                        let name = source.file.file_stem().unwrap_or_default();
                        file.page.title = name.to_string_lossy().replace(['-', '_'], " ");
                    }
                    Self { saved, ..file }
                });
                (file, parts)
            }
            Err(error) => (Err(error), Vec::new()),
        }
    }

    fn of(
        source: &Source,
        bytes: &[u8],
        path: &str,
        field: Option<&Place>,
    ) -> Result<Self, FileError> {
        source.file.to_str().ok_or(FileError::Name)?;
        let conventions = Conventions::of(source, field);
        let document = Document::new(bytes, source.kind, &conventions)?;
        let (metadata, holder) =
            (document.metadata(document.text())?, document.holder(document.text())?);
        let head = if let Holder::Head(head) = &holder { Some(head) } else { None };
        publishing::check(source, &metadata, head)?;
        if matches!(holder, Holder::Nothing) && source.kind != Kind::Markdown {
            return Err(FileError::Unsupported("Tagloom cannot edit this kind of file"));
        }
        let (mut page, mut labels, headings) = read_page(&document, &metadata, path, &conventions);
        let keywords = document.keywords_in(&holder)?;
        // Labels that only repeat the keywords would teach that keywords are copied from labels.
        if head.is_some() && !keywords.is_empty() || field.is_some_and(Place::is_tags) {
            labels.clear();
        }
        page.added = page.added.or_else(|| date(source.file.file_name()?.to_str()?));
        let style = match &holder {
            Holder::Matter(matter) => {
                let own =
                    matter.field(conventions.field.as_ref())?.map(|field| field.style(matter));
                Style { syntax: Some(matter.syntax), ..own.unwrap_or_default() }
            }
            Holder::Head(head) => head.style(),
            Holder::Fields(_) | Holder::Nothing => Style::default(),
        };
        let is_unread =
            matches!(holder, Holder::Nothing) && source.project.is_none() && field.is_none();
        let canonical = head.and_then(|head| head.canonical()).map(str::to_owned);
        Ok(Self {
            path: path.to_owned(),
            file: source.file.clone(),
            page,
            keywords,
            labels,
            headings,
            obstacle: is_unread.then_some(
                "it has no front matter, and no generator was found that would read any \
                 (`--field keywords` says that one does)",
            ),
            source: Some(source.clone()),
            conventions: conventions.clone(),
            has_own_head: head.is_some(),
            has_front_matter: matches!(metadata, Metadata::Matter(_)),
            style,
            layout: metadata.get("layout"),
            stated_address: canonical
                .or_else(|| metadata.first_of(&["permalink", "url", "path", "slug"])),
            fingerprint: patch::fingerprint(bytes),
            project_path: path.to_owned(),
            saved: None,
        })
    }

    /// Whether there is anything to find keywords in.
    pub fn has_words(&self) -> bool {
        let texts = [&self.page.title, &self.page.description, &self.page.text].into_iter();
        texts.chain(&self.labels).any(|text| text.contains(char::is_alphabetic))
    }

    pub(crate) fn project(&self) -> Option<&Project> {
        self.source.as_ref()?.project.as_deref()
    }

    pub(crate) fn generator(&self) -> Option<Generator> {
        self.project().map(Project::generator)
    }

    pub(crate) fn read_again_if_saved(&self, field: Option<&Place>) -> Option<Self> {
        let source = self.source.as_ref()?;
        time_and_size(&self.file).filter(|&saved| Some(saved) != self.saved)?;
        let fresh = Self::read(source, &self.project_path, field).0.ok()?;
        Some(Self { path: self.path.clone(), ..fresh })
    }
}

/// `None` for a link, which could lead out of the site.
fn time_and_size(file: &Path) -> Option<(SystemTime, u64)> {
    let metadata = file.symlink_metadata().ok().filter(|metadata| metadata.is_file())?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// Reads HTML, Markdown or plain text that is in no file.
pub fn read_text(text: &str) -> Result<SiteFile, FileError> {
    if text.len() > crate::document::MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    let kind = if text.trim_start().starts_with('<') { Kind::Html } else { Kind::Markdown };
    // The mark overrules whatever encoding the text claims to have.
    let (bytes, conventions) = (["\u{feff}", text].concat(), Conventions::default());
    let document = Document::new(bytes.as_bytes(), kind, &conventions)?;
    let (metadata, keywords) = match document.metadata(document.text()) {
        Err(FileError::OtherFrontMatter(_)) => (Metadata::Absent, Vec::new()),
        metadata => (metadata?, document.keywords()?),
    };
    let (page, labels, headings) = read_page(&document, &metadata, "", &conventions);
    Ok(SiteFile { headings, ..SiteFile::on_the_web(page, keywords, labels) })
}

/// A page that was downloaded. Its keywords are those that a reader of it would find.
pub fn page_of(url: String, content: Content) -> SiteFile {
    let Content { title, description, language, text, links, keywords, .. } = content;
    let text = text[..text.floor_char_boundary(MAX_TEXT_BYTES)].to_owned();
    let page = Page { title, description, language, text, links, ..Page::at(url) };
    SiteFile::on_the_web(page, keywords, Vec::new())
}

/// The page, its labels and its headings.
fn read_page(
    document: &Document,
    metadata: &Metadata,
    path: &str,
    conventions: &Conventions,
) -> (Page, Vec<String>, Vec<String>) {
    let (source, labels) = match metadata {
        Metadata::Matter(matter) => {
            let fields = LABEL_KEYS.iter().filter_map(|key| matter.taxonomy(key));
            (
                matter.content(),
                fields.flat_map(|it| it.keywords(conventions.spaced_tags)).collect_vec(),
            )
        }
        Metadata::Fields(fields) => {
            (fields.content(), LABEL_KEYS.iter().flat_map(|key| fields.keywords(key)).collect())
        }
        Metadata::Absent => (document.text(), Vec::new()),
    };
    let html = markup::to_html(source, document.kind);
    let content = tagloom_html::read_html(&html, &links::base(path));
    let SiteFile { mut page, keywords: found, .. } = page_of(links::address(path), content);
    let stated = |keys: &[&str]| keyword::clean(&metadata.first_of(keys)?);
    page.title = stated(&["title"]).unwrap_or(page.title);
    page.description = stated(&["description", "summary", "excerpt"]).unwrap_or(page.description);
    page.added = stated(&["date", "pubDate", "publishDate"]).and_then(|it| date(&it));
    let labels = labels.into_iter().chain(found).unique_by(|label| tag::key(label)).collect();
    (page, labels, markup::headings(&html))
}

/// The day that `text` starts with.
pub(crate) fn date(text: &str) -> Option<Timestamp> {
    let day: Date = text.get(.."2000-01-01".len())?.parse().ok()?;
    Some(day.to_zoned(TimeZone::UTC).ok()?.timestamp())
}
