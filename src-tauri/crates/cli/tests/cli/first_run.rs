//! A browser's bookmarks: titles, addresses and folders, and no tags.

use serde_json::{Value, json};

use crate::support::Scratch;

fn bookmarks() -> Scratch {
    let scratch = Scratch::new();
    let topics = [("Python", ["Work", "Code"]), ("Sourdough", ["Misc", "Kitchen"])];
    let phrases = ["for beginners", "explained", "in a week", "tips", "mistakes", "at home"];
    let pages = topics.iter().flat_map(|(topic, folder)| {
        phrases.iter().enumerate().map(move |(number, phrase)| {
            let folders = if number == 0 { json!([]) } else { json!([folder]) };
            let url = format!("https://example.org/{topic}/{number}");
            json!({ "url": url, "title": format!("{topic} {phrase}"), "folders": folders })
        })
    });
    scratch.load(&pages.collect::<Vec<_>>());
    scratch
}

fn found(scratch: &Scratch, query: &str) -> usize {
    scratch.records(&["search", query]).len()
}

#[test]
fn autotag_shows_its_plan_tags_and_is_undone() {
    let scratch = bookmarks();
    let before = scratch.pages();
    let plan = scratch.records(&["autotag", "--dry-run"]);
    assert!(plan.iter().any(|it| it["tag"] == "python" && it["pages"] == 6), "{plan:?}");
    assert!(scratch.refusal(&["autotag", "--drop", "zeppelin"]).contains("not in the plan"));
    assert_eq!(scratch.pages(), before);

    scratch.run(&["autotag", "--search", "python", "--rename", "python=py"]);
    assert_eq!((found(&scratch, "is:auto"), found(&scratch, "#py")), (6, 6));
    scratch.run(&["review", "done", "https://example.org/Python/0"]);
    assert_eq!((found(&scratch, "is:auto"), found(&scratch, "#py")), (5, 6));
    scratch.run(&["undo"]);
    scratch.run(&["undo"]);
    assert_eq!(scratch.pages(), before);
}

#[test]
fn unfiled_pages_are_offered_folders_and_filed() {
    let scratch = bookmarks();
    let rows = scratch.records(&["suggest", "--folders", "--search", "is:unfiled"]);
    let best: Vec<&Value> = rows.iter().map(|row| &row["folders"][0]["path"]).collect();
    assert_eq!(best, [&json!(["Work", "Code"]), &json!(["Misc", "Kitchen"])]);
    assert_eq!(scratch.records(&["folder", "file", "--above", "50%", "--dry-run"]).len(), 2);
    assert_eq!(scratch.records(&["folder", "file", "--above", "50%"])[0]["filed"], 2);
    assert_eq!(found(&scratch, "is:unfiled"), 0);
}

#[test]
fn changes_to_folders_outlast_a_second_import() {
    let scratch = bookmarks();
    scratch.run(&["folder", "tags", "--ticked", "Code=coding"]);
    let counts = ["#coding", "#code", "#kitchen", "#misc"].map(|query| found(&scratch, query));
    assert_eq!(counts, [5, 0, 5, 0]);
    scratch.run(&["folder", "rename", "work / code", "Work/Python"]);
    scratch.run(&["folder", "delete", "Misc"]);
    scratch.run(&["import", "pages.jsonl"]);
    let paths =
        Vec::from_iter(scratch.records(&["folders"]).into_iter().map(|it| it["path"].clone()));
    assert_eq!(paths, [json!(["Kitchen"]), json!(["Work"]), json!(["Work", "Python"])]);
    assert!(scratch.refusal(&["folder", "delete", "Misc"]).contains("no folder"));
}

#[test]
fn a_renamed_folder_goes_back_on_the_bar() {
    let scratch = Scratch::new();
    let page = r#"<DT><A HREF="https://example.org/">Example</A>"#;
    let bar = r#"<DT><H3 PERSONAL_TOOLBAR_FOLDER="true">Bookmarks bar</H3>"#;
    let list = format!("<DL>{bar}<DL><DT><H3>Old</H3><DL>{page}</DL></DL></DL>");
    scratch.write("bookmarks.html", format!("<!DOCTYPE NETSCAPE-Bookmark-file-1>{list}"));
    scratch.run(&["import", "bookmarks.html"]);
    scratch.run(&["folder", "rename", "Old", "New"]);
    let exported: Value =
        serde_json::from_str(&scratch.run(&["export", "--format", "jsonl"])).unwrap();
    assert_eq!(exported["browser_roots"]["New"], "bar");
}
