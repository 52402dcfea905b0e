//! The one rule by which an import, a merge and a fetch add to what is known of a page.
//!
//! It undoes no edit, keeps the owner's words, and never gives up an article for a teaser.

use std::hash::Hash;

use foldhash::HashSet;
use itertools::Itertools;
use jiff::Timestamp;
use tagloom_page::title::is_placeholder;
use tagloom_page::{Fetched, Page};

use super::Field;

/// A text that is this many times shorter than another of the same page is a teaser or a notice.
const TEASER_RATIO: usize = 3;
/// A shorter passage may stand inside another by chance.
const TELLING_PASSAGE_BYTES: usize = 40;

/// Where the second record of a page comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// It may well hold what the owner has edited away.
    Import,
    /// The owner asked for the two to become one.
    Merge,
    /// It is the page as it answers today, in its author's words.
    Fetch,
}

/// Combines everything but tags and addresses.
pub(crate) fn combine(page: &mut Page, other: &Page, arrival: Arrival) {
    let is_open = |field: Field, page: &Page| arrival == Arrival::Merge || !field.is_edited(page);
    if is_open(Field::Title, page) {
        combine_titles(page, other);
    }
    if is_open(Field::Description, page) {
        if page.description.is_empty() && !unknown_part(&other.description, page).is_empty() {
            page.description.clone_from(&other.description);
        } else if is_open(Field::Notes, page) && arrival != Arrival::Fetch {
            // A second description has nowhere else to go.
            add_to_notes(page, &other.description);
        }
    }
    if is_open(Field::Notes, page) {
        add_to_notes(page, &other.notes);
    }
    if is_open(Field::Folders, page) {
        extend(&mut page.folders, &other.folders);
    }
    page.read_later |= other.read_later && is_open(Field::ReadLater, page);
    page.archived |= other.archived && is_open(Field::Archived, page);
    page.favorite |= other.favorite && is_open(Field::Favorite, page);
    if !page.private {
        page.private = other.private && is_open(Field::Private, page);
        page.shared = (page.shared || other.shared) && !page.private;
    }
    page.intranet |= other.intranet;
    page.from_tab |= other.from_tab;
    // Dates are stored to the second; a finer one must not look like news.
    page.added = [page.added, other.added]
        .into_iter()
        .flatten()
        .min_by_key(|time| Timestamp::as_second(*time));
    extend(&mut page.highlights, &other.highlights);
    if arrival == Arrival::Fetch {
        refresh_contents(page, other)
    } else {
        pool_contents(page, other)
    }
}

/// Whether `text` is too short to be the same article as `article`.
pub(crate) fn is_teaser(text: &str, article: &str) -> bool {
    text.len() * TEASER_RATIO < article.len()
}

fn combine_titles(page: &mut Page, other: &Page) {
    let is_owners = |page: &Page| Field::Title.is_edited(page) && !page.title.is_empty();
    if !is_owners(other) {
        let says_nothing = |title: &str| is_placeholder(title, &page.url);
        let is_better = || {
            page.title != other.title && says_nothing(&page.title) && !says_nothing(&other.title)
        };
        if page.title.is_empty() || !is_owners(page) && is_better() {
            page.title.clone_from(&other.title);
        }
    } else if !is_owners(page) {
        page.title.clone_from(&other.title);
        Field::Title.mark_edited(page);
    } else if page.title != other.title {
        add_to_notes(page, &other.title);
    }
}

fn add_to_notes(page: &mut Page, text: &str) {
    let unknown = unknown_part(text, page);
    if !unknown.is_empty() && !page.notes.is_empty() {
        page.notes.push_str("\n\n");
    }
    page.notes.push_str(&unknown);
}

/// The paragraphs of `text` that the page's description and notes lack, however they are spaced.
fn unknown_part(text: &str, page: &Page) -> String {
    if text.is_empty() {
        return String::new();
    }
    let bare = |text: &str| text.replace(|c: char| c.is_whitespace() || c.is_control(), "");
    let lines = page.description.lines().chain(page.notes.lines()).map(bare).collect_vec();
    // Services join lines, and cut long texts short.
    let whole = bare(text);
    if whole.len() >= TELLING_PASSAGE_BYTES && lines.concat().contains(&whole) {
        return String::new();
    }
    let fields = [bare(&page.description), bare(&page.notes), lines.concat(), String::new()];
    let known: HashSet<&String> = lines.iter().chain(&fields).collect();
    let is_known = |passage: &str| {
        known.contains(&bare(passage)) || passage.lines().all(|line| known.contains(&bare(line)))
    };
    if is_known(text) {
        String::new()
    } else {
        text.split("\n\n").filter(|it| !is_known(it)).join("\n\n")
    }
}

/// A fetch fills what is empty, and replaces only what an earlier fetch wrote.
fn refresh_contents(page: &mut Page, other: &Page) {
    fn take<T: Clone + Default + PartialEq>(own: &mut T, new: &T, fetched: &mut bool, fresh: bool) {
        if *own == T::default() || *fetched && fresh {
            own.clone_from(new);
            *fetched = *own != T::default();
        }
    }
    let Fetched { text, keywords, links } = &mut page.fetched;
    let is_fresh = !(other.text.is_empty() || *text && is_teaser(&other.text, &page.text));
    take(&mut page.language, &other.language, &mut { *text }, is_fresh);
    take(&mut page.text, &other.text, text, is_fresh);
    take(&mut page.keywords, &other.keywords, keywords, is_fresh);
    take(&mut page.links, &other.links, links, is_fresh);
}

/// A saved text may be the only copy left, so it outweighs a fetched one unless it is a teaser.
fn pool_contents(page: &mut Page, other: &Page) {
    let takes_text = match (page.fetched.text, other.fetched.text) {
        (_, true) => is_teaser(&page.text, &other.text),
        (true, false) => !is_teaser(&other.text, &page.text),
        (false, false) => other.text.len() > page.text.len(),
    };
    if takes_text {
        page.text.clone_from(&other.text);
        page.fetched.text = other.fetched.text;
    }
    if page.language.is_empty() || takes_text && !other.language.is_empty() {
        page.language.clone_from(&other.language);
    }
    let pool = |own: &mut Vec<String>, fetched: &mut bool, new: &[String], is_new_fetched: bool| {
        let was_empty = own.is_empty();
        if extend(own, new) {
            *fetched = (*fetched || was_empty) && is_new_fetched;
        }
    };
    pool(&mut page.keywords, &mut page.fetched.keywords, &other.keywords, other.fetched.keywords);
    pool(&mut page.links, &mut page.fetched.links, &other.links, other.fetched.links);
}

/// Says whether the list grew.
fn extend<T: Clone + Eq + Hash>(list: &mut Vec<T>, other: &[T]) -> bool {
    let mut known: HashSet<&T> = list.iter().collect();
    let new: Vec<T> = other.iter().filter(|item| known.insert(item)).cloned().collect();
    let grows = !new.is_empty();
    list.extend(new);
    grows
}
