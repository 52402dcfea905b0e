//! A library with some pages' tags hidden, and a predictor's attempt at them.

use std::time::Instant;

use itertools::Itertools;
use serde::Serialize;
use ts_rs::TS;

use super::scores::{MOST_TAGS, Marked};
use super::{Calibration, Scores, Split};
use crate::methods::{Choice, Halt};
use crate::{Ask, Corpus, Predictor, Slot, Suggester};

/// Pages are answered this many at a time, between chances to halt.
const BATCH: usize = 256;

/// A corpus without the tags of some pages. It still knows their names, but as tags that no page has.
pub struct Trial {
    pub corpus: Corpus,
    /// Each hidden page, with its tags.
    hidden: Vec<(Slot, Vec<String>)>,
}

/// How one method did.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "LabOutcome")]
pub struct Outcome {
    #[serde(flatten)]
    pub choice: Choice,
    pub all: Scores,
    /// Of the hidden pages that are linked with a tagged page, if there are any.
    pub linked: Option<Scores>,
    /// `None` for a method that states no confidence.
    pub calibration: Option<Calibration>,
    /// Spent learning from the corpus. Indexing and embedding it are not counted.
    pub learn_seconds: f64,
    /// Spent answering all the hidden pages.
    pub suggest_seconds: f64,
}

impl Trial {
    /// Hides the tags of the tagged pages that `split` chooses.
    pub fn split(corpus: Corpus, split: Split) -> Self {
        let pages = corpus.tagged_pages().collect_vec();
        let tagged = pages.iter().map(|&page| (corpus.url(page), corpus.added(page))).collect_vec();
        let hidden =
            split.hide(&tagged).into_iter().sorted_unstable().map(|at| pages[at]).collect_vec();
        Self::hiding(corpus, &hidden)
    }

    /// Takes all the owner's decisions off these pages. Each is scored against its [`Corpus::tags_of`].
    pub fn hiding(mut corpus: Corpus, pages: &[Slot]) -> Self {
        let names = |page| corpus.tags_of(page).iter().map(|&tag| corpus.tag_name(tag).to_owned());
        let hidden = pages.iter().map(|&page| (page, names(page).collect_vec()));
        let hidden = hidden.filter(|(_, wanted)| !wanted.is_empty()).collect();
        pages.iter().for_each(|&page| corpus.hide_tags(page));
        Self { corpus, hidden }
    }

    /// How many hidden pages have no date.
    pub fn undated_count(&self) -> usize {
        self.hidden.iter().filter(|(page, _)| self.corpus.added(*page).is_none()).count()
    }

    pub fn hidden_count(&self) -> usize {
        self.hidden.len()
    }

    /// How many hidden pages are linked with a tagged page.
    pub fn linked_count(&self) -> usize {
        self.hidden.iter().filter(|(page, _)| self.is_linked(*page)).count()
    }

    /// The share of the hidden tags that no other page has, so that they can only be coined.
    pub fn unseen_share(&self) -> f64 {
        let tags = self.hidden.iter().flat_map(|(_, wanted)| wanted).collect_vec();
        let is_unseen = |name: &str| {
            self.corpus.find_tag(name).is_none_or(|tag| self.corpus.pages_with(tag).is_empty())
        };
        tags.iter().filter(|name| is_unseen(name)).count() as f64 / tags.len().max(1) as f64
    }

    /// Scores a method; `None` if it was halted. For the default one, `unadapted` is adapted to
    /// this corpus. It must not have been adapted to the whole library, whose tags it would know.
    pub fn run(&self, choice: &Choice, unadapted: &Suggester, halt: Halt) -> Option<Outcome> {
        let started = Instant::now();
        let predictor: Box<dyn Predictor> = if choice.is_default() {
            Box::new(unadapted.adapt(&self.corpus))
        } else {
            choice.build_unless(&self.corpus, halt)?
        };
        let learn_seconds = started.elapsed().as_secs_f64();

        let started = Instant::now();
        let mut marked = Vec::with_capacity(self.hidden.len());
        for batch in self.hidden.chunks(BATCH) {
            if halt() {
                return None;
            }
            let pages = batch.iter().map(|(page, _)| *page).collect_vec();
            let answers =
                predictor.suggest_many(&self.corpus, &pages, Ask::without_reasons(MOST_TAGS));
            marked.extend(
                batch.iter().zip(answers).map(|((_, wanted), answer)| Marked::new(wanted, &answer)),
            );
        }
        let suggest_seconds = started.elapsed().as_secs_f64();

        let pages = self.hidden.iter().zip(&marked);
        let linked = pages
            .filter(|((page, _), _)| self.is_linked(*page))
            .map(|(_, it)| it.clone())
            .collect_vec();
        Some(Outcome {
            choice: choice.clone(),
            all: Scores::of(&marked),
            linked: (!linked.is_empty()).then(|| Scores::of(&linked)),
            calibration: Calibration::of(&marked),
            learn_seconds,
            suggest_seconds,
        })
    }

    fn is_linked(&self, page: Slot) -> bool {
        self.corpus.neighbours(page).into_iter().any(|other| !self.corpus.tags_of(other).is_empty())
    }
}
