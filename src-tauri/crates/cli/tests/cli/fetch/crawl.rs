//! `crawl`.

use serde_json::json;

use super::{Reply, Web, article};

#[test]
fn crawled_pages_teach_the_suggester_and_are_no_bookmarks() {
    let web = Web::new(&["/mine"], |seen| match seen.path.as_str() {
        "/robots.txt" => Reply::file("text/plain", "User-agent: *\nDisallow: /closed"),
        "/menu" => Reply::html("<p>No keywords here."),
        "/" => article("looms", &["/1", "/closed"]),
        _ => Reply::html(
            "<title>Warp and weft on a frame</title><meta name=keywords content=handicraft>
             <p>Threads cross on a frame. <a href=/2>More</a>",
        ),
    });
    web.run(&["edit", &web.url("/mine"), "--title", "Warp and weft: threads on a frame"]);
    let is_suggested =
        || web.run(&["suggest", "--no-model", "--limit", "20"]).contains("handicraft");
    assert!(!is_suggested());

    for _ in 0..2 {
        let summary = web.records(&["crawl", &web.url("/"), "--depth", "1"]);
        assert_eq!(summary, [json!({ "visited": 4, "kept": 2, "failed": 1 })]);
    }
    assert!(!web.asked().iter().any(|path| path == "/closed" || path == "/2"));
    assert_eq!(web.records(&["crawl", "--list"]), [json!({ "site": "127.0.0.1", "pages": 2 })]);
    assert_eq!(web.found(""), ["/mine"]);
    assert!(is_suggested());

    assert_eq!(web.records(&["crawl", "--clear", "example.org"]), [json!({ "cleared": 0 })]);
    assert_eq!(web.records(&["crawl", "--clear"]), [json!({ "cleared": 2 })]);
    assert!(!is_suggested());
    assert_eq!(web.records(&["crawl", &web.url("/"), "--pages", "1"])[0]["visited"], 1);
    assert!(web.refusal(&["crawl", &web.url("/"), "--pages", "10001"]).contains("10,000"));
}
