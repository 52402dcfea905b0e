//! The engine follows the library, whoever changes it.

mod saved_index;

use tagloom_core::page::{Origin, Page};
use tagloom_core::pages::{self, PageEdit};
use tagloom_core::predict::{Ask, Suggestion};
use tagloom_core::suggest::Engine;
use tagloom_core::{Library, PageId, Progress, backup, history, tagging};

use crate::support::{Fixture, strings, url};

fn answers(engine: &Engine, library: &Library, pages: &[PageId]) -> Vec<Vec<Suggestion>> {
    engine.suggest(library, pages, Ask::with_reasons(10), &Progress::default()).unwrap()
}

fn known_tags(engine: &Engine, library: &Library, page: PageId) -> Vec<String> {
    let suggestions = answers(engine, library, &[page]).remove(0);
    suggestions.into_iter().filter(|it| !it.new).map(|it| it.tag).collect()
}

fn kitchen_and_garden() -> (Fixture, PageId) {
    let mut library = Fixture::new();
    library.add("1", "Sourdough starter feeding schedule", &["baking"]);
    library.add("2", "Sourdough loaf with an open crumb", &["baking"]);
    library.add("3", "Pruning tomato plants", &["garden"]);
    library.add("4", "Tomato blight and how to stop it", &["garden"]);
    let page = library.add("5", "Shaping a sourdough loaf", &[]);
    (library, page)
}

#[test]
fn a_tag_given_elsewhere_counts_for_the_very_next_page() {
    let (mut library, page) = kitchen_and_garden();
    let engine = Engine::default();
    assert_eq!(known_tags(&engine, &library, page)[0], "baking");

    let twin = library.add("6", "Shaping a sourdough loaf by hand", &[]);
    let mut elsewhere = Library::open(library.path()).unwrap();
    tagging::give(&mut elsewhere, &[twin], &strings(&["weekend"]), Origin::Accepted).unwrap();
    assert!(known_tags(&engine, &library, page).contains(&"weekend".to_owned()));
}

#[test]
fn a_rejected_tag_is_not_suggested_until_the_rejection_is_undone() {
    let (mut library, page) = kitchen_and_garden();
    let engine = Engine::default();
    let before = answers(&engine, &library, &[page]);
    tagging::reject(&mut library, &[page], &strings(&["Baking"])).unwrap();
    assert!(!known_tags(&engine, &library, page).contains(&"baking".to_owned()));
    history::undo(&mut library).unwrap();
    assert_eq!(answers(&engine, &library, &[page]), before);
}

#[test]
fn an_engine_that_followed_changes_ranks_as_a_fresh_one() {
    let (mut library, page) = kitchen_and_garden();
    let engine = Engine::default();
    answers(&engine, &library, &[page]);
    let edit = PageEdit { title: Some("Staking tomato plants".into()), ..PageEdit::default() };
    pages::edit(&mut library, &[page], &edit).unwrap();
    pages::trash(&mut library, &[1]).unwrap();
    library.add("7", "Tomato seedlings", &["garden", "spring"]);

    assert_eq!(known_tags(&engine, &library, page)[0], "garden");
    assert_eq!(known_tags(&engine, &library, page), known_tags(&Engine::default(), &library, page));
    assert_eq!(answers(&engine, &library, &[1]), [[]]);
}

#[test]
fn an_open_view_stays_as_it_was_and_holds_up_no_change() {
    let (mut library, page) = kitchen_and_garden();
    let engine = Engine::default();
    let early = engine.view(&library, &Progress::default()).unwrap();
    pages::trash(&mut library, &[page]).unwrap();
    assert_eq!(engine.view(&library, &Progress::default()).unwrap().slot(page), None);
    assert_eq!(early.page_id(early.slot(page).unwrap()), Some(page));
}

#[test]
fn a_restored_backup_is_read_afresh() {
    let (mut library, page) = kitchen_and_garden();
    let engine = Engine::default();
    let before = answers(&engine, &library, &[page]);
    let saved = backup::create(&library, backup::Reason::Manual).unwrap();
    pages::trash(&mut library, &[1, 2]).unwrap();
    assert_ne!(answers(&engine, &library, &[page]), before);
    backup::restore(library.path(), &saved.path).unwrap();
    assert_eq!(answers(&engine, &library, &[page]), before);
}

#[test]
fn an_unsaved_page_gets_suggestions_and_leaves_no_trace() {
    let (library, page) = kitchen_and_garden();
    let engine = Engine::default();
    let before = answers(&engine, &library, &[page]);
    let unsaved = Page { title: "Watering tomato plants".into(), ..Page::at(url("new")) };
    let suggestions = engine.suggest_unsaved(&library, &unsaved, Ask::with_reasons(10)).unwrap();
    assert_eq!(suggestions.iter().find(|it| !it.new).unwrap().tag, "garden");
    assert_eq!(answers(&engine, &library, &[page]), before);
}

#[test]
fn refining_again_does_nothing_until_much_has_changed() {
    let (mut library, _) = kitchen_and_garden();
    let engine = Engine::default();
    let refine = |library: &mut Library| {
        engine.refine(library, &Progress::default()).unwrap();
        engine.generation()
    };
    let first = refine(&mut library);
    library.add("one more", "Compost", &["garden"]);
    assert_eq!(refine(&mut library), first);
    for number in 0..20 {
        library.add(&format!("more/{number}"), "Mulch", &["garden"]);
    }
    assert!(refine(&mut library) > first);
}
