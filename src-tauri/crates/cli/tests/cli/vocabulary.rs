use serde_json::{Value, json};

use crate::support::Scratch;

fn library_of(pages: &[(&str, &[&str])]) -> Scratch {
    let page = |(n, (title, tags))| json!({"url": format!("https://example.org/{n}"), "title": title, "tags": tags});
    let scratch = Scratch::new();
    scratch.load(&pages.iter().copied().enumerate().map(page).collect::<Vec<_>>());
    scratch
}

fn column(records: &[Value], key: &str) -> Vec<Value> {
    records.iter().map(|record| record[key].clone()).collect()
}

#[test]
fn tags_are_renamed_merged_and_deleted() {
    let scratch = library_of(&[("A", &["js", "web"]), ("B", &["javascript", "junk"])]);
    let merged = scratch.run(&["tag", "rename", "js", "javascript"]);
    assert_eq!(merged, "Merged “js” into “javascript”, which is on 2 pages.\n");
    scratch.run(&["tag", "delete", "junk"]);
    assert_eq!(
        scratch.run(&["tag", "list"]),
        "      2  javascript  (also js)\n      1  web\n      0  junk  (deleted)\n"
    );
    assert_eq!(column(&scratch.records(&["tag", "related", "js"]), "name"), ["web"]);
    assert!(scratch.refusal(&["tag", "rename", "cobol", "x"]).contains("no tag “cobol”"));
}

#[test]
fn tidy_proposes_dismisses_and_merges() {
    let scratch = library_of(&[("A", &["tool", "e-book"]), ("B", &["tools", "ebook"])]);
    assert_eq!(column(&scratch.records(&["tag", "tidy"]), "likeness"), ["spelling", "plural"]);
    scratch.run(&["tag", "dismiss", "tool", "tools"]);
    assert_eq!(scratch.records(&["tag", "tidy", "--merge", "spelling,plural"])[0]["merged"], 1);
    assert_eq!(scratch.run(&["tag", "tidy"]), "");
    assert!(scratch.run(&["tag", "tidy", "--dismissed"]).starts_with("tools (1) → tool (1)"));
}

#[test]
fn a_rule_is_previewed_added_and_removed() {
    let scratch = library_of(&[("Async Rust", &[]), ("Trust", &[])]);
    let add = ["rule", "add", "title", "rust", "rust"];
    assert!(scratch.run(&[&add[..], &["--dry-run"]].concat()).contains("Async Rust"));
    assert_eq!(scratch.run(&["rule", "list"]), "");
    assert_eq!(scratch.records(&add), [json!({"id": 1, "given": 1})]);
    assert_eq!(scratch.records(&["rule", "remove", "1", "--untag"])[0]["removed"], 1);
    assert!(scratch.refusal(&["rule", "apply", "1"]).contains("no rule 1"));
    assert_eq!(scratch.attempt(&["rule", "add", "colour", "a", "b"]).status.code(), Some(2));
}

#[test]
fn an_export_carries_every_decision_about_tags() {
    let first = library_of(&[("A", &["js", "junk", "tool", "tools"])]);
    for decision in [
        "tag rename js javascript",
        "tag delete junk",
        "tag never-suggest todo",
        "tag dismiss tool tools",
        "rule add host example.org demo --new-only",
    ] {
        first.run(&decision.split(' ').collect::<Vec<_>>());
    }
    let second = Scratch::new();
    second.write("all.jsonl", first.run(&["export", "--format", "jsonl"]));
    second.run(&["import", "all.jsonl"]);
    for question in [&["tag", "list"][..], &["rule", "list"], &["tag", "tidy", "--dismissed"]] {
        assert_eq!(second.run(question), first.run(question));
    }
}
