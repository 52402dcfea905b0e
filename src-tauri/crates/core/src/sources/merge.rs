//! Merges a source's listing into the library, whatever the kind of source.
//!
//! Bookmarks stream through. Only those that differ from their record are held until the end.

use std::collections::BTreeMap;
use std::mem;

use foldhash::{HashMap, HashSet};
use serde::Serialize;
use tagloom_page::{Page, address, tag};
use ts_rs::TS;

use super::follow::{self, TagFollower};
use super::record::{Listed, Pairing, Record};
use super::spelling::Spellings;
use super::{Bookmark, Kind, Listing, Source, SourceId, adoption, store};
use crate::library::Writer;
use crate::pages::{self, Detail, Intake, Outcome};
use crate::tagging::store::TagIds;
use crate::wording::count;
use crate::{Error, Library, PageId, Result};

/// Fewer pages than this may well all be replaced between two looks.
const TOO_MANY_TO_VANISH: usize = 5;

/// What a merge did, in pages.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "SourceNews")]
pub struct News {
    pub added: usize,
    pub updated: usize,
    pub gone: usize,
}

/// Merges a listing as one undo step. One that is not complete must still hold every bookmark of
/// each address in it, or it can only add to that page.
pub fn merge(library: &mut Library, source: SourceId, listing: Listing) -> Result<News> {
    let source = library.read(|db| store::source(db, source))?;
    let news = library.change(&format!("Sync with {}", source.name), |writer| {
        check(writer, &source, &listing)?;
        merge_listing(writer, &source, listing)
    })?;
    library.write(|writer| store::note_look(writer, source.id, None))?;
    Ok(news)
}

/// Refuses a listing that would mark everything as gone.
pub(super) fn check(writer: &Writer, source: &Source, listing: &Listing) -> Result<()> {
    let known = if listing.is_complete { store::present(writer, source.id)? } else { Vec::new() };
    if known.is_empty() || (known.len() < TOO_MANY_TO_VANISH && !listing.bookmarks.is_empty()) {
        return Ok(());
    }
    for Bookmark { page, .. } in &listing.bookmarks {
        let found = pages::store::find(writer, &address::key(&page.url))?;
        if found.is_some_and(|id| known.binary_search(&id).is_ok()) {
            return Ok(());
        }
    }
    let what =
        if listing.bookmarks.is_empty() { "The answer is empty, and so lists" } else { "It lists" };
    Err(Error::failed(format!(
        "{what} none of the {} that it had. Nothing was marked as gone. If that is right, remove the source and add it again.",
        count(known.len(), "bookmark")
    )))
}

pub(super) fn merge_listing(writer: &Writer, source: &Source, listing: Listing) -> Result<News> {
    adoption::prepare(writer, source, &listing)?;
    let (mut intake, mut merge) = (Intake::new(writer)?, Merge::new(writer, source)?);
    // A browser's first look is an import, even where format 1 kept no record of it.
    merge.fills_inbox |= source.kind == Kind::Browser;
    for bookmark in listing.bookmarks.into_iter().filter(|it| !it.page.url.trim().is_empty()) {
        merge.take(&mut intake, bookmark)?;
    }
    let adopted = merge.adopted;
    let news = merge.finish(&mut intake, listing.is_complete)?;
    intake.finish()?;
    Ok(News { updated: news.updated + adopted, ..news })
}

/// A merge under way, inside a change.
pub(crate) struct Merge<'a> {
    writer: &'a Writer<'a>,
    source: Source,
    tags: TagFollower,
    /// The pages that had a record at the start.
    recorded: HashSet<PageId>,
    listed: HashSet<PageId>,
    /// Recorded pages that are listed differently now, with the address in their record.
    differing: BTreeMap<PageId, (Listed, String)>,
    /// The later bookmarks of pages that got their record in this merge.
    repeats: BTreeMap<PageId, Listed>,
    /// Loaded when the first unknown address comes.
    by_id: Option<HashMap<String, PageId>>,
    news: News,
    /// How many of the library's pages gained something on getting their record.
    adopted: usize,
    /// What a first look brings is the backlog, not news.
    fills_inbox: bool,
    changes_at_start: u64,
}

