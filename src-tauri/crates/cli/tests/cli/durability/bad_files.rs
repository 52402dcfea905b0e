//! Files that are damaged, or not this version's to open.

use std::fs;

use rusqlite::Connection;

use super::pages;
use crate::support::Scratch;

const COMMANDS: [&[&str]; 6] = [
    &["search", "opera"],
    &["export"],
    &["suggest", "--untagged"],
    &["add", "https://example.org/new"],
    &["import", "pages.jsonl"],
    &["undo"],
];

#[track_caller]
fn assert_refused_and_untouched(scratch: &Scratch, cause: &str) {
    let before = fs::read(scratch.library()).unwrap();
    scratch.write_pages(&pages(0..3));
    for command in COMMANDS {
        let message = scratch.refusal(command);
        assert!(message.contains(cause), "{command:?}: {message}");
    }
    assert_eq!(fs::read(scratch.library()).unwrap(), before);
}

#[test]
fn another_programs_database_is_left_alone() {
    let scratch = Scratch::new();
    Connection::open(scratch.library()).unwrap().execute("CREATE TABLE pages (url)", []).unwrap();
    assert_refused_and_untouched(&scratch, "another program's database");
}

#[test]
fn a_newer_versions_library_is_left_alone() {
    let scratch = Scratch::new();
    scratch.load(&pages(0..3));
    Connection::open(scratch.library()).unwrap().pragma_update(None, "user_version", 999).unwrap();
    assert_refused_and_untouched(&scratch, "newer Tagloom");
}

#[test]
fn a_file_that_is_no_database_is_left_alone() {
    let scratch = Scratch::new();
    scratch.write("library.db", "<!DOCTYPE NETSCAPE-Bookmark-file-1>\n".repeat(50));
    assert_refused_and_untouched(&scratch, "not a library");
}

#[test]
fn a_library_that_was_cut_off_is_left_alone() {
    let scratch = Scratch::new();
    scratch.load(&pages(0..300));
    let whole = fs::read(scratch.library()).unwrap();
    scratch.write("library.db", &whole[..whole.len() / 2]);
    assert_refused_and_untouched(&scratch, "damaged");
}

#[test]
fn damage_anywhere_gives_a_result_or_a_message_and_never_a_panic() {
    let sound = Scratch::new();
    sound.load(&pages(0..60));
    let whole = fs::read(sound.library()).unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    let mut refusals = 0;
    for _ in 0..12 {
        let (scratch, mut bytes) = (Scratch::new(), whole.clone());
        for _ in 0..8 {
            let at = random.usize(..bytes.len() - 400);
            random.fill(&mut bytes[at..at + 400]);
        }
        scratch.write("library.db", bytes);
        scratch.write_pages(&pages(50..70));
        for command in COMMANDS {
            let output = scratch.attempt(command);
            let message = String::from_utf8_lossy(&output.stderr);
            assert!(matches!(output.status.code(), Some(0 | 1)), "{command:?}: {message}");
            refusals += usize::from(message.contains("damaged"));
        }
    }
    assert!(refusals > 0);
}
