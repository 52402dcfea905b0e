//! A chat model's second opinion, against a stand-in server on loopback.

use serde_json::{Value, json};

use crate::server::{Reply, Seen, Server};
use crate::support::Scratch;

const TOPICS: [&str; 6] = ["baking", "cycling", "geology", "opera", "sailing", "web-design"];

fn url(number: usize) -> String {
    format!("https://example.org/{number}")
}

/// Only the stand-in can tell a page's tag, from its number. Pages from 60 on are untagged.
fn topic(number: usize) -> &'static str {
    TOPICS[fastrand::Rng::with_seed(number as u64).usize(..TOPICS.len())]
}

fn library() -> Scratch {
    let page =
        |n| json!({ "url": url(n), "title": "A page", "tags": (n < 60).then(|| [topic(n)]) });
    let scratch = Scratch::new();
    scratch.load(&(0..70).map(page).collect::<Vec<_>>());
    scratch
}

fn says(content: &str) -> Reply {
    Reply::file(
        "application/json",
        json!({ "choices": [{ "message": { "content": content } }] }).to_string(),
    )
}

/// Connects a model that answers by the request, and the number of the page that it is about.
fn connect(
    scratch: &Scratch,
    name: &str,
    answer: impl Fn(&Seen, usize) -> Reply + Send + Sync + 'static,
) -> Server {
    let server = Server::start(move |seen| {
        let Ok(body) = serde_json::from_str::<Value>(&seen.body) else {
            return Reply::file("application/json", r#"{"data": [{"id": "m"}]}"#);
        };
        let page: Value =
            serde_json::from_str(body["messages"][1]["content"].as_str().unwrap()).unwrap();
        answer(
            seen,
            page["address"].as_str().unwrap().rsplit('/').next().unwrap().parse().unwrap_or(0),
        )
    });
    let mut command = scratch.command(&["model", "connect", &server.url("/v1"), "--name", name]);
    let shown = command.env("TAGLOOM_TOKEN", "zzkey").output().unwrap().stdout;
    assert!(String::from_utf8(shown).unwrap().contains("https://example.org/"));
    assert_eq!(server.paths(), ["/v1/models"]);
    server
}

fn tags(scratch: &Scratch, options: &[&str]) -> Vec<Vec<String>> {
    let names = |page: Value| {
        page["suggestions"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["tag"].as_str().unwrap().into())
            .collect()
    };
    scratch
        .records(&[&["suggest", "--untagged"], options].concat())
        .into_iter()
        .map(names)
        .collect()
}

#[test]
fn a_good_model_earns_trust_and_is_asked_once() {
    let scratch = library();
    scratch.run(&["reject", &url(69), topic(69)]);
    let server = connect(&scratch, "m", |seen, page| match seen.repeats {
        0 => Reply::status(429).with("Retry-After", "0"),
        _ => says(&format!(
            "Sure! {} Anything else?",
            json!({ "tags": [topic(page).to_uppercase().replace('-', " "), "<b>"] })
        )),
    });
    let asked = tags(&scratch, &["--ask"]);
    assert!((60..69).all(|page| asked[page - 60][0] == topic(page)), "{asked:?}");
    assert!(!asked[9].iter().any(|tag| tag == topic(69) || tag == "<b>"));

    let requests = server.seen();
    assert_eq!(requests[1].header("authorization"), Some("Bearer zzkey"));
    assert_eq!(tags(&scratch, &["--ask"]), asked);
    let record = scratch.records(&["model", "ask"]).remove(0);
    assert!(record["f1_with"].as_f64() > record["f1_alone"].as_f64(), "{record}");
    assert_eq!(server.seen().len(), requests.len());
    assert!(!String::from_utf8_lossy(&std::fs::read(scratch.library()).unwrap()).contains("zzkey"));

    let card = scratch.records(&["review", "queue", "--order", "oldest"]).remove(0);
    assert!(card["offers"][0]["reasons"].to_string().contains("Named by m"), "{card}");
    scratch.run(&["autotag", "--ask"]);
    assert!((60..69).all(|page| scratch.pages()[page]["tags"][0] == topic(page)));

    scratch.run(&["delete", &url(60)]);
    scratch.run(&["empty-trash"]);
    let left = scratch.records(&["model", "ask"]).remove(0);
    assert_eq!(left["answers"].as_u64(), record["answers"].as_u64().map(|all| all - 1));
}

#[test]
fn a_trusted_model_adds_to_a_sites_keywords_without_hearing_of_the_library() {
    let scratch = library();
    let server = connect(&scratch, "m", |seen, page| {
        let tag = if seen.body.contains("Fermenting") { "Wild Yeast" } else { topic(page) };
        says(&json!({ "tags": [tag] }).to_string())
    });
    scratch.run(&["model", "ask"]);
    scratch.write("site/post.md", "---\ntitle: Fermenting\n---\nIt takes a week.\n");
    let page = scratch.records(&["keywords", "site", "--ask"]).remove(0);
    assert_eq!(page["suggestions"][0]["tag"], "Wild Yeast");
    assert!(!server.seen().pop().unwrap().body.contains("geology"));
}

#[test]
fn a_poor_model_changes_nothing() {
    let scratch = library();
    let _server = connect(&scratch, "m", |_, page| {
        says(&json!({ "tags": [topic(page + 999), "news"] }).to_string())
    });
    assert_eq!(tags(&scratch, &["--ask"]), tags(&scratch, &[]));
}

#[test]
fn trouble_leaves_our_own_suggestions_and_one_notice() {
    let replies: [fn() -> Reply; 3] = [
        || Reply::HangUp,
        || says("I would rather not."),
        || Reply::status(429).with("Retry-After", "900"),
    ];
    let scratch = library();
    let alone = scratch.run(&["suggest", "--untagged"]);
    for reply in replies {
        let server = connect(&scratch, "m", move |_, _| reply());
        let output = scratch.attempt(&["suggest", "--untagged", "--ask"]);
        assert_eq!(String::from_utf8(output.stdout).unwrap(), alone);
        assert_eq!(String::from_utf8(output.stderr).unwrap().matches("warning").count(), 1);
        assert!(server.seen().len() <= 6);
    }
}

#[test]
fn a_model_elsewhere_hears_nothing_private() {
    let scratch = Scratch::new();
    let mut pages = vec![
        json!({ "url": "https://example.org/1?id=zzquery", "title": "Rye bread", "notes": "zznote zznote" }),
        json!({ "url": "https://bob:zzword@example.org/2", "title": "Rye bread", "text": "zztab", "from_tab": true }),
        json!({ "url": "https://example.org/zzhidden", "title": "Rye bread zztitle", "tags": ["zztag"], "private": true }),
        json!({ "url": "https://example.org/zzinside", "title": "Rye bread zzplan", "tags": ["zzproject"], "intranet": true }),
        json!({ "url": "http://wiki.internal/zzwiki", "title": "Rye bread" }),
        json!({ "url": "https://example.org/reset-password/zzX8fK2mQ9zL4pR7vN1sT", "title": "Rye bread" }),
    ];
    pages.extend(
        (10..14).map(|n| json!({ "url": url(n), "title": "Rye bread", "tags": ["baking"] })),
    );
    scratch.load(&pages);
    // Ollama passes such a model's requests on.
    let server = connect(&scratch, "m:cloud", |_, _| says(r#"{"tags": ["baking"]}"#));
    scratch.run(&["suggest", "--ask"]);
    let sent: String = server.seen().into_iter().map(|seen| seen.body).collect();
    assert!(sent.contains("https://example.org/2") && sent.contains("baking"));
    assert!(!sent.contains("zz"), "{sent}");
}

#[test]
fn a_run_keeps_to_its_cap_and_the_next_goes_on() {
    let scratch = library();
    assert!(scratch.refusal(&["suggest", "--ask"]).contains("model connect"));
    let server = connect(&scratch, "m", |seen, _| {
        if seen.body.contains("response_format") {
            Reply::status(400)
        } else {
            says(r#"{"tags": []}"#)
        }
    });
    scratch.run(&["model", "connect", &server.url("/v1"), "--name", "m", "--most-requests", "4"]);
    let estimate = scratch.records(&["model", "ask", "--dry-run"]).remove(0);
    assert_eq!((&estimate["requests"], server.seen().len()), (&json!(4), 2));
    for answers in [4, 8] {
        assert_eq!(scratch.records(&["model", "ask"])[0]["answers"], answers);
    }
}