impl<'a> Merge<'a> {
    pub fn new(writer: &'a Writer<'a>, source: &Source) -> Result<Self> {
        let spellings = Spellings::of(writer, source)?;
        Ok(Self {
            writer,
            source: source.clone(),
            tags: TagFollower { kind: source.kind, spellings, tag_ids: TagIds::default() },
            recorded: store::recorded(writer, source.id)?.into_iter().collect(),
            listed: HashSet::default(),
            differing: BTreeMap::new(),
            repeats: BTreeMap::new(),
            by_id: None,
            news: News::default(),
            adopted: 0,
            fills_inbox: source.merges > 0 || source.last_look.is_some(),
            changes_at_start: writer.total_changes(),
        })
    }

    /// A page that has a record counts as unchanged here; [`Self::finish`] says how many were not.
    pub fn take(&mut self, intake: &mut Intake, mut bookmark: Bookmark) -> Result<Outcome> {
        if self.source.folders_as_tags {
            tag_with_folders(&mut bookmark.page);
        }
        let listed = Listed::of(&bookmark);
        let needs_page = !self.recorded.is_empty() || self.source.kind.takes_tags();
        let found = if needs_page { self.locate(&bookmark, &listed)? } else { None };
        match found.filter(|id| self.recorded.contains(id)) {
            Some(id) if store::is_trashed(self.writer, id)? => Ok(Outcome::Deleted),
            Some(id) => {
                self.hold(id, listed)?;
                if !self.differing.contains_key(&id) {
                    // Nearly every bookmark has them, and they change only with its folders.
                    bookmark.page.browser_roots.clear();
                }
                take_contents(intake, bookmark.page).map(|()| Outcome::Unchanged)
            }
            None => self.adopt(intake, found, bookmark.page, listed),
        }
    }

    pub fn finish(mut self, intake: &mut Intake, is_complete: bool) -> Result<News> {
        let (writer, source) = (self.writer, self.source.id);
        for (id, (mut listed, _)) in mem::take(&mut self.differing) {
            let before = store::record(writer, source, id)?;
            if !is_complete && !before.fields.ids.is_subset(&listed.fields.ids) {
                let mut all = before.as_listed();
                all.absorb(listed);
                listed = all;
            }
            let mut record =
                Record { fields: listed.fields.clone(), gone: false, ..before.clone() };
            let changed = follow::fields(
                writer,
                intake,
                self.source.kind,
                id,
                &before.fields,
                &listed.fields,
            )? | self.tags.follow(writer, id, &mut record, &listed)?;
            self.news.updated += usize::from(changed);
            store::update_record(writer, source, id, &before, &record)?;
        }
        for (id, later) in mem::take(&mut self.repeats) {
            let before = store::record(writer, source, id)?;
            let mut all = before.as_listed();
            all.absorb(later);
            store::update_record(writer, source, id, &before, &self.first_record(Some(id), all)?)?;
        }
        if is_complete {
            let mut gone = store::present(writer, source)?;
            gone.retain(|id| !self.listed.contains(id));
            self.news.gone = store::mark_gone(writer, source, &gone)?;
        }
        if writer.total_changes() != self.changes_at_start {
            store::count_merge(writer, source)?;
            store::release_from_sample(writer)?;
        }
        Ok(self.news)
    }

