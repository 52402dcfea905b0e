//! Words of the page that have gone with a tag before, whatever the tag's own name.

use foldhash::HashMap;
use itertools::Itertools;

use super::Signal::*;
use super::{Evidence, Family, Reason};
use crate::best::keep_best;
use crate::corpus::{Analyzer, Field};
use crate::suggester::pool::{Candidate, Pool};
use crate::suggester::query::Query;
use crate::text::Term;
use crate::{Slot, TagId};

const WORDS_READ: usize = 28;
const PAGES_OF_A_WORD: usize = 40;

/// A share is taken as if this many more pages had the word and not the tag.
const DOUBT: f32 = 1.5;

pub(super) struct TellingWords;

#[derive(Default)]
struct Association {
    best: f32,
    best_in_title: f32,
    mean: f32,
    squares: f32,
    odds: f32,
}

impl Family for TellingWords {
    fn propose(&self, query: &Query, pool: &mut Pool) {
        let corpus = query.corpus;
        let entries = query.content.entries(Analyzer::Words).iter();
        let entries = entries.filter(|entry| corpus.index.posting_count(entry.term(), true) > 0);
        let mut words =
            entries.map(|&it| (it, it.weight() * corpus.rarity(it.term()).sqrt())).collect_vec();
        // A word seen on only one or two pages teaches less than its rarity promises.
        for (entry, weight) in &mut words {
            let pages = corpus.index.posting_count(entry.term(), true) as f32;
            *weight *= pages / (pages + DOUBT);
        }
        keep_best(&mut words, WORDS_READ, |(entry, weight)| (*weight, entry.term().index() as u64));
        let total: f32 = words.iter().map(|(_, weight)| weight).sum();

        let mut found: Vec<(TagId, Association)> = Vec::new();
        let mut places = vec![0_u32; corpus.tag_slots()];
        for (entry, weight) in words {
            for (tag, share) in
                pool.shares(voters(query, entry.term()).map(|page| (page, 1.0)), DOUBT)
            {
                if places[tag.index()] == 0 {
                    found.push((tag, Association::default()));
                    places[tag.index()] = found.len() as u32;
                }
                let association = &mut found[places[tag.index()] as usize - 1].1;
                let rate = query.taggings.rate(tag);
                let excess = (share - rate).max(0.0) / (1.0 - rate);
                association.best = association.best.max(share);
                if entry.is_prominent() {
                    association.best_in_title = association.best_in_title.max(share);
                }
                association.mean += share * weight / total;
                association.squares += excess * excess;
                association.odds += (share / (rate + 0.005)).sqrt() * weight / total;
            }
        }
        let tally = |part: fn(&Association) -> f32| {
            found.iter().map(|(tag, it)| (*tag, part(it))).collect()
        };
        pool.record(BestWord, tally(|it| it.best), 0);
        pool.record(BestTitleWord, tally(|it| it.best_in_title), 0);
        pool.record(MeanWord, tally(|it| it.mean), 12);
        pool.record(AnyWord, tally(|it| it.squares), 10);
        pool.record(WordOdds, tally(|it| it.odds), 0);
    }

    fn measure(&self, _query: &Query, pool: &mut Pool) {
        pool.set_relative(RelativeMeanWord, MeanWord);
    }

    fn reason(&self, query: &Query, candidate: &Candidate) -> Option<Reason> {
        let tag = candidate.used_tag().filter(|_| candidate[BestWord] >= 0.2)?;
        let lexicon = &query.corpus.lexicon;
        let own = query.corpus.tag_stems(tag, query.content.language);
        let fields = [Field::Title, Field::Description, Field::Text];
        let words =
            fields.into_iter().flat_map(|field| query.content.field(field)).take(2 * WORDS_READ);
        let mut by_term = HashMap::default();
        for (at, &word) in words.enumerate() {
            let form = lexicon.form(word);
            if !form.is_stop_word
                && !form.is_number
                && form.letters > 1
                && !own.contains(&form.term)
            {
                by_term.entry(form.term).or_insert((at, word));
            }
        }
        let share = |term: Term| {
            let counts = voters(query, term).fold((0.0, DOUBT), |(having, all), page| {
                (having + f32::from(query.has(page, tag)), all + 1.0)
            });
            if counts.0 < 2.0 { 0.0 } else { counts.0 / counts.1 }
        };
        let shares = by_term.into_iter().map(|(term, (at, word))| (share(term), at, word));
        let (share, _, word) = shares.max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(&a.1)))?;
        let is_telling = share >= 0.2 && share > 1.5 * query.taggings.rate(tag);
        is_telling.then(|| {
            Reason::new(Evidence::Habit, format!("Often used for “{}”", lexicon.text(word)))
        })
    }
}

fn voters(query: &Query, term: Term) -> impl Iterator<Item = Slot> {
    query.voters_with(term, PAGES_OF_A_WORD).map(|(page, _)| page)
}
