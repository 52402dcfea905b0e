use tagloom_core::page::Origin;
use tagloom_core::pages::{self, NewPage, PageEdit};
use tagloom_core::transfer::{self, ImportOptions, sample};
use tagloom_core::{Progress, history, tagging};

use super::{import, write};
use crate::support::Fixture;

const IN_THE_SAMPLE: &str = "https://sqlite.org/wal.html";

#[test]
fn the_sample_has_pages_to_learn_from_and_to_review() {
    let mut library = Fixture::new();
    let report = sample::add(&mut library).unwrap();
    assert!(report.added - report.untagged >= 80 && report.untagged >= 20, "{report:?}");
    assert_eq!(sample::add(&mut library).unwrap().added, 0);
    assert_eq!(sample::remove(&mut library), Ok(report.added));
    assert!(library.snapshot().is_empty() && !sample::is_present(&library).unwrap());
    history::undo(&mut library).unwrap();
    assert_eq!(library.snapshot().len(), report.added);
}

#[test]
fn removing_the_sample_spares_what_the_owner_brought() {
    let mut library = Fixture::new();
    import(&mut library, "https://sqlite.org/fts5.html");
    sample::add(&mut library).unwrap();
    import(&mut library, IN_THE_SAMPLE);
    sample::remove(&mut library).unwrap();
    let left = library.snapshot();
    assert_eq!((left.len(), &*left[0].page.title, &*left[1].page.url), (2, "", IN_THE_SAMPLE));
}

#[test]
fn an_import_in_place_of_the_sample_inherits_nothing_from_it() {
    let mut library = Fixture::new();
    sample::add(&mut library).unwrap();
    let files =
        [write(&library, "mine.csv", format!("url,title,tags\n{IN_THE_SAMPLE},Mine,SQLite\n"))];
    let options = ImportOptions { remove_sample: true, ..ImportOptions::default() };
    transfer::import(&mut library, &files, options, &Progress::default()).unwrap();
    let [only] = &library.snapshot()[..] else { panic!("the sample is still there") };
    assert_eq!((&*only.page.title, &only.page.tags[..]), ("Mine", &["SQLite".to_owned()][..]));
}

#[test]
fn removing_the_sample_spares_what_the_owner_added_to_it() {
    let mut library = Fixture::new();
    sample::add(&mut library).unwrap();
    let edit = PageEdit { notes: Some("Mine".into()), ..PageEdit::default() };
    pages::edit(&mut library, &[1], &edit).unwrap();
    tagging::give(&mut library, &[2], &["mine".to_owned()], Origin::Typed).unwrap();
    let own = library.add("own", "Own", &[]);
    pages::merge(&mut library, &[(3, vec![own])]).unwrap();
    let url = library.page(4).url;
    pages::add(&mut library, &NewPage { url, ..NewPage::default() }).unwrap();
    tagging::give(&mut library, &[5], &["guess".to_owned()], Origin::Bulk).unwrap();
    sample::remove(&mut library).unwrap();
    assert_eq!(pages::all(&library).unwrap(), [1, 2, 3, 4]);
    assert!(!sample::is_present(&library).unwrap());
}
