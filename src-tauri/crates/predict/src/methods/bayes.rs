//! Bayesian keyword selection (Tajima and Kotani): how much more often similar pages have a word as
//! a keyword than merely in their text.

use foldhash::HashMap;
use itertools::EitherOrBoth::{Both, Left, Right};
use itertools::Itertools;
use rayon::prelude::*;

use super::catalogue::{Basis, Method, Setting, SettingKind};
use super::choice::Setup;
use super::content::Cache;
use super::ranking::{Grounds, PAGES_NAMED, per_cent, rank};
use crate::text::{Language, Term};
use crate::{Ask, Corpus, Predictor, Slot, Suggestion, TagId};

pub(super) const METHOD: Method = Method {
    name: "bayes",
    title: "Bayes",
    description: "Keywords of similar pages, less those that such pages only mention",
    basis: Basis::Content,
    settings: &[Setting {
        name: "smoothing",
        title: "Smoothing",
        description: "Added to both probabilities, so that rare keywords do not win by default",
        kind: SettingKind::Number { min: 1e-12, max: 1000.0 },
        default: Some("0.1"),
    }],
    build: |setup| Box::new(Bayes::new(setup, Divisor::AllPages)),
};

pub(super) const ALTERNATIVE: Method = Method {
    name: "bayes-alt",
    title: "Bayes, alternative",
    description: "As Bayes, but weighing mentions only against the pages that have the word",
    build: |setup| Box::new(Bayes::new(setup, Divisor::PagesWithTheWord)),
    ..METHOD
};

/// What the pages that only mention a keyword are a share of.
#[derive(Clone, Copy)]
enum Divisor {
    /// The paper's equation 3.
    AllPages,
    /// Its equation 4.
    PagesWithTheWord,
}

/// How cached pages, given by their places in the cache, use one keyword.
#[derive(Clone, Default)]
struct Uses {
    keyword_only: Vec<u32>,
    both: Vec<u32>,
    text_only: Vec<u32>,
}

struct Bayes {
    cache: Cache,
    /// By [`TagId::index`].
    uses: Vec<Uses>,
    divisor: Divisor,
    smoothing: f64,
}

/// The paper's `K(c)`.
fn keywords(corpus: &Corpus, page: Slot) -> impl Iterator<Item = TagId> {
    corpus.tags_of(page).iter().chain(corpus.keywords_of(page)).copied()
}

/// Keywords by their stems in one language. Every beginning is listed too, so a search can give up early.
struct Phrases<'a>(HashMap<&'a [Term], Vec<TagId>>);

impl<'a> Phrases<'a> {
    fn new(corpus: &'a Corpus, keywords: &[TagId], language: Language) -> Self {
        let mut phrases: HashMap<_, Vec<_>> = HashMap::default();
        for &keyword in keywords {
            let stems = corpus.tag_stems(keyword, language);
            for length in 1..=stems.len() {
                phrases
                    .entry(&stems[..length])
                    .or_default()
                    .extend((length == stems.len()).then_some(keyword));
            }
        }
        Self(phrases)
    }

    /// The paper's `W(c)`, as far as it holds keywords, in the order of their numbers.
    fn found_in(&self, stems: &[Term]) -> Vec<TagId> {
        let starting_at =
            |start| (start..stems.len()).map_while(move |end| self.0.get(&stems[start..=end]));
        (0..stems.len())
            .flat_map(starting_at)
            .flatten()
            .copied()
            .sorted_unstable()
            .dedup()
            .collect()
    }
}

impl Bayes {
    fn new(setup: &Setup, divisor: Divisor) -> Self {
        let corpus = setup.corpus;
        let pages =
            corpus.pages().filter(|&page| keywords(corpus, page).next().is_some()).collect_vec();
        let all = pages.iter().flat_map(|&page| keywords(corpus, page)).unique().collect_vec();
        let languages = pages.iter().map(|&page| corpus.language(page)).unique();
        let phrases: HashMap<_, _> =
            languages.map(|it| (it, Phrases::new(corpus, &all, it))).collect();
        let find = |&page: &Slot| {
            phrases[&corpus.language(page)].found_in(&corpus.stems(page).collect_vec())
        };
        let in_texts: Vec<_> = pages.par_iter().map(find).collect();

        let mut uses = vec![Uses::default(); corpus.tag_slots()];
        for (at, (&page, in_text)) in (0..).zip(pages.iter().zip(in_texts)) {
            for found in
                keywords(corpus, page).sorted_unstable().dedup().merge_join_by(in_text, Ord::cmp)
            {
                match found {
                    Left(tag) => uses[tag.index()].keyword_only.push(at),
                    Both(tag, _) => uses[tag.index()].both.push(at),
                    Right(tag) => uses[tag.index()].text_only.push(at),
                }
            }
        }
        Self {
            cache: Cache::new(corpus, pages),
            uses,
            divisor,
            smoothing: setup.value("smoothing"),
        }
    }

    /// The paper's `P(u|Z)` and `P(u|Z̄)`, if any similar page has the keyword.
    fn odds(&self, uses: &Uses, similarities: &[f64], total: f64) -> Option<(f64, f64)> {
        let sum = |pages: &[u32]| pages.iter().map(|&at| similarities[at as usize]).sum::<f64>();
        let both = sum(&uses.both);
        let as_keyword = Some(sum(&uses.keyword_only) + both).filter(|&it| it > 0.0)?;
        let text_only = sum(&uses.text_only);
        let divisor = match self.divisor {
            Divisor::AllPages => total,
            Divisor::PagesWithTheWord => text_only + both,
        };
        Some((as_keyword / total, if divisor > 0.0 { text_only / divisor } else { 0.0 }))
    }

    fn grounds(&self, uses: &Uses, similarities: &[f64], total: f64) -> Grounds {
        let (keyword, mention) = self.odds(uses, similarities, total).unwrap_or_default();
        let mut reasons =
            vec![format!("On {} of similar pages, weighted by similarity", per_cent(keyword))];
        reasons.extend((mention > 0.0).then(|| match self.divisor {
            Divisor::AllPages => format!("Only mentioned by {} of them", per_cent(mention)),
            Divisor::PagesWithTheWord => {
                format!("Not on {} of those that mention it", per_cent(mention))
            }
        }));
        let having = uses.keyword_only.iter().chain(&uses.both).map(|&at| at as usize);
        let nearest = having
            .filter(|&at| similarities[at] > 0.0)
            .k_smallest_by(PAGES_NAMED, |&a, &b| similarities[b].total_cmp(&similarities[a]));
        Grounds { reasons, pages: nearest.map(|at| self.cache.pages()[at]).collect() }
    }
}

impl Predictor for Bayes {
    fn suggest(&self, corpus: &Corpus, page: Slot, ask: Ask) -> Vec<Suggestion> {
        let similarities = self.cache.similarities(corpus, page);
        let total = similarities.iter().sum();
        let scores = self.uses.iter().enumerate().filter_map(|(tag, uses)| {
            let (keyword, mention) = self.odds(uses, &similarities, total)?;
            Some((TagId::new(tag), ((keyword + self.smoothing) / (mention + self.smoothing)).ln()))
        });
        rank(corpus, page, ask, scores, |tag| {
            self.grounds(&self.uses[tag.index()], &similarities, total)
        })
    }
}
