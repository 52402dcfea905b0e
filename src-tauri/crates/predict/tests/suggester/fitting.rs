use itertools::Itertools;
use tagloom_page::Page;
use tagloom_predict::training::{Examples, Recipe, Statistics};
use tagloom_predict::{Ask, Corpus, Predictor, Slot, Suggester, Weights};

use crate::{library, page};

fn fitted() -> Weights {
    let pages = library();
    let mut corpus = Corpus::new(pages.clone());
    let mut statistics = Statistics::default();
    statistics.add(&corpus);
    let untrained = Weights::knowing(&[&statistics, &statistics]);
    let hidden = (0..pages.len()).step_by(3).map(|at| (Slot::new(at), pages[at].tags.clone()));
    let hidden = hidden.collect_vec();
    hidden.iter().for_each(|&(page, _)| corpus.set_tags(page, &Page::default()));
    let mut examples = Examples::default();
    examples.observe(&untrained, &corpus, &hidden);
    untrained.fit(&examples, &Recipe { trees: 20, without: Vec::new() })
}

#[test]
fn weights_are_fitted_repeatably_and_survive_their_file() {
    let bytes = fitted().to_bytes();
    assert_eq!(fitted().to_bytes(), bytes);

    let mut corpus = Corpus::new(library());
    let asked = corpus.push(&page("new", "A chess endgame with one pawn"));
    let suggester = Suggester::new(Weights::from_bytes(&bytes).expect("sound weights"));
    let found = suggester.suggest(&corpus, asked, Ask::without_reasons(2));
    assert_eq!(found.iter().map(|it| &it.tag).sorted().collect_vec(), ["Board-Games", "Leisure"]);
}

#[test]
fn a_cut_or_foreign_file_is_refused() {
    let bytes = Weights::shipped().to_bytes();
    for damaged in [&bytes[..bytes.len() / 2], &bytes[1..], b""] {
        assert!(Weights::from_bytes(damaged).is_err());
    }
}
