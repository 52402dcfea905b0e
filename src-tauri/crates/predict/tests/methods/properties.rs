//! On random small libraries, the sparse code gives the scores of the naive code, in the right order.

use std::cmp::Reverse;

use itertools::Itertools;
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tagloom_page::Page;
use tagloom_predict::{Ask, Corpus, Slot};

use crate::naive::{Library, Scores, TAGS, WORDS};
use crate::support::{choice, page};

fn libraries() -> impl Strategy<Value = Library> {
    let tags = |most: usize| btree_set(0..TAGS.len(), 0..=most).prop_map(Vec::from_iter);
    (1..16_usize).prop_flat_map(move |pages| {
        let page = (vec(0..WORDS.len(), 0..9), tags(3), tags(1), vec(0..pages, 0..3));
        vec(page, pages).prop_map(|pages| {
            let (words, tags, keywords, links) = pages.into_iter().multiunzip();
            Library { words, tags, keywords, links }
        })
    })
}

fn corpus_of(library: &Library) -> Corpus {
    let spell = |places: &[usize], names: [&str; 6]| places.iter().map(|&at| names[at]).join(" ");
    let pages = library.pages().map(|at| Page {
        keywords: library.keywords[at].iter().map(|&tag| TAGS[tag].to_owned()).collect(),
        ..page(
            at,
            &spell(&library.words[at], WORDS),
            &spell(&library.tags[at], TAGS),
            &library.links[at],
        )
    });
    pages.collect()
}

#[track_caller]
fn check(library: &Library, method: &str, naive: impl Fn(usize) -> Scores) {
    let corpus = corpus_of(library);
    let predictor = choice(method).build(&corpus);
    let number = |name: &str| TAGS.iter().position(|&it| it == name).expect("a tag");
    for page in library.pages() {
        let mut expected = naive(page);
        expected.retain(|tag, _| !library.tags[page].contains(tag));
        let found = predictor.suggest(&corpus, Slot::new(page), Ask::with_reasons(usize::MAX));
        let tags = found.iter().map(|it| number(&it.tag)).sorted().collect_vec();
        assert_eq!(tags, expected.keys().copied().collect_vec(), "{method}, page {page}");
        for it in &found {
            let score = expected[&number(&it.tag)];
            assert!(
                (f64::from(it.score) - score).abs() < 1e-4,
                "{method}, page {page}: {it:?}, not {score}"
            );
            assert!(!it.reasons.is_empty(), "{method}, page {page}: {it:?}");
        }
        let uses =
            |name: &str| library.tags.iter().filter(|tags| tags.contains(&number(name))).count();
        assert!(found.is_sorted_by_key(|it| (-it.score, Reverse(uses(&it.tag)), it.tag.clone())));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn most_similar(library in libraries()) {
        check(&library, "most-similar", |page| library.most_similar(page));
    }

    #[test]
    fn majority(library in libraries(), level in 1..=3_usize) {
        check(&library, &format!("majority level={level}"), |page| library.majority(page, level));
    }

    #[test]
    fn reinforcement(library in libraries(), reward in 0.0..5.0, punish in 0.0..5.0, links in 1..=5_usize) {
        let reach = Some(links).filter(|&links| links < 5);
        let candidates = reach.map_or("all".to_owned(), |links| links.to_string());
        let method = format!("reinforcement reward={reward} punish={punish} candidates={candidates}");
        check(&library, &method, |page| library.reinforcement(page, reward, punish, reach));
    }

    #[test]
    fn som(library in libraries(), rate in 0.05..1.0, decay in 0.0..0.9, stop in 0.0005..0.2) {
        let method = format!("som rate={rate} decay={decay} stop={stop}");
        check(&library, &method, |page| library.som(page, rate, decay, stop));
    }

    #[test]
    fn bayes(library in libraries(), smoothing in 0.001..1.0) {
        for (name, alternative) in [("bayes", false), ("bayes-alt", true)] {
            let method = format!("{name} smoothing={smoothing}");
            check(&library, &method, |page| library.bayes(page, smoothing, alternative));
        }
    }

    #[test]
    fn k_means(library in libraries(), k in 1..6_usize, seed in 0..100_u64) {
        for (name, by_jaccard) in [("jaccard", true), ("cosine", false)] {
            let expected = library.k_means(k, seed, by_jaccard);
            prop_assume!(expected.is_some());
            let (method, expected) = (format!("k-means k={k} seed={seed} similarity={name}"), expected.unwrap());
            check(&library, &method, |page| expected[page].clone());
        }
    }
}
