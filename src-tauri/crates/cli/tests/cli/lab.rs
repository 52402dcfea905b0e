//! `evaluate` and `methods`.

use std::fs;

use serde_json::{Value, json};

use crate::support::Scratch;

/// Three topics of twenty pages, each page linked with the next two on its topic.
fn library() -> Scratch {
    let url = |at: usize| format!("https://example.org/{at}");
    let page = |at: usize| {
        let (text, tag) =
            [("borrow checker", "rust"), ("sourdough crumb", "baking"), ("tomato soil", "garden")]
                [at % 3];
        json!({"url": url(at), "text": text, "tags": [tag], "links": [url(at + 3), url(at + 6)]})
    };
    let scratch = Scratch::new();
    scratch.load(&(0..60).map(page).collect::<Vec<_>>());
    scratch
}

fn column(records: &[Value], pointer: &str) -> Value {
    records.iter().map(|record| record.pointer(pointer).cloned().unwrap_or_default()).collect()
}

#[test]
fn every_method_is_scored_repeatably_and_the_file_stays_the_same() {
    let scratch = library();
    let before = fs::read(scratch.library()).unwrap();
    let records = scratch.records(&["evaluate"]);
    assert_eq!(column(&records, "/method"), column(&scratch.records(&["methods"]), "/name"));
    assert_eq!(column(&records, "/all"), column(&scratch.records(&["evaluate"]), "/all"));
    assert_eq!(fs::read(scratch.library()).unwrap(), before);

    let similar = &records[1];
    assert_eq!(
        similar["all"]["at"][0],
        json!({"tags": 1, "cosine": 1.0, "precision": 1.0, "recall": 1.0, "f1": 1.0})
    );
    assert_eq!(similar["all"]["at"][9]["tags"], 10);
    assert_eq!(similar["library"]["hidden"], 12);
    assert_eq!(similar["library"]["locality"]["value"], 1.0);
}

#[test]
fn people_get_a_sentence_and_a_table() {
    let text = library().run(&["evaluate", "--method", "most-similar", "--split", "newest"]);
    for expected in [
        "Hid the tags of 12 pages, the newest, and learned from 48.",
        "Nearly all first suggestions with most-similar are tags you would choose.",
        "most-similar    10   1.000      0.100   1.000  0.182",
        "Topic locality is 1.00: 3 topics in 3 clusters.",
    ] {
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn a_sweep_finds_its_method_and_keeps_other_settings() {
    let scratch = library();
    let levels = scratch.records(&["evaluate", "--sweep", "level"]);
    assert_eq!(column(&levels, "/settings/level"), json!(["1", "2", "3"]));
    let clusters =
        scratch.records(&["evaluate", "--sweep", "k=1,30", "--set", "similarity=jaccard"]);
    assert_eq!(clusters[1]["settings"], json!({"k": "30", "similarity": "jaccard"}));
    assert!(
        clusters[0]["all"]["at"][0]["f1"].as_f64() < clusters[1]["all"]["at"][0]["f1"].as_f64()
    );
}

#[test]
fn refusals_say_what_is_valid() {
    let scratch = library();
    for (arguments, expected) in [
        ("--method knn", "most-similar, k-means, majority"),
        ("--method som --set speed=1", "rate, decay, stop"),
        ("--set speed=1", "level (majority)"),
        ("--method som --sweep level", "rate, decay, stop"),
        ("--sweep level=1,9", "from 1 to 3"),
    ] {
        let arguments: Vec<_> = ["evaluate"].into_iter().chain(arguments.split(' ')).collect();
        let message = scratch.refusal(&arguments);
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn tags_accepted_in_bulk_are_nothing_to_test_on() {
    let scratch = Scratch::new();
    scratch.load(&[
        json!({"url": "https://example.org/a", "tags": ["rust"]}),
        json!({"url": "https://example.org/b", "tags": ["rust"], "origins": {"rust": "bulk"}}),
    ]);
    assert!(scratch.refusal(&["evaluate"]).contains("has 1 such page"));
}
