//! Saved searches, duplicates, links from a browser, and undoing to a step.

use tagloom_core::everyday::duplicates::{self, Reason};
use tagloom_core::everyday::link;
use tagloom_core::everyday::saved::{self, SavedSearch};
use tagloom_core::pages::{self, NewPage};
use tagloom_core::search::{self, Finder, Sort};
use tagloom_core::{PageId, history};

use crate::support::{Fixture, strings, url};

fn save(library: &mut Fixture, url: &str, title: &str) -> PageId {
    let page = NewPage { url: url.into(), title: title.into(), ..NewPage::default() };
    pages::add(library, &page).unwrap().id
}

fn groups(library: &Fixture) -> Vec<(Vec<PageId>, Reason)> {
    let groups = duplicates::find(library).unwrap();
    groups.into_iter().map(|group| (group.pages, group.reason)).collect()
}

#[test]
fn a_saved_search_is_replaced_by_name_and_comes_back_with_undo() {
    let mut library = Fixture::new();
    let first = SavedSearch { name: "Rust".into(), query: "#rust".into(), sort: Sort::Oldest };
    let second = SavedSearch { name: "RUST".into(), query: "rust".into(), sort: Sort::Title };
    saved::save(&mut library, &first).unwrap();
    saved::save(&mut library, &second).unwrap();
    assert_eq!(saved::list(&library).unwrap(), [second]);
    saved::delete(&mut library, " rust ").unwrap();
    assert!(saved::get(&library, "rust").is_err());
    history::undo(&mut library).unwrap();
    history::undo(&mut library).unwrap();
    assert_eq!(saved::get(&library, "rust").unwrap(), first);
    assert!(saved::save(&mut library, &SavedSearch { name: " ".into(), ..first }).is_err());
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
    pages::trash(&mut library, &[1]).unwrap();
    assert_eq!(groups(&library), [(vec![4, 3], Reason::Section)]);
}

#[test]
fn pages_kept_apart_are_listed_again_only_when_another_joins_them() {
    let mut library = Fixture::new();
    save(&mut library, "http://example.org/a", "");
    save(&mut library, "https://example.org/a", "");
    duplicates::keep_apart(&mut library, &[1, 2]).unwrap();
    assert_eq!(duplicates::merge_all(&mut library).unwrap(), 0);
    save(&mut library, "https://example.org/a/", "");
    assert_eq!(groups(&library), [(vec![2, 3, 1], Reason::Address)]);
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

#[test]
fn a_link_offers_only_a_web_page() {
    let offered =
        link::parse("tagloom://add?url=https%3A%2F%2Fexample.org%2F%3Fa%3D1%2526&title=A+%26%07+B");
    let offered = offered.unwrap();
    assert_eq!((&*offered.url, &*offered.title), ("https://example.org/?a=1%26", "A & B"));
    let long = format!("tagloom://add?url={}&title={}", url("a"), "x".repeat(9000));
    assert_eq!(link::parse(&long).unwrap().title.len(), 2000);
    for refused in [
        "tagloom://add",
        "tagloom://add?url=javascript:void+0",
        "tagloom://add?url=file:///notes.txt",
        "tagloom://delete?url=https://example.org/",
        "https://add?url=https://example.org/",
    ] {
        assert!(link::parse(refused).is_err(), "{refused}");
    }
}

#[test]
fn undoing_to_a_step_is_all_or_nothing() {
    let mut library = Fixture::new();
    for path in ["a", "b", "c"] {
        library.add(path, path, &[path]);
    }
    let before = library.snapshot();
    assert!(history::undo_through(&mut library, 99).is_err());
    assert_eq!(library.snapshot(), before);
    assert_eq!(history::undo_through(&mut library, 2).unwrap().len(), 2);
    assert_eq!((library.find(""), library.find("b or c")), (vec![1], vec![]));
    assert_eq!(history::last_undone(&library).unwrap().unwrap().id, 2);
    history::redo_through(&mut library, 3).unwrap();
    assert_eq!(library.snapshot(), before);
}

#[test]
fn a_finder_and_the_totals_agree_with_a_fresh_search_through_changes() {
    let (mut library, mut finder) = (Fixture::new(), Finder::default());
    let mut random = fastrand::Rng::with_seed(2);
    for round in 0..30 {
        let tags = ["red", "blue"];
        let title = random.choice(["red fox", "blue fox", "owl"]).unwrap();
        library.add(&round.to_string(), title, &tags[..random.usize(..3)]);
        if random.bool() {
            pages::trash(&mut library, &[random.i64(1..=round + 1)]).unwrap();
        }
        let sort = random.choice([Sort::Relevance, Sort::Title]).unwrap();
        for query in ["", "fox", "fox", "#blue -owl", ""] {
            let fresh = search::find(&library, query, sort).unwrap();
            assert_eq!(*finder.find(&library, query, sort).unwrap(), fresh);
        }
        let totals = search::totals(&library).unwrap();
        let counted =
            ["", "is:untagged", "is:trashed"].map(|query| library.find(query).len() as u32);
        assert_eq!([totals.pages, totals.untagged, totals.trashed], counted);
    }
}

#[test]
fn listed_ids_keep_their_order() {
    let mut library = Fixture::new();
    for path in ["a", "b", "c"] {
        library.add(path, "", &[]);
    }
    assert_eq!(library.find("id:2,3,1"), [2, 3, 1]);
}
