//! The candidate's own words in the page, and what has come of them on other pages.

use itertools::Itertools;

use super::Signal::*;
use super::{Evidence, Family, Reason};
use crate::best::keep_best;
use crate::corpus::{Analyzer, Field};
use crate::suggester::mentions::Mention;
use crate::suggester::pool::{Candidate, Pool};
use crate::suggester::query::Query;
use crate::text::Term;

/// How many of the owner's tags, and how many other phrases, a page's words put forward.
const NAMED_TAGS: usize = 40;
const NEW_PHRASES: usize = 24;

/// How many pages that name a tag are read to see whether they were given it.
const PAGES_READ: usize = 48;

/// A word of more tags than this says little about any of them.
const TAGS_OF_A_PART: usize = 40;

/// The weight in the index of a word that is in the title once.
const PROMINENT: f32 = 1.7;

pub(super) struct Naming;

impl Family for Naming {
    fn propose(&self, query: &Query, pool: &mut Pool) {
        let is_tag = |it: &&Mention| {
            it.tag.is_some_and(|tag| !query.taggings.uses(pool.standing_for(tag)).is_empty())
        };
        let own_words = query.mentions.all.iter().filter(|mention| mention.weight() > 0.0);
        let (tags, phrases): (Vec<_>, Vec<_>) = own_words.partition(is_tag);
        for (mentions, count) in [(tags, NAMED_TAGS), (phrases, NEW_PHRASES)] {
            let mut best = mentions.into_iter().map(|it| (it, promise(query, it))).collect_vec();
            keep_best(&mut best, pool.allowance(count), |(it, promise)| (*promise, it.family));
            for (mention, _) in best {
                let offered = match mention.tag {
                    Some(tag) => pool.offer_tag(tag),
                    None => pool.offer_phrase(&mention.words),
                };
                if let Some(candidate) = offered.filter(|it| it[Prominence] == 0.0) {
                    describe(query, candidate, mention);
                }
            }
        }
        propose_by_parts(query, pool);
    }

    fn measure(&self, query: &Query, pool: &mut Pool) {
        let heading = [query.content.title(), query.content.url()].concat();
        let heading: String =
            heading.chars().filter(char::is_ascii_alphanumeric).take(400).collect();
        let heading = heading.to_ascii_lowercase();
        for candidate in &mut pool.candidates {
            if let Some(mention) =
                query.mentions.get(candidate.family).filter(|_| candidate[Prominence] == 0.0)
            {
                describe(query, candidate, mention);
            }
            let Some(tag) = candidate.used_tag() else { continue };
            let stems = query.corpus.tag_stems(tag, query.content.language);
            candidate[PartsInPage] =
                share_of(query, stems, |term| query.content.entry(term).is_some());
            candidate[PartsInTitle] = share_of(query, stems, |term| {
                query.content.entry(term).is_some_and(|it| it.is_prominent())
            });
            let letters = query.corpus.tags.letters(tag);
            candidate[IsSubstring] = f32::from(letters.len() > 2 && heading.contains(letters));
            let pages = query.taggings.pages_with(tag, query.moment, 8);
            let names_it = |page: &crate::Slot| {
                candidate.term.is_some_and(|term| query.corpus.content(*page).entry(term).is_some())
            };
            let named = pages.filter(names_it).count() as f32;
            candidate[NamedWhenTaken] =
                (named + query.habits.quoting) / (candidate.uses.min(8) + 1) as f32;
        }
        pool.set_relative(RelativeProminence, Prominence);
    }

    fn reason(&self, _query: &Query, candidate: &Candidate) -> Option<Reason> {
        let text = match candidate[InText] as usize {
            _ if candidate[InTitle] > 0.0 => "In the title".to_owned(),
            _ if candidate[InDescription] > 0.0 => "In the description".to_owned(),
            _ if candidate[InHost] + candidate[InPath] > 0.0 => "In the address".to_owned(),
            0 if candidate[IsSubstring] > 0.0 => "Within a word of the title or address".to_owned(),
            0 if candidate[PartsInPage] >= 0.4 => "Some of its words are in the page".to_owned(),
            0 => return None,
            1 => "In the text".to_owned(),
            count => format!("In the text {count} times"),
        };
        Some(Reason::new(Evidence::Page, text))
    }
}

