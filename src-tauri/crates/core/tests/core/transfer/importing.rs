use std::sync::{Arc, OnceLock};

use serde_json::json;
use tagloom_core::formats::ExportFormat;
use tagloom_core::formats::limits::MERGES_INTO_ONE_PAGE;
use tagloom_core::pages::{self, PageEdit};
use tagloom_core::transfer::{self, ImportOptions};
use tagloom_core::{ErrorCode, Progress, history, tagging};

use super::{export, import, import_files, write};
use crate::support::{Fixture, strings, url};

const TABLE: &str = "url,title,tags,folder,favorite
https://example.org/a,A,\"tea, cake\",Home / Kitchen,yes
https://example.org/b,B,,,
https://example.org/c,C,tea,,
https://example.org/d,D,tea,,
HTTPS://example.org/a?utm_source=x,,scones,,
https://example.org/b,B,,,
,A note,,,
";

#[test]
fn the_preview_is_the_imports_own_report_and_changes_nothing() {
    let mut library = Fixture::new();
    let files = [write(&library, "table.csv", TABLE)];
    let preview =
        transfer::preview(&mut library, &files, ImportOptions::default(), &Progress::default());
    assert_eq!((library.snapshot(), library.revision().unwrap()), (vec![], 0));
    let report = import_files(&mut library, &files).unwrap();
    assert_eq!(preview.unwrap(), report);
    assert_eq!((report.added, report.merged, report.unchanged, report.skipped), (4, 1, 1, 1));
    assert_eq!((report.untagged, report.tags, report.folders), (1, 3, 1));
}

#[test]
fn one_bad_file_stops_the_whole_import() {
    let mut library = Fixture::new();
    let files = [
        write(&library, "good", TABLE),
        write(&library, "bad", r#"[{"url": "https://example.org/x"},"#),
    ];
    let message = import_files(&mut library, &files).unwrap_err().message;
    assert!(message.contains("bad: the JSON is incomplete"), "{message}");
    assert_eq!(library.snapshot(), []);
}

#[test]
fn cancelling_half_way_leaves_nothing() {
    let mut library = Fixture::new();
    let list: String = (0..5000).map(|number| url(&format!("{number}\n"))).collect();
    let files = [write(&library, "list", list)];
    let switch = Arc::new(OnceLock::<Progress>::new());
    let seen = Arc::clone(&switch);
    let progress = switch.get_or_init(|| {
        Progress::new(move |report| {
            seen.get().filter(|_| report.done > 30).map_or((), Progress::cancel)
        })
    });
    let outcome = transfer::import(&mut library, &files, ImportOptions::default(), progress);
    assert_eq!((outcome.unwrap_err().code, library.snapshot()), (ErrorCode::Cancelled, vec![]));
}

#[test]
fn importing_again_adds_what_is_new_and_undoes_no_edit() {
    let mut library = Fixture::new();
    import(&mut library, TABLE);
    let [a, b, c, d] =
        ["a", "b", "c", "d"].map(|path| pages::require(&library, &url(path)).unwrap());
    let edit = PageEdit {
        title: Some(String::new()),
        folders: Some(vec![]),
        favorite: Some(false),
        ..PageEdit::default()
    };
    pages::edit(&mut library, &[a], &edit).unwrap();
    tagging::untag(&mut library, &[a], &strings(&["cake"])).unwrap();
    let moved = PageEdit { url: Some(url("moved")), ..PageEdit::default() };
    pages::edit(&mut library, &[b], &moved).unwrap();
    pages::trash(&mut library, &[c]).unwrap();
    pages::empty_trash(&mut library).unwrap();
    pages::trash(&mut library, &[d]).unwrap();
    let before = library.snapshot();

    let report = import(&mut library, format!("{TABLE}https://example.org/e,E,,,\n"));
    assert_eq!((report.added, report.merged, report.deleted), (1, 0, 2));
    assert_eq!(library.snapshot()[..before.len()], before);
}

#[test]
fn a_merge_is_undone_with_the_rest_of_its_import() {
    let mut library = Fixture::new();
    import(&mut library, TABLE);
    let before = library.snapshot();
    import(&mut library, "url,tags,folder,note\nexample.org/a,jam,Shop,Hm\nexample.org/z,,,\n");
    let page = library.page(before[0].id);
    assert_eq!(page.folders, [strings(&["Home", "Kitchen"]), strings(&["Shop"])]);
    assert_eq!((page.tags.len(), &*page.description), (4, "Hm"));
    assert_eq!(history::undo(&mut library).unwrap().label, "Import 1 bookmark");
    assert_eq!(library.snapshot(), before);
}

#[test]
fn folders_become_tags_only_on_request() {
    let mut library = Fixture::new();
    import(&mut library, TABLE);
    assert_eq!(library.find("#kitchen").len(), 0);
    let options = ImportOptions { folders_as_tags: true, ..ImportOptions::default() };
    let files = [write(&library, "table.csv", TABLE)];
    transfer::import(&mut library, &files, options, &Progress::default()).unwrap();
    assert_eq!(library.find("#kitchen #home folder:Home").len(), 1);
}

#[test]
fn a_files_vocabulary_is_taken_again_after_its_import_was_undone() {
    let mut library = Fixture::new();
    let vocabulary = json!({
        "aliases": [{"alias": "chai", "tag": "tea"}],
        "never_suggest": ["todo"],
        "rules": [{"field": "host", "pattern": "example.org", "tag": "mine"}],
    });
    let file = json!({"url": url("a"), "vocabulary": vocabulary}).to_string();
    import(&mut library, &file);
    let first = export(&library, "", ExportFormat::Jsonl);
    history::undo(&mut library).unwrap();
    history::redo(&mut library).unwrap();
    history::undo(&mut library).unwrap();
    assert!(tagging::vocabulary(&library).unwrap().is_empty());
    import(&mut library, &file);
    assert_eq!(export(&library, "", ExportFormat::Jsonl), first);
    assert!(["chai", "todo", "mine"].iter().all(|name| first.contains(name)), "{first}");
}

#[test]
fn one_address_cannot_grow_without_limit() {
    let mut library = Fixture::new();
    let rows: String =
        (0..=MERGES_INTO_ONE_PAGE + 1).map(|it| format!("example.org,n{it}.\n")).collect();
    let files = [write(&library, "table.csv", format!("url,note\n{rows}"))];
    assert!(import_files(&mut library, &files).unwrap_err().message.contains("limit of 2000"));
}

#[test]
fn the_library_is_not_imported_into_itself() {
    let mut library = Fixture::new();
    let files = [library.path().to_owned()];
    assert!(import_files(&mut library, &files).unwrap_err().message.contains("the library itself"));
}
