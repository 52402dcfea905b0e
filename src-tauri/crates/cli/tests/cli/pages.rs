//! Saving, tagging, finding and deleting pages, and the contract that all commands share.

use std::process::Stdio;

use serde_json::json;

use crate::support::Scratch;

const URL: &str = "https://example.org/a";

#[test]
fn changes_are_undone_and_redone_across_runs() {
    let scratch = Scratch::new();
    scratch.run(&[
        "add",
        "example.org/a",
        "--title",
        "Borrowing",
        "--tag",
        "Rust",
        "--tag",
        "memory",
    ]);
    scratch.run(&["untag", URL, "RUST"]);
    assert_eq!(scratch.pages()[0]["rejected"], json!(["Rust"]));

    assert!(scratch.run(&["undo"]).contains("Take “RUST” off 1 page — Borrowing"));
    assert_eq!(scratch.pages()[0]["tags"], json!(["Rust", "memory"]));
    scratch.run(&["undo"]);
    assert!(scratch.pages().is_empty());
    assert!(scratch.refusal(&["undo"]).contains("nothing to undo"));

    scratch.run(&["redo"]);
    scratch.run(&["redo"]);
    assert_eq!(scratch.pages()[0]["tags"], json!(["memory"]));
}

#[test]
fn a_search_selects_pages_to_edit_delete_and_restore() {
    let scratch = Scratch::new();
    scratch.run(&["add", URL, "--title", "Sourdough", "--tag", "bread"]);
    scratch.run(&["add", "https://example.org/b", "--title", "Soup"]);
    scratch.run(&["edit", "--search", "#bread", "--folder", "Food/Baking", "--favorite", "true"]);
    assert_eq!(
        scratch.records(&["search", "folder:baking is:favorite", "--limit", "5"])[0]["url"],
        URL
    );

    scratch.run(&["delete", "--search", "-soup"]);
    assert_eq!(scratch.records(&["search", "-bread", "--limit", "5"]).len(), 1);
    assert!(scratch.refusal(&["reject", URL, "x"]).contains("in the trash"));
    scratch.run(&["restore", URL]);
    assert_eq!(scratch.pages().len(), 2);
}

#[test]
fn refusals_exit_with_1_and_wrong_usage_with_2() {
    let scratch = Scratch::new();
    assert!(scratch.refusal(&["search", "x"]).contains("no library"));
    assert!(scratch.refusal(&["add", "not an address"]).contains("not an address"));
    assert!(!scratch.library().exists());

    scratch.run(&["add", URL, "--tag", "rust"]);
    assert!(scratch.refusal(&["untag", URL, "rust", "rsut"]).contains("“rsut”"));
    assert_eq!(scratch.pages()[0]["tags"], json!(["rust"]));
    assert_eq!(scratch.attempt(&["untag", URL]).status.code(), Some(2));
    assert_eq!(scratch.attempt(&["delete"]).status.code(), Some(2));
}

#[test]
fn a_title_cannot_send_codes_to_the_terminal() {
    let scratch = Scratch::new();
    scratch.run(&["add", URL, "--title", "one\u{1b}[2J\ntwo\u{9b}"]);
    assert_eq!(scratch.run(&["search", "one"]).lines().next(), Some("one\u{fffd}[2J two\u{fffd}"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Scratch::new()
        .command(&["completions", "bash"])
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]));
}
