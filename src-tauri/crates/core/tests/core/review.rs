use tagloom_core::page::{Origin, Rule, RuleField};
use tagloom_core::predict::Suggestion;
use tagloom_core::review::{self, Bulk, Forecast, Marks, Order, Queue, Scope, TagDecision};
use tagloom_core::suggest::Engine;
use tagloom_core::vocabulary::rules;
use tagloom_core::{ErrorCode, PageId, Progress, history, pages, tagging};

use crate::support::{Fixture, strings};

const TOPICS: [(&str, &str); 3] = [
    ("rust", "Rust borrow checker lifetimes"),
    ("baking", "Baking sourdough bread loaves"),
    ("running", "Running marathon training shoes"),
];

/// Twelve tagged pages on each topic, and then two untagged ones on each.
fn library() -> (Fixture, Engine, Vec<PageId>) {
    let mut library = Fixture::new();
    for number in 0..12 {
        for (tag, title) in TOPICS {
            library.add(&format!("{tag}/{number}"), &format!("{title} {number}"), &[tag]);
        }
    }
    let mut untagged = Vec::new();
    for (tag, title) in TOPICS {
        for name in ["a", "b"] {
            untagged.push(library.add(&format!("{tag}/{name}"), title, &[]));
        }
    }
    (library, Engine::default(), untagged)
}

fn open(library: &Fixture, engine: &Engine, scope: Scope, order: Order) -> Queue {
    let view = engine.view(library, &Progress::default()).unwrap();
    Queue::open(library, &view, scope, order).unwrap()
}

fn waiting(queue: &Queue, library: &Fixture, engine: &Engine) -> Vec<PageId> {
    queue.upcoming(library, engine, usize::MAX).unwrap().iter().map(|card| card.page.id).collect()
}

fn ticking(tags: &[&str]) -> Marks {
    Marks { ticked: strings(tags), ..Marks::default() }
}

fn cover(forecast: &mut Forecast, library: &Fixture, engine: &Engine) {
    forecast.cover(library, engine, &Scope::default(), &Progress::default()).unwrap();
}

fn forecast(library: &Fixture, engine: &Engine) -> Forecast {
    let mut forecast = Forecast::default();
    cover(&mut forecast, library, engine);
    forecast
}

#[test]
fn unticking_rejects_and_leaving_unticked_does_not() {
    let (mut library, _, untagged) = library();
    let marks = Marks {
        ticked_at_first: strings(&["rust", "baking", "Retyped"]),
        ticked: strings(&["rust"]),
        rejected: strings(&["running"]),
        typed: strings(&["retyped"]),
    };
    review::decide(&mut library, untagged[0], &marks).unwrap();
    let page = library.page(untagged[0]);
    assert_eq!(page.tags, ["rust", "retyped"]);
    assert_eq!(page.rejected, ["baking", "running"]);
    assert_eq!(
        (page.origin_of("rust"), page.origin_of("retyped")),
        (Origin::Accepted, Origin::Typed)
    );
}

#[test]
fn the_card_ticks_the_likely_tag_and_never_offers_a_rejected_one() {
    let (mut library, engine, untagged) = library();
    let mut queue = open(&library, &engine, Scope::default(), Order::Oldest);
    let card = queue.turn(&library, &engine).unwrap().card.unwrap();
    assert_eq!(card.page.id, untagged[0]);
    assert_eq!((card.offers[0].suggestion.tag.as_str(), card.offers[0].ticked), ("rust", true));

    tagging::reject(&mut library, &untagged[..1], &strings(&["rust"])).unwrap();
    let card = queue.turn(&library, &engine).unwrap().card.unwrap();
    assert_eq!((card.page.id, card.page.rejected), (untagged[0], strings(&["rust"])));
    assert!(card.offers.iter().all(|offer| offer.suggestion.tag != "rust"));
    assert_eq!(review::with_rejections(&library, "borrow").unwrap(), untagged[..1]);
    assert!(review::with_rejections(&library, "bread").unwrap().is_empty());
}

