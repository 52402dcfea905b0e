//! Writing a new tag the way the owner would, and the same way on every page.

use super::pool::Candidate;
use super::query::Query;
use crate::corpus::Habits;
use crate::text::{self, Capitals, Gap, Token};

/// An owner with more plural tags than this share is taken to prefer plurals.
const PLURAL_HABIT: f32 = 0.2;

pub(super) fn name(query: &Query, candidate: &Candidate) -> String {
    let corpus = query.corpus;
    match candidate.tag {
        Some(tag) if !corpus.is_new(tag) => corpus.tag_name(tag).to_owned(),
        Some(tag) if corpus.tags[tag].keyword_uses > 0 || candidate.words.is_empty() => {
            respell(query.habits, corpus.tag_name(tag).split([' ', '-', '_']))
        }
        _ => respell(query.habits, written(query, &candidate.words).split(' ')),
    }
}

/// The phrase as the page has it, with the last word in the number that the library prefers.
fn written(query: &Query, words: &[Token]) -> String {
    let lexicon = &query.corpus.lexicon;
    let mut phrase = String::new();
    for (at, &word) in words.iter().enumerate() {
        if at > 0 {
            phrase.push(if word.gap() == Gap::Dot { '.' } else { ' ' });
        }
        phrase.push_str(lexicon.text(if at + 1 == words.len() {
            inflected(query, word)
        } else {
            word
        }));
    }
    phrase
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
