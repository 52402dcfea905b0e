//! A library with no tags, or with some pages partly tagged.

use itertools::Itertools;
use tagloom_page::{Origin, Page};
use tagloom_predict::Suggestion;

use crate::{confidence, library, page, strings, suggestions};

fn untagged() -> Vec<Page> {
    library().into_iter().map(|it| Page { tags: Vec::new(), ..it }).collect()
}

fn best(count: usize, suggestions: &[Suggestion]) -> Vec<&str> {
    suggestions.iter().take(count).map(|it| it.tag.as_str()).collect()
}

#[test]
fn a_common_tag_is_offered_for_a_page_that_never_says_it() {
    let titles = [
        ("Closures and recursion in Haskell", "functional programming"),
        ("Roast chicken with garlic and lemon", "food"),
        ("Senate Democrats block the president's veto", "politics"),
    ];
    for (title, tag) in titles {
        let found = suggestions(&untagged(), &page("98", title));
        assert!(best(8, &found).contains(&tag), "{title}: {:?}", best(8, &found));
    }
}

#[test]
fn a_common_tag_is_spelled_the_owners_way() {
    let found = suggestions(&library(), &page("98", "Senate Democrats block the president's veto"));
    assert!(confidence(&found, "Politics") > 0.0, "{:?}", best(30, &found));
}

#[test]
fn an_owner_who_tags_in_another_language_gets_no_english_tags() {
    for reviewed in [true, false] {
        let mut pages = untagged();
        for (page, tags) in pages.iter_mut().zip(["pane forno", "ciclismo", "cielo stelle"]) {
            (page.tags, page.reviewed) = (strings(tags), Some(reviewed));
        }
        let found = suggestions(&pages, &page("98", "Senate Democrats block the president's veto"));
        assert_eq!(confidence(&found, "politics"), 0.0);
    }
}

#[test]
fn a_tag_is_found_by_meaning_where_no_word_is_shared() {
    let found = suggestions(&library(), &page("98", "Astronomers photograph a distant supernova"));
    assert!(best(3, &found).contains(&"Night-Sky"), "{:?}", best(3, &found));
}

#[test]
fn one_tag_on_many_pages_leaves_the_other_suggestions_as_they_were() {
    let asked = page("98", "Sourdough rye loaf with a dark crust");
    let before = suggestions(&untagged(), &asked);
    for origin in [Origin::Accepted, Origin::Rule, Origin::Bulk, Origin::Auto] {
        let given = |page: Page| Page {
            tags: strings("baking"),
            origins: [("baking".to_owned(), origin)].into(),
            reviewed: Some(false),
            ..page
        };
        let pages = untagged().into_iter().enumerate();
        let pages = pages.map(|(at, page)| if at % 4 == 0 { given(page) } else { page });
        let after = suggestions(&pages.collect_vec(), &given(asked.clone()));
        for old in before.iter().filter(|it| it.tag != "baking").take(5) {
            let ratio = confidence(&after, &old.tag) / confidence(&before, &old.tag);
            assert!(ratio > 0.9, "{origin:?} {}: {ratio}", old.tag);
        }
    }
}

#[test]
fn a_tag_of_partly_tagged_pages_spreads_to_pages_like_them() {
    let mut pages = untagged();
    for page in pages.iter_mut().step_by(4) {
        (page.tags, page.reviewed) = (strings("ovenwork"), Some(false));
    }
    let found = suggestions(&pages, &page("98", "Sourdough rye loaf with a dark crust"));
    assert!(best(3, &found).contains(&"ovenwork"), "{:?}", best(3, &found));
    assert!(
        confidence(&suggestions(&pages, &page("99", "The comet and the moon")), "ovenwork") < 0.1
    );
}

#[test]
fn a_name_stays_whole_and_keeps_its_final_s() {
    let mut pages = untagged();
    let titles = ["An hour with Bill Gates", "Bill Gates on malaria", "Why Bill Gates farms"];
    let gates = ["garden", "field", "logic", "iron", "lock"].map(|it| format!("The {it} gate"));
    pages.extend(
        titles.iter().copied().chain(gates.iter().map(String::as_str)).map(|it| page(it, it)),
    );
    let found = suggestions(&pages, &page("98", "Letters from Bill Gates"));
    assert!(confidence(&found, "bill gates") > 0.0 && confidence(&found, "bill gate") == 0.0);
}

#[test]
fn words_are_not_glued_together() {
    let mut pages = untagged();
    for name in ["web design", "open source", "machine learning", "road cycling"] {
        pages.push(Page { tags: vec![name.replace(' ', "")], ..page(name, name) });
    }
    let title = "Official Sourdough Blog".to_owned();
    let found =
        suggestions(&pages, &Page { title, ..Page::at("https://theweekendbaker.example/") });
    for glued in ["officialsourdoughblog", "officialsourdough", "theweekendbaker"] {
        assert_eq!(confidence(&found, glued), 0.0, "{glued}");
    }
}

#[test]
fn a_suggestion_counts_similar_pages_at_most_once() {
    for found in suggestions(&library(), &page("98", "A rye loaf with a dark crust")) {
        let counting = found.reasons.iter().filter(|reason| reason.contains("similar page"));
        assert!(found.reasons.len() <= 2 && counting.count() <= 1, "{:?}", found.reasons);
    }
}
