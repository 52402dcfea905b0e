//! Testing the methods on a library.

use tagloom_core::lab::{self, Report, Request};
use tagloom_core::predict::evaluation::Split;
use tagloom_core::suggest::Engine;
use tagloom_core::{ErrorCode, Progress, pages};

use crate::support::Fixture;

/// Forty pages on two topics, and then ten with the same title and `newest` as their tag.
fn library(newest: &str) -> Fixture {
    let mut library = Fixture::new();
    for at in 0..50 {
        let (title, tag) = match at {
            40.. => ("Sourdough starter", newest),
            _ => [("Borrow checker", "rust"), ("Sourdough crumb", "baking")][at % 2],
        };
        library.add(&at.to_string(), title, &[tag]);
    }
    library
}

fn newest(library: &mut Fixture, engine: &Engine) -> Report {
    let request = Request { split: Split::Newest, ..Request::default() };
    lab::evaluate(library, engine, &request, &Progress::default()).unwrap()
}

#[test]
fn hidden_tags_are_not_learned_even_by_an_engine_that_knows_them() {
    let (mut secret, engine) = (library("secret"), Engine::default());
    engine.refine(&mut secret, &Progress::default()).unwrap();
    let report = newest(&mut secret, &engine);
    assert_eq!((report.library.hidden, report.library.tagged, report.library.tags), (10, 40, 2));
    for outcome in &report.outcomes {
        assert_eq!(outcome.all.first(10).recall, 0.0, "{}", outcome.choice);
    }
    let report = newest(&mut library("baking"), &Engine::default());
    assert_eq!(report.outcomes[0].all.first(10).recall, 1.0);
}

#[test]
fn a_small_library_without_links_is_told_so() {
    let notices = newest(&mut library("secret"), &Engine::default()).notices.join("\n");
    for expected in ["only 10 pages", "only 2 tags", "100% of the hidden tags", "nothing to go on"]
    {
        assert!(notices.contains(expected), "{notices}");
    }
}

#[test]
fn trashed_pages_take_no_part() {
    let mut library = library("secret");
    let trashed = library.find("#secret");
    pages::trash(&mut library, &trashed).unwrap();
    assert_eq!(newest(&mut library, &Engine::default()).library.pages, 40);
}

#[test]
fn a_cancelled_test_leaves_the_library_writable() {
    let (mut library, progress) = (library("baking"), Progress::default());
    progress.cancel();
    let outcome = lab::evaluate(&mut library, &Engine::default(), &Request::default(), &progress);
    assert_eq!(outcome.unwrap_err().code, ErrorCode::Cancelled);
    library.add("later", "Later", &[]);
}
