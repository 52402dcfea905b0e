//! `suggest`.

use serde_json::Value;

use crate::support::Scratch;

pub const UNTAGGED: &str = "https://example.org/shaping";

pub fn small_library() -> Scratch {
    let scratch = Scratch::new();
    for (path, title, tag) in [
        ("starter", "Sourdough starter feeding schedule", "baking"),
        ("crumb", "Sourdough loaf with an open crumb", "baking"),
        ("pruning", "Pruning tomato plants", "garden"),
    ] {
        scratch.run(&[
            "add",
            &format!("https://example.org/{path}"),
            "--title",
            title,
            "--tag",
            tag,
        ]);
    }
    scratch.run(&["add", UNTAGGED, "--title", "Shaping a sourdough loaf"]);
    scratch
}

fn tags(record: &Value) -> Vec<&str> {
    record["suggestions"].as_array().unwrap().iter().map(|it| it["tag"].as_str().unwrap()).collect()
}

#[test]
fn suggestions_come_ranked_with_reasons_and_change_nothing() {
    let scratch = small_library();
    let before = scratch.pages();
    let records = scratch.records(&["suggest", "--untagged", "--limit", "3"]);

    assert_eq!(records.len(), 1);
    assert_eq!(records[0]["url"], UNTAGGED);
    let suggestions = records[0]["suggestions"].as_array().unwrap();
    let confidences: Vec<_> =
        suggestions.iter().map(|it| it["confidence"].as_f64().unwrap()).collect();
    assert!(confidences.len() <= 3 && confidences.is_sorted_by(|a, b| a >= b));
    assert!(confidences.iter().all(|confidence| (0.0..=1.0).contains(confidence)));
    let baking = suggestions.iter().find(|it| it["tag"] == "baking").unwrap();
    assert_eq!(baking["new"], false);
    assert!(!baking["reasons"].as_array().unwrap().is_empty());
    assert_eq!(scratch.pages(), before);
    assert_eq!(scratch.records(&["suggest", "--untagged", "--limit", "3"]), records);
}

#[test]
fn pages_are_chosen_by_address_or_search() {
    let scratch = small_library();
    assert_eq!(scratch.records(&["suggest"]).len(), 4);
    assert_eq!(scratch.records(&["suggest", "--search", "sourdough"]).len(), 3);
    assert!(scratch.run(&["suggest", UNTAGGED]).contains("baking"));
    assert!(
        scratch.refusal(&["suggest", "https://example.org/absent"]).contains("not in the library")
    );
}

#[test]
fn a_tag_that_was_rejected_or_taken_off_is_not_suggested() {
    let scratch = small_library();
    scratch.run(&["reject", UNTAGGED, "BAKING"]);
    scratch.run(&["untag", "https://example.org/crumb", "baking"]);
    for record in scratch.records(&["suggest", "--untagged", "--limit", "100"]) {
        assert!(!tags(&record).contains(&"baking"), "{record}");
    }
}

#[test]
fn a_file_that_holds_no_weights_is_refused() {
    let scratch = small_library();
    scratch.write("weights", "no");
    assert!(scratch.refusal(&["suggest", "--weights", "weights"]).contains("not a weights file"));
}

#[test]
fn a_papers_method_gives_a_score_and_no_confidence() {
    let scratch = small_library();
    let record = scratch.records(&["suggest", UNTAGGED, "--method", "most-similar"]).remove(0);
    assert_eq!(tags(&record), ["baking"]);
    assert!(record["suggestions"][0]["confidence"].is_null());
}

#[test]
fn an_unknown_method_or_setting_is_answered_with_the_valid_ones() {
    let scratch = small_library();
    assert!(scratch.refusal(&["suggest", "--method", "magic"]).contains("most-similar"));
    assert!(
        scratch.refusal(&["suggest", "--method", "majority", "--set", "k=2"]).contains("level")
    );
}