#[test]
fn the_queue_follows_decisions_skips_undo_and_redo() {
    let (mut library, engine, untagged) = library();
    let mut queue = open(&library, &engine, Scope::default(), Order::Oldest);
    let status = |queue: &mut Queue, library: &Fixture| {
        let status = queue.status(library).unwrap();
        (status.page.unwrap(), status.done, status.skipped, status.left)
    };
    review::decide(&mut library, untagged[0], &ticking(&["rust"])).unwrap();
    assert_eq!(status(&mut queue, &library), (untagged[1], 1, 0, 5));

    let revision = library.revision().unwrap();
    queue.skip(untagged[1]);
    queue.skip(untagged[1]);
    assert_eq!(status(&mut queue, &library), (untagged[2], 1, 1, 4));
    assert_eq!(library.revision().unwrap(), revision);

    review::decide(&mut library, untagged[2], &Marks::default()).unwrap();
    assert_eq!(status(&mut queue, &library), (untagged[3], 2, 1, 3));
    history::undo(&mut library).unwrap();
    history::undo(&mut library).unwrap();
    assert_eq!(status(&mut queue, &library), (untagged[0], 0, 1, 5));
    history::redo(&mut library).unwrap();
    assert_eq!(status(&mut queue, &library), (untagged[2], 1, 1, 4));
    queue.unskip(1);
    assert_eq!(status(&mut queue, &library), (untagged[1], 1, 0, 5));
}

#[test]
fn the_queue_follows_changes_made_elsewhere() {
    let (mut library, engine, untagged) = library();
    let mut queue = open(&library, &engine, Scope::default(), Order::Oldest);
    pages::trash(&mut library, &untagged[..1]).unwrap();
    for &page in &untagged[1..3] {
        tagging::give(&mut library, &[page], &strings(&["rust"]), Origin::Typed).unwrap();
    }
    let newcomer = library.add("new", "New", &[]);
    queue.status(&library).unwrap();
    assert_eq!(waiting(&queue, &library, &engine), [&untagged[3..], &[newcomer]].concat());
    assert_eq!(review::backlog(&library).unwrap(), 4);
}

#[test]
fn a_page_left_without_tags_stays_out_of_the_queue_until_it_is_reopened() {
    let (mut library, engine, untagged) = library();
    let scope = Scope { query: "borrow".into(), tagged: false };
    review::decide(&mut library, untagged[0], &Marks::default()).unwrap();
    let mut queue = open(&library, &engine, scope.clone(), Order::Teaching);
    let status = queue.status(&library).unwrap();
    assert_eq!((status.page, status.left, status.set_aside), (Some(untagged[1]), 1, 1));
    assert_eq!(review::backlog(&library).unwrap(), 5);

    assert_eq!(review::reopen(&mut library, &scope).unwrap(), 1);
    assert_eq!(queue.status(&library).unwrap().left, 2);
    let with_tagged = open(&library, &engine, Scope { tagged: true, ..scope }, Order::Teaching);
    assert_eq!(waiting(&with_tagged, &library, &engine).len(), 14);
}

#[test]
fn the_queue_leads_with_one_page_of_each_large_unknown_topic() {
    let (mut library, engine, _) = library();
    let mut earlier = open(&library, &engine, Scope::default(), Order::Teaching);
    let mut topic = |name: &str, title: &str, size: usize| -> Vec<PageId> {
        (0..size).map(|number| library.add(&format!("{name}/{number}"), title, &[])).collect()
    };
    let (stars, chess) =
        (topic("s", "Telescope galaxy nebula", 12), topic("c", "Chess opening gambit", 11));
    topic("odd", "Quixotic zeppelin", 1);
    let queue =
        waiting(&open(&library, &engine, Scope::default(), Order::Teaching), &library, &engine);
    assert!(stars.contains(&queue[0]) && chess.contains(&queue[1]), "{queue:?}");
    assert_eq!(queue.len(), 30);

    earlier.turn(&library, &engine).unwrap();
    assert_eq!(waiting(&earlier, &library, &engine)[6..8], queue[..2]);
}

