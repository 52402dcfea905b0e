//! Undo, redo, and what emptying the trash leaves behind.

use std::fs;

use tagloom_core::page::Origin;
use tagloom_core::pages::{self, PageEdit};
use tagloom_core::{Library, history, tagging};

use crate::support::{Fixture, strings, url};

#[test]
fn a_change_that_alters_nothing_leaves_no_step_and_keeps_redo() {
    let mut library = Fixture::new();
    let page = library.add("a", "A", &["Rust"]);
    tagging::give(&mut library, &[page], &strings(&["sql"]), Origin::Typed).unwrap();
    history::undo(&mut library).unwrap();
    tagging::give(&mut library, &[page], &strings(&["rust"]), Origin::Typed).unwrap();

    assert_eq!(history::redo(&mut library).unwrap().page, Some(page));
    assert_eq!(library.page(page).tags, ["Rust", "sql"]);
}

#[test]
fn a_new_change_ends_redo() {
    let mut library = Fixture::new();
    library.add("a", "A", &[]);
    history::undo(&mut library).unwrap();
    library.add("b", "B", &[]);
    assert!(history::redo(&mut library).is_err());
    assert_eq!(history::list(&library).unwrap().len(), 1);
}

#[test]
fn odd_text_survives_undo() {
    let mut library = Fixture::new();
    let title = "nul\0 \"quoted\" [1, 2] \\u0041 007 😀";
    let page = library.add("a", title, &["007", "[]", "null"]);
    let before = library.snapshot();
    pages::edit(
        &mut library,
        &[page],
        &PageEdit { title: Some("plain".into()), ..PageEdit::default() },
    )
    .unwrap();
    history::undo(&mut library).unwrap();
    history::undo(&mut library).unwrap();
    history::redo(&mut library).unwrap();
    assert_eq!(library.snapshot(), before);
}

#[test]
fn a_merge_keeps_everything_and_undoes_whole() {
    let mut library = Fixture::new();
    let keep = library.add("a", "A", &["one"]);
    let duplicate = library.add("a/", "", &["two"]);
    pages::edit(
        &mut library,
        &[duplicate],
        &PageEdit { notes: Some("mine".into()), ..PageEdit::default() },
    )
    .unwrap();
    let before = library.snapshot();

    pages::merge(&mut library, &[(keep, vec![duplicate])]).unwrap();
    let merged = library.snapshot();
    assert_eq!(
        (&merged[0].page.tags, merged[0].page.notes.as_str()),
        (&strings(&["one", "two"]), "mine")
    );
    assert_eq!(pages::find(&library, &url("a/")).unwrap(), Some(keep));

    history::undo(&mut library).unwrap();
    assert_eq!(library.snapshot(), before);
    history::redo(&mut library).unwrap();
    assert_eq!(library.snapshot(), merged);
}

#[test]
fn emptying_the_trash_leaves_no_trace_in_the_file() {
    let mut library = Fixture::new();
    let kept = library.add("kept", "Kept", &[]);
    let page = library.add("zygomorphic", "Quixotry", &["x"]);
    let duplicate = library.add("zygomorphic/", "Quixotry again", &[]);
    pages::merge(&mut library, &[(page, vec![duplicate])]).unwrap();
    pages::edit(
        &mut library,
        &[page],
        &PageEdit { title: Some("Renamed".into()), ..PageEdit::default() },
    )
    .unwrap();
    pages::trash(&mut library, &[page]).unwrap();
    assert_eq!(pages::empty_trash(&mut library).unwrap(), 1);

    for file in fs::read_dir(library.folder.path()).unwrap() {
        let text = String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).to_lowercase();
        assert!(!text.contains("ygomorphic") && !text.contains("uixotry"));
    }
    assert_eq!(library.find(""), [kept]);
    while history::undo(&mut library).is_ok() {}
    while history::redo(&mut library).is_ok() {}
    assert_eq!(library.snapshot().len(), 1);
}

#[test]
fn another_connection_sees_a_change_and_can_undo_it() {
    let mut library = Fixture::new();
    let mut other = Library::open(library.path()).unwrap();
    let revision = other.revision().unwrap();
    library.add("a", "A", &[]);
    assert!(other.revision().unwrap() > revision);
    history::undo(&mut other).unwrap();
    assert!(library.find("").is_empty());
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
fn steps_that_were_redone_together_are_undone_one_by_one() {
    let mut library = Fixture::new();
    let page = library.add("a", "A", &[]);
    let before = library.snapshot();
    tagging::give(&mut library, &[page], &strings(&["rust"]), Origin::Typed).unwrap();
    history::undo_through(&mut library, 1).unwrap();
    history::redo_through(&mut library, 2).unwrap();
    history::undo(&mut library).unwrap();
    assert_eq!(library.snapshot(), before);
}

#[test]
fn emptying_the_trash_takes_the_names_that_only_its_pages_had() {
    let mut library = Fixture::new();
    let kept = library.add("kept", "Kept", &["common"]);
    let page = library.add("a", "A", &["common", "Zygote", "quokka"]);
    let folders = Some(vec![strings(&["Health", "Xylem"])]);
    pages::edit(&mut library, &[page], &PageEdit { folders, ..PageEdit::default() }).unwrap();
    tagging::untag(&mut library, &[page], &strings(&["quokka"])).unwrap();
    tagging::lift_rejections(&mut library, &[page], &strings(&["quokka"])).unwrap();
    tagging::give(&mut library, &[kept, page], &strings(&["later"]), Origin::Typed).unwrap();
    pages::trash(&mut library, &[page]).unwrap();
    pages::empty_trash(&mut library).unwrap();

    let file = String::from_utf8_lossy(&fs::read(library.path()).unwrap()).to_lowercase();
    assert!(["zygote", "quokka", "xylem"].iter().all(|name| !file.contains(name)));
    assert_eq!(library.page(kept).tags, ["common", "later"]);
    history::undo(&mut library).unwrap();
    assert_eq!(library.page(kept).tags, ["common"]);
}
