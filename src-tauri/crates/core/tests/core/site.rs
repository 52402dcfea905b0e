use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use tagloom_core::predict::Ask;
use tagloom_core::review::Marks;
use tagloom_core::site::{self, OpenSite};
use tagloom_core::suggest::Engine;
use tagloom_core::{Progress, history};

use crate::support::{Fixture, strings};

const BREAD: &str = "---\ntitle: Sourdough bread\n---\nKnead the sourdough and bake the bread.\n";

/// A site of pages about baking, and `bread.md`, which has no keywords.
fn bakery(library: &Fixture) -> PathBuf {
    let folder = library.folder.path().join("site");
    fs::create_dir(&folder).unwrap();
    for loaf in ["rye", "spelt", "wheat", "barley"] {
        let text =
            format!("---\ntitle: {loaf} bread\nkeywords: baking, {loaf}\n---\nKnead the bread.");
        fs::write(folder.join(format!("{loaf}.md")), text).unwrap();
    }
    fs::write(folder.join("bread.md"), BREAD).unwrap();
    fs::write(folder.join(".eleventy.js"), "").unwrap();
    folder
}

fn open(library: &mut Fixture, path: &std::path::Path) -> OpenSite {
    let site = site::read(path, None).unwrap();
    OpenSite::new(site, Some(library), &Engine::default(), &Progress::default()).unwrap()
}

/// Everything that is suggested for the page, as JSON.
fn offered(site: &OpenSite, path: &str) -> Vec<Value> {
    let page = site.site().files.iter().position(|file| file.path == path).unwrap();
    let answers = site.suggest(&[page], Ask::with_reasons(500), &Progress::default()).unwrap();
    answers.concat().into_iter().map(|suggestion| json!(suggestion)).collect()
}

fn offers(site: &OpenSite, path: &str, keyword: &str) -> bool {
    offered(site, path).iter().any(|suggestion| suggestion["tag"] == keyword)
}

fn typed(keywords: &[&str]) -> Marks {
    Marks { typed: strings(keywords), ..Marks::default() }
}

#[test]
fn a_decision_waits_until_it_is_written_and_each_step_can_be_undone() {
    let mut library = Fixture::new();
    let folder = bakery(&library);
    let text = || fs::read_to_string(folder.join("bread.md")).unwrap();
    open(&mut library, &folder).decide(&mut library, "bread.md", &typed(&["yeast"])).unwrap();
    assert_eq!(text(), BREAD);

    let mut site = open(&mut library, &folder);
    site.plan_decided().write(&mut library, &Progress::default()).unwrap();
    let written = BREAD.replace("bread\n---", "bread\nkeywords: yeast\n---");
    assert_eq!(text(), written);
    site.catch_up(&library).unwrap();
    assert!(site.plan_decided().changes.is_empty());

    history::undo(&mut library).unwrap();
    site.catch_up(&library).unwrap();
    assert_eq!((text(), site.plan_decided().changes.len()), (BREAD.to_owned(), 1));
    history::undo(&mut library).unwrap();
    site.catch_up(&library).unwrap();
    assert!(site.plan_decided().changes.is_empty());
    history::redo(&mut library).unwrap();
    history::redo(&mut library).unwrap();
    assert_eq!(text(), written);
    assert!(library.snapshot().is_empty(), "a site's pages are no bookmarks");
}

#[test]
fn rejections_and_removals_are_remembered() {
    let mut library = Fixture::new();
    let folder = bakery(&library);
    let mut site = open(&mut library, &folder);
    assert!(offers(&site, "bread.md", "baking"));
    let marks = Marks { rejected: strings(&["baking"]), ..Marks::default() };
    site.decide(&mut library, "bread.md", &marks).unwrap();
    site.decide(&mut library, "rye.md", &marks).unwrap();
    site.catch_up(&library).unwrap();
    site.plan_decided().write(&mut library, &Progress::default()).unwrap();
    assert!(fs::read_to_string(folder.join("rye.md")).unwrap().contains("keywords: rye\n"));

    let mut site = open(&mut library, &folder);
    assert!(!offers(&site, "bread.md", "baking") && !offers(&site, "rye.md", "baking"));
    site.reconsider(&mut library, "bread.md", "Baking".into()).unwrap();
    site.catch_up(&library).unwrap();
    assert!(offers(&site, "bread.md", "baking"));
}

