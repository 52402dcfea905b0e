//! Where readers put what they find: the caller's sink, and the account of what was left out.

use std::ops::ControlFlow;
use std::path::Path;
use std::rc::Rc;

use jiff::Timestamp;
use serde::Serialize;
use tagloom_page::{Page, Vocabulary, tag};
use ts_rs::TS;

use crate::error::Result;
use crate::source::Gauge;
use crate::syntax::{address, dates, icons};
use crate::{Format, ReadError, limits, own_folders};

/// Receives a file's pages in order. Any method can stop the read by answering `Break`.
pub trait Sink {
    fn page(&mut self, page: Page) -> ControlFlow<()>;

    /// Comes before the pages, and only from Tagloom's own export.
    fn vocabulary(&mut self, _vocabulary: Vocabulary) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// About how many of the file's bytes are done. Called for every entry, so it should be cheap.
    fn progress(&mut self, _bytes: u64) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

impl Sink for Vec<Page> {
    fn page(&mut self, page: Page) -> ControlFlow<()> {
        self.push(page);
        ControlFlow::Continue(())
    }
}

/// What a file turned out to hold.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    pub format: Format,
    /// Pages given to the sink, repeats included.
    pub pages: u64,
    pub skipped_count: u64,
    /// The first [`limits::SKIPPED_LISTED`] of them.
    pub skipped: Vec<Skipped>,
    pub warnings: Vec<String>,
    /// Whether the file ends early. One of the warnings then says so.
    pub cut_off: bool,
}

/// An entry that could not become a page.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "SkippedEntry")]
pub struct Skipped {
    /// Enough of its title, address or text to find it by, on one line.
    pub entry: String,
    pub reason: String,
}

pub(crate) const CUT_OFF: &str = "the file ends in the middle of it";

pub(crate) struct Output<'a> {
    sink: &'a mut dyn Sink,
    /// The file that was picked.
    pub path: &'a Path,
    /// Its name, or that of the archive's member being read.
    pub file_name: String,
    gauge: Rc<Gauge>,
    pages: u64,
    has_vocabulary: bool,
    skipped_count: u64,
    skipped: Vec<Skipped>,
    warnings: Vec<String>,
    cut_off: bool,
    /// How many dates were unreadable, and the first of them.
    bad_dates: Option<(u64, String)>,
}

impl<'a> Output<'a> {
    pub fn new(sink: &'a mut dyn Sink, path: &'a Path, gauge: Rc<Gauge>) -> Self {
        Self {
            sink,
            path,
            file_name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            gauge,
            pages: 0,
            has_vocabulary: false,
            skipped_count: 0,
            skipped: Vec::new(),
            warnings: Vec::new(),
            cut_off: false,
            bad_dates: None,
        }
    }

    /// Tidies the page and passes it on, or reports why it is no bookmark.
    pub fn page(&mut self, mut page: Page) -> Result<()> {
        if page.url.trim().len() < page.url.len() {
            page.url = page.url.trim().to_owned();
        }
        if page.url.starts_with("place:") {
            return self.skip(label(&page), "it is one of Firefox's saved searches");
        }
        if is_separator(&page) {
            return self.skip(label(&page), "it is a separator");
        }
        if page.url.is_empty() {
            return self.skip(label(&page), "it has no address");
        }
        if !address::is_complete(&page.url) {
            let entry = format!("{} {}", page.title, page.url);
            return self.skip(&entry, "its address is incomplete");
        }
        own_folders::take_off(&mut page);
        page.icon = icons::checked(page.icon);
        page.tags = page.tags.iter().filter_map(|name| tag::tidy(name)).collect();
        page.folders.retain(|path| !path.is_empty());
        self.pages += 1;
        obey(self.sink.page(page))?;
        self.next_entry()
    }

    pub fn vocabulary(&mut self, vocabulary: Vocabulary) -> Result<()> {
        self.has_vocabulary = true;
        obey(self.sink.vocabulary(vocabulary))
    }

