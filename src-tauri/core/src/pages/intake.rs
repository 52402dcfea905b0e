//! Takes pages from outside into the library: adds what is new, and never undoes an edit.

use serde::Serialize;
use tagloom_page::{Page, Vocabulary, address};
use ts_rs::TS;

use super::combine::{Edits, combine};
use super::store::{self, FolderIds};
use super::{Detail, PageId};
use crate::library::Writer;
use crate::tagging::store::{self as tags, TagIds};
use crate::{Result, vocabulary};

/// What became of an incoming page.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export, rename = "IntakeOutcome")]
pub enum Outcome {
    Added,
    /// The page was known, and this record added to it.
    Merged,
    /// The page was known, and this record held nothing new.
    Unchanged,
    /// The owner has deleted the page, and it stays deleted.
    Deleted,
}

pub(crate) struct Intake<'a> {
    writer: &'a Writer<'a>,
    tag_ids: TagIds,
    folder_ids: FolderIds,
    /// Most libraries have neither, which saves two look-ups a page.
    has_former_or_purged: bool,
    added: Vec<PageId>,
}

impl<'a> Intake<'a> {
    pub fn new(writer: &'a Writer<'a>) -> Result<Self> {
        Ok(Self {
            writer,
            tag_ids: TagIds::default(),
            folder_ids: FolderIds::default(),
            has_former_or_purged: store::has_former_or_purged(writer)?,
            added: Vec::new(),
        })
    }

    /// `page.url` must not be empty.
    pub fn take(&mut self, page: &Page) -> Result<Outcome> {
        let key = address::key(&page.url);
        if self.has_former_or_purged {
            if let Some(id) = store::find(self.writer, &key)? {
                return self.merge(id, page);
            }
            if store::is_purged(self.writer, &key)? {
                return Ok(Outcome::Deleted);
            }
        }
        match store::insert(self.writer, &key, page)? {
            Some(id) => self.complete(id, page),
            None => store::find(self.writer, &key)?
                .map_or(Ok(Outcome::Unchanged), |id| self.merge(id, page)),
        }
    }

    /// Adds aliases, rules and "never suggest" marks that the library lacks.
    pub fn take_vocabulary(&mut self, vocabulary: &Vocabulary) -> Result<()> {
        self.tag_ids = TagIds::default();
        tags::extend_vocabulary(self.writer, vocabulary)
    }

    /// Applies the owner's rules to the pages that were added, and returns those pages.
    pub fn finish(self) -> Result<Vec<PageId>> {
        vocabulary::apply_rules(self.writer, &self.added)?;
        Ok(self.added)
    }

    fn complete(&mut self, id: PageId, page: &Page) -> Result<Outcome> {
        store::insert_folders(self.writer, &mut self.folder_ids, id, &page.folders)?;
        for (position, name) in page.tags.iter().enumerate() {
            if let Some(tag) = self.tag_ids.get(self.writer, name)? {
                tags::insert_on_new_page(self.writer, id, tag, position, page.origin_of(name))?;
            }
        }
        self.take_rejections_and_addresses(id, page)?;
        self.added.push(id);
        Ok(Outcome::Added)
    }

    fn merge(&mut self, id: PageId, page: &Page) -> Result<Outcome> {
        let saved = store::get(self.writer, id, Detail::Full)?;
        if saved.trashed {
            return Ok(Outcome::Deleted);
        }
        let mut combined = saved.page.clone();
        combine(&mut combined, page, Edits::Stand);
        let mut changed = store::update(self.writer, id, &saved.page, &combined)?;
        for name in &page.tags {
            if let Some(tag) = self.tag_ids.get(self.writer, name)? {
                changed |=
                    tags::attach_unless_rejected(self.writer, id, tag, page.origin_of(name))?;
            }
        }
        changed |= self.take_rejections_and_addresses(id, page)?;
        Ok(if changed { Outcome::Merged } else { Outcome::Unchanged })
    }

    fn take_rejections_and_addresses(&mut self, id: PageId, page: &Page) -> Result<bool> {
        let mut changed = false;
        for name in &page.rejected {
            if let Some(tag) = self.tag_ids.get(self.writer, name)? {
                changed |= tags::reject_unless_attached(self.writer, id, tag)?;
            }
        }
        for url in &page.former_urls {
            changed |= store::insert_former_url(self.writer, id, url)?;
            self.has_former_or_purged = true;
        }
        Ok(changed)
    }
}