#[test]
fn completion_follows_the_page_and_ends_with_what_was_typed() {
    let (library, engine, untagged) = library();
    let view = engine.view(&library, &Progress::default()).unwrap();
    let complete = |page: usize, typed: &str, taken: &[&str]| {
        let lines = review::complete_for(&library, &view, untagged[page], typed, &strings(taken));
        let own = lines.unwrap().into_iter().filter(|line| !line.new || line.tag == typed);
        Vec::from_iter(own.map(|line| line.tag))
    };
    assert_eq!(complete(0, "Ru", &[]), ["rust", "running", "Ru"]);
    assert_eq!(complete(4, "Ru", &[]), ["running", "rust", "Ru"]);
    assert_eq!(complete(4, "ru", &["Running"]), ["rust", "ru"]);
    assert_eq!(complete(4, " RUST ", &["rust"]), ["rust"]);
    assert_eq!(complete(4, "aking", &[]), ["baking", "aking"]);
    assert!(complete(4, " ", &[]).is_empty());
}

#[test]
fn review_by_tag_is_one_step_and_learns_only_from_what_was_shown() {
    let (mut library, engine, untagged) = library();
    let third = library.add("rust/c", TOPICS[0].1, &[]);
    let mut forecast = forecast(&library, &engine);
    assert_eq!(forecast.likely_tags()[0].tag, "rust");
    let candidates = forecast.candidates("Rust").pages;
    let mut likeliest = Vec::from_iter(candidates[..3].iter().map(|candidate| candidate.page));
    likeliest.sort_unstable();
    assert_eq!(likeliest, [untagged[0], untagged[1], third]);

    let before = library.snapshot();
    let (accepted, unseen, rejected) = (vec![untagged[0]], vec![untagged[1]], vec![third]);
    review::decide_tag(
        &mut library,
        &TagDecision { tag: "rust".into(), accepted, unseen, rejected },
    )
    .unwrap();
    assert_eq!(library.page(untagged[0]).origin_of("rust"), Origin::Accepted);
    assert_eq!(library.page(untagged[1]).origin_of("rust"), Origin::Bulk);
    assert_eq!(library.page(third).rejected, ["rust"]);
    cover(&mut forecast, &library, &engine);
    let left = forecast.candidates("rust").pages;
    assert!(left.iter().all(|candidate| !likeliest.contains(&candidate.page)));

    history::undo(&mut library).unwrap();
    assert_eq!(library.snapshot(), before);
}

#[test]
fn a_forecast_made_in_steps_ends_as_one_made_at_once() {
    let (library, engine, untagged) = library();
    let (mut stepwise, progress) = (Forecast::default(), Progress::default());
    let mut step =
        || stepwise.cover_some(&library, &engine, &Scope::default(), 3, &progress).unwrap();
    assert_eq!([step(), step(), step()], [untagged.len(), untagged.len() - 3, 0]);
    assert_eq!(stepwise.likely_tags(), forecast(&library, &engine).likely_tags());
}

#[test]
fn a_page_tagged_in_a_review_by_tag_is_still_listed_for_its_other_tags() {
    let (mut library, engine, untagged) = library();
    let decision =
        TagDecision { tag: "later".into(), accepted: vec![untagged[0]], ..TagDecision::default() };
    review::decide_tag(&mut library, &decision).unwrap();
    let candidates = forecast(&library, &engine).candidates("rust").pages;
    assert!(candidates.iter().any(|candidate| candidate.page == untagged[0]));
}

#[test]
fn bulk_accept_does_what_it_previewed_as_one_step() {
    let (mut library, engine, untagged) = library();
    review::decide(&mut library, untagged[0], &Marks::default()).unwrap();
    let (before, mut forecast) = (library.snapshot(), forecast(&library, &engine));
    let bulk = Bulk { above: 0.5, ..Bulk::default() };
    let (totals, sample) = forecast.preview(&library, &bulk, 99).unwrap();
    assert_eq!((totals.pages, sample.len()), (5, 5));
    assert_eq!(forecast.curve(&library, &bulk).unwrap().by_percent[50], totals);

    assert_eq!(forecast.accept(&mut library, &bulk, &Progress::default()).unwrap(), totals);
    for example in sample {
        let page = library.page(example.page.id);
        assert_eq!(page.tags, Vec::from_iter(example.suggestions.into_iter().map(|it| it.tag)));
        assert_eq!(page.origin_of(&page.tags[0]), Origin::Bulk);
    }
    assert!(library.page(untagged[0]).tags.is_empty());
    history::undo(&mut library).unwrap();
    assert_eq!(library.snapshot(), before);
}