    pub fn skip(&mut self, entry: &str, reason: &str) -> Result<()> {
        self.skipped_count += 1;
        if self.skipped.len() < limits::SKIPPED_LISTED {
            self.skipped.push(Skipped { entry: excerpt(entry), reason: reason.to_owned() });
        }
        self.next_entry()
    }

    /// Marks the end of an entry of any kind: checks the limits and tells the sink how far the read is.
    pub fn next_entry(&mut self) -> Result<()> {
        if self.pages + self.skipped_count > limits::ENTRIES {
            return Err(ReadError::TooMany { what: "entries", limit: limits::ENTRIES });
        }
        self.gauge.start_entry();
        obey(self.sink.progress(self.gauge.file_bytes_done()))
    }

    pub fn gauge(&self) -> &Rc<Gauge> {
        &self.gauge
    }

    pub fn warn(&mut self, warning: &str) {
        if !self.warnings.iter().any(|known| known == warning) {
            self.warnings.push(warning.to_owned());
        }
    }

    pub fn warn_cut_off(&mut self) {
        self.cut_off = true;
        self.warn(
            "The file ends early and seems to be cut off, so bookmarks may be missing. \
             Export it again and import that too.",
        );
    }

    /// The date that `text` spells. One that cannot be read is counted for a warning.
    pub fn date(&mut self, text: &str) -> Option<Timestamp> {
        let date = dates::parse(text);
        if date.is_none() && !dates::is_blank(text) {
            self.bad_dates.get_or_insert_with(|| (0, excerpt(text))).0 += 1;
        }
        date
    }

    pub fn finish(mut self, format: Format) -> Result<Reading> {
        if self.pages == 0 && !self.has_vocabulary {
            let detail =
                self.skipped.first().map_or_else(String::new, |Skipped { entry, reason }| {
                    format!("; {} skipped, such as “{entry}”: {reason}", self.skipped_count)
                });
            return Err(ReadError::NoBookmarks { format, detail });
        }
        self.warnings.extend(self.bad_dates.map(|(count, first)| match count {
            1 => format!("One bookmark has no date, because “{first}” is not a plausible one."),
            _ => format!(
                "{count} bookmarks have no date, because theirs is not a plausible one, such as “{first}”."
            ),
        }));
        let Self { pages, skipped_count, skipped, warnings, cut_off, .. } = self;
        Ok(Reading { format, pages, skipped_count, skipped, warnings, cut_off })
    }
}

fn obey(answer: ControlFlow<()>) -> Result<()> {
    answer.continue_value().ok_or(ReadError::Stopped)
}

/// Browsers without separators, and the programs that sync with them, store each as a bookmark.
fn is_separator(page: &Page) -> bool {
    let (scheme, rest) = page.url.split_once(':').unwrap_or_default();
    let host = rest.trim_start_matches('/').split(['/', '?', '#']).next().unwrap_or_default();
    let is_rule = |c: char| "-_|=~—–―⎯─━│┃ ".contains(c);
    let is_drawn = !page.title.is_empty() && page.title.chars().all(is_rule);
    let is_stand_in = !scheme.starts_with("http")
        || page.url.contains("separator")
        || page.url.contains("divider");
    matches!(
        host,
        "separator"
            | "separator.floccus.org"
            | "separator.mayastudios.com"
            | "bookmark.placeholder.url"
    ) || (is_drawn && is_stand_in)
}

fn label(page: &Page) -> &str {
    let texts = [&page.title, &page.url, &page.description, &page.text];
    texts.into_iter().find(|text| !text.is_empty()).map_or("(untitled)", String::as_str)
}

/// The start of a text, fit for one line of a report or a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    let mut chars = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut start: String = chars.by_ref().take(120).collect();
    start.extend(chars.next().map(|_| '…'));
    start
}
