//! Naming a method and its settings, and asking it after the corpus has changed.

use tagloom_predict::methods::{Choice, catalogue};
use tagloom_predict::{Ask, Corpus, Slot};

use crate::support::{choice, page, six_pages};

#[test]
fn a_refusal_lists_what_is_valid() {
    for (name, setting, expected) in [
        ("knn", "k=1", "the methods are default, most-similar, k-means, majority, reinforcement,"),
        ("som", "speed=1", "som has no setting “speed”; the settings are rate, decay, stop"),
        ("majority", "level", "the only setting is level"),
        ("popular", "k=1", "there is nothing to set"),
        ("majority", "level=4", "level must be a whole number from 1 to 3, not “4”"),
        ("som", "rate=NaN", "rate must be a number from 0.0001 to 1"),
        ("reinforcement", "candidates=5", "one of 1, 2, 3, 4, all"),
    ] {
        let message = Choice::parse(name, &[setting]).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn spellings_of_one_choice_are_equal() {
    let typed = Choice::parse(" K-Means", &["K = 03", "similarity=Jaccard"]).unwrap();
    assert_eq!(typed.to_string(), "k-means k=3 similarity=jaccard");
}

#[test]
fn a_choice_is_checked_when_deserialised() {
    let valid = choice("majority level=2");
    assert_eq!(
        serde_json::from_value::<Choice>(serde_json::to_value(&valid).unwrap()).unwrap(),
        valid
    );
    assert!(
        serde_json::from_str::<Choice>(r#"{"method":"majority","settings":{"level":"9"}}"#)
            .is_err()
    );
}

#[test]
fn every_default_is_a_valid_value() {
    for method in catalogue() {
        for (name, default) in method.settings.iter().filter_map(|it| Some((it.name, it.default?)))
        {
            assert!(Choice::from(method).with(name, default).is_ok(), "{name}");
        }
    }
}

#[test]
fn a_halted_build_gives_nothing() {
    assert!(choice("k-means").build_unless(&Corpus::new(six_pages()), &|| true).is_none());
}

#[test]
fn a_stale_method_still_answers_with_tags_and_pages_of_the_corpus() {
    let mut grown = Corpus::new(six_pages());
    let built: Vec<_> = [Corpus::default(), grown.clone()]
        .iter()
        .flat_map(|corpus| catalogue().iter().map(move |method| Choice::from(method).build(corpus)))
        .collect();
    grown.remove(Slot::new(1));
    grown.push(&page(6, "rust novel words", "fresh rust", &[]));
    grown.push(&page(7, "rust sql novel", "", &[6]));
    let rebuilt =
        Corpus::new(vec![page(0, "rust web sql", "one", &[1]), page(1, "rust web", "", &[])]);
    for corpus in [grown, rebuilt] {
        let pages: Vec<_> = corpus.pages().collect();
        for predictor in &built {
            for suggestion in predictor.suggest_many(&corpus, &pages, Ask::with_reasons(9)).concat()
            {
                assert!(suggestion.new || corpus.find_tag(&suggestion.tag).is_some());
                assert!(suggestion.similar.iter().all(|it| !it.url.is_empty()));
            }
        }
    }
}