#[test]
fn bulk_accept_spares_pages_that_changed_and_can_be_cancelled() {
    let (mut library, engine, untagged) = library();
    let mut forecast = forecast(&library, &engine);
    tagging::reject(&mut library, &untagged[..1], &strings(&["rust"])).unwrap();
    let (bulk, before) = (Bulk { above: 0.5, ..Bulk::default() }, library.snapshot());
    let cancelled = Progress::default();
    cancelled.cancel();
    let refusal = forecast.accept(&mut library, &bulk, &cancelled).unwrap_err();
    assert_eq!((refusal.code, library.snapshot()), (ErrorCode::Cancelled, before));

    assert_eq!(forecast.accept(&mut library, &bulk, &Progress::default()).unwrap().pages, 5);
    assert!(library.page(untagged[0]).tags.is_empty());
}

#[test]
fn the_forecast_ranks_only_what_it_lacks_and_forgets_a_tag_that_is_gone() {
    let (mut library, engine, untagged) = library();
    let (mut forecast, scope) = (forecast(&library, &engine), Scope::default());
    tagging::reject(&mut library, &untagged[2..3], &strings(&["rust"])).unwrap();
    let (report, reports) = std::sync::mpsc::channel();
    let progress = Progress::new(move |it| report.send(it.total).unwrap());
    forecast.cover(&library, &engine, &scope, &progress).unwrap();
    assert_eq!(Vec::from_iter(reports.try_iter()), [1]);

    let holders = library.find("#rust");
    tagging::untag(&mut library, &holders, &strings(&["rust"])).unwrap();
    cover(&mut forecast, &library, &engine);
    let likely_tags = forecast.likely_tags();
    assert!(likely_tags.iter().all(|likely| likely.tag != "rust" || likely.new));
}

#[test]
fn only_a_decision_on_the_whole_page_takes_it_out_of_the_queue() {
    let (mut library, engine, untagged) = library();
    let rule = Rule { field: RuleField::Title, pattern: "borrow".into(), tag: "code".into() };
    rules::save(&mut library, &rule, None, true).unwrap();
    let decision =
        TagDecision { tag: "later".into(), accepted: untagged[1..3].into(), ..Default::default() };
    review::decide_tag(&mut library, &decision).unwrap();
    tagging::give(&mut library, &untagged[3..5], &strings(&["soon"]), Origin::Typed).unwrap();
    let bulk = Bulk { above: 0.5, ..Bulk::default() };
    let accepted = forecast(&library, &engine).accept(&mut library, &bulk, &Progress::default());
    assert_eq!(accepted.unwrap().pages, 1, "only the untagged page, unless told otherwise");

    let mut queue = open(&library, &engine, Scope::default(), Order::Oldest);
    assert_eq!(waiting(&queue, &library, &engine), untagged);
    assert_eq!(review::backlog(&library).unwrap(), 6);
    let first = queue.turn(&library, &engine).unwrap().card.unwrap();
    assert!(first.offers.iter().any(|offer| offer.suggestion.tag == "rust"));

    let last = queue.upcoming(&library, &engine, 6).unwrap().pop().unwrap();
    assert_eq!((last.offers[0].suggestion.tag.as_str(), last.offers[0].ticked), ("running", true));
    review::decide(&mut library, untagged[5], &ticking(&["running"])).unwrap();
    assert_eq!(library.page(untagged[5]).origin_of("running"), Origin::Accepted);
    assert_eq!(review::backlog(&library).unwrap(), 5);
}

#[test]
fn the_line_starts_where_the_likely_pages_end() {
    let (library, engine, _) = library();
    let forecast = forecast(&library, &engine);
    assert_eq!(forecast.candidates("baking").likely, 2);
    assert_eq!(forecast.candidates("unheard of").likely, 0);
}

#[test]
fn what_would_show_as_one_percent_is_not_offered() {
    let suggestion = |confidence| Suggestion { confidence: Some(confidence), ..Default::default() };
    assert_eq!(review::offers([0.4, 0.02, 0.014].map(suggestion).into()).len(), 2);
    assert!(review::offers(vec![suggestion(0.004)]).is_empty());
}
