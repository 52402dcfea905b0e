//! What a fetch must leave alone, and how it gets along with undo and the trash.

use serde_json::json;

use super::{Reply, Web, article};

#[test]
fn what_the_owner_wrote_or_imported_stays() {
    let web = Web::new(&["/cleared"], |_| article("looms", &[]));
    web.load(&[
        json!({ "url": web.url("/kept"), "title": "Mine", "text": "My copy", "tags": ["a"] }),
    ]);
    for title in ["Typed", ""] {
        web.run(&["edit", &web.url("/cleared"), "--title", title]);
    }
    for _ in 0..2 {
        web.run(&["fetch", "--refresh"]);
        let kept = web.page("/kept");
        let fields = ["title", "text", "tags", "description", "keywords"].map(|key| &kept[key]);
        assert_eq!(json!(fields), json!(["Mine", "My copy", ["a"], "On looms", ["looms"]]));
        assert_eq!(web.page("/cleared")["title"], "");
    }
}

#[test]
fn a_refresh_is_conditional_and_takes_a_changed_page() {
    let web = Web::new(&["/a"], |seen| match (seen.repeats, seen.header("if-none-match")) {
        (0, None) => article("looms", &[]).with("ETag", "\"1\""),
        (1, Some("\"1\"")) => Reply::status(304),
        (2, Some("\"1\"")) => article("shuttles", &[]),
        _ => Reply::status(400),
    });
    for topic in ["looms", "looms", "shuttles"] {
        web.run(&["fetch", "--refresh"]);
        assert_eq!(web.status("/a").0, "fetched");
        assert_eq!(web.page("/a")["keywords"], json!([topic]));
    }
    assert_eq!(web.page("/a")["title"], "looms");
    assert_eq!(web.found("\"about shuttles\""), ["/a"]);
}

#[test]
fn no_bad_answer_replaces_good_data() {
    let paths = ["/404", "/403", "/robot", "/sorry", "/portal", "/shell", "/outage"];
    let web = Web::new(&paths, |seen| match seen.path.as_str() {
        _ if seen.repeats == 0 => article("looms", &["/elsewhere"]),
        "/404" => Reply::status(404),
        "/403" => Reply::status(403),
        "/robot" => Reply::html("<p>Please verify you are human."),
        "/sorry" => Reply::html("<title>Page not found</title><p>Sorry."),
        "/portal" => Reply::html("<title>Hotel</title><p>Welcome to our wireless network."),
        "/shell" => Reply::html("<div id=app></div>"),
        _ => Reply::HangUp,
    });
    web.run(&["fetch"]);
    let good = web.pages();
    web.run(&["fetch", "--refresh"]);
    assert_eq!(web.pages(), good);
    assert_eq!(web.found("is:dead"), ["/404"]);
    assert_eq!(web.found("is:fetched"), ["/outage"]);
    assert!(web.status("/outage").1.contains("broke off"));
}

#[test]
fn undo_and_redo_pass_over_a_fetch_and_keep_what_it_found() {
    let web = Web::new(&["/a", "/gone"], |seen| match seen.path.as_str() {
        "/gone" => Reply::status(410),
        _ => article("looms", &[]),
    });
    web.run(&["edit", &web.url("/a"), "--notes", "Mine"]);
    web.run(&["fetch"]);
    let fetched = web.pages();

    web.run(&["undo"]);
    let page = web.page("/a");
    assert_eq!((&page["title"], page.get("notes")), (&json!("looms"), None));
    web.run(&["fetch", "--refresh"]);
    web.run(&["undo"]);
    assert!(web.pages().is_empty());
    web.run(&["redo"]);
    web.run(&["redo"]);
    assert_eq!(web.pages(), fetched);
    assert_eq!(web.found("is:dead"), ["/gone"]);
    assert_eq!(web.found("\"about looms\""), ["/a"]);
}

