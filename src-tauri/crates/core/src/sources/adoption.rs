//! A source's first look at pages that the library has had for some time.

use foldhash::{HashMap, HashSet};
use tagloom_page::{Origin, Page, address, tag};
use tagloom_services::Service;

use super::exports::Survey;
use super::record::{Fields, Record};
use super::{Kind, Listing, Source, store};
use crate::library::Writer;
use crate::pages::{self, Detail, Field};
use crate::{PageId, Result};

/// The library's pages in a listing, with their bookmarks.
type Known<'a> = HashMap<PageId, Vec<&'a Page>>;

/// Makes up for the record that a source lacks before its first merge, as far as that is safe.
pub(super) fn prepare(writer: &Writer, source: &Source, listing: &Listing) -> Result<()> {
    if source.merges > 0 || !listing.is_complete {
        return Ok(());
    }
    let mut known = Known::default();
    for bookmark in &listing.bookmarks {
        if let Some(id) = pages::store::find(writer, &address::key(&bookmark.page.url))? {
            known.entry(id).or_default().push(&bookmark.page);
        }
    }
    match source.kind {
        Kind::Browser => seed_folders(writer, source, &known),
        Kind::Service(service) => {
            known.iter().try_for_each(|(&id, there)| correct(writer, service, id, there[0]))?;
            seed_from_export(writer, source, listing, &known)
        }
        _ => Ok(()),
    }
}

/// Follows what an import could never take back: that the page was read or unshared since, or that
/// a tag is the service's own guess.
fn correct(writer: &Writer, service: Service, id: PageId, there: &Page) -> Result<()> {
    let before = pages::store::get(writer, id, Detail::Summary)?.page;
    let mut page = before.clone();
    if matches!(service, Service::Linkding | Service::Pinboard) {
        page.read_later &= there.read_later || Field::ReadLater.is_edited(&before);
        page.shared &= there.shared;
    }
    pages::store::update(writer, id, &before, &page)?;
    let mut guesses = there.tags.iter().filter(|name| there.origin_of(name) == Origin::Machine);
    guesses.try_for_each(|name| store::mark_as_machines(writer, id, &tag::key(name)))
}

/// An earlier export of the same bookmarks shows what the owner has done at the service since.
/// It may be another program's, so no text or mark is lost for the service's lacking it.
fn seed_from_export(
    writer: &Writer,
    source: &Source,
    listing: &Listing,
    known: &Known,
) -> Result<()> {
    let mut survey = Survey::default();
    listing.bookmarks.iter().try_for_each(|bookmark| survey.take(writer, &bookmark.page))?;
    let line = survey.forerunner(writer)?.filter(|line| !line.folders_as_tags);
    let Some(line) = line else { return Ok(()) };
    for id in store::present(writer, line.id)? {
        let Record { fields: old, mut tags, .. } = store::record(writer, line.id, id)?;
        let mut fields = Fields { url: old.url, ..Fields::default() };
        if let Some(there) = known.get(&id).map(|bookmarks| bookmarks[0]) {
            let unless_lost = |old, now: &String| if now.is_empty() { String::new() } else { old };
            fields.title = unless_lost(old.title, &there.title);
            fields.description = unless_lost(old.description, &there.description);
            fields.notes = unless_lost(old.notes, &there.notes);
        }
        // The export may have been Tagloom's own, with tags that never reached the service.
        let page = pages::store::get(writer, id, Detail::Listing)?.page;
        let given: HashSet<String> = page.origins.keys().map(|name| tag::key(name)).collect();
        tags.retain(|pairing| !given.contains(&pairing.here));
        store::insert_record(writer, source.id, id, &Record { fields, tags, ..Record::default() })?;
    }
    Ok(())
}

/// Format 1 kept no record of a watched browser, so a bookmark that was moved there would end up in
/// both folders. This records its old folder as the browser's, if most of that folder is listed.
fn seed_folders(writer: &Writer, source: &Source, known: &Known) -> Result<()> {
    let mut majority: HashMap<Vec<String>, i64> = HashMap::default();
    let mut moved = Vec::new();
    pages::store::for_each(writer, &pages::store::live_ids(writer)?, Detail::Summary, |saved| {
        let (page, there) = (saved.page, known.get(&saved.id));
        for path in &page.folders {
            *majority.entry(path.clone()).or_default() += if there.is_some() { 1 } else { -1 };
        }
        let mut paths = there.into_iter().flatten().flat_map(|bookmark| &bookmark.folders);
        let has_moved = paths.any(|path| !page.folders.contains(path));
        if has_moved && !Field::Folders.is_edited(&page) {
            moved.push((saved.id, page));
        }
        Ok(())
    })?;
    for (id, Page { url, mut folders, .. }) in moved {
        let others = store::fields_everywhere(writer, id)?;
        folders.retain(|path| {
            majority[path] >= 0 && !others.iter().any(|it| it.folders.contains(path))
        });
        let fields = Fields { url, folders: folders.into_iter().collect(), ..Fields::default() };
        store::insert_record(writer, source.id, id, &Record { fields, ..Record::default() })?;
    }
    Ok(())
}
