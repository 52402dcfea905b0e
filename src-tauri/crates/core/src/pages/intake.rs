//! Takes pages from outside into the library: adds what is new, and never undoes an edit.

use foldhash::HashMap;
use serde::Serialize;
use tagloom_formats::limits::MERGES_INTO_ONE_PAGE;
use tagloom_page::{Page, Rule, Vocabulary, address};
use ts_rs::TS;

use super::store::{self, FolderIds};
use super::{Arrival, PageId, combine};
use crate::library::Writer;
use crate::tagging::store::{self as tags, TagIds};
use crate::{Error, Result, saved_searches, vocabulary};

/// What became of an incoming page.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "IntakeOutcome")]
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
    merges: HashMap<PageId, u32>,
    /// They wait until the end: the pages that came with them have been through them already.
    arrived_rules: Vec<Rule>,
}

impl<'a> Intake<'a> {
    pub fn new(writer: &'a Writer<'a>) -> Result<Self> {
        Ok(Self {
            writer,
            tag_ids: TagIds::default(),
            folder_ids: FolderIds::default(),
            has_former_or_purged: store::has_former_or_purged(writer)?,
            added: Vec::new(),
            merges: HashMap::default(),
            arrived_rules: Vec::new(),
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

    /// Adds aliases, rules, "never suggest" marks and saved searches that the library lacks.
    pub fn take_vocabulary(&mut self, mut vocabulary: Vocabulary) -> Result<()> {
        self.arrived_rules.append(&mut vocabulary.rules);
        self.tag_ids = TagIds::default();
        saved_searches::take(self.writer, &vocabulary.searches)?;
        tags::extend_vocabulary(self.writer, &vocabulary)
    }

    /// Applies the owner's rules to the pages that were added, and returns those pages.
    pub fn finish(self) -> Result<Vec<PageId>> {
        vocabulary::apply_rules(self.writer, &self.added)?;
        let arrived = Vocabulary { rules: self.arrived_rules, ..Vocabulary::default() };
        tags::extend_vocabulary(self.writer, &arrived)?;
        Ok(self.added)
    }

    fn complete(&mut self, id: PageId, page: &Page) -> Result<Outcome> {
        store::insert_folders(self.writer, &mut self.folder_ids, id, &page.folders, 0)?;
        for (position, name) in page.tags.iter().enumerate() {
            if let Some(tag) = self.tag_ids.get(self.writer, name)? {
                tags::insert_on_new_page(self.writer, id, tag, position, page.origin_of(name))?;
            }
        }
        self.take_the_rest(id, page)?;
        self.added.push(id);
        Ok(Outcome::Added)
    }

    fn merge(&mut self, id: PageId, page: &Page) -> Result<Outcome> {
        let saved = store::get_to_combine(self.writer, id, store::has_contents(page))?;
        if saved.trashed {
            return Ok(Outcome::Deleted);
        }
        let mut combined = saved.page.clone();
        combine(&mut combined, page, Arrival::Import);
        let mut changed = store::update(self.writer, id, &saved.page, &combined)?;
        let attached =
            if page.tags.is_empty() { Vec::new() } else { store::tag_ids(self.writer, id)? };
        for name in &page.tags {
            if let Some(tag) = self.tag_ids.get(self.writer, name)?
                && attached.binary_search(&tag).is_err()
            {
                changed |=
                    tags::attach_unless_rejected(self.writer, id, tag, page.origin_of(name))?;
            }
        }
        changed |= self.take_the_rest(id, page)?;
        if changed { self.count_merge(id, page) } else { Ok(Outcome::Unchanged) }
    }

    /// Each merge costs as much as the page has grown to, so their number is limited.
    fn count_merge(&mut self, id: PageId, page: &Page) -> Result<Outcome> {
        let merges = self.merges.entry(id).or_default();
        *merges += 1;
        if *merges > MERGES_INTO_ONE_PAGE {
            return Err(Error::invalid(format!(
                "Could not import: {:.120} comes in more differing entries than the limit of {MERGES_INTO_ONE_PAGE}.",
                page.url
            )));
        }
        Ok(Outcome::Merged)
    }

    fn take_the_rest(&mut self, id: PageId, page: &Page) -> Result<bool> {
        let mut changed = store::add_extras(self.writer, id, page)?;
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
