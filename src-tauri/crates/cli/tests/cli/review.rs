use std::fs::File;

use serde_json::{Value, json};

use crate::support::Scratch;

const CRATE: &str = "https://example.org/crate";
const LOAF: &str = "https://example.org/loaf";

/// Twelve tagged pages on each of two topics, and one untagged page on each.
fn library() -> Scratch {
    let topics =
        [("rust", "Rust borrow checker", CRATE), ("baking", "Baking sourdough bread", LOAF)];
    let mut pages = Vec::new();
    for (tag, title, untagged) in topics {
        pages.extend((0..12).map(|number| {
            json!({ "url": format!("https://example.org/{tag}/{number}"), "title": title, "tags": [tag] })
        }));
        pages.push(json!({ "url": untagged, "title": title }));
    }
    let scratch = Scratch::new();
    scratch.load(&pages);
    scratch
}

fn page(scratch: &Scratch, url: &str) -> Value {
    scratch.pages().into_iter().find(|page| page["url"] == url).unwrap()
}

#[test]
fn accept_gives_any_tag_and_lifts_its_rejection() {
    let scratch = library();
    scratch.run(&["reject", CRATE, "rust", "baking"]);
    scratch.run(&["accept", CRATE, "RUST", "unheard of"]);
    assert_eq!(page(&scratch, CRATE)["tags"], json!(["rust", "unheard of"]));
    let rejected = scratch.records(&["review", "rejected"]);
    assert_eq!(rejected, [json!({ "url": CRATE, "rejected": ["baking"] })]);
    assert!(
        scratch.refusal(&["accept", "https://example.org/no", "x"]).contains("not in the library")
    );
}

#[test]
fn accept_above_has_a_dry_run_and_one_undo() {
    let scratch = library();
    let before = scratch.pages();
    let preview = &scratch.records(&["accept", "--above", "50%", "--dry-run"])[0];
    assert_eq!((&preview["pages"], preview["sample"].as_array().unwrap().len()), (&json!(2), 2));
    assert_eq!(scratch.pages(), before);

    assert!(scratch.run(&["accept", "--above", "0.5"]).starts_with("Accepted 2 tags on 2 pages."));
    assert_eq!(page(&scratch, LOAF)["origins"], json!({ "baking": "bulk" }));
    scratch.run(&["undo"]);
    assert_eq!(scratch.pages(), before);

    scratch.run(&["accept", "--above", "0.5", "--search", "bread"]);
    assert_eq!(page(&scratch, CRATE)["tags"], json!([]));
    assert_eq!(page(&scratch, LOAF)["tags"], json!(["baking"]));
}

#[test]
fn accept_refuses_wrong_usage() {
    let scratch = library();
    let wrong: [&[&str]; 6] = [
        &[],
        &[CRATE],
        &["--above", "90"],
        &["--above", "NaN"],
        &[CRATE, "rust", "--above", "0.5"],
        &[CRATE, "rust", "--dry-run"],
    ];
    for arguments in wrong {
        let status = scratch.attempt(&[&["accept"], arguments].concat()).status;
        assert_eq!(status.code(), Some(2), "{arguments:?}");
    }
}

#[test]
fn a_finished_page_leaves_the_queue_until_it_is_reopened() {
    let scratch = library();
    assert!(scratch.run(&["review", "queue"]).contains("[x] rust"));
    scratch.run(&["review", "done", CRATE, "--reject", "rust"]);
    let queue = scratch.records(&["review", "queue"]);
    assert_eq!((queue.len(), &queue[0]["page"]["url"]), (1, &json!(LOAF)));
    scratch.run(&["review", "reopen"]);
    assert_eq!(scratch.records(&["review", "queue"]).len(), 2);
}

#[test]
fn a_tag_is_accepted_down_to_a_line_but_for_pages_knocked_out() {
    let scratch = library();
    assert!(scratch.run(&["review", "tags"]).contains("baking"));
    assert_eq!(scratch.records(&["review", "tag", "rust"])[0]["url"], CRATE);
    scratch.run(&["review", "tag", "rust", "--accept-above", "0.5"]);
    scratch.run(&["review", "tag", "baking", "--accept-above", "0.5", "--except", LOAF]);
    assert_eq!(page(&scratch, CRATE)["tags"], json!(["rust"]));
    assert_eq!(page(&scratch, LOAF)["rejected"], json!(["baking"]));
}

#[test]
fn serve_answers_each_request_and_outlives_a_bad_one() {
    let scratch = library();
    let id = &scratch.records(&["review", "queue", "--search", "borrow"])[0]["page"]["id"];
    let requests = [
        json!({ "request": "review_open", "arguments": {
            "scope": { "query": "borrow", "tagged": false },
            "order": "teaching",
            "method": { "method": "default", "settings": {} },
        } }),
        json!({ "request": "review_complete", "arguments": { "page": id, "typed": "ru", "taken": [] } }),
        json!({ "request": "dance" }),
        json!({ "request": "review_skip", "arguments": { "pages": id } }),
        json!({ "request": "desktop_open_url", "arguments": { "url": CRATE } }),
        json!({ "request": "review_decide", "arguments": { "page": id, "marks": { "ticked": ["rust"] } } }),
    ];
    let requests = scratch.write("requests", requests.map(|it| format!("{it}\n")).concat());
    let mut serve = scratch.command(&["serve"]);
    let output = serve.stdin(File::open(requests).unwrap()).output().unwrap();
    let answers = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let answers: Vec<_> = answers.map(Result::unwrap).collect();
    assert_eq!(answers[0]["answer"]["card"]["page"]["url"], CRATE);
    assert_eq!(answers[1]["answer"][0]["tag"], "rust");
    for (answer, cause) in answers[2..].iter().zip(["dance", "pages", "window"]) {
        assert!(answer["error"]["message"].as_str().unwrap().contains(cause), "{answer}");
    }
    let turn = &answers[5]["answer"];
    assert_eq!((&turn["status"]["done"], &turn["card"]), (&json!(1), &Value::Null));
    assert_eq!(page(&scratch, CRATE)["tags"], json!(["rust"]));
}

#[test]
fn a_method_without_confidence_ticks_nothing() {
    let scratch = library();
    let cards = scratch.records(&["review", "queue", "--method", "popular"]);
    let offer = &cards[0]["offers"][0];
    assert_eq!((&offer["confidence"], &offer["ticked"]), (&Value::Null, &json!(false)));
    assert!(offer["tag"].is_string());
}
