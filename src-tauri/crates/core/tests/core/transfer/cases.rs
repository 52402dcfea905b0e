//! Each case file gives the values beside it, and the flags that the cases' README states.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use jiff::Timestamp;
use serde_json::{Value, json};
use tagloom_core::page::Page;
use tagloom_core::transfer::ImportReport;
use tagloom_core::{Result, history};

use super::import_files;
use crate::support::Fixture;

fn cases() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../formats/tests/cases");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.with_added_extension("expected.json").exists()).sorted().collect()
}

fn import_case(number: usize) -> (Fixture, Result<ImportReport>) {
    let mut library = Fixture::new();
    let report = import_files(&mut library, &cases()[number - 1..number]);
    (library, report)
}

fn page_of(number: usize, last_part: &str) -> Page {
    let mut pages = import_case(number).0.snapshot().into_iter().map(|saved| saved.page);
    pages
        .find(|page| page.url.contains(last_part))
        .unwrap_or_else(|| panic!("{number} {last_part}"))
}

fn comparable(field: &str, value: &Value) -> Value {
    match (field, value) {
        ("tags", Value::Array(tags)) => {
            tags.iter().map(|tag| tag.as_str().unwrap().to_lowercase()).sorted().collect()
        }
        ("added", Value::String(date)) => date.parse::<Timestamp>().unwrap().as_second().into(),
        _ => value.clone(),
    }
}

#[test]
fn every_case_gives_its_expected_pages_and_importing_it_again_changes_nothing() {
    assert_eq!(cases().len(), 38);
    for (case, number) in cases().into_iter().zip(1..=35) {
        let expected = fs::read(case.with_added_extension("expected.json")).unwrap();
        let expected: Vec<Value> = serde_json::from_slice(&expected).unwrap();
        let (mut library, report) = import_case(number);
        assert_eq!(report.unwrap().files[0].cut_off, number == 14, "case {number}");
        let pages = library.snapshot();
        assert_eq!(pages.len(), expected.len(), "case {number}");
        for entry in &expected {
            let page = &pages.iter().find(|it| it.page.url == entry["url"]).unwrap().page;
            let mut found = json!(page);
            found["folder"] = json!(page.folders.first().cloned().unwrap_or_default());
            for (field, value) in entry.as_object().unwrap() {
                let (found, value) = (comparable(field, &found[field]), comparable(field, value));
                assert_eq!(found, value, "case {number}: {field} of {}", page.url);
            }
        }
        import_files(&mut library, &[case]).unwrap();
        assert_eq!(library.snapshot(), pages, "case {number}");
        assert_eq!(history::list(&library).unwrap().len(), 1, "case {number}");
    }
}

#[test]
fn bad_files_are_refused_with_their_cause() {
    for (number, cause) in
        [(36, "JSON is incomplete"), (37, "no bookmarks table"), (38, "is empty")]
    {
        let (library, report) = import_case(number);
        assert!(report.unwrap_err().message.contains(cause), "case {number}");
        assert_eq!(library.snapshot(), []);
    }
}

#[test]
fn flags_are_kept() {
    for (number, last_part, state) in [
        (3, "long-read", "unread"),
        (7, "tiny", "private"),
        (8, "charts", "unread"),
        (8, "charts", "private"),
        (8, "flags", "private"),
        (10, "grids", "favorite"),
        (11, "shaare", "private"),
        (12, "backup", "archived"),
        (20, "trains", "unread"),
        (21, "wax", "private"),
        (21, "wax", "unread"),
        (22, "film", "private"),
        (22, "film", "unread"),
        (23, "rivers", "archived"),
        (24, "two", "archived"),
        (26, "sourdough", "favorite"),
        (28, "glaciers", "archived"),
        (29, "vélo", "archived"),
        (30, "solar", "archived"),
    ] {
        let library = import_case(number).0;
        let flagged = library.find(&format!("is:{state}"));
        assert!(flagged.len() < library.snapshot().len(), "case {number}: all are {state}");
        let is_it = |&id: &i64| library.page(id).url.contains(last_part);
        assert!(flagged.iter().any(is_it), "case {number}: {last_part} is not {state}");
    }
    assert_eq!(import_case(23).0.find("is:unread").len(), 2);
    assert_eq!(import_case(31).0.find("is:favorite").len(), 1);
}

#[test]
fn second_texts_highlights_and_articles_are_kept() {
    for page in [page_of(12, "records"), page_of(26, "later")] {
        assert!(!page.description.is_empty() && !page.notes.is_empty(), "{page:?}");
    }
    assert_eq!(page_of(25, "lathe").highlights.len(), 1);
    let article = page_of(29, "vélo");
    assert!(article.text.starts_with("See") && article.links.is_empty(), "{article:?}");
}

#[test]
fn entries_without_an_address_are_reported() {
    for (number, skipped) in [(30, 2), (31, 1)] {
        let report = import_case(number).1.unwrap();
        assert_eq!((report.skipped, report.files[0].skipped.len()), (skipped, skipped));
    }
}
