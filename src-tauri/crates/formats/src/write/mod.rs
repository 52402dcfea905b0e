//! Writes pages in the formats of an export.

mod controls;
pub(crate) mod csv;
mod destination;
mod fit;
pub(crate) mod html;
mod json;
pub(crate) mod markdown;
mod outline;
mod placements;

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

use tagloom_page::{Page, Vocabulary};

pub use self::controls::escape_json_controls;
pub use self::csv::guarded as guarded_csv_cell;
pub use self::destination::{Audience, Destination, ExportFormat};
use self::fit::Limits;
use crate::original::Original;

/// One format's way with pages.
trait Encoder {
    /// `page` is within the format's limits, and `original` holds what that changed.
    fn page(&mut self, page: &Page, original: &Original, out: &mut dyn Write) -> io::Result<()>;
    fn finish(self: Box<Self>, out: &mut dyn Write) -> io::Result<()>;
}

/// Takes pages one at a time. The output is complete only after [`Writer::finish`].
///
/// It writes all that it is given: keeping pages and notes from an [`Audience`] is the caller's job.
pub struct Writer<W: Write> {
    encoder: Box<dyn Encoder>,
    format: ExportFormat,
    limits: Option<Limits>,
    respelled: BTreeMap<String, String>,
    out: BufWriter<W>,
}

impl<W: Write> Writer<W> {
    /// Only JSON Lines carries the vocabulary.
    pub fn new(format: ExportFormat, vocabulary: Vocabulary, out: W) -> Self {
        use ExportFormat::*;
        let encoder: Box<dyn Encoder> = match format {
            Jsonl => Box::new(json::Lines::new(vocabulary)),
            Firefox | TagFolders | Linkding | Shaarli | Html => Box::new(html::Html::new(format)),
            Pinboard => Box::<json::Pinboard>::default(),
            Csv => Box::<csv::Csv>::default(),
            Markdown | MarkdownNotes => Box::<markdown::Markdown>::default(),
        };
        let out = BufWriter::with_capacity(64 * 1024, out);
        Self { encoder, format, limits: Limits::of(format), respelled: BTreeMap::new(), out }
    }

    pub fn page(&mut self, page: &Page) -> io::Result<()> {
        let Some(limits) = &self.limits else {
            return self.encoder.page(page, &Original::default(), &mut self.out);
        };
        let fitted = limits.page(page);
        // A folder can have any name.
        if fitted.tags != page.tags && self.format != ExportFormat::TagFolders {
            let pairs = page.tags.iter().map(|tag| (tag.clone(), limits.tag(tag)));
            self.respelled.extend(pairs.filter(|(tag, written)| tag != written));
        }
        self.encoder.page(&fitted, &Original::of(page, &fitted), &mut self.out)
    }

    /// Returns the tags that had to be spelled differently, each with its spelling in the file.
    pub fn finish(mut self) -> io::Result<BTreeMap<String, String>> {
        self.encoder.finish(&mut self.out)?;
        self.out.flush()?;
        Ok(self.respelled)
    }
}

fn is_shared(page: &Page) -> bool {
    page.shared && !page.private
}
