//! A library of each released format opens whole, and its history still works.
//!
//! `N.db` in `tests/released` was written by the release of format N, and never changes. `N.jsonl`
//! is what that release exported from it.

use std::fs;
use std::path::Path;

use serde_json::Value;

use super::assert_intact;
use crate::support::Scratch;

/// A later release may add keys to a record, but keeps every old one.
#[track_caller]
fn assert_exports(scratch: &Scratch, expected: &str) {
    let records = scratch.records(&["export"]);
    assert_eq!(records.len(), expected.lines().count());
    for (record, line) in records.iter().zip(expected.lines()) {
        assert_keeps(record, &serde_json::from_str(line).unwrap());
    }
}

#[track_caller]
fn assert_keeps(new: &Value, old: &Value) {
    match old.as_object() {
        Some(old) => old.iter().for_each(|(key, value)| assert_keeps(&new[key], value)),
        None => assert_eq!(new, old),
    }
}

#[test]
fn format_1_opens_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    let expected = fs::read_to_string(folder.join("1.jsonl")).unwrap();
    let scratch = Scratch::new();
    scratch.write("library.db", fs::read(folder.join("1.db")).unwrap());

    assert_exports(&scratch, &expected);
    assert_eq!(scratch.records(&["search", "--saved", "Bread"]).len(), 2);
    assert_eq!(scratch.records(&["search", "is:trashed"]).len(), 1);
    assert_eq!(scratch.records(&["search", "散歩"]).len(), 1);

    let steps = scratch.records(&["history"]);
    scratch.run(&["undo", "--to", &steps.last().unwrap()["id"].to_string()]);
    assert_exports(&scratch, "");
    scratch.run(&["redo", "--to", &steps[0]["id"].to_string()]);
    assert_exports(&scratch, &expected);
    assert_intact(&scratch);
}
