//! Folds a second record of a page into the first, losing nothing and undoing no edit.

use jiff::Timestamp;
use tagloom_page::Page;

use super::Field;

/// Whether the owner's edits to the first record hold the second one back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edits {
    /// The second record is an import, which may well be what the owner edited away.
    Stand,
    /// The owner asked for the two to be merged.
    Yield,
}

/// Combines everything but tags and addresses.
pub(super) fn combine(page: &mut Page, other: &Page, edits: Edits) {
    let is_open = |field: Field, page: &Page| edits == Edits::Yield || !field.is_edited(page);
    if is_open(Field::Title, page) {
        fill(&mut page.title, &other.title);
    }
    if is_open(Field::Description, page) {
        fill(&mut page.description, &other.description);
        // A second description has nowhere else to go.
        if is_open(Field::Notes, page) && !page.description.contains(&other.description) {
            append(&mut page.notes, &other.description);
        }
    }
    if is_open(Field::Notes, page) {
        append(&mut page.notes, &other.notes);
    }
    if is_open(Field::Folders, page) {
        extend(&mut page.folders, &other.folders);
    }
    page.read_later |= other.read_later && is_open(Field::ReadLater, page);
    page.archived |= other.archived && is_open(Field::Archived, page);
    page.favorite |= other.favorite && is_open(Field::Favorite, page);
    page.private |= other.private && is_open(Field::Private, page);
    // Dates are stored to the second; a finer one must not look like news.
    page.added = [page.added, other.added]
        .into_iter()
        .flatten()
        .min_by_key(|time| Timestamp::as_second(*time));
    extend(&mut page.highlights, &other.highlights);
    fill(&mut page.text, &other.text);
    fill(&mut page.language, &other.language);
    extend(&mut page.keywords, &other.keywords);
    extend(&mut page.links, &other.links);
}

fn fill(text: &mut String, other: &str) {
    if text.is_empty() {
        other.clone_into(text);
    }
}

fn append(notes: &mut String, other: &str) {
    if !notes.contains(other) {
        notes.push_str(if notes.is_empty() { "" } else { "\n\n" });
        notes.push_str(other);
    }
}

fn extend<T: Clone + Eq + std::hash::Hash>(list: &mut Vec<T>, other: &[T]) {
    let mut known: foldhash::HashSet<&T> = list.iter().collect();
    let new: Vec<T> = other.iter().filter(|item| known.insert(item)).cloned().collect();
    list.extend(new);
}
