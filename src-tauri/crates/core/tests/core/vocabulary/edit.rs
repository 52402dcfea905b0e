use proptest::prelude::*;
use serde_json::json;
use tagloom_core::page::Origin;
use tagloom_core::predict::Ask;
use tagloom_core::suggest::Engine;
use tagloom_core::{ErrorCode, PageId, Progress, history, tagging, vocabulary};

use super::{import, tags_in_use};
use crate::support::{Fixture, strings, url};

fn suggested(library: &Fixture, engine: &Engine, page: PageId) -> Vec<String> {
    let answers = engine.suggest(library, &[page], Ask::without_reasons(20), &Progress::default());
    answers.unwrap().remove(0).into_iter().map(|it| it.tag).collect()
}

#[test]
fn a_rename_lasts_through_imports_searches_and_suggestions() {
    let (mut library, engine) = (Fixture::new(), Engine::default());
    let old = library.add("a", "Closures in JS", &["web", "js", "docs"]);
    let open = library.add("b", "More closures in JS", &[]);
    let refused = library.add("c", "Yet more closures in JS", &[]);
    tagging::reject(&mut library, &[refused], &strings(&["js"])).unwrap();
    assert!(suggested(&library, &engine, open).contains(&"js".into()));

    assert!(!vocabulary::rename(&mut library, "JS", "JavaScript").unwrap().merged);
    import(
        &mut library,
        &[json!({"url": url("a"), "tags": ["js"]}), json!({"url": url("d"), "tags": ["Js"]})],
    );

    assert_eq!(library.page(old).tags, ["web", "JavaScript", "docs"]);
    assert_eq!(library.find("#js").len(), 2);
    let offered = suggested(&library, &engine, open);
    assert!(
        offered.contains(&"JavaScript".into()) && !offered.contains(&"js".into()),
        "{offered:?}"
    );
    assert!(!suggested(&library, &engine, refused).contains(&"JavaScript".into()));
}

#[test]
fn a_merge_loses_no_tag_and_keeps_the_owners_judgement() {
    let mut library = Fixture::new();
    let both = library.add("both", "", &["js"]);
    tagging::give(&mut library, &[both], &strings(&["javascript"]), Origin::Bulk).unwrap();
    let tidied = library.add("tidied", "", &["js", "javascript"]);
    tagging::untag(&mut library, &[tidied], &strings(&["javascript"])).unwrap();

    let outcome = vocabulary::rename(&mut library, "js", "javascript").unwrap();

    assert_eq!((outcome.merged, outcome.pages), (true, 2));
    assert_eq!(library.page(both).origin_of("javascript"), Origin::Typed);
    assert_eq!(library.page(tidied).tags, ["javascript"]);
    assert!(library.page(tidied).rejected.is_empty());
}

#[test]
fn a_tag_can_change_its_case_and_go_back_to_a_former_name() {
    let mut library = Fixture::new();
    library.add("a", "", &["sqlite"]);
    vocabulary::rename(&mut library, "sqlite", "SQLite").unwrap();
    assert_eq!(tags_in_use(&library), ["SQLite 1"]);

    vocabulary::rename(&mut library, "sqlite", "db").unwrap();
    vocabulary::rename(&mut library, "db", "sqlite").unwrap();

    let [only] = &vocabulary::list(&library).unwrap()[..] else { panic!("one tag") };
    assert_eq!((only.name.as_str(), &only.aliases), ("sqlite", &strings(&["db"])));
}

#[test]
fn a_deleted_tag_stays_out_until_the_owner_uses_it() {
    let (mut library, engine) = (Fixture::new(), Engine::default());
    let record =
        |path| json!({"url": url(path), "title": "Imported links", "tags": ["imported", "rust"]});
    import(&mut library, &[record("a")]);

    assert_eq!(vocabulary::delete(&mut library, &strings(&["imported"])).unwrap(), 1);
    import(&mut library, &[record("a"), record("b")]);
    assert_eq!(tags_in_use(&library), ["rust 2"]);
    assert!(!suggested(&library, &engine, 1).contains(&"imported".into()));

    library.add("c", "Imported links", &["imported"]);
    import(&mut library, &[record("d")]);
    assert_eq!(tags_in_use(&library), ["rust 3", "imported 2"]);
    assert!(suggested(&library, &engine, 1).contains(&"imported".into()));
}

#[test]
fn deleting_one_spelling_leaves_the_other_to_be_suggested() {
    let mut library = Fixture::new();
    library.add("a", "Knots: a howto", &["howto", "how-to"]);
    let open = library.add("b", "More knots: a howto", &[]);
    vocabulary::delete(&mut library, &strings(&["how-to"])).unwrap();
    assert!(suggested(&library, &Engine::default(), open).contains(&"howto".into()));
}

#[test]
fn what_would_hide_or_hit_the_wrong_tag_is_refused() {
    let mut library = Fixture::new();
    library.add("a", "", &["rust", "go"]);
    vocabulary::add_alias(&mut library, "golang", "go").unwrap();
    let before = (library.snapshot(), history::list(&library).unwrap());

    assert_eq!(vocabulary::rename(&mut library, "zig", "c").unwrap_err().code, ErrorCode::NotFound);
    assert!(vocabulary::rename(&mut library, "rust", " ").is_err());
    assert!(
        vocabulary::add_alias(&mut library, "rust", "go").unwrap_err().message.contains("Merge")
    );
    assert!(vocabulary::add_alias(&mut library, "GO", "go").is_err());
    assert!(vocabulary::delete(&mut library, &strings(&["rust", "golang"])).is_err());
    assert!(vocabulary::remove_alias(&mut library, "go").is_err());

    assert_eq!((library.snapshot(), history::list(&library).unwrap()), before);
}

#[test]
fn related_tags_narrow_the_pages_down() {
    let mut library = Fixture::new();
    library.add("a", "", &["rust", "web dev", "async"]);
    library.add("b", "", &["rust", "web dev"]);
    library.add("c", "", &["rust", "cli"]);
    let explore = |tags| vocabulary::explore(&library, &strings(tags)).unwrap();

    let wide = explore(&["rust"]);
    assert_eq!(
        (wide.pages, wide.related[0].name.as_str(), wide.related[0].pages),
        (3, "web dev", 2)
    );
    let narrow = explore(&["rust", "web dev"]);
    assert_eq!((narrow.related.len(), library.find(&narrow.query).len()), (1, 2));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: proptest::test_runner::RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_edit_is_undone_in_one_step(edits in prop::collection::vec((0..5, "[a-eA]", "[a-eA]"), 1..10)) {
        let mut library = Fixture::new();
        library.add("1", "", &["a", "b"]);
        let second = library.add("2", "", &["c", "b"]);
        tagging::reject(&mut library, &[second], &strings(&["a", "d"])).unwrap();
        let state = |library: &Fixture| (library.snapshot(), tagging::vocabulary(library).unwrap());
        for (kind, one, other) in edits {
            let before = state(&library);
            let _ = match kind {
                0 | 1 => vocabulary::rename(&mut library, &one, &other).map(drop),
                2 => vocabulary::delete(&mut library, &[one]).map(drop),
                3 => vocabulary::add_alias(&mut library, &one, &other),
                _ => vocabulary::remove_alias(&mut library, &one),
            }.map_err(|error| assert_ne!(error.code, ErrorCode::Failed, "{error}"));
            let after = state(&library);
            if after != before {
                history::undo(&mut library).unwrap();
                prop_assert_eq!(&state(&library), &before);
                history::redo(&mut library).unwrap();
                prop_assert_eq!(&state(&library), &after);
            }
        }
    }
}