#[test]
fn a_file_saved_after_the_preview_is_refused_and_the_rest_are_written() {
    let mut library = Fixture::new();
    let folder = bakery(&library);
    let mut site = open(&mut library, &folder);
    for path in ["bread.md", "rye.md"] {
        site.decide(&mut library, path, &typed(&["yeast"])).unwrap();
    }
    site.catch_up(&library).unwrap();
    let plan = site.plan_decided();
    fs::write(folder.join("bread.md"), "# Mine\n").unwrap();

    let done = plan.write(&mut library, &Progress::default()).unwrap();
    assert_eq!((&*done.changes[0].path, &*done.skipped[0].path), ("rye.md", "bread.md"));
    assert_eq!(fs::read_to_string(folder.join("bread.md")).unwrap(), "# Mine\n");
    site.catch_up(&library).unwrap();
    assert!(site.plan_decided().changes[0].diff.contains("+keywords: yeast\n+---\n # Mine"));
}

#[test]
fn a_cancelled_write_puts_every_file_back() {
    let mut library = Fixture::new();
    let folder = bakery(&library);
    let files: Vec<_> = (0..100).map(|number| folder.join(format!("{number}.md"))).collect();
    files.iter().for_each(|file| fs::write(file, BREAD).unwrap());
    let plan = open(&mut library, &folder).plan_filling(5, &Progress::default()).unwrap();
    let switch = std::sync::Arc::new(std::sync::OnceLock::<Progress>::new());
    let seen = switch.clone();
    let progress = Progress::new(move |report| {
        if report.done > 0 {
            seen.get().unwrap().cancel();
        }
    });
    assert!(plan.write(&mut library, switch.get_or_init(|| progress)).is_err());
    assert!(files.iter().all(|file| fs::read_to_string(file).unwrap() == BREAD));
    assert_eq!(history::latest(&library).unwrap(), None);
}

#[test]
fn a_write_that_is_cut_short_can_be_undone() {
    let mut library = Fixture::new();
    let folder = bakery(&library);
    let files: Vec<_> = (0..100).map(|number| folder.join(format!("{number}.md"))).collect();
    files.iter().for_each(|file| fs::write(file, BREAD).unwrap());
    let plan = open(&mut library, &folder).plan_filling(5, &Progress::default()).unwrap();
    let progress = Progress::new(|report| assert_eq!(report.done, 0, "killed"));
    let write = std::panic::AssertUnwindSafe(|| plan.write(&mut library, &progress));
    assert!(std::panic::catch_unwind(write).is_err());
    let changed = || files.iter().filter(|it| fs::read_to_string(it).unwrap() != BREAD).count();
    assert!((1..100).contains(&changed()));
    assert_eq!(history::undo(&mut library).unwrap().warnings, [""; 0]);
    assert_eq!(changed(), 0);
}

#[test]
fn several_writes_to_one_file_are_undone_and_redone_at_once() {
    let mut library = Fixture::new();
    let file = bakery(&library).join("bread.md");
    for keyword in ["a", "b", "c"] {
        let edit = site::Edit { add: strings(&[keyword]), remove: Vec::new() };
        let plan = site::Plan::of_edit(&site::read(&file, None).unwrap(), &edit);
        plan.write(&mut library, &Progress::default()).unwrap();
    }
    let (written, steps) = (fs::read_to_string(&file).unwrap(), history::list(&library).unwrap());
    history::undo_through(&mut library, steps[2].id).unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), BREAD);
    history::redo_through(&mut library, steps[0].id).unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), written);
}

#[test]
fn a_page_that_was_answered_with_none_or_unticked_stays_without() {
    let mut library = Fixture::new();
    let folder = bakery(&library);
    ["b.md", "c.md"].iter().for_each(|name| fs::write(folder.join(name), BREAD).unwrap());
    let filling = |library: &mut Fixture| {
        open(library, &folder).plan_filling(5, &Progress::default()).unwrap()
    };
    open(&mut library, &folder).decide(&mut library, "bread.md", &Marks::default()).unwrap();
    let plan = filling(&mut library).without(&strings(&["b.md"]), false);
    let done = plan.write(&mut library, &Progress::default()).unwrap();
    assert_eq!(done.changes.iter().map(|it| &*it.path).collect::<Vec<_>>(), ["c.md"]);
    assert!(filling(&mut library).changes.is_empty());
    let exclusions = site::Exclusions::load(Some(&library)).unwrap();
    assert_eq!(site::Check::of(&site::read(&folder, None).unwrap(), &exclusions).failure(), None);
}

#[test]
fn a_typed_keyword_keeps_its_case() {
    let mut library = Fixture::new();
    let folder = bakery(&library);
    let site = open(&mut library, &folder);
    for typed in ["SourDough", "Zebra Crossing", "BAKING"] {
        assert_eq!(site.complete("bread.md", typed, &[]).unwrap()[0].tag, typed);
    }
}
