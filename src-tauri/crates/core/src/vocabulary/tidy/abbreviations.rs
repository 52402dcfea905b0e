//! Short tags that stand for a longer one, as their pages show: `js`, `ml`, `k8s`.

use foldhash::HashMap;
use itertools::Itertools;

use super::usage::{Place, Tag, Usage, phrases};
use super::{Likeness, Pair};

const LENGTHS: std::ops::RangeInclusive<usize> = 2..=4;
const SAME_SUBJECT: f32 = 0.3;
/// Of the tags that have the same initials, only the commonest are tried.
const MOST_RIVALS: usize = 8;

pub(super) fn pairs(usage: &Usage) -> Vec<Pair> {
    let by_letters: HashMap<&str, Place> =
        usage.places().rev().map(|tag| (usage[tag].letters.as_str(), tag)).collect();
    let by_initials =
        usage.places().filter_map(|tag| Some((initials(&usage[tag])?, tag))).into_group_map();
    let is_short = |tag: &Tag| {
        tag.letters.is_ascii()
            && LENGTHS.contains(&tag.letters.len())
            && tag.marks.chars().all(char::is_numeric)
    };
    let mut pairs = Vec::new();
    for short in usage.places().filter(|&tag| is_short(&usage[tag])) {
        let letters = &usage[short].letters;
        let spelled_out = by_initials.get(letters).into_iter().flatten().take(MOST_RIVALS);
        let named = (usage.title_words(short).flat_map(phrases))
            .filter(|phrase| is_contraction(letters, phrase))
            .filter_map(|phrase| by_letters.get(phrase.as_str()));
        pairs
            .extend(spelled_out.chain(named).unique().filter_map(|&long| pair(usage, short, long)));
    }
    pairs
}

fn pair(usage: &Usage, short: Place, long: Place) -> Option<Pair> {
    let (short_name, long_name) = (&usage[short].name, &usage[long].name);
    let (naming, read) = usage.mentions(short, long);
    let is_spelled_out = initials(&usage[long]).as_ref() == Some(&usage[short].letters);
    let is_likely = if is_spelled_out {
        // Few words fit a count of letters, so less is asked of the pages.
        let is_numeronym = !usage[short].marks.is_empty();
        let needed = if is_numeronym { SAME_SUBJECT / 3.0 } else { SAME_SUBJECT };
        !usage[long].words.contains(&usage[short].letters)
            && (naming * 5 >= read || usage.kinship(short, long) >= needed)
    } else {
        naming >= 2 && naming * 3 >= read && !usage.go_together(short, long)
    };
    let reason = match naming {
        0 => format!("“{short_name}” can be short for “{long_name}”"),
        _ => format!("Titles of pages tagged “{short_name}” say “{long_name}”"),
    };
    is_likely.then(|| Pair::new(short, long, Likeness::Meaning, reason))
}

/// `ml` for `machine learning`; `k8s` for `kubernetes`.
fn initials(tag: &Tag) -> Option<String> {
    match &tag.words[..] {
        _ if !tag.marks.is_empty() || !tag.letters.is_ascii() => None,
        [word] if word.len() >= 8 => {
            Some(format!("{}{}{}", &word[..1], word.len() - 2, &word[word.len() - 1..]))
        }
        [] | [_] => None,
        words => Some(words.iter().filter_map(|word| word.chars().next()).collect()),
    }
}

/// `js` for `javascript`, `db` for `database`: the first letter, then some later consonants.
/// A mere beginning does not count, or `java` would be short for `javascript`.
fn is_contraction(short: &str, long: &str) -> bool {
    let mut rest = long.chars().skip(1);
    long.len() >= short.len() * 3
        && long.starts_with(&short[..1])
        && !long.contains(short)
        && short[1..].chars().all(|c| !"aeiou".contains(c) && rest.contains(&c))
}
