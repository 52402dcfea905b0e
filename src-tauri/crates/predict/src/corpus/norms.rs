//! The length of each page's TF-IDF vector.
//!
//! Any page that comes or goes changes the rarity of terms, and so every length. A search needs
//! thousands of them, so a large corpus keeps those that it froze until they have drifted too far.
//! This is the one way in which it answers differently from a rebuilt one.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};

use super::content::{Analyzer, Content};
use super::index::Index;
use super::{Corpus, Slot};
use crate::storage::Array;

/// Frozen lengths are given up once one page in this many has come or gone.
const MOST_DRIFT: usize = 100;

/// One page more or less changes the rarity of a term on this few pages by over half a percent.
const RARE: usize = 24;

#[derive(Debug, Clone, Default)]
pub(super) struct Norms {
    /// By page and then by [`Analyzer`].
    frozen: Array<f32>,
    /// How many pages have come or gone since.
    drift: usize,
    /// The pages whose frozen lengths are of no use.
    stale: Vec<Slot>,
    /// The bits of each length, or zero until it is needed.
    known: OnceLock<Arc<[AtomicU32]>>,
    /// The [`rarity`] of a term by how many pages have it.
    rarities: OnceLock<Arc<[f32]>>,
}

// Only norms that have not drifted are written.
crate::stored!(Norms { frozen; drift, stale, known, rarities });

const RARITIES_KEPT: usize = 8192;
const WIDTH: usize = Analyzer::ALL.len();

impl Norms {
    pub fn of<'a>(slots: impl Iterator<Item = Content<'a>>, index: &Index, pages: usize) -> Self {
        let rarities: Vec<f32> = (0..=pages).map(|having| rarity(having, pages)).collect();
        let lengths = slots.flat_map(|content| {
            Analyzer::ALL.map(|analyzer| {
                let entries = content.entries(analyzer).iter();
                length(
                    entries
                        .map(|it| it.weight() * rarities[index.page_count(it.term()).min(pages)]),
                )
            })
        });
        Self { frozen: lengths.collect::<Vec<_>>().into(), ..Self::default() }
    }

    /// Notes that a page has come, or is about to go.
    pub fn disturb(&mut self, page: Slot, content: Content, index: &Index) {
        (self.known, self.rarities) = Default::default();
        self.drift += 1;
        if self.drift * MOST_DRIFT * WIDTH > self.frozen.len() {
            return *self = Self::default();
        }
        self.stale.push(page);
        for (_, entry) in
            content.all_entries().filter(|(_, it)| index.page_count(it.term()) <= RARE)
        {
            let sharing = index.tagged(entry.term()).iter().chain(index.untagged(entry.term()));
            self.stale.extend(sharing.map(|posting| posting.page()));
        }
    }

    /// [`rarity`], with the logarithms of all but the commonest terms looked up.
    #[inline]
    pub fn rarity(&self, having: usize, pages: usize) -> f32 {
        let table = || (0..=pages.min(RARITIES_KEPT)).map(|having| rarity(having, pages)).collect();
        self.rarities
            .get_or_init(table)
            .get(having)
            .copied()
            .unwrap_or_else(|| rarity(having, pages))
    }

    /// Gives the length of any page's vector.
    pub fn lookup<'a>(&'a self, corpus: &'a Corpus, analyzer: Analyzer) -> impl Fn(Slot) -> f32 {
        let known = self.known.get_or_init(|| {
            let mut lengths = self.frozen.to_vec();
            lengths.resize(WIDTH * corpus.page_slots(), 0.0);
            self.stale.iter().for_each(|page| lengths[WIDTH * page.index()..][..WIDTH].fill(0.0));
            lengths.into_iter().map(|length| AtomicU32::new(length.to_bits())).collect()
        });
        move |page| {
            let slot = &known[WIDTH * page.index() + analyzer as usize];
            match slot.load(Ordering::Relaxed) {
                0 => {
                    let exact = length(corpus.vector(page, analyzer).map(|(_, weight)| weight));
                    slot.store(exact.to_bits(), Ordering::Relaxed);
                    exact
                }
                bits => f32::from_bits(bits),
            }
        }
    }
}

pub(super) fn length(weights: impl Iterator<Item = f32>) -> f32 {
    weights.map(|weight| weight * weight).sum::<f32>().sqrt()
}

/// The inverse document frequency of a term that so many of the pages have. It is above zero.
fn rarity(having: usize, pages: usize) -> f32 {
    ((pages + 2) as f32 / (having + 1) as f32).ln()
}
