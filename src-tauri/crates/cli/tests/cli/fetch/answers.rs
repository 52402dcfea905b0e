//! What each kind of answer leaves in the library.

use std::io::Write;

use serde_json::json;

use super::{Reply, Web, article};

#[test]
fn a_fetch_gives_text_keywords_and_a_graph_without_the_menus() {
    let web = Web::new(&["/looms", "/old", "/menu", "/paper"], |seen| match seen.path.as_str() {
        "/looms" => article("looms", &["/new/#care"]),
        "/old" => Reply::redirect(301, "/new"),
        "/paper" => Reply::file("image/png", ""),
        _ => article("shuttles", &[]),
    });
    let output = web.attempt(&["fetch"]);
    let notes = String::from_utf8(output.stderr).unwrap();
    assert!(notes.starts_with("Fetching 4 pages from 1 site. Each site will see"), "{notes}");
    assert!(notes.ends_with("3 fetched, 1 moved, 0 dead, 0 failed.\n"), "{notes}");

    let page = web.page("/looms");
    assert_eq!((&page["title"], &page["description"]), (&json!("looms"), &json!("On looms")));
    assert_eq!((&page["keywords"], &page["tags"]), (&json!(["looms"]), &json!([])));
    assert_eq!((&page["links"], &page["language"]), (&json!([web.url("/new/")]), &json!("en")));
    assert_eq!(web.found("\"known about looms\""), ["/looms"]);
    assert_eq!(web.found("sitemenu"), [""; 0]);
    assert_eq!(web.found("is:moved"), ["/old"]);
    assert_eq!(web.page("/old")["moved_to"], web.url("/new"));
    assert!(web.status("/paper").1.contains("image/png"));

    let ties = |path: &str| -> Vec<_> {
        let related = web.records(&["related", &web.url(path)]).into_iter();
        related
            .filter(|it| it["tie"] != "similar")
            .map(|it| json!([it["url"], it["tie"]]))
            .collect()
    };
    assert_eq!(ties("/looms"), [json!([web.url("/old"), "outgoing"])]);
    assert_eq!(ties("/old"), [json!([web.url("/looms"), "incoming"])]);
    assert!(ties("/menu").is_empty());

    web.run(&["fetch"]);
    assert_eq!(web.asked(), ["/looms", "/menu", "/new", "/old", "/paper"]);
}

#[test]
fn each_failure_is_named_and_only_a_missing_page_is_dead() {
    let expected = [
        ("/404", "dead", "gone (404)"),
        ("/429", "fetched", ""),
        ("/500", "failed", "error of its own (500)"),
        ("/bomb", "failed", "larger than 8 MB"),
        ("/endless", "failed", "larger than 8 MB"),
        ("/loop", "failed", "in a loop"),
        ("/robot", "failed", "check for robots"),
    ];
    let mut bomb = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    bomb.write_all(&vec![b' '; 9_000_000]).unwrap();
    let bomb = bomb.finish().unwrap();
    let web = Web::new(&expected.map(|case| case.0), move |seen| match seen.path.as_str() {
        "/404" => Reply::status(404),
        "/429" if seen.repeats == 0 => Reply::status(429).with("Retry-After", "1"),
        "/500" => Reply::status(500),
        "/bomb" => Reply::html(bomb.clone()).with("Content-Encoding", "gzip"),
        "/endless" => Reply::Endless,
        "/loop" => Reply::redirect(302, "/loop"),
        "/robot" => Reply::html("<title>Just a moment...</title>"),
        _ => article("patience", &[]),
    });
    assert_eq!(web.records(&["fetch"]).len(), expected.len());
    for (path, state, reason) in expected {
        let found = web.status(path);
        assert!(found.0 == state && found.1.contains(reason), "{path}: {found:?}");
    }
    assert_eq!(web.found("is:dead"), ["/404"]);
    assert_eq!(web.found("is:failed").len(), 5);
    assert_eq!(web.page("/robot")["title"], "");
}

#[test]
fn a_stalled_reply_fails_and_is_tried_again_by_the_next_fetch() {
    let web = Web::new(&["/slow"], |seen| match seen.repeats {
        0 => Reply::Stall("HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n<title>Half"),
        _ => article("snails", &[]),
    });
    web.run(&["fetch", "--timeout", "3"]);
    assert_eq!(web.status("/slow"), ("failed".into(), "The site took too long to answer".into()));
    web.run(&["fetch"]);
    assert_eq!(web.status("/slow"), ("fetched".into(), String::new()));
    assert_eq!(web.page("/slow")["title"], "snails");
}

#[test]
fn shift_jis_and_windows_1252_are_read() {
    let web = Web::new(&["/ja", "/fr"], |seen| match seen.path.as_str() {
        "/ja" => Reply::html(*b"<meta charset=Shift_JIS><title>\x93\xfa\x96\x7b\x8c\xea</title>"),
        _ => {
            Reply::file("text/html; charset=windows-1252", *b"<title>\x93Cr\xe8me\x94 \x80</title>")
        }
    });
    web.run(&["fetch"]);
    assert_eq!(web.page("/ja")["title"], "日本語");
    assert_eq!(web.page("/fr")["title"], "“Crème” €");
}
