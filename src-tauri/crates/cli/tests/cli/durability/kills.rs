//! The process is killed at random moments. `TAGLOOM_KILLS` says how often for each kind of change.

use std::fs;
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{assert_intact, pages};
use crate::server::{Reply, Server};
use crate::support::Scratch;

const USUAL_KILLS: usize = 4;

/// What a user can see of the library: its pages, what search finds, and the undo history.
fn contents(scratch: &Scratch) -> (String, usize, Vec<Value>) {
    let steps = scratch.records(&["history"]).into_iter();
    (
        scratch.run(&["export"]),
        scratch.records(&["search", "notes #baking"]).len(),
        steps.map(|step| json!([step["label"], step["undone"]])).collect(),
    )
}

/// Runs the command to its end, and then many times more from the same start, killing it part way.
/// `check` gets what `observe` gave after the whole run.
fn kill_repeatedly<T>(
    scratch: &Scratch,
    args: &[&str],
    observe: impl Fn(&Scratch) -> T,
    check: impl Fn(&T),
) {
    let start = fs::read(scratch.library()).unwrap();
    let started = Instant::now();
    scratch.run(args);
    let mut longest = started.elapsed();
    let finished = observe(scratch);

    let wanted = std::env::var("TAGLOOM_KILLS").map_or(USUAL_KILLS, |count| count.parse().unwrap());
    let (mut random, mut kills) = (fastrand::Rng::with_seed(10), 0);
    while kills < wanted {
        for side_file in ["library.db-wal", "library.db-shm", "library.db-journal"] {
            fs::remove_file(scratch.path(side_file)).ok();
        }
        fs::write(scratch.library(), &start).unwrap();
        let delay = longest.mul_f64(random.f64());
        if was_killed(scratch, args, delay) {
            kills += 1;
        } else {
            longest = delay.max(longest / 2);
        }
        check(&finished);
        assert_intact(scratch);
    }
}

fn was_killed(scratch: &Scratch, args: &[&str], delay: Duration) -> bool {
    let mut command = scratch.command(args);
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    thread::sleep(delay);
    child.kill().unwrap();
    !child.wait().unwrap().success()
}

fn assert_all_or_nothing(scratch: &Scratch, args: &[&str]) {
    let before = contents(scratch);
    kill_repeatedly(scratch, args, contents, |after| {
        let now = contents(scratch);
        assert!(before != *after, "{args:?} changes nothing");
        assert!(now == before || now == *after, "{args:?} was left half done");
    });
}

fn library_of(count: usize) -> Scratch {
    let scratch = Scratch::new();
    scratch.load(&pages(0..count));
    scratch
}

#[test]
fn an_import_is_all_or_nothing() {
    let scratch = library_of(100);
    scratch.write_pages(&pages(50..1000));
    assert_all_or_nothing(&scratch, &["import", "pages.jsonl"]);
}

#[test]
fn a_bulk_accept_is_all_or_nothing() {
    assert_all_or_nothing(&library_of(150), &["accept", "--above", "0.5"]);
}

#[test]
fn a_merge_is_all_or_nothing() {
    let merge = ["tag", "merge", "cycling", "opera", "--into", "baking"];
    assert_all_or_nothing(&library_of(1000), &merge);
}

#[test]
fn an_undo_is_all_or_nothing() {
    let scratch = library_of(100);
    scratch.load(&pages(100..800));
    assert_all_or_nothing(&scratch, &["undo"]);
}

#[test]
fn a_migration_is_finished_by_the_next_run() {
    let scratch = Scratch::new();
    // An empty file is a library of format 0.
    scratch.write("library.db", "");
    kill_repeatedly(&scratch, &["search"], contents, |after| {
        assert_eq!(contents(&scratch), *after);
    });
}

#[test]
fn a_fetch_keeps_whole_pages_and_resumes() {
    let server = Server::start(|seen| {
        let prose = format!("All that is known of {} is written here. ", seen.path).repeat(20);
        Reply::html(format!(
            "<title>{0}</title><meta name=keywords content='{0}'><p>{prose}",
            seen.path
        ))
    });
    let scratch = Scratch::new();
    let bare = (0..40).map(|number| json!({ "url": server.url(&format!("/{number}")) }));
    scratch.load(&bare.collect::<Vec<_>>());
    scratch.run(&["hosts", "allow", &server.host()]);
    let exported = |scratch: &Scratch| scratch.run(&["--json", "search"]);
    let before = exported(&scratch);

    kill_repeatedly(&scratch, &["fetch"], exported, |after| {
        assert!(after.lines().all(|page| page.contains("All that is known")));
        for ((now, old), new) in exported(&scratch).lines().zip(before.lines()).zip(after.lines()) {
            assert!(now == old || now == new, "half fetched: {now}");
        }
        scratch.run(&["fetch"]);
        assert_eq!(exported(&scratch), *after);
    });
}
