use serde_json::json;
use tagloom_core::page::{Origin, Rule, RuleField};
use tagloom_core::vocabulary::rules::{self, Reach};
use tagloom_core::{history, tagging, vocabulary};

use super::{import, tags_in_use};
use crate::support::{Fixture, strings, url};

fn rule(field: RuleField, pattern: &str, tag: &str) -> Rule {
    Rule { field, pattern: pattern.into(), tag: tag.into() }
}

#[test]
fn patterns_match_whole_hosts_words_and_folders() {
    use RuleField::*;
    let mut library = Fixture::new();
    import(
        &mut library,
        &[
            json!({"url": "https://www.example.org/r/Rust/1", "title": "Trust in C++", "folders": [["Work", "Rust"]]}),
            json!({"url": "https://old.example.org/r/rustic.pdf", "title": "Rust, and C", "folders": [["Home", "Work"]]}),
            json!({"url": "https://notexample.org/caf%C3%A9?r/rust", "title": "Rustで開発する", "folders": [["Workshop"]]}),
        ],
    );
    let cases: [(_, _, &[i64]); 15] = [
        (Host, "example.org", &[2, 1]),
        (Host, " HTTPS://www.Example.org/ ", &[2, 1]),
        (Host, "*.old.example.org", &[2]),
        (Path, "/r/rust/", &[1]),
        (Path, "*.pdf", &[2]),
        (Path, "café", &[3]),
        (Path, "https://www.example.org/r/rust", &[1]),
        (Path, "example.org/r", &[2, 1]),
        (Title, "rust", &[3, 2]),
        (Title, "c++", &[1]),
        (Title, "C", &[2]),
        (Title, "開発", &[3]),
        (Folder, "work", &[2, 1]),
        (Folder, "/Work", &[1]),
        (Folder, "Work / Rust", &[1]),
    ];
    for (field, pattern, pages) in cases {
        let found = rules::preview(&library, &rule(field, pattern, "")).unwrap().examples;
        assert_eq!(found.iter().map(|hit| hit.id).collect::<Vec<_>>(), pages, "{pattern}");
    }
    for (field, pattern) in [(Host, "example.org/r"), (Host, "a b"), (Path, "/"), (Title, " ")] {
        assert!(rules::preview(&library, &rule(field, pattern, "x")).is_err(), "{pattern}");
    }
}

#[test]
fn a_rule_does_what_its_preview_says_and_never_overrides_a_rejection() {
    let mut library = Fixture::new();
    let open = library.add("open", "", &[]);
    library.add("tagged", "", &["demo"]);
    let refused = library.add("refused", "", &[]);
    tagging::reject(&mut library, &[refused], &strings(&["demo"])).unwrap();
    let demo = rule(RuleField::Host, "example.org", "demo");

    let preview = rules::preview(&library, &demo).unwrap();
    assert_eq!(preview.reach, Reach { waiting: 1, tagged: 1, rejected: 1 });
    assert_eq!(rules::save(&mut library, &demo, None, true).unwrap().given, 1);
    assert_eq!(library.page(open).origin_of("demo"), Origin::Rule);
    assert_eq!(rules::apply(&mut library, &[]).unwrap(), 0);

    history::undo(&mut library).unwrap();
    assert_eq!(
        (tags_in_use(&library), rules::list(&library).unwrap()),
        (strings(&["demo 1"]), vec![])
    );
}

#[test]
fn rules_tag_added_and_imported_pages_and_follow_a_rename() {
    let mut library = Fixture::new();
    let old = library.add("old", "", &[]);
    rules::save(&mut library, &rule(RuleField::Host, "example.org", "demo"), None, false).unwrap();
    vocabulary::rename(&mut library, "demo", "example").unwrap();

    library.add("added", "", &[]);
    import(
        &mut library,
        &[json!({"url": url("new")}), json!({"url": url("no"), "rejected": ["demo"]})],
    );

    assert_eq!(tags_in_use(&library), ["example 2"]);
    assert!(library.page(old).tags.is_empty());
}

#[test]
fn removing_a_rule_takes_back_only_what_it_alone_gave() {
    let mut library = Fixture::new();
    library.add("typed", "", &["demo"]);
    library.add("twice", "A demo", &[]);
    let once = library.add("once", "", &[]);
    let by_host = rule(RuleField::Host, "example.org", "demo");
    let id = rules::save(&mut library, &by_host, None, true).unwrap().id;
    rules::save(&mut library, &rule(RuleField::Title, "demo", "demo"), None, true).unwrap();

    assert_eq!(rules::remove(&mut library, id, true).unwrap(), 1);
    assert!(library.page(once).tags.is_empty());
}