#[test]
fn a_mended_address_is_no_longer_dead_until_the_edit_is_undone() {
    let web = Web::new(&["/gone"], |seen| match seen.path.as_str() {
        "/gone" => Reply::status(404),
        _ => article("looms", &[]),
    });
    web.run(&["fetch"]);
    web.run(&["edit", &web.url("/gone"), "--url", &web.url("/mended")]);
    assert_eq!(web.found("is:unfetched"), ["/mended"]);
    web.run(&["fetch"]);
    web.run(&["undo"]);
    assert_eq!(web.found("is:dead"), ["/gone"]);
    web.run(&["redo"]);
    assert_eq!(web.found("is:fetched"), ["/mended"]);
}

#[test]
fn emptying_the_trash_leaves_nothing_of_a_fetched_or_crawled_page() {
    let web = Web::new(&["/zebraold", "/other"], |seen| match seen.path.as_str() {
        "/zebraold" => Reply::redirect(301, "/zebranew"),
        "/zebranew" => article("zebras", &[]).with("ETag", "\"zebratag\""),
        _ => article("looms", &[]),
    });
    web.run(&["fetch"]);
    web.run(&["crawl", &web.url("/zebraold"), "--depth", "0"]);
    let mentions_zebras = || {
        let files = std::fs::read_dir(web.path("")).unwrap().map(|entry| entry.unwrap().path());
        files
            .filter(|file| file.file_name().unwrap().to_string_lossy().starts_with("library.db"))
            .filter_map(|file| std::fs::read(file).ok())
            .any(|bytes| bytes.windows(5).any(|word| word == b"zebra"))
    };
    assert!(mentions_zebras());
    web.run(&["delete", &web.url("/zebraold")]);
    web.run(&["empty-trash"]);
    assert!(!mentions_zebras());
}

#[test]
fn a_title_that_says_nothing_yields_unless_the_owner_typed_it() {
    let web = Web::new(&["/typed"], |_| {
        Reply::html("<meta property=og:site_name content=Newswire><title>Kilns</title><p>Stoke.")
    });
    let saved = [
        ("/address", web.url("/address"), "Kilns"),
        ("/robot", "Newswire - Are you a robot?".into(), "Kilns"),
        ("/site", "Newswire".into(), "Kilns"),
        ("/real", "My kiln".into(), "My kiln"),
    ];
    web.load(&saved.each_ref().map(|it| json!({ "url": web.url(it.0), "title": it.1 })));
    web.run(&["edit", &web.url("/typed"), "--title", "Newswire"]);
    web.run(&["fetch"]);
    for (path, _, title) in saved {
        assert_eq!(web.page(path)["title"], title, "{path}");
    }
    assert_eq!(web.page("/typed")["title"], "Newswire");
}

#[test]
fn a_saved_article_outlasts_a_paywall_and_a_new_owner_but_not_a_revision() {
    let prose = |stem: &str, words: usize| -> String {
        let letter = |number: usize| char::from(b'a' + (number % 26) as u8);
        (0..words).map(|at| format!("{stem}{}{} ", letter(at / 26), letter(at))).collect()
    };
    let web = Web::new(&["/paywall", "/parked", "/sold", "/revised"], move |seen| {
        Reply::html(match seen.path.as_str() {
            _ if seen.repeats == 0 => prose("loom", 600),
            "/paywall" => prose("loom", 300) + "Subscribe to read on.",
            "/parked" => format!("This domain is for sale. {}", prose("loom", 600)),
            "/sold" => prose("casino", 600),
            _ => format!("Corrected. {}", prose("loom", 500)),
        })
    });
    web.run(&["fetch"]);
    web.run(&["fetch", "--refresh"]);
    assert_eq!(web.found("is:failed"), ["/parked", "/paywall", "/sold"]);
    for path in ["/parked", "/paywall", "/sold"] {
        assert_eq!(web.page(path)["text"], prose("loom", 600).trim());
    }
    assert_eq!(web.found("corrected"), ["/revised"]);
}
