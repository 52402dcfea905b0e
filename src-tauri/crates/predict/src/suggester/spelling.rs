//! Writing a new tag the way the owner would, and the same way on every page.

use super::pool::Candidate;
use super::query::Query;
use super::signals::Signal::{IsCapitalised, Prominence};
use crate::corpus::Habits;
use crate::text::{self, Capitals, Gap, Token};

/// An owner with more plural tags than this share is taken to prefer plurals.
const PLURAL_HABIT: f32 = 0.2;

/// With this many tagged pages, the owner's own taste in plurals is known.
const PAGES_FOR_A_HABIT: usize = 15;

pub(super) fn name(query: &Query, candidate: &Candidate) -> String {
    let corpus = query.corpus;
    let follows_the_page = !candidate.words.is_empty()
        && (query.taggings.timeline.len() >= PAGES_FOR_A_HABIT
            || query.habits.capitalising >= 0.5
            || is_verbatim(query, candidate));
    match (candidate.tag, candidate.common.filter(|_| !follows_the_page)) {
        (Some(tag), _) if !corpus.is_new(tag) => corpus.tag_name(tag).to_owned(),
        (Some(tag), _) if corpus.tags[tag].keyword_uses > 0 => {
            respell(query.habits, corpus.tag_name(tag).split([' ', '-', '_']))
        }
        (_, Some(common)) => respell(query.habits, query.common[common].name.split(' ')),
        (Some(tag), _) if candidate.words.is_empty() => {
            respell(query.habits, corpus.tag_name(tag).split([' ', '-', '_']))
        }
        _ => respell(query.habits, written(query, candidate).split(' ')),
    }
}

/// The phrase as the page has it, with the last word in the number that the library prefers,
/// unless it is written as a name: `Bill Gates`.
fn written(query: &Query, candidate: &Candidate) -> String {
    let (words, is_kept) =
        (&candidate.words, candidate[IsCapitalised] > 0.0 || is_verbatim(query, candidate));
    let lexicon = &query.corpus.lexicon;
    let mut phrase = String::new();
    for (at, &word) in words.iter().enumerate() {
        if at > 0 {
            phrase.push(if word.gap() == Gap::Dot { '.' } else { ' ' });
        }
        phrase.push_str(lexicon.text(if at + 1 == words.len() && !is_kept {
            inflected(query, word)
        } else {
            word
        }));
    }
    phrase
}

/// A site's keywords are the page's own words.
fn is_verbatim(query: &Query, candidate: &Candidate) -> bool {
    query.is_of_own_site() && candidate[Prominence] > 0.0
}

fn inflected(query: &Query, word: Token) -> Token {
    let (lexicon, usage) = (&query.corpus.lexicon, &query.corpus.usage);
    let plural_weight = (query.habits.pluralising / PLURAL_HABIT).powi(3);
    let liking = |word: Token| {
        let (form, usage) = (lexicon.form(word), usage.of(word, lexicon));
        let weight = if form.is_plural() { plural_weight } else { 1.0 };
        (weight * (usage.all + 2 * usage.in_title) as f32, form.folded.value())
    };
    let best = lexicon.inflections(word).max_by(|&a, &b| {
        let (a, b) = (liking(a), liking(b));
        a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))
    });
    // `iOS` and `AWS` are no plurals.
    let is_name =
        lexicon.form(word).capitals == Capitals::Inner && lexicon.text(word).ends_with('S');
    let differs =
        |&best: &Token| lexicon.form(best).word != lexicon.form(word).word && liking(best).0 > 0.0;
    best.filter(|best| !is_name && differs(best)).unwrap_or(word)
}

pub(super) fn respell<'a>(habits: &Habits, words: impl Iterator<Item = &'a str>) -> String {
    let mut name = String::new();
    for word in words.filter(|word| !word.is_empty()) {
        let is_first = name.is_empty();
        if !is_first && !name.ends_with(text::is_unspaced) && !word.starts_with(text::is_unspaced) {
            name.push_str(habits.separator);
        }
        let mut letters = word.chars();
        let first = letters.next().unwrap_or_default();
        if habits.capitalising < 0.5 {
            name.push_str(&word.to_lowercase());
        } else if letters.as_str().chars().any(char::is_uppercase) {
            name.push_str(word);
        } else if is_first || habits.title_casing >= 0.5 || habits.separator.is_empty() {
            name.extend(first.to_uppercase().chain(letters));
        } else {
            name.push_str(&word.to_lowercase());
        }
    }
    name
}
