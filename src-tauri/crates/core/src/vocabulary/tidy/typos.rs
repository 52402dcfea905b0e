//! Rare tags that are one slip of the finger from a commoner one.

use foldhash::HashMap;
use itertools::Itertools;

use super::usage::{Place, Usage};
use super::{Likeness, Pair};
use crate::Result;

/// Shorter words are one letter from too many others. Longer tags are sentences.
const LENGTHS: std::ops::RangeInclusive<usize> = 5..=40;
/// From this length, a word that gains or loses an inner letter is seldom another word.
const LONG: usize = 8;
/// A slip is made this often at most, unless the right tag is far commoner.
const MOST_SLIPS: usize = 3;
const FAR_COMMONER: usize = 30;
const SAME_SUBJECT: f32 = 0.2;
/// Bounds the work among tags that differ in one place only, such as generated codes.
const MOST_RIVALS: usize = 8;

enum Slip {
    Swapped,
    Doubled,
    Inner,
    Changed,
    /// Most often another word: `russian`, `systemd`, `html`.
    AtAnEnd,
}

/// `is_written` says whether any page uses a tag's words, which makes them real ones.
pub(super) fn pairs(usage: &Usage, is_written: impl Fn(&str) -> Result<bool>) -> Result<Vec<Pair>> {
    // Two words one edit apart are equal once each has lost at most one letter.
    let mut by_remainder: HashMap<String, Vec<Place>> = HashMap::default();
    let mut pairs = Vec::new();
    for tag in usage.places() {
        let letters = &usage[tag].letters;
        // In other scripts, one character is a syllable or a word.
        if !LENGTHS.contains(&letters.chars().count())
            || letters.contains(crate::search::stands_alone)
        {
            continue;
        }
        let remainders = remainders(letters).collect_vec();
        let near = remainders.iter().filter_map(|remainder| by_remainder.get(remainder)).flatten();
        for &right in near.sorted_unstable().dedup() {
            if let Some(reason) = reason(usage, right, tag)
                && !is_written(&usage[tag].name)?
            {
                pairs.push(Pair::new(right, tag, Likeness::Typo, reason));
            }
        }
        if usage[tag].pages.len() >= 2 {
            for remainder in remainders {
                let rivals = by_remainder.entry(remainder).or_default();
                rivals.extend((rivals.len() < MOST_RIVALS).then_some(tag));
            }
        }
    }
    Ok(pairs)
}

fn remainders(word: &str) -> impl Iterator<Item = String> {
    let shorter =
        word.char_indices().map(|(at, c)| [&word[..at], &word[at + c.len_utf8()..]].concat());
    shorter.dedup().chain([word.to_owned()])
}

fn reason(usage: &Usage, right: Place, wrong: Place) -> Option<String> {
    let (uses, slips) = (usage[right].pages.len(), usage[wrong].pages.len());
    let is_far_commoner = uses >= slips * FAR_COMMONER;
    let is_rare = uses >= slips * 2 && (slips <= MOST_SLIPS || is_far_commoner);
    if !is_rare || usage[right].marks != usage[wrong].marks || usage.mentions(wrong, wrong).0 > 0 {
        return None;
    }
    let is_named = || usage.mentions(wrong, right).0 > 0;
    let is_borne_out = || is_named() || usage.kinship(right, wrong) >= SAME_SUBJECT;
    let is_long = usage[right].letters.chars().count() >= LONG;
    let (slip, is_likely) = match slip(&usage[right].letters, &usage[wrong].letters)? {
        Slip::Swapped => ("Two letters are swapped", true),
        Slip::Doubled => ("A double letter differs", is_long || is_far_commoner || is_borne_out()),
        Slip::Inner => {
            ("One letter is missing or extra", is_long || is_far_commoner || is_borne_out())
        }
        Slip::Changed => ("One letter differs", is_named() || is_long && is_borne_out()),
        Slip::AtAnEnd => ("One letter differs", is_far_commoner && is_named()),
    };
    is_likely.then(|| format!("{slip}, and no page spells it “{}”", usage[wrong].name))
}

/// `None` unless the words are exactly one slip apart.
fn slip(one: &str, other: &str) -> Option<Slip> {
    let (mut long, mut short) = (one.chars().collect_vec(), other.chars().collect_vec());
    if long.len() < short.len() {
        (long, short) = (short, long);
    }
    let at = long.iter().zip(&short).take_while(|(a, b)| a == b).count();
    let is_inner = at > 0 && at + 1 < long.len();
    let (long_rest, short_rest) = (&long[at..], &short[at..]);
    if long_rest.get(1..)? == short_rest {
        let doubled = at > 0 && long[at - 1] == long[at];
        return Some(if doubled {
            Slip::Doubled
        } else if is_inner {
            Slip::Inner
        } else {
            Slip::AtAnEnd
        });
    }
    match (long_rest, short_rest) {
        ([_, rest @ ..], [_, other_rest @ ..]) if rest == other_rest => {
            Some(if is_inner { Slip::Changed } else { Slip::AtAnEnd })
        }
        ([a, b, rest @ ..], [c, d, other_rest @ ..]) if (a, b, rest) == (d, c, other_rest) => {
            Some(Slip::Swapped)
        }
        _ => None,
    }
}
