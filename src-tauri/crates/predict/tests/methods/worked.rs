//! Values worked out from the definitions, for the untagged page of `six-pages.jsonl`.

use itertools::Itertools;
use tagloom_page::Page;
use tagloom_predict::methods::{Basis, Locality, catalogue};
use tagloom_predict::{Corpus, Slot};

use crate::support::{page, six_pages, suggest};

fn scores(pages: Vec<Page>, method: &str) -> String {
    let last = pages.len() - 1;
    let suggestions = suggest(&Corpus::new(pages), method, last);
    suggestions.iter().map(|it| format!("{} {:.3}", it.tag, it.score)).join(", ")
}

#[test]
fn each_method_gives_its_worked_values() {
    for (method, expected) in [
        ("most-similar", "rust 0.775, sql 0.775"),
        ("majority", "rust 2.000, sql 1.000, web 1.000, tool 1.000"),
        ("reinforcement", "sql 3.000, web 3.000, rust 2.500, tool -9.000"),
        ("som", "rust -1.618, sql -1.618, web -1.618, css -1.826, data -1.826, tool -2.646"),
        ("bayes", "sql 1.847, rust 1.043, css 0.671, data 0.440, web 0.243, tool -0.440"),
        ("bayes-alt", "sql 1.847, rust 0.790, css 0.671, web -0.159, data -0.222, tool -1.233"),
        ("popular", "rust 2.000, sql 2.000, web 2.000, css 1.000, data 1.000, tool 1.000"),
        ("k-means", "rust 2.000, sql 2.000, web 2.000, css 1.000, data 1.000, tool 1.000"),
    ] {
        assert_eq!(scores(six_pages(), method), expected, "{method}");
    }
}

#[test]
fn every_suggestion_has_a_reason_and_no_confidence() {
    let corpus = Corpus::new(six_pages());
    for method in &catalogue()[1..] {
        for suggestion in suggest(&corpus, method.name, 5) {
            assert!(
                !suggestion.reasons.is_empty() && suggestion.confidence.is_none(),
                "{suggestion:?}"
            );
        }
    }
    let first = suggest(&corpus, "majority", 5).remove(0);
    assert_eq!(first.reasons, ["On 2 of 3 linked pages"]);
    let named = first.similar.iter().map(|it| &it.url).collect_vec();
    assert_eq!(named, ["https://example.org/a", "https://example.org/b"]);
}

#[test]
fn a_method_with_nothing_to_go_on_suggests_nothing() {
    let mut pages = six_pages();
    pages.push(page(6, "", "", &[]));
    for method in catalogue().iter().filter(|it| matches!(it.basis, Basis::Content | Basis::Links))
    {
        assert_eq!(scores(pages.clone(), method.name), "", "{}", method.name);
    }
}

#[test]
fn tags_that_a_page_has_or_had_rejected_are_not_offered() {
    let mut pages = six_pages();
    pages[5].tags.push("Rust".to_owned());
    pages[5].rejected.push("sql".to_owned());
    let corpus = Corpus::new(pages);
    for method in &catalogue()[1..] {
        let offered = suggest(&corpus, method.name, 5);
        assert!(offered.iter().all(|it| it.tag != "rust" && it.tag != "sql"), "{offered:?}");
    }
}

#[test]
fn bayes_counts_cached_keywords_and_finds_phrases_only_in_order() {
    let pages = vec![
        Page { keywords: vec!["machine learning".to_owned()], ..page(0, "model", "", &[]) },
        page(1, "model machines learn", "other", &[]),
        page(2, "model learning machine", "other", &[]),
        page(3, "model", "", &[]),
    ];
    // δ is 1, 0.577 and 0.577: A = 0.464, and only the second page counts for B = 0.268.
    assert_eq!(scores(pages.clone(), "bayes"), "other 1.850, machine learning 0.427");
    assert!(suggest(&Corpus::new(pages), "bayes", 3)[1].new);
}

#[test]
fn four_clusters_about_three_topics_have_a_locality_of_three_quarters() {
    let tags = ["music jazz", "music", "music", "sport", "food", ""];
    let corpus: Corpus =
        tags.iter().enumerate().map(|(at, tags)| page(at, "", tags, &[])).collect();
    let clusters = [&[0, 1][..], &[2], &[3], &[4], &[5], &[]];
    let clusters = clusters.map(|pages| pages.iter().copied().map(Slot::new).collect());
    let locality = Locality::of_clusters(&corpus, &clusters).unwrap();
    assert_eq!((locality.value, locality.high), (0.75, true));
    assert_eq!(Locality::of(&Corpus::default(), &|| false), None);
}