    /// The bookmark's page: by its address, or by its id if the address was edited at the source.
    fn locate(&mut self, bookmark: &Bookmark, listed: &Listed) -> Result<Option<PageId>> {
        let (writer, url) = (self.writer, &bookmark.page.url);
        let key = address::key(url);
        let found = pages::store::find(writer, &key)?;
        if found.is_some() || bookmark.id.is_empty() {
            return Ok(found);
        }
        if self.by_id.is_none() {
            self.by_id = Some(store::pages_by_id(writer, self.source.id)?);
        }
        let Some(&id) = self.by_id.as_ref().and_then(|pages| pages.get(&bookmark.id)) else {
            return Ok(None);
        };
        let base = store::record(writer, self.source.id, id)?.fields;
        // Shaarli gives a deleted link's id to the next, which the date tells apart.
        let is_same = base.ids.len() == 1 && base.added == listed.fields.added;
        if !is_same || store::is_trashed(writer, id)? || pages::store::is_purged(writer, &key)? {
            return Ok(None);
        }
        let current = pages::store::get(writer, id, Detail::Listing)?.page.url;
        if address::key(&current) == address::key(&base.url) {
            pages::store::set_url(writer, id, url)?;
            pages::store::insert_former_url(writer, id, &current)?;
            self.adopted += 1;
        } else {
            pages::store::insert_former_url(writer, id, url)?;
        }
        Ok(Some(id))
    }

    fn hold(&mut self, id: PageId, mut listed: Listed) -> Result<()> {
        let is_first = self.listed.insert(id);
        if let Some((held, recorded_url)) = self.differing.get_mut(&id) {
            // The bookmark that gave the page its title goes on doing so.
            if held.fields.url != *recorded_url && listed.fields.url == *recorded_url {
                mem::swap(held, &mut listed);
            }
            held.absorb(listed);
            return Ok(());
        }
        let record = store::record(self.writer, self.source.id, id)?;
        if !is_first {
            // The first bookmark agreed with the record.
            let later = mem::replace(&mut listed, record.as_listed());
            listed.absorb(later);
        } else if record.agrees_with(&listed) {
            return Ok(());
        }
        self.differing.insert(id, (listed, record.fields.url));
        Ok(())
    }

    /// With no record to go by, a bookmark only adds, as in any import.
    fn adopt(
        &mut self,
        intake: &mut Intake,
        found: Option<PageId>,
        mut page: Page,
        listed: Listed,
    ) -> Result<Outcome> {
        let writer = self.writer;
        let record = self.first_record(found, listed.clone())?;
        if self.source.kind.takes_tags() {
            for name in &mut page.tags {
                let ours = self.tags.spellings.here(writer, found, name)?;
                let origin = page.origins.get(name).copied();
                page.origins.extend(origin.map(|origin| (ours.clone(), origin)));
                *name = ours;
            }
        }
        let outcome = intake.take(&page)?;
        let id = match outcome {
            Outcome::Deleted => None,
            Outcome::Added => store::newest_page(writer)?,
            _ => pages::store::find(writer, &address::key(&page.url))?,
        };
        let Some(id) = id else { return Ok(outcome) };
        if !self.listed.insert(id) {
            match self.repeats.get_mut(&id) {
                Some(later) => later.absorb(listed),
                None => drop(self.repeats.insert(id, listed)),
            }
            return Ok(outcome);
        }
        if outcome == Outcome::Added {
            self.news.added += 1;
            if self.fills_inbox {
                store::put_in_inbox(writer, id)?;
            }
        }
        self.adopted += usize::from(outcome == Outcome::Merged);
        store::insert_record(writer, self.source.id, id, &record).map(|()| outcome)
    }

    fn first_record(&self, page: Option<PageId>, listed: Listed) -> Result<Record> {
        let pair = |(there, _): (String, _)| {
            let ours = self.tags.spellings.here(self.writer, page, &there)?;
            Ok(Pairing { here: tag::key(&ours), there })
        };
        let tags = listed.tags.into_values().map(pair).collect::<Result<_>>()?;
        Ok(Record { fields: listed.fields, tags, ..Record::default() })
    }
}

pub(crate) fn tag_with_folders(page: &mut Page) {
    page.tags.extend(page.folders.iter().flatten().cloned());
}

/// What no record covers only ever adds.
fn take_contents(intake: &mut Intake, page: Page) -> Result<()> {
    let Page { url, text, keywords, links, language, highlights, icon, browser_roots, .. } = page;
    let contents = Page {
        text,
        keywords,
        links,
        language,
        highlights,
        icon,
        browser_roots,
        ..Page::default()
    };
    if contents != Page::default() {
        intake.take(&Page { url, ..contents })?;
    }
    Ok(())
}
