//! Hiding tags, and scoring the attempts to find them.

use itertools::Itertools;
use tagloom_page::{Origin, Page};
use tagloom_predict::evaluation::{Outcome, Split, Sweep, Trial};
use tagloom_predict::methods::{Choice, catalogue};
use tagloom_predict::{Ask, Corpus, Predictor, Suggester};

use crate::support::{choice, page, six_pages, url};

fn trial(kept: &[Page], hidden: &[Page]) -> Trial {
    let corpus = Corpus::new([kept, hidden].concat());
    let hidden = corpus.pages().skip(kept.len()).collect_vec();
    Trial::hiding(corpus, &hidden)
}

fn run(trial: &Trial, method: &str) -> Outcome {
    trial.run(&choice(method), &Suggester::default(), &|| false).expect("not halted")
}

#[test]
fn scores_are_means_over_pages() {
    let mut pages = six_pages();
    pages[5].tags = vec!["SQL".to_owned(), "css".to_owned()];
    pages.push(page(6, "", "rust", &[]));
    // `majority` gives the first rust, sql, web and tool, and the second nothing.
    let outcome = run(&trial(&pages[..5], &pages[5..]), "majority");
    let (all, linked) = (outcome.all, outcome.linked.unwrap());
    assert_eq!((all.pages, all.answered, linked.pages), (2, 1, 1));
    assert_eq!(linked.first(1).precision, 0.0);
    let (two, five) = (all.first(2), linked.first(5));
    assert_eq!([two.cosine, two.precision, two.recall, two.f1], [0.25; 4]);
    assert_eq!(
        [five.cosine, five.precision, five.recall, five.f1],
        [1.0 / 8_f64.sqrt(), 0.2, 0.5, 2.0 / 7.0]
    );
    assert_eq!(outcome.calibration, None);
}

#[test]
fn calibration_compares_the_stated_confidence_with_what_was_right() {
    let mut pages = six_pages();
    pages[5].tags = vec!["rust".to_owned(), "sql".to_owned()];
    let trial = trial(&pages[..5], &pages[5..]);
    let outcome = run(&trial, "default");
    let last = trial.corpus.pages().last().unwrap();
    let given = Suggester::default().adapt(&trial.corpus).suggest(
        &trial.corpus,
        last,
        Ask::without_reasons(5),
    );
    let bins = outcome.calibration.unwrap().bins;
    let stated: f64 = bins.iter().map(|bin| bin.confidence * bin.suggestions as f64).sum();
    let right: f64 = bins.iter().map(|bin| bin.precision * bin.suggestions as f64).sum();
    assert!(
        (stated - given.iter().map(|it| f64::from(it.confidence.unwrap())).sum::<f64>()).abs()
            < 1e-6
    );
    assert!((right - 2.0 * outcome.all.first(5).recall).abs() < 1e-9 && right > 0.0);
}

/// The hidden pages are alike and linked, so a tag left on any of them would be found for the others.
#[test]
fn hidden_tags_leave_no_trace() {
    let kept =
        (0..40).map(|at| page(at, "rust web", ["rust", "web"][at % 2], &[at + 1])).collect_vec();
    let hidden = |tags: &str| {
        let pages = (40..50).map(|at| Page {
            rejected: vec![format!("not {tags}")],
            ..page(at, "rust garden", &format!("{tags} guessed"), &[at - 1, 0])
        });
        pages
            .update(|page| page.origins.extend([("guessed".to_owned(), Origin::Bulk)]))
            .collect_vec()
    };
    let (secret, other) = (trial(&kept, &hidden("secret")), trial(&kept, &hidden("rust")));
    for name in ["secret", "not secret", "guessed"] {
        assert!(
            secret.corpus.find_tag(name).is_some_and(|tag| secret.corpus.is_new(tag)),
            "{name}"
        );
    }
    assert_eq!(secret.corpus.names_to_embed(), other.corpus.names_to_embed());
    assert_eq!((secret.unseen_share(), other.unseen_share()), (1.0, 0.0));
    for method in catalogue() {
        let answers = [&secret.corpus, &other.corpus].map(|corpus| {
            let pages = corpus.pages().collect_vec();
            Choice::from(method).build(corpus).suggest_many(corpus, &pages, Ask::with_reasons(10))
        });
        assert_eq!(answers[0], answers[1], "{}", method.name);
        assert_eq!(run(&secret, method.name).all.first(10).recall, 0.0, "{}", method.name);
    }
    assert_eq!(run(&other, "popular").all.first(10).recall, 1.0);
}

#[test]
fn the_newest_fifth_goes_by_date_and_then_by_order() {
    let dates = [Some(9), None, Some(3), Some(1), Some(3), None];
    let tagged = dates.into_iter().enumerate().map(|(at, date)| (url(at), date)).collect_vec();
    assert_eq!(Split::Newest.hide(&tagged), [0, 4]);
}

#[test]
fn the_scattered_fifth_is_spread_out_and_ignores_order() {
    let mut tagged = (0..1000).map(|at| (url(at), Some(at))).collect_vec();
    let hidden = Split::Scattered.hide(&tagged);
    let quarters = hidden.iter().counts_by(|at| at / 250);
    assert!(
        hidden.len() == 200 && quarters.values().all(|count| (30..70).contains(count)),
        "{quarters:?}"
    );
    tagged.reverse();
    assert_eq!(Split::Scattered.hide(&tagged).iter().map(|at| 999 - at).collect_vec(), hidden);
}

#[test]
fn a_sweep_spans_its_setting_unless_given_values() {
    let swept = |method: &str, setting: &str, values: &[&str]| {
        let sweep = Sweep {
            setting: setting.to_owned(),
            values: values.iter().map(|&it| it.to_owned()).collect(),
        };
        let choices = sweep.choices(&choice(method), 200).map_err(|error| error.to_string())?;
        Ok::<_, String>(
            choices
                .iter()
                .map(|it| it.to_string().replace(&format!("{method} {setting}="), ""))
                .join(" "),
        )
    };
    assert_eq!(swept("majority", "level", &[]).unwrap(), "1 2 3");
    assert_eq!(swept("reinforcement", "candidates", &[]).unwrap(), "1 2 3 4 all");
    assert_eq!(swept("k-means", "k", &[]).unwrap(), "1 2 4 10 20 40 100");
    assert_eq!(swept("som", "rate", &[]).unwrap(), "0.05 0.1 0.25 0.5 1");
    assert_eq!(swept("k-means", "k", &["7", "3"]).unwrap(), "7 3");
    assert!(swept("majority", "level", &["4"]).unwrap_err().contains("from 1 to 3"));
    assert!(swept("majority", "k", &[]).unwrap_err().contains("level"));
}
