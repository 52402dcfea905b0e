//! The three-way merge of one page: its record, what the source lists now, and the library's own.

use std::collections::BTreeSet;

use tagloom_page::{Origin, Page, tag};

use super::record::{Fields, Listed, Pairing, Record};
use super::spelling::Spellings;
use super::{Kind, store};
use crate::library::Writer;
use crate::pages::{self, Detail, Field, Intake, Outcome};
use crate::tagging::store::{self as tags, TagIds};
use crate::{PageId, Result};

/// Follows what changed at the source in the page's fields, and says whether the page changed.
pub(super) fn fields(
    writer: &Writer,
    intake: &mut Intake,
    kind: Kind,
    id: PageId,
    base: &Fields,
    there: &Fields,
) -> Result<bool> {
    if base == there {
        return Ok(false);
    }
    let before = pages::store::get(writer, id, Detail::Summary)?.page;
    let mut page = before.clone();
    let is_open = |field: Field| !field.is_edited(&before);
    // Text that cannot take the place of what is here is added to it, as an import would.
    let mut additions = Page::at(&before.url);

    let may_retitle = is_open(Field::Title) && !there.title.is_empty();
    if base.title != there.title && (page.title == base.title || may_retitle) {
        page.title.clone_from(&there.title);
    }
    if !replace(
        &mut page.description,
        &base.description,
        &there.description,
        is_open(Field::Description),
    ) {
        additions.description.clone_from(&there.description);
    }
    if !replace(&mut page.notes, &base.notes, &there.notes, is_open(Field::Notes)) {
        additions.notes.clone_from(&there.notes);
    }
    if is_open(Field::Folders) || base.folders == page.folders.iter().cloned().collect() {
        page.folders.retain(|path| !base.folders.contains(path) || there.folders.contains(path));
        let new = there.folders.difference(&base.folders);
        page.folders.extend(new.filter(|path| !before.folders.contains(path)).cloned());
    }
    // With only two values, a flag that changed on both sides has changed alike.
    for (flag, base, there) in [
        (&mut page.read_later, base.read_later, there.read_later),
        (&mut page.archived, base.archived, there.archived),
        (&mut page.favorite, base.favorite, there.favorite),
        (&mut page.private, base.private, there.private),
        (&mut page.shared, base.shared, there.shared),
    ] {
        if base != there {
            *flag = there;
        }
    }
    if kind == Kind::Export {
        restore_edits(&mut page, &before);
    }
    page.shared &= !page.private;
    let replaced = pages::store::update(writer, id, &before, &page)?;
    let has_additions = additions != Page::at(&before.url);
    Ok((has_additions && intake.take(&additions)? == Outcome::Merged) || replaced)
}

/// An edit usually yields once the source has agreed with it and moved on. But an export that agreed
/// may have been Tagloom's own.
fn restore_edits(page: &mut Page, before: &Page) {
    fn restore<T: Clone>(field: Field, before: &Page, value: &mut T, old: &T) {
        if field.is_edited(before) {
            value.clone_from(old);
        }
    }
    restore(Field::Title, before, &mut page.title, &before.title);
    restore(Field::Description, before, &mut page.description, &before.description);
    restore(Field::Notes, before, &mut page.notes, &before.notes);
    restore(Field::Folders, before, &mut page.folders, &before.folders);
    restore(Field::ReadLater, before, &mut page.read_later, &before.read_later);
    restore(Field::Archived, before, &mut page.archived, &before.archived);
    restore(Field::Favorite, before, &mut page.favorite, &before.favorite);
    restore(Field::Private, before, &mut page.private, &before.private);
}

/// Says whether that settles it. Text from several places is replaced only in the source's own lines.
fn replace(text: &mut String, base: &str, there: &str, is_open: bool) -> bool {
    if text == base {
        there.clone_into(text);
    } else if base != there && is_open {
        let (lines, own) = (format!("\n{text}\n"), format!("\n{base}\n"));
        if base.is_empty() || !lines.contains(&own) {
            return false;
        }
        *text = lines.replacen(&own, &format!("\n{there}\n"), 1).trim().to_owned();
    }
    true
}

/// Follows a source's changes to tags, which merge as sets.
pub(super) struct TagFollower {
    pub kind: Kind,
    pub spellings: Spellings,
    pub tag_ids: TagIds,
}

impl TagFollower {
    /// Brings the page and its record up to the listing, and says whether the page changed.
    pub fn follow(
        &mut self,
        writer: &Writer,
        page: PageId,
        record: &mut Record,
        listed: &Listed,
    ) -> Result<bool> {
        let (known, mut changed) = (record.keys_there(), false);
        // A change that may be our own is noted, not followed: the owner may have taken it back since.
        let in_doubt = std::mem::take(&mut record.in_doubt);
        for (key, (name, origin)) in listed.tags.iter().filter(|(key, _)| !known.contains(*key)) {
            let ours = self.spellings.here(writer, Some(page), name)?;
            record.tags.insert(Pairing { here: tag::key(&ours), there: name.clone() });
            // Were a rejection to stand against a source that takes tags, it would remove the tag there.
            let overrules = record.dropped.remove(key) || self.kind.takes_tags();
            if !in_doubt.contains(key)
                && let Some(tag) = self.tag_ids.get(writer, &ours)?
            {
                if overrules && origin.is_judgement() {
                    tags::lift(writer, page, tag)?;
                }
                changed |= tags::attach_unless_rejected(writer, page, tag, *origin)?;
            }
        }

        let has_left =
            |it: &Pairing| !it.there.is_empty() && !listed.tags.contains_key(&tag::key(&it.there));
        let left: Vec<Pairing> = record.tags.extract_if(.., has_left).collect();
        let still_there = record.tags.iter().filter(|_| !left.is_empty());
        let still_there: BTreeSet<_> =
            still_there.map(|it| tags::find(writer, &it.here)).collect::<Result<_>>()?;
        for Pairing { here, there } in left {
            let (key, tag) = (tag::key(&there), tags::find(writer, &here)?);
            if let Some(tag) =
                tag.filter(|_| !still_there.contains(&tag) && !in_doubt.contains(&key))
                && store::origin(writer, page, tag)?.is_some_and(|origin| self.may_take_off(origin))
            {
                tags::reject(writer, page, tag)?;
                record.dropped.insert(key);
                changed = true;
            }
        }
        Ok(changed)
    }

    /// A line of exports is only inferred, and may hold one of Tagloom's own.
    fn may_take_off(&self, origin: Origin) -> bool {
        self.kind != Kind::Export || matches!(origin, Origin::Imported | Origin::Machine)
    }
}
