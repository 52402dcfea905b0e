use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use tagloom_core::formats::browsers::BrowserProfile;
use tagloom_core::pages::{self, PageEdit};
use tagloom_core::secrets::Secrets;
use tagloom_core::sources::{self, Consent, Kind, News, Report, Schedule};
use tagloom_core::transfer::{self, ImportOptions};
use tagloom_core::{Progress, history};

use super::{found, page};
use crate::support::{Fixture, strings, url};

fn write(library: &Fixture, folders: &[(&str, &[&str])]) -> PathBuf {
    let folder = |(name, paths): &(&str, &[&str])| {
        let links = paths.iter().map(|path| json!({"type": "url", "name": path, "url": url(path)}));
        json!({"type": "folder", "name": name, "children": links.collect::<Value>()})
    };
    let other =
        json!({"type": "folder", "children": folders.iter().map(folder).collect::<Value>()});
    let file = library.folder.path().join("Bookmarks");
    fs::write(&file, json!({"roots": {"other": other}}).to_string()).unwrap();
    file
}

fn following(folders: &[(&str, &[&str])]) -> Fixture {
    let mut library = Fixture::new();
    let profile = BrowserProfile {
        browser: "Chrome".into(),
        profile: "Home".into(),
        path: write(&library, folders),
    };
    let (options, progress) = (ImportOptions::default(), Progress::default());
    transfer::browsers::import_and_watch(&mut library, &[profile], options, &progress).unwrap();
    library
}

fn sync(library: &mut Fixture) -> Report {
    let secrets = Secrets::in_folder(library.folder.path().join("secrets"));
    sources::sync(library, &secrets, |_| true, &Consent::Nothing, &Progress::default())
        .unwrap()
        .remove(0)
}

#[test]
fn a_renamed_folder_is_renamed_unless_the_owner_moved_the_page() {
    let mut library = following(&[("Work", &["a", "b", "c"]), ("Home", &["a"])]);
    let b = pages::require(&library, &url("b")).unwrap();
    let edit = PageEdit { folders: Some(vec![strings(&["Mine"])]), ..PageEdit::default() };
    pages::edit(&mut library, &[b], &edit).unwrap();
    assert_eq!(sync(&mut library).news, News::default());
    let before = library.snapshot();

    write(&library, &[("Job", &["a", "b", "d"]), ("Home", &["a"])]);
    assert_eq!(sync(&mut library).news, News { added: 1, updated: 1, gone: 1 });
    assert_eq!(found(&library, "folder:Job"), ["a", "d"]);
    assert_eq!(page(&library, "a").folders.len(), 2);
    for (query, path) in
        [("folder:Mine", "b"), ("is:changed", "b"), ("is:gone", "c"), ("is:new", "d")]
    {
        assert_eq!(found(&library, query), [path], "{query}");
    }
    assert_eq!(history::undo(&mut library).unwrap().label, "Sync with Chrome/Home");
    assert_eq!((library.snapshot(), library.find("is:gone")), (before, vec![]));
}

#[test]
fn a_page_is_no_longer_gone_once_it_is_back_or_kept() {
    let mut library = following(&[("Work", &["a", "b", "c"])]);
    write(&library, &[("Work", &["a"])]);
    sync(&mut library);
    write(&library, &[("Work", &["a", "b"])]);
    sync(&mut library);
    let gone = library.find("is:gone");
    assert_eq!(found(&library, "is:gone"), ["c"]);
    sources::keep_gone(&mut library, &gone).unwrap();
    assert_eq!((sync(&mut library).news, library.find("is:gone")), (News::default(), vec![]));
}

#[test]
fn an_empty_or_encrypted_file_is_trouble_and_nothing_is_gone() {
    let mut library = following(&[("Work", &["a"])]);
    let file = write(&library, &[]);
    assert!(sync(&mut library).trouble.unwrap().contains("Nothing was marked as gone"));
    fs::rename(&file, file.with_file_name("EncryptedBookmarks2")).unwrap();
    assert!(sync(&mut library).trouble.unwrap().contains("has encrypted its bookmarks"));
    assert!(library.find("is:gone").is_empty());
}

#[test]
fn a_profile_that_was_imported_once_is_followed_from_there() {
    let mut library = Fixture::new();
    let (options, progress) = (ImportOptions::default(), Progress::default());
    let files = [write(&library, &[("Work", &["a", "b"])])];
    transfer::import(&mut library, &files, options, &progress).unwrap();
    let path = write(&library, &[("Job", &["a", "b"])]);
    let profile = BrowserProfile { browser: "Chrome".into(), path, ..BrowserProfile::default() };
    transfer::browsers::import_and_watch(&mut library, &[profile], options, &progress).unwrap();
    assert!(library.find("folder:Work").is_empty());
    write(&library, &[("Office", &["a", "b"])]);
    transfer::import(&mut library, &files, options, &progress).unwrap();
    assert!(library.find("folder:Job").is_empty());
    assert_eq!(sources::list(&library).unwrap().len(), 1);
}

/// Such a source is what a watched browser of format 1 becomes.
#[test]
fn a_browser_without_records_adopts_its_pages_and_doubles_no_folder() {
    let mut library = Fixture::new();
    let list = library.folder.path().join("old.jsonl");
    let old =
        [("a", "Work"), ("b", "Work"), ("b", "Elsewhere"), ("x", "Elsewhere"), ("y", "Elsewhere")];
    let lines =
        old.map(|(path, folder)| json!({"url": url(path), "folders": [[folder]]}).to_string());
    fs::write(&list, lines.join("\n")).unwrap();
    transfer::import(&mut library, &[list], ImportOptions::default(), &Progress::default())
        .unwrap();
    let file = write(&library, &[("Job", &["a", "b", "c"])]);
    sources::register(&mut library, Kind::Browser, file.to_str().unwrap(), "Chrome").unwrap();

    assert_eq!(sync(&mut library).news, News { added: 1, updated: 2, gone: 0 });
    assert!(library.find("folder:Work").is_empty());
    assert_eq!(found(&library, "folder:Elsewhere folder:Job"), ["b"]);
    assert_eq!(found(&library, "is:new"), ["c"]);
}

#[test]
fn a_browser_is_due_at_the_start_and_when_its_file_has_changed() {
    let (library, mut schedule) = (following(&[("Work", &["a"])]), Schedule::default());
    assert_eq!(schedule.take_due(&library).unwrap().len(), 1);
    assert!(schedule.take_due(&library).unwrap().is_empty());
    let file = fs::File::options().write(true).open(write(&library, &[("Work", &["b"])])).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_eq!(schedule.take_due(&library).unwrap().len(), 1);
}
