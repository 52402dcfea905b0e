//! What a mistyped search was meant to be.

use std::cmp::Reverse;

use foldhash::HashMap;
use rusqlite::Connection;

use super::index::Index;
use super::phrase::Phrase;
use super::query::{Query, Wanted, tokens};
use super::{Matches, words};
use crate::{Library, Result};

/// Shorter words are one letter from too many others. From the second length, two slips are allowed.
const SHORTEST: usize = 4;
const LONG: usize = 8;
/// A word that some pages have is still a slip if one like it is this much commoner.
const FAR_COMMONER: usize = 20;
/// Each costs a pass over all words.
const MOST_WORDS: usize = 6;

/// The query with its rare words replaced by common ones like them, if that finds more pages.
pub fn correction(library: &Library, query: &str) -> Result<Option<String>> {
    library.read(|db| {
        let index = Index::open(db)?;
        let (mut mended, mut is_changed, mut tried) = (Vec::new(), false, 0);
        for token in tokens(query) {
            let better = match lone_word(token) {
                Some(phrase) if tried < MOST_WORDS => {
                    tried += 1;
                    better_word(&index, &phrase)?
                }
                _ => None,
            };
            is_changed |= better.is_some();
            mended.push(better.unwrap_or_else(|| token.to_owned()));
        }
        let mended = mended.join(" ");
        Ok((is_changed && count(db, &mended)? > count(db, query)?).then_some(mended))
    })
}

fn count(db: &Connection, query: &str) -> Result<usize> {
    Ok(Matches::of(db, &Query::parse(query))?.pages.count_ones(..))
}

/// The token's word, if it is one plain word of letters.
fn lone_word(token: &str) -> Option<Phrase> {
    let term = Query::parse(token).clauses.pop()?.pop()?;
    let Wanted::Words(phrase) = term.wanted else { return None };
    let is_plain = phrase.is_loose && phrase.leading.is_empty() && is_comparable(&phrase.last);
    is_plain.then_some(phrase)
}

fn is_comparable(word: &str) -> bool {
    let is_letter =
        |c: char| !(c.is_ascii_punctuation() || c.is_numeric() || words::stands_alone(c));
    word.chars().count() >= SHORTEST && word.chars().all(is_letter)
}

fn better_word(index: &Index, typed: &Phrase) -> Result<Option<String>> {
    let pages = |phrase: &Phrase| {
        Ok::<_, crate::Error>(index.scores(phrase)?.iter().filter(|&&score| score > 0.0).count())
    };
    let most_slips = if typed.last.chars().count() < LONG { 1 } else { 2 };
    let own_letters = letter_set(&typed.last);
    let mut near: HashMap<String, usize> = HashMap::default();
    index.for_each_word(|word| {
        // A slip takes one letter out of the set, and brings one in, at most.
        if (letter_set(word) ^ own_letters).count_ones() as usize <= 2 * most_slips
            && word.chars().count().abs_diff(typed.last.chars().count()) <= most_slips
            && is_comparable(word)
        {
            let slips = strsim::osa_distance(word, &typed.last);
            if (1..=most_slips).contains(&slips) {
                near.insert(word.to_owned(), slips);
            }
        }
    })?;

    let least = (pages(typed)? * FAR_COMMONER).max(1);
    let mut best = None;
    for (word, slips) in near {
        let Some(phrase) = Phrase::new(vec![word], true) else { continue };
        let found = pages(&phrase)?;
        if found >= least {
            // The fewer slips the better, unless the other word is far commoner.
            let likelihood = found * if slips == 1 { FAR_COMMONER } else { 1 };
            best = best.max(Some((likelihood, Reverse(phrase.last))));
        }
    }
    Ok(best.map(|(_, word)| word.0))
}

fn letter_set(word: &str) -> u64 {
    word.chars().fold(0, |set, c| set | 1 << (c as u32 % 64))
}
