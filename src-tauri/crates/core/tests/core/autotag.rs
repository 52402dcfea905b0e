use tagloom_core::autotag::{self, Boldness, Choices, Outcome, Overview};
use tagloom_core::page::Origin;
use tagloom_core::review::{self, Forecast, Marks, Scope};
use tagloom_core::suggest::Engine;
use tagloom_core::{PageId, Progress, history, tagging};

use crate::support::{Fixture, strings};

const TOPICS: [&str; 3] = ["Python", "Sourdough", "Marathon"];
const PHRASES: [&str; 4] = ["for beginners", "explained", "in a week", "and why it matters"];
const EACH: usize = 16;

/// Untagged pages, topic after topic.
fn library() -> (Fixture, Engine, Vec<PageId>) {
    let mut library = Fixture::new();
    let mut pages = Vec::new();
    for topic in TOPICS {
        for number in 0..EACH {
            let title = format!("{topic} {}", PHRASES[number % PHRASES.len()]);
            pages.push(library.add(&pages.len().to_string(), &title, &[]));
        }
    }
    (library, Engine::default(), pages)
}

fn overview(library: &Fixture, engine: &Engine, choices: &Choices) -> Overview {
    let rankings = autotag::rank(library, engine, "", &Progress::default()).unwrap();
    rankings.plan(choices).unwrap().overview(library).unwrap()
}

fn run(library: &mut Fixture, engine: &Engine, choices: &Choices) -> Outcome {
    let rankings = autotag::rank(library, engine, "", &Progress::default()).unwrap();
    autotag::apply(library, &rankings.plan(choices).unwrap(), &Progress::default()).unwrap()
}

fn renaming(pairs: &[(&str, &str)]) -> Choices {
    let renamed = pairs.iter().map(|&(tag, name)| (tag.into(), name.into())).collect();
    Choices { renamed, ..Choices::default() }
}

#[test]
fn it_does_what_the_plan_showed_as_one_step_that_teaches_nothing() {
    let (mut library, engine, pages) = library();
    let own = library.add("own", "Python for beginners", &["python"]);
    let (before, plan) = (library.snapshot(), overview(&library, &engine, &Choices::default()));
    assert_eq!((plan.pages, plan.covered), (pages.len(), pages.len()));

    assert_eq!(run(&mut library, &engine, &Choices::default()).added, plan.added);
    for tag in &plan.tags {
        assert_eq!(library.find(&format!("#\"{}\" is:auto", tag.tag)).len(), tag.pages);
        assert!(tag.own || tag.pages > 1, "{tag:?}");
    }
    assert_eq!(library.page(pages[0]).origin_of("python"), Origin::Auto);
    assert_eq!(library.page(own).tags, ["python"]);
    assert_eq!(engine.view(&library, &Progress::default()).unwrap().corpus().tagged_count(), 1);
    assert_eq!(review::backlog(&library).unwrap() as usize, pages.len());

    assert_eq!(run(&mut library, &engine, &Choices::default()), Outcome::default());
    history::undo(&mut library).unwrap();
    assert_eq!(library.snapshot(), before);
}

#[test]
fn tags_are_renamed_merged_and_dropped() {
    let (mut library, engine, _) = library();
    let merging = renaming(&[("sourdough", "marathon"), ("marathon", "Hobbies")]);
    let choices = Choices { dropped: strings(&["Python"]), ..merging };
    let plan = overview(&library, &engine, &choices);
    let merged = plan.tags.iter().find(|it| it.tag == "Hobbies").unwrap();
    assert!(merged.pages > EACH && merged.proposed.len() == 2, "{merged:?}");

    run(&mut library, &engine, &choices);
    assert_eq!(library.find("#hobbies").len(), merged.pages);
    assert!(library.find("#python").is_empty());
    let vocabulary = tagging::vocabulary(&library).unwrap();
    assert_eq!((vocabulary.aliases.len(), vocabulary.never_suggest), (2, strings(&["python"])));

    run(&mut library, &engine, &Choices::default());
    assert!(library.find("#hobbies").len() >= merged.pages, "a second run keeps the owner's name");
    assert!(library.find("#python").is_empty());
}

#[test]
fn impossible_choices_are_refused() {
    let (library, engine, _) = library();
    let rankings = autotag::rank(&library, &engine, "", &Progress::default()).unwrap();
    let circle = [("python", "marathon"), ("marathon", "python")];
    for pairs in [&circle[..], &[("python", " ")], &[("zeppelin", "airship")]] {
        assert!(rankings.plan(&renaming(pairs)).is_err(), "{pairs:?}");
    }
}

#[test]
fn a_bolder_plan_gives_more_tags() {
    let (library, engine, _) = library();
    let added = [Boldness::Careful, Boldness::Balanced, Boldness::Bold].map(|boldness| {
        overview(&library, &engine, &Choices { boldness, ..Choices::default() }).added
    });
    assert!(added.is_sorted() && added[0] < added[2], "{added:?}");
}

#[test]
fn a_page_that_changed_after_the_plan_was_made_is_spared() {
    let (mut library, engine, pages) = library();
    let rankings = autotag::rank(&library, &engine, "", &Progress::default()).unwrap();
    review::decide(&mut library, pages[0], &Marks::default()).unwrap();
    let plan = rankings.plan(&Choices::default()).unwrap();
    let outcome = autotag::apply(&mut library, &plan, &Progress::default()).unwrap();
    assert_eq!((outcome.pages, library.page(pages[0]).tags.len()), (pages.len() - 1, 0));
}

#[test]
fn review_by_tag_lists_automatic_tags_for_confirming() {
    let (mut library, engine, _) = library();
    run(&mut library, &engine, &Choices::default());
    let mut forecast = Forecast::default();
    forecast.cover(&library, &engine, &Scope::default(), &Progress::default()).unwrap();
    assert!(forecast.candidates("python").pages.len() >= EACH);
}

#[test]
fn decisions_redo_the_tags_and_one_undo_takes_back_both() {
    let (mut library, engine, pages) = library();
    let untouched = library.snapshot();
    run(&mut library, &engine, &Choices::default());
    let redo = |library: &mut Fixture| {
        autotag::redo_if_due(library, &engine, &Progress::default()).unwrap()
    };
    let (seen, unseen) = (pages[0], pages[1]);
    tagging::reject(&mut library, &[seen], &strings(&["cobol"])).unwrap();
    assert_eq!(redo(&mut library), Outcome::default(), "one decision is too few");

    let marks =
        Marks { typed: strings(&["snakes"]), rejected: strings(&["python"]), ..Marks::default() };
    let mut before_last = Vec::new();
    for &page in &pages[2..EACH] {
        before_last = library.snapshot();
        review::decide(&mut library, page, &marks).unwrap();
    }
    let steps = history::list(&library).unwrap().len();
    assert!(redo(&mut library).removed > 0);
    let has = |library: &Fixture, page, tag: &str| library.page(page).tags.contains(&tag.into());
    assert!(has(&library, unseen, "snakes") && !has(&library, unseen, "python"));
    assert!(has(&library, seen, "python"), "the owner saw it and kept it");
    assert_eq!(history::list(&library).unwrap().len(), steps);

    let after = library.snapshot();
    history::undo(&mut library).unwrap();
    assert_eq!(library.snapshot(), before_last);
    history::redo(&mut library).unwrap();
    assert_eq!(library.snapshot(), after);
    while history::latest(&library).unwrap().is_some_and(|step| step.label != "Add a page") {
        history::undo(&mut library).unwrap();
    }
    assert_eq!(library.snapshot(), untouched);
}
