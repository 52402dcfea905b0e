//! Most similar (Rahmani et al., section 3.1): the tags of the nearest tagged page.

use super::catalogue::{Basis, Method};
use super::content::Cache;
use super::ranking::{Grounds, per_cent, rank, still_in};
use crate::{Ask, Corpus, Predictor, Slot, Suggestion};

pub(super) const METHOD: Method = Method {
    name: "most-similar",
    title: "Most similar page",
    description: "The tags of the tagged page whose words are most like this one's",
    basis: Basis::Content,
    settings: &[],
    build: |setup| {
        Box::new(MostSimilar(Cache::new(setup.corpus, setup.corpus.tagged_pages().collect())))
    },
};

struct MostSimilar(Cache);

impl Predictor for MostSimilar {
    fn suggest(&self, corpus: &Corpus, page: Slot, ask: Ask) -> Vec<Suggestion> {
        let (mut nearest, mut best) = (None, 0.0);
        for (&other, similarity) in self.0.pages().iter().zip(self.0.similarities(corpus, page)) {
            // Narrowed, so that of two pages that tie but for rounding, the earlier wins.
            if similarity as f32 > best {
                (nearest, best) = (Some(other), similarity as f32);
            }
        }
        let tags = still_in(corpus, nearest.as_slice()).flat_map(|other| corpus.tags_of(other));
        rank(corpus, page, ask, tags.map(|&tag| (tag, best.into())), |_| Grounds {
            reasons: vec![format!("On the most similar page ({} alike)", per_cent(best.into()))],
            pages: nearest.into_iter().collect(),
        })
    }
}
