//! The owner's own changes to pages: adding one, editing, and merging duplicates.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tagloom_page::{Origin, Page, address};
use ts_rs::TS;
use url::Url;

use super::{Arrival, Detail, Field, Intake, PageId, combine, store};
use crate::library::Writer;
use crate::tagging::store as tags;
use crate::wording::count;
use crate::{Error, Library, Result};

#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(default)]
pub struct NewPage {
    pub url: String,
    pub title: String,
    pub description: String,
    pub notes: String,
    pub folder: Vec<String>,
    pub read_later: bool,
    /// Tags that the owner typed.
    pub tags: Vec<String>,
    /// Suggestions that the owner kept.
    pub accepted: Vec<String>,
    /// Suggestions that the owner unticked.
    pub rejected: Vec<String>,
}

impl NewPage {
    /// The page as it would be saved now, without its tags.
    pub fn record(&self) -> Result<Page> {
        Ok(Page {
            title: self.title.trim().to_owned(),
            description: self.description.trim().to_owned(),
            notes: self.notes.trim().to_owned(),
            folders: tidy_folders(std::slice::from_ref(&self.folder)),
            read_later: self.read_later,
            added: Some(Timestamp::now()),
            ..Page::at(typed_address(&self.url)?)
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "SavedOutcome")]
pub struct Saved {
    pub id: PageId,
    /// False if the page was in the library already.
    pub is_new: bool,
}

/// The fields to set; the rest stay as they are.
#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(default)]
#[ts(optional_fields)]
pub struct PageEdit {
    pub url: Option<String>,
    pub title: Option<String>,
    pub description: Option<String>,
    pub notes: Option<String>,
    pub folders: Option<Vec<Vec<String>>>,
    pub read_later: Option<bool>,
    pub archived: Option<bool>,
    pub favorite: Option<bool>,
    pub private: Option<bool>,
}

/// An address as someone typed it, with `https://` supplied where they left it out.
pub fn typed_address(typed: &str) -> Result<String> {
    let typed = typed.trim();
    let authority = typed.split(['/', '?', '#']).next().unwrap_or_default();
    let looks_like_host = match authority.rsplit_once(':') {
        Some((_, port)) => port.parse::<u16>().is_ok(),
        None => authority.trim_matches('.').contains('.') && !authority.contains('@'),
    };
    let address = if looks_like_host { format!("https://{typed}") } else { typed.to_owned() };
    match Url::parse(&address) {
        Ok(_) if !address.contains(char::is_control) => Ok(address),
        _ => Err(Error::invalid(format!(
            "“{typed}” is not an address. One looks like https://example.org/page."
        ))),
    }
}

/// Saves a page. One that is known, or in the trash, is brought back and gains what is given.
pub fn add(library: &mut Library, new: &NewPage) -> Result<Saved> {
    let page = new.record()?;
    library.change("Add a page", |writer| {
        let saved = save(writer, &page)?;
        tags::give(writer, saved.id, &new.accepted, Origin::Accepted)?;
        tags::give(writer, saved.id, &new.tags, Origin::Typed)?;
        tags::refuse(writer, saved.id, &new.rejected)?;
        Ok(saved)
    })
}

pub(crate) fn save(writer: &Writer, page: &Page) -> Result<Saved> {
    let key = address::key(&page.url);
    Ok(match store::find(writer, &key)? {
        Some(id) => Saved { id: add_again(writer, id, page)?, is_new: false },
        None => Saved { id: add_new(writer, &key, page)?, is_new: true },
    })
}

fn add_new(writer: &Writer, key: &str, page: &Page) -> Result<PageId> {
    store::unpurge(writer, key)?;
    let mut intake = Intake::new(writer)?;
    intake.take(page)?;
    intake.finish()?.pop().ok_or_else(|| Error::failed("The page could not be saved."))
}

fn add_again(writer: &Writer, id: PageId, page: &Page) -> Result<PageId> {
    writer.relabel("Add to a saved page".to_owned());
    store::set_trashed(writer, &[id], false)?;
    store::unmark_sample(writer, id)?;
    let before = store::get(writer, id, Detail::Full)?.page;
    let mut after = before.clone();
    let title = Some(page.title.clone()).filter(|title| !title.is_empty());
    apply(&mut after, &PageEdit { title, ..PageEdit::default() });
    combine(&mut after, page, Arrival::Merge);
    store::update(writer, id, &before, &after)?;
    Ok(id)
}

/// Sets the same fields on each of the pages. Setting `folders` moves them.
pub fn edit(library: &mut Library, ids: &[PageId], edit: &PageEdit) -> Result<()> {
    let verb = if edit.folders.is_some() && edit.title.is_none() { "Move" } else { "Edit" };
    library.change(&format!("{verb} {}", count(ids.len(), "page")), |writer| {
        for &id in ids {
            let before = store::get(writer, id, Detail::Summary)?.page;
            let mut after = before.clone();
            apply(&mut after, edit);
            store::update(writer, id, &before, &after)?;
            if let Some(url) = edit.url.as_ref().filter(|url| **url != before.url) {
                readdress(writer, id, &before.url, &typed_address(url)?)?;
            }
        }
        Ok(())
    })
}

/// Moves a page on the owner's behalf, given where it is now. Says whether it moved.
pub(crate) fn refile(
    writer: &Writer,
    id: PageId,
    to: impl FnOnce(&[Vec<String>]) -> Vec<Vec<String>>,
) -> Result<bool> {
    let before = store::get(writer, id, Detail::Summary)?.page;
    let mut after = before.clone();
    apply(&mut after, &PageEdit { folders: Some(to(&before.folders)), ..PageEdit::default() });
    store::update(writer, id, &before, &after)
}

fn apply(page: &mut Page, edit: &PageEdit) {
    fn set<T: PartialEq>(
        page: &mut Page,
        field: Field,
        value: Option<T>,
        place: fn(&mut Page) -> &mut T,
    ) {
        if let Some(value) = value.filter(|value| value != place(page)) {
            *place(page) = value;
            field.mark_edited(page);
        }
    }
    let trimmed = |text: &Option<String>| text.as_ref().map(|text| text.trim().to_owned());
    set(page, Field::Title, trimmed(&edit.title), |page| &mut page.title);
    set(page, Field::Description, trimmed(&edit.description), |page| &mut page.description);
    set(page, Field::Notes, trimmed(&edit.notes), |page| &mut page.notes);
    set(page, Field::Folders, edit.folders.as_deref().map(tidy_folders), |page| &mut page.folders);
    set(page, Field::ReadLater, edit.read_later, |page| &mut page.read_later);
    set(page, Field::Archived, edit.archived, |page| &mut page.archived);
    set(page, Field::Favorite, edit.favorite, |page| &mut page.favorite);
    set(page, Field::Private, edit.private, |page| &mut page.private);
    page.shared &= !page.private;
}

fn tidy_folders(paths: &[Vec<String>]) -> Vec<Vec<String>> {
    let tidy = |path: &Vec<String>| {
        path.iter().map(|name| name.trim().to_owned()).filter(|name| !name.is_empty()).collect()
    };
    paths.iter().map(tidy).filter(|path: &Vec<String>| !path.is_empty()).collect()
}

fn readdress(writer: &Writer, id: PageId, old: &str, new: &str) -> Result<()> {
    if store::find(writer, &address::key(new))?.is_some_and(|holder| holder != id) {
        return Err(Error::invalid(format!(
            "Another page in the library, or in its trash, has the address {new}."
        )));
    }
    store::set_url(writer, id, new)?;
    store::insert_former_url(writer, id, old)?;
    Ok(())
}

/// Folds duplicates into the page to keep. It gains their tags, notes and folders, and answers to
/// their addresses. Returns how many were folded in.
pub fn merge(library: &mut Library, groups: &[(PageId, Vec<PageId>)]) -> Result<usize> {
    let merged: usize = groups.iter().map(|(_, duplicates)| duplicates.len()).sum();
    library.change(&format!("Merge {}", count(merged, "duplicate")), |writer| {
        for (keep, duplicates) in groups {
            for &duplicate in duplicates.iter().filter(|&duplicate| duplicate != keep) {
                absorb(writer, *keep, duplicate)?;
            }
        }
        Ok(merged)
    })
}

fn absorb(writer: &Writer, keep: PageId, duplicate: PageId) -> Result<()> {
    let before = store::get(writer, keep, Detail::Full)?.page;
    let other = store::get(writer, duplicate, Detail::Export)?.page;
    let mut after = before.clone();
    combine(&mut after, &other, Arrival::Merge);
    // What the owner edited away on the duplicate must not return when it is imported again.
    after.edited.extend(other.edited.iter().cloned());
    store::update(writer, keep, &before, &after)?;
    store::delete(writer, &[duplicate])?;
    // How the duplicate's address answered says nothing of this one.
    store::add_extras(
        writer,
        keep,
        &Page { moved_to: String::new(), last_fetch: None, ..other.clone() },
    )?;
    for name in &other.tags {
        tags::give(writer, keep, &[name], other.origin_of(name))?;
    }
    for name in &other.rejected {
        if let Some(tag) = tags::find(writer, name)? {
            tags::reject_unless_attached(writer, keep, tag)?;
        }
    }
    for url in other.former_urls.iter().chain([&other.url]) {
        store::insert_former_url(writer, keep, url)?;
    }
    Ok(())
}
