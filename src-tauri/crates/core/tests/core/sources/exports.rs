use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};
use tagloom_core::page::Origin;
use tagloom_core::pages::{self, PageEdit};
use tagloom_core::transfer::{self, ImportOptions, ImportReport};
use tagloom_core::{Progress, history, sources, tagging};

use super::{found, page};
use crate::support::{Fixture, strings, url};

type Posts = BTreeMap<u32, Value>;

fn posts(numbers: impl Iterator<Item = u32>) -> Posts {
    let post = |number: u32| {
        json!({
            "href": url(&number.to_string()), "description": "Title", "extended": "Text", "tags": "tea cake",
            "time": format!("2024-01-{number:02}T00:00:00Z"), "shared": "no", "toread": "yes",
        })
    };
    numbers.map(|number| (number, post(number))).collect()
}

fn set(posts: &mut Posts, number: u32, key: &str, value: &str) {
    posts.get_mut(&number).unwrap()[key] = value.into();
}

fn import(library: &mut Fixture, name: &str, posts: &Posts) -> ImportReport {
    let files = [library.folder.path().join(name)];
    fs::write(&files[0], json!(posts.values().collect::<Vec<_>>()).to_string()).unwrap();
    let (options, progress) = (ImportOptions::default(), Progress::default());
    let preview = transfer::preview(library, &files, options, &progress).unwrap();
    assert_eq!(transfer::import(library, &files, options, &progress).unwrap(), preview);
    preview
}

fn is_update(report: &ImportReport) -> Option<bool> {
    report.files[0].earlier.as_ref().map(|earlier| earlier.is_updated)
}

#[test]
fn a_newer_export_updates_and_undoes_no_edit() {
    let mut library = Fixture::new();
    let old = posts(1..=9);
    assert_eq!(is_update(&import(&mut library, "may.json", &old)), None);
    let two = pages::require(&library, &url("2")).unwrap();
    pages::edit(
        &mut library,
        &[two],
        &PageEdit { title: Some("Mine".into()), ..PageEdit::default() },
    )
    .unwrap();
    tagging::give(&mut library, &[two], &strings(&["mine"]), Origin::Typed).unwrap();
    tagging::reject(&mut library, &[two], &strings(&["tea", "refused"])).unwrap();

    let mut new = posts((1..=11).filter(|&number| number != 3));
    for (key, value) in
        [("toread", "no"), ("description", "New"), ("extended", "Other"), ("tags", "tea jam")]
    {
        set(&mut new, 1, key, value);
    }
    set(&mut new, 2, "description", "New");
    set(&mut new, 2, "tags", "tea refused jam");
    let report = import(&mut library, "june.json", &new);
    assert_eq!(
        (is_update(&report), report.added, report.merged, report.gone),
        (Some(true), 2, 2, 1)
    );
    let (one, two) = (page(&library, "1"), page(&library, "2"));
    assert_eq!(
        (&*one.title, &*one.description, &*one.notes, one.read_later),
        ("New", "Other", "", false)
    );
    assert_eq!(
        (one.tags, two.title, two.tags),
        (strings(&["tea", "jam"]), "Mine".into(), strings(&["mine", "jam"]))
    );
    assert_eq!([found(&library, "is:gone"), found(&library, "is:changed")], [["3"], ["2"]]);
    assert_eq!(found(&library, &report.new_pages), ["10", "11"]);
    assert_eq!(found(&library, "is:new"), ["10", "11"]);

    let before = (library.snapshot(), history::list(&library).unwrap());
    import(&mut library, "may again.json", &old);
    import(&mut library, "june again.json", &new);
    assert_eq!((library.snapshot(), history::list(&library).unwrap()), before);
    assert_eq!(sources::list(&library).unwrap().len(), 1);

    set(&mut new, 1, "tags", "tea jam cake");
    assert_eq!(is_update(&import(&mut library, "july.json", &new)), Some(true));
    assert_eq!(page(&library, "1").tags, ["tea", "jam", "cake"]);
}

#[test]
fn the_librarys_own_export_in_between_costs_no_edit() {
    let mut library = Fixture::new();
    import(&mut library, "may.json", &posts(1..=5));
    let ids = library.find("");
    let edit =
        PageEdit { title: Some("Mine".into()), read_later: Some(false), ..PageEdit::default() };
    pages::edit(&mut library, &ids, &edit).unwrap();
    tagging::give(&mut library, &ids, &strings(&["mine"]), Origin::Typed).unwrap();
    let mut own = posts(1..=5);
    for (key, value) in [("description", "Mine"), ("toread", "no"), ("tags", "tea cake mine")] {
        set(&mut own, 1, key, value);
    }
    assert_eq!(is_update(&import(&mut library, "own.json", &own)), Some(true));
    assert_eq!(is_update(&import(&mut library, "june.json", &posts(1..=6))), Some(true));
    assert_eq!(found(&library, "Mine #mine -is:unread").len(), 5);
}

#[test]
fn an_older_or_partial_export_only_adds() {
    let mut library = Fixture::new();
    let mut latest = posts(2..=12);
    set(&mut latest, 5, "toread", "no");
    import(&mut library, "latest.json", &latest);
    for numbers in [1..=10, 10..=13] {
        let mut other = posts(numbers);
        set(&mut other, 10, "tags", "jam");
        let report = import(&mut library, "other.json", &other);
        assert_eq!((is_update(&report), report.added, report.gone), (Some(false), 1, 0));
    }
    assert_eq!(page(&library, "10").tags, ["tea", "cake", "jam"]);
    assert!(!page(&library, "5").read_later && library.find("is:gone").is_empty());
}

#[test]
fn another_programs_export_of_the_same_pages_is_no_update() {
    for (key, value) in [("tags", ""), ("time", "2025-01-01T00:00:00Z")] {
        let mut library = Fixture::new();
        import(&mut library, "one.json", &posts(1..=9));
        let mut other = posts(2..=10);
        (2..=10).for_each(|number| set(&mut other, number, key, value));
        assert_eq!(is_update(&import(&mut library, "other.json", &other)), None);
        assert_eq!((page(&library, "5").tags.len(), library.find("is:gone")), (2, vec![]));
    }
}
