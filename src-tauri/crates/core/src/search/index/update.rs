//! Keeping the index in step with the pages. Segments are merged by reading their pages again.

use std::mem;

use fixedbitset::FixedBitSet;
use foldhash::HashMap;
use itertools::Itertools;
use percent_encoding::percent_decode_str;
use rusqlite::{Connection, Row};
use tagloom_page::address;

use super::postings::Field;
use super::segment::{self, Builder, Segment};
use crate::library::sql::{self, Json};
use crate::{PageId, Result};

/// In words. A larger segment is merged with no other, which bounds how long one edit can take.
const LARGEST_MERGED: usize = 1_000_000;
/// In words. It bounds the memory for building a segment.
const LARGEST_BUILT: usize = 6_000_000;
const PAGES_READ_AT_ONCE: usize = 512;

/// Brings the index up to date for these pages, whether they are new, altered or gone. `pages` is sorted.
pub(crate) fn reindex(db: &Connection, pages: &[PageId]) -> Result<()> {
    if pages.is_empty() {
        return Ok(());
    }
    let mut segments = segment::all(db)?;
    let altered: FixedBitSet = pages.iter().map(|&page| page as usize).collect();
    for page in segments.iter_mut().flat_map(|segment| &mut segment.pages) {
        page.is_current &= !altered.contains(page.id as usize);
    }
    let mut update = Update::new(db, &segments);
    update.add(pages)?;
    // Each segment that stays is over twice the size of the new one, so they remain few.
    for (size, segment) in segments.iter().map(|it| (size(it), it)).sorted_by_key(|it| it.0) {
        let is_mostly_stale = segment.current().count() * 2 < segment.pages.len();
        if is_mostly_stale || size <= LARGEST_MERGED.min(2 * update.builder.size()) {
            update.absorb(segment)?;
        }
    }
    update.builder.store(db)
}

/// Rewrites the segments that still hold words of altered or deleted pages.
pub(crate) fn compact(db: &Connection) -> Result<()> {
    let segments = segment::all(db)?;
    let mut update = Update::new(db, &[]);
    for segment in segments.iter().filter(|it| it.pages.iter().any(|page| !page.is_current)) {
        update.absorb(segment)?;
    }
    update.builder.store(db)
}

/// Indexes every page of a library whose index is empty.
pub(crate) fn rebuild(db: &Connection) -> Result<()> {
    reindex(db, &sql::column(db, "SELECT id FROM pages ORDER BY id", [])?)
}

fn size(segment: &Segment) -> usize {
    segment.current().map(|page| page.length as usize + 1).sum()
}

struct Update<'a> {
    db: &'a Connection,
    builder: Builder,
    /// The pages of which some segment holds words that are out of date.
    stale: FixedBitSet,
    tag_names: HashMap<i64, String>,
}

impl<'a> Update<'a> {
    fn new(db: &'a Connection, segments: &[Segment]) -> Self {
        let listed = segments.iter().flat_map(|segment| &segment.pages);
        let stale =
            listed.filter(|page| !page.is_current && page.length > 0).map(|page| page.id as usize);
        Self {
            db,
            builder: Builder::default(),
            stale: stale.collect(),
            tag_names: HashMap::default(),
        }
    }

    fn absorb(&mut self, segment: &Segment) -> Result<()> {
        segment.delete(self.db)?;
        self.add(&segment.current().map(|page| page.id).sorted_unstable().collect_vec())
    }

    fn add(&mut self, pages: &[PageId]) -> Result<()> {
        for run in pages.chunk_by(|a, b| a + 1 == *b).flat_map(|run| run.chunks(PAGES_READ_AT_ONCE))
        {
            self.add_run(run)?;
            if self.builder.size() >= LARGEST_BUILT {
                mem::take(&mut self.builder).store(self.db)?;
            }
        }
        Ok(())
    }

    /// The ids follow each other without a gap.
    fn add_run(&mut self, run: &[PageId]) -> Result<()> {
        let ends = [run[0], run[run.len() - 1]];
        let select =
            "SELECT page_id, tag_id FROM page_tags WHERE page_id BETWEEN ? AND ? ORDER BY page_id";
        let tags: Vec<(PageId, i64)> = sql::rows(self.db, select, ends, |row| row.try_into())?;
        let mut tags = tags.into_iter().peekable();
        let mut select = self.db.prepare_cached(
            "SELECT id, title, url, description, notes, highlights, text
             FROM pages LEFT JOIN page_contents ON page_id = id WHERE id BETWEEN ? AND ? ORDER BY id",
        )?;
        let mut rows = select.query(ends)?;
        let mut row = rows.next()?;
        for &page in run {
            match row {
                Some(texts) if texts.get::<_, PageId>(0)? == page => {
                    while let Some((_, tag)) = tags.next_if(|&(tagged, _)| tagged <= page) {
                        self.add_tag(tag)?;
                    }
                    add_texts(&mut self.builder, texts)?;
                    row = rows.next()?;
                }
                _ if self.stale.contains(page as usize) => {}
                _ => continue,
            }
            self.builder.end_page(page);
        }
        Ok(())
    }

    fn add_tag(&mut self, tag: i64) -> Result<()> {
        if !self.tag_names.contains_key(&tag) {
            let name = sql::value(self.db, "SELECT name FROM tags WHERE id = ?", [tag])?;
            self.tag_names.insert(tag, name.unwrap_or_default());
        }
        self.builder.add(Field::Tags, &self.tag_names[&tag]);
        Ok(())
    }
}

fn add_texts(builder: &mut Builder, row: &Row) -> rusqlite::Result<()> {
    let text = |column| {
        Ok::<_, rusqlite::Error>(row.get_ref(column)?.as_str_or_null()?.unwrap_or_default())
    };
    builder.add(Field::Title, text(1)?);
    let url = text(2)?;
    builder.add(Field::Address, &percent_decode_str(url).decode_utf8_lossy());
    if let Some(host) = url.contains("xn--").then(|| address::host(url)).flatten() {
        builder.add(Field::Address, &url::quirks::domain_to_unicode(&host));
    }
    builder.add(Field::Notes, text(3)?);
    builder.add(Field::Notes, text(4)?);
    if text(5)? != "[]" {
        let Json(highlights): Json<Vec<String>> = row.get(5)?;
        highlights.iter().for_each(|highlight| builder.add(Field::Notes, highlight));
    }
    builder.add(Field::Text, text(6)?);
    Ok(())
}
