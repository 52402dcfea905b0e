//! Backups: made by themselves, rotated, and restored.

use std::fs;
use std::process::Stdio;

use crate::support::Scratch;

fn add(scratch: &Scratch, path: &str) {
    scratch.run(&["add", &format!("https://example.org/{path}")]);
}

fn backups(scratch: &Scratch, reason: &str) -> Vec<String> {
    let all = scratch.records(&["backup", "list"]).into_iter();
    all.filter(|it| it["reason"] == reason).map(|it| it["name"].as_str().unwrap().into()).collect()
}

#[test]
fn one_backup_is_made_a_day_and_the_oldest_goes() {
    let scratch = Scratch::new();
    add(&scratch, "a");
    for day in 1..=7 {
        scratch.write(&format!("library.db.backups/2020-01-0{day}T00-00-00.000Z_daily.db"), "");
    }
    add(&scratch, "b");
    let daily = backups(&scratch, "daily");
    assert_eq!(daily.len(), 7);
    assert!(!daily[0].starts_with("2020") && daily[6].starts_with("2020-01-02"));
    add(&scratch, "c");
    assert_eq!(backups(&scratch, "daily"), daily);
}

#[test]
fn a_restore_can_itself_be_taken_back() {
    let scratch = Scratch::new();
    add(&scratch, "a");
    let early = scratch.pages();
    add(&scratch, "b");
    let late = scratch.pages();

    scratch.run(&["backup", "restore", &backups(&scratch, "daily")[0]]);
    assert_eq!(scratch.pages(), early);
    scratch.run(&["backup", "restore", &backups(&scratch, "before-restore")[0]]);
    assert_eq!(scratch.pages(), late);
}

#[test]
fn a_damaged_library_is_restored_and_kept_aside() {
    let scratch = Scratch::new();
    add(&scratch, "a");
    let before = scratch.pages();
    scratch.run(&["backup", "create"]);
    fs::write(scratch.library(), "damaged ".repeat(999)).unwrap();
    assert!(scratch.refusal(&["search"]).contains("backup list"));

    let restored = scratch.records(&["backup", "restore", &backups(&scratch, "manual")[0]]);
    assert_eq!(scratch.pages(), before);
    assert!(fs::read(restored[0]["kept"].as_str().unwrap()).unwrap().starts_with(b"damaged"));
}

#[test]
fn a_file_that_is_no_backup_restores_nothing() {
    let scratch = Scratch::new();
    add(&scratch, "a");
    for content in ["", "some text"] {
        scratch.write("other", content);
        assert!(scratch.refusal(&["backup", "restore", "other"]).contains("not a backup"));
    }
    assert_eq!(scratch.pages().len(), 1);
}

#[cfg(unix)]
#[test]
fn the_library_and_its_backups_are_for_their_owner_alone() {
    use std::os::unix::fs::PermissionsExt;

    let scratch = Scratch::new();
    add(&scratch, "a");
    let backup = scratch.records(&["backup", "create"]).remove(0);
    for path in [scratch.library(), backup["path"].as_str().unwrap().into()] {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn commands_that_start_together_make_one_daily_backup() {
    let scratch = Scratch::new();
    add(&scratch, "a");
    let start = |n| {
        scratch
            .command(&["add", &format!("https://example.net/{n}")])
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    };
    for mut command in (0..8).map(start).collect::<Vec<_>>() {
        assert!(command.wait().unwrap().success());
    }
    assert_eq!(backups(&scratch, "daily").len(), 1);
}

#[test]
fn backups_of_one_day_or_of_a_wrong_clock_push_no_other_day_out() {
    let scratch = Scratch::new();
    add(&scratch, "a");
    for n in 1..=6 {
        for time in
            [format!("2020-01-0{n}T00"), format!("2020-01-06T0{n}"), format!("2999-01-0{n}T00")]
        {
            scratch.write(&format!("library.db.backups/{time}-00-00.000Z_daily.db"), "");
        }
    }
    add(&scratch, "b");
    let daily = backups(&scratch, "daily");
    assert_eq!(daily.len(), 6 + 1 + 6, "{daily:?}");
    assert!(daily[12].starts_with("2020-01-01"));
}

#[test]
fn work_survives_any_number_of_restores_until_its_backup_is_removed() {
    let scratch = Scratch::new();
    add(&scratch, "a");
    add(&scratch, "only-copy");
    for _ in 0..5 {
        scratch.run(&["backup", "restore", &backups(&scratch, "daily")[0]]);
    }
    let first = backups(&scratch, "before-restore").pop().unwrap();
    scratch.run(&["backup", "restore", &first]);
    assert_eq!(scratch.pages().len(), 2);
    scratch.run(&["backup", "remove", &first]);
    assert!(!backups(&scratch, "before-restore").contains(&first));
    assert!(scratch.refusal(&["backup", "remove", "../library.db"]).contains("no backup"));
}

#[cfg(unix)]
#[test]
fn a_restore_reads_the_log_of_a_copy_made_while_open() {
    let scratch = Scratch::new();
    add(&scratch, "a");
    let window = rusqlite::Connection::open(scratch.library()).unwrap();
    window.execute_batch("SELECT * FROM pages").unwrap();
    add(&scratch, "b");
    for suffix in ["", "-wal"] {
        // Closing a file here would drop this process's locks on it, so another one copies.
        let names = [format!("library.db{suffix}"), format!("copy.db{suffix}")];
        assert!(scratch.program("/bin/cp").args(names).status().unwrap().success());
    }
    drop(window);
    add(&scratch, "c");
    scratch.run(&["backup", "restore", "copy.db"]);
    assert_eq!(scratch.pages().len(), 2);
}

#[test]
fn an_emptied_library_is_refused_and_a_lost_one_keeps_its_last_backup() {
    let scratch = Scratch::new();
    add(&scratch, "a");
    add(&scratch, "b");
    scratch.write("library.db", "");
    assert!(scratch.refusal(&["add", "https://example.org/c"]).contains("library.db.backups"));
    assert_eq!(scratch.library().metadata().unwrap().len(), 0);

    fs::remove_file(scratch.library()).unwrap();
    add(&scratch, "c");
    scratch.run(&["backup", "restore", &backups(&scratch, "before-loss")[0]]);
    assert_eq!(scratch.pages()[0]["url"], "https://example.org/a");
}
