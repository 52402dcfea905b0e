//! Sources that hand in their own listings and do their own sending, as the extension does.

use tagloom_core::page::{Origin, Page};
use tagloom_core::pages::{self, PageEdit};
use tagloom_core::sources::{self, Bookmark, Kind, Listing, News, SourceId};
use tagloom_core::{history, tagging};

use super::{found, page};
use crate::support::{Fixture, strings, url};

fn bookmark(id: &str, path: &str, folder: &str, tags: &[&str]) -> Bookmark {
    let (folders, tags) = (vec![strings(&[folder])], strings(tags));
    Bookmark { id: id.into(), page: Page { folders, tags, ..Page::at(url(path)) } }
}

fn merge(
    library: &mut Fixture,
    source: SourceId,
    bookmarks: &[Bookmark],
    is_complete: bool,
) -> News {
    sources::merge(library, source, Listing { bookmarks: bookmarks.to_vec(), is_complete }).unwrap()
}

fn start(kind: Kind, bookmarks: &[Bookmark]) -> (Fixture, SourceId) {
    let mut library = Fixture::new();
    let source = sources::register(&mut library, kind, "profile", "Browser").unwrap().id;
    merge(&mut library, source, bookmarks, true);
    (library, source)
}

#[test]
fn a_tag_that_the_source_splits_or_drops_is_sent_once_and_does_not_come_back() {
    let (mut library, source) = start(Kind::FirefoxExtension, &[bookmark("1", "a", "Work", &[])]);
    let ids = library.find("");
    tagging::give(&mut library, &ids, &strings(&["in/out", "🙂"]), Origin::Typed).unwrap();
    let change = sources::waiting(&library, source).unwrap().remove(0);
    let stored = bookmark("1", "a", "Work", &["in", "out"]);
    assert_eq!(sources::record_sent(&mut library, &change, &stored.page).unwrap().add, ["🙂"]);
    assert_eq!(merge(&mut library, source, &[stored], true), News::default());
    assert_eq!(
        (page(&library, "a").tags, library.find("is:unsent")),
        (strings(&["in/out", "🙂"]), vec![])
    );

    tagging::untag(&mut library, &ids, &strings(&["in/out"])).unwrap();
    assert_eq!(sources::waiting(&library, source).unwrap()[0].tags.remove, ["in", "out"]);
}

#[test]
fn a_change_that_got_through_unrecorded_can_still_be_undone() {
    let (mut library, source) = start(Kind::FirefoxExtension, &[bookmark("1", "a", "Work", &[])]);
    let ids = library.find("");
    tagging::give(&mut library, &ids, &strings(&["tea"]), Origin::Typed).unwrap();
    let change = sources::waiting(&library, source).unwrap().remove(0);
    sources::begin_sending(&mut library, &change).unwrap();
    history::undo(&mut library).unwrap();
    merge(&mut library, source, &[bookmark("1", "a", "Work", &["tea"])], true);
    assert_eq!(sources::waiting(&library, source).unwrap()[0].tags.remove, ["tea"]);
}

#[test]
fn a_move_waits_for_chromium_and_so_does_its_undoing() {
    let (mut library, source) = start(Kind::ChromiumExtension, &[bookmark("1", "a", "Work", &[])]);
    let ids = library.find("");
    tagging::give(&mut library, &ids, &strings(&["tea"]), Origin::Typed).unwrap();
    assert!(library.find("is:unsent").is_empty());
    let edit = PageEdit { folders: Some(vec![strings(&["Home"])]), ..PageEdit::default() };
    pages::edit(&mut library, &ids, &edit).unwrap();
    let change = sources::waiting(&library, source).unwrap().remove(0);
    assert_eq!((&change.ids, &change.folder), (&strings(&["1"]), &Some(strings(&["Home"]))));
    sources::record_sent(&mut library, &change, &bookmark("1", "a", "Home", &[]).page).unwrap();
    assert!(library.find("is:unsent").is_empty());
    history::undo(&mut library).unwrap();
    assert_eq!(sources::waiting(&library, source).unwrap()[0].folder, Some(strings(&["Work"])));
}

#[test]
fn a_single_bookmark_says_nothing_of_the_others() {
    let all = [
        bookmark("1", "a", "Work", &[]),
        bookmark("2", "a", "Home", &[]),
        bookmark("3", "b", "Home", &[]),
    ];
    let (mut library, source) = start(Kind::ChromiumExtension, &all);
    assert_eq!(merge(&mut library, source, &all[..1], false), News::default());
    assert_eq!(merge(&mut library, source, &[bookmark("4", "c", "Home", &[])], false).added, 1);
    assert_eq!(found(&library, "folder:Home -is:gone"), ["a", "b", "c"]);
}

#[test]
fn a_page_that_another_source_still_has_is_not_gone_and_a_purged_one_stays_away() {
    let all = [bookmark("1", "a", "Work", &[]), bookmark("2", "b", "Work", &[])];
    let (mut library, source) = start(Kind::ChromiumExtension, &all);
    let other =
        sources::register(&mut library, Kind::FirefoxExtension, "profile", "Other").unwrap().id;
    merge(&mut library, other, &all, true);
    merge(&mut library, source, &all[..1], true);
    assert!(library.find("is:gone").is_empty());

    let b = pages::require(&library, &url("b")).unwrap();
    pages::trash(&mut library, &[b]).unwrap();
    pages::empty_trash(&mut library).unwrap();
    assert_eq!(merge(&mut library, other, &all, true), News::default());
    let file = std::fs::read(library.path()).unwrap();
    assert!(!String::from_utf8_lossy(&file).contains(&url("b")));
}
