//! The order of the queue.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use itertools::Itertools;
use rayon::prelude::*;
use serde::Deserialize;
use tagloom_predict::{Corpus, Slot};
use ts_rs::TS;

use crate::PageId;
use crate::suggest::View;

/// This many pages are picked for what they teach, or a fifth of the queue if that is more.
const FEWEST_LEADING: usize = 200;
const MOST_LEADING: usize = 1000;
/// A page is judged by this many of its first words, so that a long text has no advantage.
const WORDS_READ: usize = 40;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ReviewOrder")]
pub enum Order {
    /// First the pages that teach the suggester most about the others, then the newest.
    #[default]
    Teaching,
    Newest,
    Oldest,
}

impl Order {
    /// `pages` come newest first.
    pub(super) fn arrange(self, view: &View, mut pages: Vec<PageId>) -> Vec<PageId> {
        match self {
            Self::Newest => {}
            Self::Oldest => pages.reverse(),
            Self::Teaching => {
                let slots = pages.iter().map(|&page| view.slot(page)).collect_vec();
                let leading = most_instructive(view.corpus(), &slots);
                let all = leading.into_iter().chain(0..pages.len()).unique();
                pages = all.map(|at| pages[at]).collect();
            }
        }
        pages
    }
}

/// Places in `waiting`, picked greedily. A page is worth much if its words are on many waiting
/// pages and on few tagged ones; once picked it counts as tagged, so the next is about something else.
fn most_instructive(corpus: &Corpus, waiting: &[Option<Slot>]) -> Vec<usize> {
    let words_of = |page: Slot| {
        let words = corpus.stems(page).take(WORDS_READ).map(|term| term.index());
        words.sorted_unstable().dedup().collect_vec()
    };
    let words: Vec<_> = waiting.par_iter().map(|page| page.map_or(Vec::new(), words_of)).collect();
    let mut sharers = vec![0_u32; corpus.term_slots()];
    words.iter().flatten().for_each(|&word| sharers[word] += 1);
    let mut examples = vec![0_u32; corpus.term_slots()];
    corpus.tagged_pages().flat_map(words_of).for_each(|word| examples[word] += 1);

    let reach = sharers.iter().zip(&examples).map(|(&sharers, &examples)| {
        let rarity = (corpus.page_count() as f32 / (sharers + examples).max(1) as f32).ln();
        sharers.saturating_sub(1) as f32 * rarity.max(0.0)
    });
    let reach = reach.collect_vec();
    // The bits of floats that are not negative sort as the floats do.
    let worth = |at: usize, examples: &[u32]| {
        let gains = words[at].iter().map(|&word| reach[word] / (1 + examples[word]) as f32);
        (gains.fold(0.0, |sum, gain| sum + gain) / (words[at].len() as f32 + 1.0).sqrt()).to_bits()
    };

    let wanted = (waiting.len() / 5).clamp(FEWEST_LEADING, MOST_LEADING);
    let entry = |at: usize, examples: &[u32]| (worth(at, examples), Reverse(at));
    let mut heap: BinaryHeap<_> = (0..waiting.len()).map(|at| entry(at, &examples)).collect();
    let mut picked = Vec::new();
    while picked.len() < wanted
        && let Some((_, Reverse(at))) = heap.pop()
    {
        // Worth only falls, so a page that still leads once it is brought up to date is the best.
        let now = entry(at, &examples);
        if heap.peek().is_some_and(|next| *next > now) {
            heap.push(now);
        } else {
            words[at].iter().for_each(|&word| examples[word] += 1);
            picked.push(at);
        }
    }
    picked
}