/// A rough guess that decides which phrases the ranker gets to see.
fn promise(query: &Query, mention: &Mention) -> f32 {
    let corpus = query.corpus;
    let pages =
        corpus.lexicon.term_of(&mention.words).map_or(0, |term| corpus.index.page_count(term));
    let rarity = ((corpus.page_count() + 2) as f32 / (pages + 1) as f32).ln();
    let recurrence = (pages.min(30) as f32 + 1.5).ln();
    let shape = match mention.words.len() {
        _ if mention.tag.is_some() => 1.5,
        1 if corpus.lexicon.form(mention.words[0]).letters < 2 => 0.3,
        1 => 1.0,
        2 => 0.5,
        _ => 0.3,
    };
    let standing = 1.0 + 0.25 * f32::from(mention.bounds) + 0.5 * f32::from(mention.is_capitalised);
    mention.weight() * ((rarity + 1.0) * recurrence).sqrt() * shape * standing
}

fn describe(query: &Query, candidate: &mut Candidate, mention: &Mention) {
    if mention.weight() == 0.0 {
        return;
    }
    candidate[InTitle] = mention.count(Field::Title);
    candidate[InDescription] = mention.count(Field::Description) + mention.count(Field::Notes);
    candidate[InText] = mention.count(Field::Text);
    candidate[InHost] = mention.count(Field::Host);
    candidate[InPath] = mention.count(Field::Path);
    candidate[Earliness] = 1.0 / (1 + mention.first) as f32;
    candidate[Prominence] = mention.weight();
    candidate[IsExact] = mention.is_exact.into();
    candidate[IsCapitalised] = mention.is_capitalised.into();
    candidate[IsBounded] = mention.bounds.into();
    candidate[IsSegment] = mention.is_segment.into();
    candidate[IsCovered] = mention.is_covered.into();

    let is_prominent = mention.weight() >= PROMINENT;
    let [mut named, mut taken, mut alike, mut taken_alike] = [0.0; 4];
    for (page, weight) in
        candidate.term.iter().flat_map(|&term| query.voters_with(term, PAGES_READ))
    {
        let is_taken = candidate.used_tag().is_some_and(|tag| query.has(page, tag));
        let is_alike = (weight >= PROMINENT) == is_prominent;
        named += 1.0;
        taken += f32::from(is_taken);
        alike += f32::from(is_alike);
        taken_alike += f32::from(is_alike && is_taken);
    }
    let usual = query.habits.title_taking * if is_prominent { 1.0 } else { 0.5 };
    candidate[TimesNamed] = named;
    candidate[TakenWhenNamed] = (taken + usual) / (named + 1.0);
    candidate[TakenWhenProminent] = (taken_alike + candidate[TakenWhenNamed]) / (alike + 1.0);
}

/// Offers tags of several words, of which the page has some, or all in another order.
fn propose_by_parts(query: &Query, pool: &mut Pool) {
    let corpus = query.corpus;
    let parts = corpus.vector(query.page, Analyzer::Words).flat_map(|(term, weight)| {
        let tags = corpus.tags.names.with_part(term).iter().rev().take(8 * TAGS_OF_A_PART);
        let tags = tags.filter(|&&tag| !query.taggings.uses(tag).is_empty()).take(TAGS_OF_A_PART);
        tags.map(move |&tag| (tag, weight))
    });
    let mut tally = pool.sum(parts);
    keep_best(&mut tally, pool.allowance(30), |&(tag, weight)| (weight, tag.index() as u64));
    for (tag, weight) in &mut tally {
        let stems = corpus.tag_stems(*tag, query.content.language);
        let share = share_of(query, stems, |term| query.content.entry(term).is_some());
        *weight *= share * share * (2.0 + query.taggings.uses(*tag).len() as f32).ln();
    }
    pool.offer_best(&tally, 6);
}

/// The share of `stems` that pass, the rare ones counting for more.
fn share_of(query: &Query, stems: &[Term], passes: impl Fn(Term) -> bool) -> f32 {
    if !stems.iter().any(|&term| passes(term)) {
        return 0.0;
    }
    let rarity = |term: &Term| query.corpus.rarity(*term);
    stems.iter().filter(|&&term| passes(term)).map(rarity).sum::<f32>()
        / stems.iter().map(rarity).sum::<f32>()
}
