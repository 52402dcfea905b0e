//! Backups: made by themselves, rotated, and restored.

use std::fs;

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
