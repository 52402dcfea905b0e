//! Writes pages in the formats of an export.

mod controls;
pub(crate) mod csv;
pub(crate) mod html;
mod json;
mod markdown;
mod outline;

use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};
use tagloom_page::{Page, Vocabulary};
use ts_rs::TS;

pub use self::controls::escape_json_controls;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ExportFormat {
    Jsonl,
    Html,
    TagFolders,
    Pinboard,
    Csv,
    Markdown,
}

impl ExportFormat {
    pub const ALL: [Self; 6] =
        [Self::Jsonl, Self::Html, Self::TagFolders, Self::Pinboard, Self::Csv, Self::Markdown];

    pub fn name(self) -> &'static str {
        match self {
            Self::Jsonl => "jsonl",
            Self::Html => "html",
            Self::TagFolders => "tag-folders",
            Self::Pinboard => "pinboard",
            Self::Csv => "csv",
            Self::Markdown => "markdown",
        }
    }

    /// Its title, and what it is for.
    pub fn description(self) -> (&'static str, &'static str) {
        match self {
            Self::Jsonl => ("JSON Lines", "Keeps everything, for scripts or another Tagloom"),
            Self::Html => ("Bookmarks HTML", "Folders and tags, for Firefox and most services"),
            Self::TagFolders => {
                ("HTML with tags as folders", "For Chrome, Edge and Safari, which have no tags")
            }
            Self::Pinboard => ("Pinboard JSON", "Pages that are not private are marked as shared"),
            Self::Csv => ("CSV", "A table that is safe to open in a spreadsheet"),
            Self::Markdown => ("Markdown", "A list of links to read or publish"),
        }
    }

    /// The format that a file's name asks for.
    pub fn of_file(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        Self::ALL.into_iter().find(|format| ending.eq_ignore_ascii_case(format.extension()))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Jsonl => "jsonl",
            Self::Html | Self::TagFolders => "html",
            Self::Pinboard => "json",
            Self::Csv => "csv",
            Self::Markdown => "md",
        }
    }
}

/// One format's way with pages.
trait Encoder {
    fn page(&mut self, page: &Page, out: &mut dyn Write) -> io::Result<()>;
    fn finish(&mut self, out: &mut dyn Write) -> io::Result<()>;
}

/// Takes pages one at a time. The output is complete only after [`Writer::finish`].
pub struct Writer<W: Write> {
    encoder: Box<dyn Encoder>,
    out: BufWriter<W>,
}

impl<W: Write> Writer<W> {
    /// Only JSON Lines carries the vocabulary.
    pub fn new(format: ExportFormat, vocabulary: Vocabulary, out: W) -> Self {
        let encoder: Box<dyn Encoder> = match format {
            ExportFormat::Jsonl => Box::new(json::Lines::new(vocabulary)),
            ExportFormat::Html => Box::new(html::Html::by_folder()),
            ExportFormat::TagFolders => Box::new(html::Html::by_tag()),
            ExportFormat::Pinboard => Box::<json::Pinboard>::default(),
            ExportFormat::Csv => Box::<csv::Csv>::default(),
            ExportFormat::Markdown => Box::<markdown::Markdown>::default(),
        };
        Self { encoder, out: BufWriter::with_capacity(64 * 1024, out) }
    }

    pub fn page(&mut self, page: &Page) -> io::Result<()> {
        self.encoder.page(page, &mut self.out)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.encoder.finish(&mut self.out)?;
        self.out.flush()
    }
}
