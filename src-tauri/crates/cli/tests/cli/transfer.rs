use std::fs;

use serde_json::json;

use crate::support::Scratch;

const LIST: &str = "https://example.org/a | A\nhttps://example.org/b | B\n";

fn chromium_file(urls: &[&str]) -> String {
    let children: Vec<_> = urls.iter().map(|url| json!({"type": "url", "url": url})).collect();
    json!({"roots": {"other": {"type": "folder", "children": children}}}).to_string()
}

#[test]
fn a_dry_run_reports_and_creates_nothing() {
    let scratch = Scratch::new();
    scratch.write("list.txt", LIST);
    assert!(scratch.run(&["import", "list.txt", "--dry-run"]).contains("Would be: 2 added"));
    assert!(!scratch.library().exists());
    assert_eq!(scratch.records(&["import", "list.txt"])[0]["added"], 2);
    assert!(
        scratch
            .run(&["import", "list.txt"])
            .contains("0 added, 0 merged, 0 skipped, 2 already known")
    );
}

#[test]
fn a_cut_off_file_says_so_in_the_report_and_as_a_warning() {
    let scratch = Scratch::new();
    scratch.write(
        "cut.html",
        "<DL><DT><A HREF=\"https://example.org/a\">A</A><DT><A HREF=\"https://exa",
    );
    let output = scratch.attempt(&["import", "cut.html"]);
    assert!(String::from_utf8(output.stdout).unwrap().contains("1 bookmark, cut off"));
    assert!(String::from_utf8(output.stderr).unwrap().contains("bookmarks may be missing"));
}

#[test]
fn an_ambiguous_date_names_the_option_that_settles_it() {
    let scratch = Scratch::new();
    scratch.write("table.csv", "url,date\nexample.org,01/02/2024\n");
    assert!(scratch.refusal(&["import", "table.csv"]).contains("--dates day-first"));
    scratch.run(&["import", "table.csv", "--dates", "month-first"]);
    assert_eq!(scratch.pages()[0]["added"], "2024-01-02T00:00:00Z");
}

#[cfg(unix)]
#[test]
fn an_export_can_be_piped_into_another_library() {
    let (from, to) = (Scratch::new(), Scratch::new());
    from.run(&["sample", "add"]);
    let mut export =
        from.command(&["export"]).stdout(std::process::Stdio::piped()).spawn().unwrap();
    let import =
        to.command(&["import", "-"]).stdin(export.stdout.take().unwrap()).output().unwrap();
    assert!(export.wait().unwrap().success() && import.status.success());
    assert_eq!(to.pages(), from.pages());
    from.run(&["sample", "remove"]);
    assert!(from.pages().is_empty());
}

#[test]
fn the_output_files_ending_picks_the_format() {
    let scratch = Scratch::new();
    scratch.load(&[
        json!({"url": "https://example.org/a", "tags": ["tea"]}),
        json!({"url": "https://example.org/b"}),
    ]);
    assert!(
        scratch.run(&["export", "-o", "tea.html", "--search", "#tea"]).contains("Exported 1 page")
    );
    assert!(fs::read_to_string(scratch.path("tea.html")).unwrap().contains("TAGS=\"tea\""));
    assert!(scratch.refusal(&["export", "-o", "library.db"]).contains("never replaces"));
    assert!(scratch.refusal(&["export", "-o", "nowhere/a.csv"]).contains("Could not write"));
}

#[cfg(unix)]
#[test]
fn a_running_firefox_is_read_without_a_trace() {
    let scratch = Scratch::new();
    let case =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../formats/tests/cases/19-firefox-running.sqlite");
    let files = ["", "-wal"].map(|suffix| {
        let bytes = fs::read(format!("{case}{suffix}")).unwrap();
        (scratch.write(&format!(".mozilla/firefox/x1.work/places.sqlite{suffix}"), &bytes), bytes)
    });
    assert!(scratch.run(&["browsers"]).starts_with("Firefox/work"));
    let temporary = scratch.path("tmp");
    fs::create_dir(&temporary).unwrap();
    let import =
        scratch.command(&["import", "--browser", "firefox"]).env("TMPDIR", &temporary).output();
    assert!(import.unwrap().status.success() && !scratch.pages().is_empty());
    assert!(files.iter().all(|(path, bytes)| fs::read(path).unwrap() == *bytes));
    assert_eq!(fs::read_dir(scratch.path(".mozilla/firefox/x1.work")).unwrap().count(), 2);
    assert_eq!(fs::read_dir(temporary).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_watched_browser_is_looked_in_until_it_is_unwatched() {
    const FILE: &str = "snap/chromium/common/chromium/Default/Bookmarks";
    let (scratch, urls) =
        (Scratch::new(), ["https://a.example/", "https://b.example/", "https://c.example/"]);
    scratch.write(FILE, chromium_file(&urls[..1]));
    assert!(scratch.refusal(&["import", "--browser", "edge"]).contains("tagloom browsers"));
    scratch.run(&["import", "--browser", "chromium/default", "--watch"]);
    scratch.write(FILE, chromium_file(&urls[..2]));
    assert_eq!(scratch.records(&["browsers", "update"])[0]["added"], 1);
    scratch.write(FILE, "{\"roots\": {");
    assert_eq!(
        scratch.records(&["browsers", "update"])[0]["problems"].as_array().unwrap().len(),
        1
    );
    scratch.write(FILE, chromium_file(&urls));
    scratch.run(&["browsers", "unwatch", "chromium"]);
    assert_eq!(scratch.records(&["browsers", "update"])[0]["added"], 0);
}
