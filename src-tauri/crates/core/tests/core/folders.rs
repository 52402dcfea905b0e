use tagloom_core::folders::as_tags::{self, Choice};
use tagloom_core::folders::{self, Filing, parse_path};
use tagloom_core::page::{Origin, Page};
use tagloom_core::pages::{self, NewPage};
use tagloom_core::suggest::Engine;
use tagloom_core::{PageId, Progress, history, review, tagging};

use crate::support::{Fixture, strings, url};

fn add(library: &mut Fixture, title: &str, folder: &str) -> PageId {
    let url = url(&library.find("").len().to_string());
    let page =
        NewPage { url, title: title.into(), folder: parse_path(folder), ..NewPage::default() };
    pages::add(library, &page).unwrap().id
}

fn folders_of(library: &Fixture, page: PageId) -> Vec<String> {
    library.page(page).folders.iter().map(|path| path.join("|")).collect()
}

fn filed_library() -> Fixture {
    let mut library = Fixture::new();
    for subject in ["traits", "lifetimes", "macros", "closures", "iterators", "generics"] {
        add(&mut library, &format!("Rust {subject}"), "Work/Code");
    }
    for kind in ["rye", "spelt", "seeded", "white", "olive", "walnut"] {
        add(&mut library, &format!("Baking {kind} bread"), "Home/Kitchen");
    }
    library
}

#[test]
fn a_page_saved_or_not_is_offered_the_folder_of_pages_like_it() {
    let (mut library, engine) = (filed_library(), Engine::default());
    let page = Page { title: "Baking flat bread".into(), ..Page::at("https://example.net/") };
    let offered = folders::suggest_unsaved(&library, &engine, &page, 5).unwrap();
    assert_eq!((&offered[0].path, offered.len()), (&strings(&["Home", "Kitchen"]), 2));
    assert!(offered[0].confidence > 0.7 && offered[0].confidence + offered[1].confidence <= 1.0);
    assert!(
        folders::suggest_unsaved(&Fixture::new(), &Engine::default(), &page, 5).unwrap().is_empty()
    );

    let (like, unlike) = (add(&mut library, "Rust modules", ""), add(&mut library, "Zeppelin", ""));
    let view = engine.view(&library, &Progress::default()).unwrap();
    let sure = folders::sure_filings(&library, &view, "", 0.0, &Progress::default()).unwrap();
    assert_eq!(
        (sure[0].0, &sure[0].1.path, sure[1].0),
        (like, &strings(&["Work", "Code"]), unlike)
    );
}

#[test]
fn filing_is_one_step_and_spares_what_was_filed_since() {
    let mut library = Fixture::new();
    let pages =
        [add(&mut library, "A", ""), add(&mut library, "B", ""), add(&mut library, "C", "Kept")];
    let before = library.snapshot();
    let filings = pages.map(|page| Filing { page, path: strings(&["New"]) });
    assert_eq!(folders::file(&mut library, &filings).unwrap(), 2);
    assert_eq!(pages.map(|page| folders_of(&library, page)), [["New"], ["New"], ["Kept"]]);
    history::undo(&mut library).unwrap();
    assert_eq!(library.snapshot(), before);
}

#[test]
fn folders_are_renamed_merged_and_deleted_with_what_they_hold() {
    let mut library = Fixture::new();
    let pages = ["A", "A/B", "AB", "C/B"].map(|folder| add(&mut library, "Title", folder));
    pages::trash(&mut library, &pages[1..2]).unwrap();
    let before = library.snapshot();
    let all = |library: &Fixture| pages.map(|page| folders_of(library, page).concat());
    let rename = |library: &mut Fixture, from, to| {
        folders::rename(library, &parse_path(from), &parse_path(to))
    };

    assert!(!rename(&mut library, "A", "A/Old").unwrap().merged);
    assert_eq!(all(&library), ["A|Old", "A|Old|B", "AB", "C|B"]);
    assert!(rename(&mut library, "A/Old", "C").unwrap().merged);
    assert_eq!(all(&library), ["C", "C|B", "AB", "C|B"]);
    assert_eq!(folders::delete(&mut library, &parse_path("C")).unwrap().pages, 3);
    assert_eq!(all(&library), ["", "B", "AB", "B"]);
    assert!(rename(&mut library, "C", "D").is_err() && rename(&mut library, "B", " ").is_err());
    assert!(folders::delete(&mut library, &[]).is_err());

    (0..3).for_each(|_| drop(history::undo(&mut library).unwrap()));
    assert_eq!(library.snapshot(), before);
}

#[test]
fn a_typed_path_finds_its_folder() {
    let mut library = Fixture::new();
    for folder in [r"Web/TCP\/IP", "Music", "music"] {
        add(&mut library, "Title", folder);
    }
    let find = |text| folders::find(&library, text);
    assert_eq!(find("web / tcp/ip").unwrap(), Some(strings(&["Web", "TCP/IP"])));
    assert_eq!(find("music").unwrap(), Some(strings(&["music"])));
    assert_eq!(find("Web/TCP").unwrap(), None);
    assert!(find("MUSIC").is_err());
}

#[test]
fn folder_names_become_tags_one_by_one() {
    let mut library = Fixture::new();
    library.add("tagged", "Title", &["web-design"]);
    let paths =
        ["Imported From Firefox/Recipes", "Recipes/New folder", "Misc/Web Design", "recipes"];
    let pages = paths.map(|folder| add(&mut library, "Title", folder));
    tagging::reject(&mut library, &pages[3..], &strings(&["recipes"])).unwrap();
    let names = as_tags::names(&library).unwrap();
    let ticked = Vec::from_iter(names.iter().filter(|it| it.ticked).map(|it| (&*it.tag, it.pages)));
    assert_eq!((ticked, names.len()), (vec![("recipes", 2), ("web-design", 1)], 5));

    let choice = Choice { name: "RECIPES".into(), tag: "recipes".into() };
    assert_eq!(as_tags::give(&mut library, &[choice]).unwrap().pages, 2);
    assert_eq!(library.find("#recipes").len(), 2);
    assert_eq!(review::backlog(&library).unwrap(), 4);
    assert_eq!(as_tags::names(&library).unwrap().len(), 4);

    tagging::give(&mut library, &pages[2..3], &strings(&["web-design"]), Origin::Auto).unwrap();
    let choice = Choice { name: "Web Design".into(), tag: "web-design".into() };
    assert_eq!(as_tags::give(&mut library, &[choice]).unwrap().pages, 1);
    assert!(library.find("is:auto").is_empty(), "the folder confirms the guess");
}
