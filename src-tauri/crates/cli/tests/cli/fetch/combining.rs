//! Imports, merges and refreshes lose nothing to each other.

use serde_json::json;

use super::{Reply, Web, article};

#[test]
fn a_saved_article_outlasts_a_teaser_in_either_order() {
    let web = Web::new(&["/late"], |_| Reply::html("<title>Story</title><p>Subscribe to read on."));
    let saved = |path| json!({ "url": web.url(path), "text": "The whole article. ".repeat(40) });
    web.load(&[saved("/early")]);
    web.run(&["fetch"]);
    web.load(&[saved("/late")]);
    web.run(&["fetch", "--refresh"]);
    assert_eq!(web.found("article"), ["/early", "/late"]);
}

#[test]
fn a_refresh_keeps_a_long_text_from_a_long_notice_and_imported_keywords() {
    let web = Web::new(&["/a"], |seen| match seen.repeats {
        0 => {
            Reply::html(format!("<meta name=keywords content=web><p>{}", "An essay. ".repeat(2000)))
        }
        1 => Reply::html(format!("<p>{}", "Make an offer today. ".repeat(200))),
        _ => {
            Reply::html(format!("<meta name=keywords content=web><p>{}", "Revised. ".repeat(2000)))
        }
    });
    web.load(&[json!({ "url": web.url("/a"), "keywords": ["imported"] })]);
    for word in ["essay", "essay", "revised"] {
        web.run(&["fetch", "--refresh"]);
        assert_eq!(web.found(word), ["/a"]);
        assert_eq!(web.page("/a")["keywords"], json!(["imported"]));
    }
}

#[test]
fn a_merge_keeps_edited_titles_short_notes_the_article_and_the_intranet_mark() {
    let web = Web::new(&["/c"], |_| Reply::html("<p>Inside."));
    web.run(&["fetch"]);
    web.load(&[
        json!({ "url": web.url("/a"), "title": "Untitled", "text": "Subscribe.", "notes": "unread" }),
        json!({ "url": web.url("/b"), "text": "The whole article.", "notes": "read" }),
    ]);
    web.run(&["edit", &web.url("/b"), "--title", "Mine"]);
    web.run(&["edit", &web.url("/c"), "--title", "Also mine"]);
    web.run(&["merge", &web.url("/a"), &web.url("/b"), &web.url("/c")]);
    let page = web.page("/a");
    assert_eq!(
        json!(["title", "notes", "text", "intranet"].map(|key| &page[key])),
        json!(["Mine", "unread\n\nread\n\nAlso mine", "The whole article.", true])
    );
}

#[test]
fn json_lines_keep_what_fetches_found_and_what_the_owner_decided() {
    let web = Web::new(&["/latest", "/gone", "/a", "/a/"], |seen| match seen.path.as_str() {
        "/latest" => Reply::redirect(302, "/v2"),
        "/gone" => Reply::status(404),
        _ => article(if seen.repeats == 0 { "looms" } else { "shuttles" }, &[]),
    });
    web.run(&["fetch"]);
    web.run(&["keep-apart", &web.url("/a"), &web.url("/a/")]);
    web.run(&["review", "done", &web.url("/a")]);
    web.run(&["searches", "save", "Dead", "is:dead"]);
    let exported = web.run(&["export"]);
    web.write("all.jsonl", &exported);
    let steps = web.run(&["history"]);
    web.run(&["import", "all.jsonl"]);
    assert_eq!(web.run(&["history"]), steps);

    std::fs::remove_file(web.library()).unwrap();
    web.run(&["import", "all.jsonl"]);
    assert_eq!(web.run(&["export"]), exported);
    assert_eq!((web.found("is:dead"), web.found("is:moved")), (vec!["/gone".into()], vec![]));
    assert_eq!((web.records(&["duplicates"]).len(), web.records(&["searches"]).len()), (0, 1));
    web.run(&["fetch", "--refresh", "--allow-host", &web.server.host()]);
    assert_eq!(web.page("/a")["keywords"], json!(["shuttles"]));
}
