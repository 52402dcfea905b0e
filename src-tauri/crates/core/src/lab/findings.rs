//! What the figures mean, in sentences.

use itertools::Itertools;
use tagloom_predict::evaluation::{Outcome, Scores, Split, Trial, USUAL_TAGS};
use tagloom_predict::methods::{Basis, Choice, Locality};

use crate::wording::{count, grouped};

/// With fewer hidden pages, a share can easily be a tenth off.
const ENOUGH_PAGES: usize = 100;
/// With no more tags than this, five suggestions find half of them by chance.
const FEW_TAGS: usize = 2 * USUAL_TAGS;

pub(super) fn expectation(outcomes: &[Outcome]) -> String {
    let f1 = |outcome: &Outcome| outcome.all.first(USUAL_TAGS).f1;
    let default = outcomes.iter().find(|outcome| outcome.choice.is_default());
    let Some(best) = default.or(outcomes.iter().min_by(|a, b| f1(b).total_cmp(&f1(a)))) else {
        return String::new();
    };
    let (first, usual) = (best.all.first(1).precision, best.all.first(USUAL_TAGS).recall);
    let method = if default.is_some() { String::new() } else { format!(" with {}", best.choice) };
    let (share, verb) = in_words(first);
    format!(
        "{share} first suggestions{method} {verb} you would choose. The first five find {:.0}% of a page's tags.",
        100.0 * usual
    )
}

/// A share as "About 4 of 5", and the words that agree with it.
fn in_words(share: f64) -> (String, &'static str) {
    let (one, many) = ("is a tag", "are tags");
    match (share * 10.0).round() as usize {
        0 => ("Fewer than 1 of 10".to_owned(), one),
        10 => ("Nearly all".to_owned(), many),
        tenths => {
            let common =
                [5, 2].into_iter().find(|factor| tenths.is_multiple_of(*factor)).unwrap_or(1);
            let verb = if tenths == common { one } else { many };
            (format!("About {} of {}", tenths / common, 10 / common), verb)
        }
    }
}

pub(super) fn advice(locality: &Locality, outcomes: &[Outcome]) -> String {
    let advised = if locality.high {
        "Where clusters differ in topic, the paper advises reinforcement or the self-organising map."
    } else {
        "Where many clusters share a topic, the paper advises majority rule."
    };
    let link_methods = outcomes.iter().filter(|it| it.choice.method().basis == Basis::Links);
    let scored =
        link_methods.filter_map(|it| Some((it.choice.method(), it.linked.as_ref()?))).collect_vec();
    let cosine = |scores: &Scores| scores.first(USUAL_TAGS).cosine;
    match scored.iter().max_set_by(|a, b| cosine(a.1).total_cmp(&cosine(b.1)))[..] {
        [(best, _)] if scored.len() > 1 => {
            format!("{advised} Of the link methods, {} did best here.", best.title.to_lowercase())
        }
        _ => advised.to_owned(),
    }
}

pub(super) fn notices(trial: &Trial, split: Split, choices: &[Choice]) -> Vec<String> {
    let (hidden, linked, tags) =
        (trial.hidden_count(), trial.linked_count(), trial.corpus.tags().count());
    let unseen = trial.unseen_share();
    let mut notices = Vec::new();
    if hidden < ENOUGH_PAGES {
        notices.push(format!(
            "These figures are rough: they rest on only {}. They firm up as you tag more.",
            count(hidden, "page")
        ));
    }
    if tags <= FEW_TAGS {
        notices.push(format!(
            "With only {} to choose from, any method finds many of them by chance.",
            count(tags, "tag")
        ));
    }
    if unseen >= 0.5 {
        notices.push(format!(
            "{:.0}% of the hidden tags are on no other page. The papers' methods can only suggest tags and keywords that are in use.",
            100.0 * unseen
        ));
    }
    if choices.iter().any(|choice| choice.method().basis == Basis::Links) && 2 * linked < hidden {
        let (how_many, effect) = match linked {
            0 => ("None".to_owned(), "have nothing to go on"),
            _ => (format!("Only {}", grouped(linked)), "cannot answer the rest"),
        };
        let verb = if linked > 1 { "are" } else { "is" };
        notices.push(format!(
            "Too few links. {how_many} of the hidden pages {verb} linked with a tagged page, so majority rule, reinforcement and the self-organising map {effect}. Links are gathered when pages are fetched."
        ));
    }
    if split == Split::Newest && trial.undated_count() > 0 {
        notices.push(format!(
            "Too few pages have a date. For {} without one, the order of import stood in for it.",
            count(trial.undated_count(), "hidden page")
        ));
    }
    notices
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_are_worded_as_simple_fractions() {
        let worded = [0.02, 0.12, 0.2, 0.52, 0.68, 0.79, 0.96].map(in_words);
        assert_eq!(
            worded.map(|(share, verb)| format!("{share} {verb}")),
            [
                "Fewer than 1 of 10 is a tag",
                "About 1 of 10 is a tag",
                "About 1 of 5 is a tag",
                "About 1 of 2 is a tag",
                "About 7 of 10 are tags",
                "About 4 of 5 are tags",
                "Nearly all are tags",
            ]
        );
    }
}
