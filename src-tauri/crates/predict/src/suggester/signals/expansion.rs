//! The candidate's words in the pages around this one. It needs no tags, so it works from the first minute.

use foldhash::HashMap;
use itertools::Itertools;

use super::Signal::{self, *};
use super::{Family, Reason, links, time};
use crate::Slot;
use crate::best::keep_best;
use crate::corpus::{Analyzer, Field, Place};
use crate::suggester::pool::{Candidate, Pool};
use crate::suggester::query::Query;
use crate::text::Term;

/// How many words of similar pages' titles are offered.
const WORDS_OFFERED: usize = 6;

/// How many pages on either side, in the order of saving, make a session.
const SESSION: usize = 4;
const PAGES_OF_A_HOST: usize = 8;
const LINKED_PAGES: usize = 8;

pub(super) struct Expansion;

impl Family for Expansion {
    fn propose(&self, query: &Query, pool: &mut Pool) {
        let lexicon = &query.corpus.lexicon;
        let mut heard = HashMap::default();
        for peer in &query.peers {
            let content = query.corpus.content(peer.page);
            for &word in content.field(Field::Title).iter().chain(content.field(Field::Path)) {
                let form = lexicon.form(word);
                if !form.is_stop_word && !form.is_number && form.letters > 1 {
                    let (_, weight, last) =
                        heard.entry(form.singular.value()).or_insert((word, 0.0, None));
                    *weight += if last.replace(peer.page) == Some(peer.page) {
                        0.0
                    } else {
                        peer.similarity
                    };
                }
            }
        }
        let unsaid = heard.into_iter().filter(|(family, _)| query.mentions.get(*family).is_none());
        let mut unsaid = unsaid.collect_vec();
        keep_best(&mut unsaid, pool.allowance(WORDS_OFFERED), |&(family, (_, weight, _))| {
            (weight, family)
        });
        for word in unsaid
            .into_iter()
            .map(|(_, (word, ..))| word)
            .chain(query.habits.themes.iter().copied())
        {
            pool.offer_phrase(&[word]);
        }
    }

    fn measure(&self, query: &Query, pool: &mut Pool) {
        let peers = query.peers.iter().map(|it| (it.page, it.similarity));
        let terms = Terms::of(pool);
        terms.set_shares(query, pool, (SimilarMentions, Some(ProminentMentions)), peers, 0.1);

        terms.set_shares(query, pool, (SessionMentions, None), session(query), 0.5);

        let mut linked = links::neighbours(query).collect_vec();
        keep_best(&mut linked, LINKED_PAGES, |&(page, weight)| (weight, page.index() as u64));
        terms.set_shares(query, pool, (LinkMentions, None), linked.into_iter(), 0.1);

        let on_host =
            query.places(Place::Host).flat_map(|host| query.pages_with(host, PAGES_OF_A_HOST));
        terms.set_shares(query, pool, (HostMentions, None), on_host.map(|page| (page, 1.0)), 1.0);
    }

    fn reason(&self, query: &Query, candidate: &Candidate) -> Option<Reason> {
        let term = candidate.term?;
        let pages = query.peers.iter().map(|it| it.page);
        let pages =
            pages.filter(|&page| query.corpus.content(page).entry(term).is_some()).collect_vec();
        let text = match pages.len() {
            0 => return None,
            1 => "A similar page mentions it".to_owned(),
            count => format!("{count} similar pages mention it"),
        };
        Some(Reason::of_pages(text, pages))
    }
}

/// The pages saved around this one, the nearest in time counting for most.
pub(super) fn session(query: &Query) -> impl Iterator<Item = (Slot, f32)> {
    let slots = query.page.index().saturating_sub(SESSION)..query.corpus.page_slots();
    let pages = slots.take(2 * SESSION + 1).map(Slot::new).filter(|&page| page != query.page);
    pages.filter_map(|page| {
        let hours = time::seconds_from(query, query.corpus.added(page))? / 3600.0;
        Some((page, 1.0 / (1.0 + hours).sqrt()))
    })
}

/// Sets `signal` to the share of the pages that have each candidate's words.
pub(super) fn set_share(
    query: &Query,
    pool: &mut Pool,
    signal: Signal,
    pages: impl Iterator<Item = (Slot, f32)>,
) {
    Terms::of(pool).set_shares(query, pool, (signal, None), pages, 0.5);
}

/// The candidates' terms and places in the pool, in the order of the terms, as a page's entries are.
struct Terms(Vec<(Term, usize)>);

impl Terms {
    fn of(pool: &Pool) -> Self {
        let terms =
            pool.candidates.iter().enumerate().filter_map(|(row, it)| Some((it.term?, row)));
        Self(terms.sorted_unstable().collect())
    }

    fn set_shares(
        &self,
        query: &Query,
        pool: &mut Pool,
        (anywhere, prominently): (Signal, Option<Signal>),
        pages: impl Iterator<Item = (Slot, f32)>,
        doubt: f32,
    ) {
        let pages = pages.collect_vec();
        let total = doubt + pages.iter().map(|(_, weight)| weight).sum::<f32>();
        for (page, weight) in pages {
            let entries = query.corpus.content(page).entries(Analyzer::Words);
            let (mut next, mut wanted) = (0, 0);
            while let (Some(entry), Some(&(term, row))) = (entries.get(next), self.0.get(wanted)) {
                if entry.term() == term {
                    pool.candidates[row][anywhere] += weight / total;
                    if let Some(signal) = prominently.filter(|_| entry.is_prominent()) {
                        pool.candidates[row][signal] += weight / total;
                    }
                }
                next += usize::from(entry.term() < term);
                wanted += usize::from(entry.term() >= term);
            }
        }
    }
}
