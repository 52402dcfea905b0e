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

#[test]
fn shared_shortened_and_reordered_addresses_are_duplicates_and_other_pages_are_not() {
    let groups = [
        "a.example/kilns?size=2&page=1 a.example/kilns?page=1&size=2",
        "b.example/post b.example/post?ref=newsletter m.b.example/post?mc_cid=1&mc_eid=2",
        "youtu.be/one?si=Qq11 www.youtube.com/watch?v=one&list=WL&index=4 youtube.com/shorts/one",
        "redd.it/a1 old.reddit.com/r/Pottery/comments/a1/kilns/?share_id=Z&rdt=4",
        "twitter.com/ann/status/7 x.com/Ann/status/7?s=20",
        "en.wikipedia.org/wiki/Kiln en.m.wikipedia.org/wiki/Kiln#:~:text=fire",
    ];
    let others = "a.example/kilns?size=2&page=2 youtube.com/watch?v=two youtube.com/playlist?list=A \
        youtube.com/playlist?list=B shop.example/p?ref=17 shop.example/p?ref=18 b.example/?s=a \
        b.example/?s=b b.example/?s=%C4%E3 b.example/?s=%BA%C3 \
        git.example/file?ref=main git.example/file?ref=dev";
    let scratch = Scratch::new();
    let all = groups.iter().chain([&others]).flat_map(|group| group.split(' '));
    scratch.load(&all.map(|it| json!({ "url": format!("https://{it}") })).collect::<Vec<_>>());
    let sorted = |mut urls: Vec<String>| {
        urls.sort();
        urls
    };
    let listed = scratch.records(&["duplicates"]).into_iter().rev();
    let listed = listed.map(|it| sorted(serde_json::from_value(it["urls"].clone()).unwrap()));
    let expected =
        groups.map(|it| sorted(it.split(' ').map(|it| format!("https://{it}")).collect()));
    assert_eq!(listed.collect::<Vec<_>>(), expected);
}

#[test]
fn a_doubtful_parameter_needs_the_same_title_or_the_owners_word() {
    let scratch = Scratch::new();
    let page =
        |rest: &str, title| json!({ "url": format!("https://example.org/{rest}"), "title": title });
    scratch.load(&[
        page("a?ref=17", "A"),
        page("a", "A"),
        page("b?News_id=1", "B"),
        page("b", "C"),
    ]);
    let group = json!({"urls": ["https://example.org/a", "https://example.org/a?ref=17"], "reason": "referrer"});
    assert_eq!(scratch.records(&["duplicates"]), [group]);

    scratch.run(&["parameters", "ignore", "news_*"]);
    assert_eq!(scratch.run(&["parameters"]), "news_*\n");
    assert_eq!(scratch.records(&["duplicates"]).len(), 2);
    scratch.run(&["parameters", "forget", "news_*"]);
    assert_eq!(scratch.records(&["duplicates"]).len(), 1);
    assert!(scratch.refusal(&["parameters", "ignore", "*"]).contains("not a parameter"));
}
