//! The same words, written another way or in the plural.

use itertools::Itertools;
use tagloom_predict::text;

use super::usage::{Place, Tag, Usage};
use super::{Likeness, Pair};

/// Words whose `s` makes them another word.
const NO_PLURALS: [&str; 14] = [
    "news", "https", "ftps", "imaps", "windows", "rails", "pandas", "cors", "sales", "goods",
    "customs", "glasses", "arms", "canvas",
];

/// With this many pages each, two tags whose pages have nothing in common are two subjects.
const TELLING_PAGES: usize = 5;
const UNRELATED: f32 = 0.05;

const BRITISH: [(&str, &str); 7] = [
    ("isation", "ization"),
    ("ising", "izing"),
    ("ised", "ized"),
    ("lling", "ling"),
    ("lour", "lor"),
    ("iour", "ior"),
    ("centre", "center"),
];

pub(super) fn pairs(usage: &Usage) -> Vec<Pair> {
    let family = |tag: &Tag| text::family_key(&american(&tag.letters));
    let any_order = |tag: &Tag| text::family_key(&tag.words.iter().sorted().join("0"));
    let mut pairs = Vec::new();
    for key in [&family as &dyn Fn(&Tag) -> u64, &any_order] {
        let worded = usage.places().filter(|&tag| !usage[tag].words.is_empty());
        for group in worded.into_group_map_by(|&tag| (key(&usage[tag]), &usage[tag].marks)).values()
        {
            // With the commonest that fits, or the next if the owner has dismissed that.
            for (at, &from) in group.iter().enumerate() {
                pairs
                    .extend(group[..at].iter().take(4).filter_map(|&into| pair(usage, into, from)));
            }
        }
    }
    pairs
}

fn pair(usage: &Usage, into: Place, from: Place) -> Option<Pair> {
    let (one, other) = (&usage[into], &usage[from]);
    let spelling = |reason| Some(Pair::new(into, from, Likeness::Spelling, reason));
    let is_told = other.pages.len() >= TELLING_PAGES;
    let differ_in_use = || is_told && usage.kinship(into, from) < UNRELATED;
    if one.letters == other.letters {
        return match one.words == other.words && one.name.is_ascii() != other.name.is_ascii() {
            true if differ_in_use() => None,
            true => spelling("They differ only in accents or the form of a character"),
            false => spelling("They differ only in hyphens, spaces or punctuation"),
        };
    }
    let (one_form, other_form) = (american(&one.letters), american(&other.letters));
    if one_form == other_form && one_form.len() >= 5 && !ends_in_short_lling(one, other) {
        return spelling("British and American spellings");
    }
    if differ_in_use() {
        return None;
    }
    if one.words.iter().sorted().eq(other.words.iter().sorted()) {
        let related = usage.kinship(into, from) >= UNRELATED && one.marks.is_empty();
        return spelling("The same words in another order").filter(|_| related);
    }
    let (singular, plural) =
        if one_form.len() < other_form.len() { (one, other) } else { (other, one) };
    is_plural(singular, plural)
        .then(|| Pair::new(into, from, Likeness::Plural, "Singular and plural"))
}

fn american(letters: &str) -> String {
    BRITISH.iter().fold(letters.to_owned(), |text, (british, american)| {
        if text.contains(british) { text.replace(british, american) } else { text }
    })
}

/// `filling` is no spelling of `filing`, nor `polling` of `poling`.
fn ends_in_short_lling(one: &Tag, other: &Tag) -> bool {
    let last_words = [one, other].map(|tag| tag.words.last());
    last_words.into_iter().flatten().any(|word| word.ends_with("lling") && word.len() < 9)
}

fn is_plural(singular: &Tag, plural: &Tag) -> bool {
    let Some(last) = plural.words.last() else { return false };
    // `pdfjs` is not several of `pdfj`, nor `semantics` of `semantic`; `comics` and `topics` are plurals.
    let is_another_word = NO_PLURALS.contains(&last.as_str())
        || last.ends_with("js")
        || last.ends_with("ics") && last.len() > 6 && !last.ends_with("phics") && last != "metrics";
    last.len() > 1 && last.ends_with('s') && singular.letters.len() >= 3 && !is_another_word
}
