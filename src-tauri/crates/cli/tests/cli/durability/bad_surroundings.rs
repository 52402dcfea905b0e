//! A full disk, a read-only folder, and other writers.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::thread;

use super::{assert_intact, pages};
use crate::support::Scratch;

const NOBODY: u32 = 65534;

#[test]
fn an_import_that_does_not_fit_changes_nothing() {
    let scratch = Scratch::new();
    scratch.load(&pages(0..30));
    let before = scratch.pages();
    scratch.write_pages(&pages(0..5000));
    // A limit on file size stands in for a full disk, which only root could mount.
    let output = (scratch.program("/bin/sh"))
        .args(["-c", r#"trap "" XFSZ; ulimit -f 1000; exec "$0" import pages.jsonl"#])
        .arg(env!("CARGO_BIN_EXE_tagloom"))
        .output()
        .unwrap();

    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.contains("full"), "{message}");
    assert_eq!(scratch.pages(), before);
    assert_intact(&scratch);
}

#[test]
fn a_read_only_folder_is_named_as_the_cause() {
    let scratch = Scratch::new();
    scratch.load(&pages(0..30));
    let before = scratch.pages();
    // A copy that any account can run. `cp` keeps it from being open for writing in a forked test.
    let program = scratch.path("tagloom");
    Command::new("cp").arg(env!("CARGO_BIN_EXE_tagloom")).arg(&program).status().unwrap();
    let set_mode =
        |name, mode| fs::set_permissions(scratch.path(name), Permissions::from_mode(mode));
    set_mode("tagloom", 0o755).and(set_mode("library.db", 0o666)).and(set_mode("", 0o555)).unwrap();
    let mut add = scratch.program(&program);
    if scratch.library().metadata().unwrap().uid() == 0 {
        add.uid(NOBODY);
    }
    let output = add.args(["add", "https://example.org/new"]).output().unwrap();
    set_mode("", 0o700).unwrap();

    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.contains("read-only"), "{message}");
    assert_eq!(scratch.pages(), before);
}

#[test]
fn writers_that_start_together_on_no_library_all_succeed() {
    let scratch = Scratch::new();
    thread::scope(|scope| {
        for writer in 0..6 {
            let scratch = &scratch;
            scope.spawn(move || {
                for number in 0..5 {
                    let url = format!("https://example.org/{writer}/{number}");
                    let mut add = scratch.command(&["add", &url, "--tag", "shared"]);
                    let output = add.stdout(Stdio::null()).output().unwrap();
                    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
                }
            });
        }
    });
    assert_eq!(scratch.records(&["search", "#shared"]).len(), 30);
    assert_intact(&scratch);
}
