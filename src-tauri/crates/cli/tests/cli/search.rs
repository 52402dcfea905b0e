//! Searching, saved searches, and changing what a search finds.

use serde_json::{Value, json};

use crate::support::Scratch;

fn urls(pages: Vec<Value>) -> Vec<Value> {
    pages.into_iter().map(|mut page| page["url"].take()).collect()
}

#[test]
fn a_saved_search_keeps_its_order_and_can_be_narrowed() {
    let scratch = Scratch::new();
    scratch.load(&[
        json!({"url": "https://example.org/z", "title": "Zebra", "tags": ["zoo"]}),
        json!({"url": "https://example.org/a", "title": "Ant", "tags": ["zoo"]}),
        json!({"url": "https://example.org/b", "title": "Bread"}),
    ]);
    scratch.run(&["searches", "save", "Animals", "#zoo", "--sort", "title"]);
    assert_eq!(scratch.run(&["searches"]), "Animals\t#zoo\n");
    let found = scratch.records(&["search", "--saved", "animals"]);
    assert_eq!(urls(found), ["https://example.org/a", "https://example.org/z"]);
    assert_eq!(scratch.records(&["search", "zebra", "--saved", "animals"]).len(), 1);
    scratch.run(&["searches", "delete", "Animals"]);
    assert!(scratch.refusal(&["search", "--saved", "Animals"]).contains("No search is saved"));
}

#[test]
fn a_search_is_retagged_and_undone_to_a_step() {
    let scratch = Scratch::new();
    scratch
        .load(&[json!({"url": "https://example.org/a"}), json!({"url": "https://example.net/"})]);
    scratch.run(&["retag", "--search", "site:example.org", "--add", "one", "--add", "two"]);
    scratch.run(&["retag", "--search", "is:any", "--remove", "one"]);
    assert_eq!(scratch.pages()[0]["tags"], json!(["two"]));
    assert_eq!(scratch.run(&["undo", "--to", "2"]).lines().count(), 2);
    assert_eq!(scratch.records(&["search", "is:untagged"]).len(), 2);
    assert!(scratch.refusal(&["redo", "--to", "1"]).contains("no change 1 to redo"));
    scratch.run(&["redo", "--to", "2"]);
    assert_eq!(scratch.pages()[0]["tags"], json!(["one", "two"]));
}

#[test]
fn an_unclear_term_stops_whatever_would_change_or_export_pages() {
    let scratch = Scratch::new();
    scratch.load(&[json!({"url": "https://example.org/a", "tags": ["one"], "private": true})]);
    let before = scratch.pages();
    for term in ["#", "site:", "-is:privat", "-tags:one", "before:06/2024"] {
        let commands: [&[&str]; 6] = [
            &["delete", "--search", term],
            &["restore", "--search", term],
            &["edit", "--search", term, "--notes", "x"],
            &["retag", "--search", term, "--add", "two"],
            &["export", "--search", term],
            &["untag", "--search", "--", term, "one"],
        ];
        for command in commands {
            assert!(scratch.refusal(command).contains(&format!("“{term}”")), "{command:?}");
        }
        let listing = scratch.attempt(&["search", term]);
        assert!(listing.status.success());
        assert!(String::from_utf8_lossy(&listing.stderr).contains(term));
    }
    assert!(scratch.refusal(&["delete", "--search", " "]).contains("is:any"));
    assert!(scratch.records(&["search", "is:ded"]).is_empty());
    assert_eq!(scratch.pages(), before);
}
