//! Finding, merging and keeping apart duplicates.

use tagloom_core::duplicates::{self, Reason};
use tagloom_core::pages::{self, NewPage};
use tagloom_core::{PageId, history};

use crate::support::{Fixture, strings};

fn save(library: &mut Fixture, url: &str, title: &str) -> PageId {
    let page = NewPage { url: url.into(), title: title.into(), ..NewPage::default() };
    pages::add(library, &page).unwrap().id
}

fn groups(library: &Fixture) -> Vec<(Vec<PageId>, Reason)> {
    let groups = duplicates::find(library).unwrap();
    groups.into_iter().map(|group| (group.pages, group.reason)).collect()
}

#[test]
fn duplicates_are_grouped_with_the_best_address_first() {
    let mut library = Fixture::new();
    for (url, title) in [
        ("http://www.example.org/a/", "A"),
        ("https://example.org/a", "A, renamed"),
        ("https://example.org/b#comments", "B"),
        ("https://example.org/b", "B"),
        ("https://example.org/b#install", "Installing B"),
        ("https://example.org/c?page=1", "C"),
        ("https://example.org/c?page=2", "C"),
        ("https://example.org/#/inbox", "Mail"),
        ("https://example.org/#/sent", "Mail"),
    ] {
        save(&mut library, url, title);
    }
    assert_eq!(groups(&library), [(vec![2, 1], Reason::Address), (vec![4, 3], Reason::Section)]);
    assert_eq!(duplicates::twin_of(&library, "www.example.org/b/").unwrap(), Some(4));
    assert_eq!(duplicates::twin_of(&library, "m.example.org/b?mc_cid=1").unwrap(), Some(4));
    pages::trash(&mut library, &[1]).unwrap();
    assert_eq!(groups(&library), [(vec![4, 3], Reason::Section)]);
}

#[test]
fn pages_kept_apart_stay_apart_when_another_joins_them() {
    let mut library = Fixture::new();
    save(&mut library, "http://example.org/a", "");
    save(&mut library, "https://example.org/a", "");
    duplicates::keep_apart(&mut library, &[1, 2]).unwrap();
    assert_eq!(duplicates::merge_all(&mut library).unwrap(), 0);
    save(&mut library, "https://example.org/a/", "");
    assert_eq!(groups(&library), [(vec![3, 1], Reason::Address)]);
    assert_eq!(duplicates::merge_all(&mut library).unwrap(), 1);
    assert_eq!((library.snapshot().len(), groups(&library)), (2, vec![]));
}

#[test]
fn a_merge_keeps_every_tag_note_and_folder_and_is_undone_whole() {
    let mut library = Fixture::new();
    for (url, word) in [("https://example.org/a", "one"), ("http://example.org/a", "two")] {
        let page = NewPage {
            url: url.into(),
            notes: word.into(),
            tags: strings(&[word]),
            folder: strings(&[word]),
            ..NewPage::default()
        };
        pages::add(&mut library, &page).unwrap();
    }
    let before = library.snapshot();
    assert_eq!(duplicates::merge_all(&mut library).unwrap(), 1);
    let page = library.page(1);
    assert_eq!((page.tags, page.notes), (strings(&["one", "two"]), "one\n\ntwo".into()));
    assert_eq!(page.folders, [["one"], ["two"]]);
    assert_eq!(pages::find(&library, "http://example.org/a").unwrap(), Some(1));
    history::undo(&mut library).unwrap();
    assert_eq!(library.snapshot(), before);
}
