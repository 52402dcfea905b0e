//! Different words for one thing: the language model finds the names close, and their pages are alike.

use itertools::Itertools;
use tagloom_predict::Embedding;
use tagloom_predict::embedding::DIMENSIONS;

use super::usage::{Place, Tag, Usage};
use super::{Likeness, Pair};

const CLOSE: f32 = 0.8;
const SAME_SUBJECT: f32 = 0.15;
/// Close names agree in the signs of most dimensions, so they meet in some band of this many.
const BAND: usize = 12;
/// Each name is compared with this many others in a band's order.
const WINDOW: usize = 6;

/// What is embedded for each tag.
pub(super) fn texts(usage: &Usage) -> Vec<String> {
    usage.places().map(|tag| usage[tag].name.replace(['-', '_'], " ").to_lowercase()).collect()
}

/// `meanings` has an entry for each tag, or none at all.
pub(super) fn pairs(usage: &Usage, meanings: &[Embedding]) -> Vec<Pair> {
    let is_one = |&(a, b): &(Place, Place)| {
        may_be_synonyms(&usage[a], &usage[b])
            && !usage.go_together(a, b)
            && usage.kinship(a, b) >= SAME_SUBJECT
    };
    let reason = "The names mean much the same, and their pages are alike";
    let found = close_pairs(meanings).into_iter().filter(is_one);
    found
        .map(|(a, b)| {
            Pair::new(
                a,
                b,
                Likeness::Meaning,
                format!(
                    "{reason} {:.2} {:.2}",
                    meanings[a].cosine(&meanings[b]),
                    usage.kinship(a, b)
                ),
            )
        })
        .collect()
}

fn close_pairs(meanings: &[Embedding]) -> Vec<(Place, Place)> {
    let values = meanings.iter().map(|it| it.to_bytes().map(u8::cast_signed)).collect_vec();
    let mut pairs = Vec::new();
    let mut totals = [0_i64; DIMENSIONS];
    for (total, &value) in values.iter().flat_map(|values| values.iter().enumerate()) {
        totals[total] += i64::from(value);
    }
    for start in (0..DIMENSIONS).step_by(BAND) {
        let signs = |values: &[i8; DIMENSIONS]| {
            let above_mean = |at: usize| i64::from(values[at]) * meanings.len() as i64 > totals[at];
            (start..start + BAND).fold(0_u16, |signs, at| signs << 1 | u16::from(above_mean(at)))
        };
        let order = values.iter().map(signs).zip(0..).sorted_unstable().collect_vec();
        for (at, &(_, one)) in order.iter().enumerate() {
            let next = order[at + 1..].iter().take(WINDOW).map(|&(_, other): &(u16, Place)| other);
            let close = next.filter(|&other| meanings[one].cosine(&meanings[other]) >= CLOSE);
            pairs.extend(close.map(|other| (one.min(other), one.max(other))));
        }
    }
    pairs.into_iter().sorted_unstable().dedup().collect()
}

/// The model also finds names close that share a word, or of which one is a kind of the other.
fn may_be_synonyms(one: &Tag, other: &Tag) -> bool {
    one.marks == other.marks
        // The model knows English.
        && one.letters.is_ascii()
        && other.letters.is_ascii()
        && !one.letters.contains(&other.letters)
        && !other.letters.contains(&one.letters)
        && !one.words.iter().any(|word| other.words.contains(word))
}
