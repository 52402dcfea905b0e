//! New tags that nobody would want to read, whatever the ranker makes of them.

use super::pool::Candidate;
use super::query::Query;
use super::signals::Signal::*;

/// A word that only addresses have is several run together from this many letters on.
const LONGEST_ADDRESS_WORD: f32 = 11.0;

/// A word is a mere piece of a phrase if this share of its pages have the phrase.
const PIECE_SHARE: f32 = 0.8;

/// An owner who runs words together gets a new pair of them only if this many pages have it.
const PAGES_FOR_A_PAIR: f32 = 3.0;

pub(super) fn is_junk(query: &Query, candidate: &Candidate) -> bool {
    let corpus = query.corpus;
    let is_known = candidate.common.is_some()
        || candidate
            .tag
            .is_some_and(|tag| !corpus.is_new(tag) || corpus.tags[tag].keyword_uses > 0);
    if is_known || candidate[InFolder] + candidate[InOuterFolder] > 0.0 {
        return false;
    }
    match candidate.words[..] {
        [word] => {
            let usage = corpus.usage.of(word, &corpus.lexicon);
            let is_glued = usage.all == usage.in_host + usage.in_path
                && candidate[Letters] >= LONGEST_ADDRESS_WORD;
            is_glued || candidate[Enclosure] >= PIECE_SHARE
        }
        _ if !query.habits.separator.is_empty() || candidate[IsUnspaced] > 0.0 => false,
        [_, _] => candidate[PagesNaming] < PAGES_FOR_A_PAIR,
        _ => true,
    }
}

/// Whether a candidate would only say again what a better one says: it is another spelling of it,
/// or is new and has the same stem, or is a new word out of it that is no common tag.
pub(super) fn repeats(query: &Query, candidate: &Candidate, better: &Candidate) -> bool {
    let has_same_stem = candidate.term.is_some()
        && candidate.term == better.term
        && candidate.words.len() == better.words.len();
    let is_piece = || {
        let mut words = better.words.iter().map(|&word| query.corpus.lexicon.family(&[word]));
        candidate.common.is_none() && words.any(|word| word == candidate.family)
    };
    let is_new = candidate.uses == 0 && candidate[PartialUses] == 0.0;
    candidate.family == better.family || is_new && (has_same_stem || is_piece())
}
