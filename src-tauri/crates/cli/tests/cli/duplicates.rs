//! Listing and merging duplicates.

use serde_json::json;

use crate::support::Scratch;

#[test]
fn merged_duplicates_stay_merged_through_an_import() {
    let scratch = Scratch::new();
    let pages = [
        json!({"url": "http://example.org/a", "tags": ["old"], "notes": "A note"}),
        json!({"url": "https://example.org/a", "tags": ["new"]}),
    ];
    scratch.load(&pages);
    assert_eq!(scratch.run(&["duplicates"]), "https://example.org/a\n  http://example.org/a\n");
    scratch.refusal(&["merge", "https://example.org/a", "example.org/a"]);
    scratch.run(&["duplicates", "--merge"]);
    scratch.load(&pages);
    let [page] = &scratch.pages()[..] else { panic!("one page should be left") };
    assert_eq!((&page["tags"], &page["notes"]), (&json!(["new", "old"]), &json!("A note")));
}

#[test]
fn a_redirect_makes_a_duplicate_unless_many_pages_share_it() {
    let scratch = Scratch::new();
    let at = |path: &str| format!("https://example.org/{path}");
    let moved = |from: &str, to: &str| json!({"url": at(from), "moved_to": at(to)});
    let (new, login, home) = (at("new"), at("login"), at(""));
    scratch.load(&[
        moved("old", "new"),
        moved("inbox", "login"),
        moved("profile", "login"),
        moved("gone", ""),
        json!({"url": new}),
        json!({"url": login}),
        json!({"url": home}),
    ]);
    let group = json!({"urls": [new, at("old")], "reason": "redirect"});
    assert_eq!(scratch.records(&["duplicates"]), [group]);
    scratch.run(&["keep-apart", &new, &at("old")]);
    assert!(scratch.records(&["duplicates"]).is_empty());
}
