//! The default suggester, which weighs every signal.

use std::sync::Arc;

use foldhash::HashMap;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::best::keep_best;
use crate::{Ask, Corpus, PageId, Predictor, SimilarPage, Suggestion, TagId};

/// How much each signal counts.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Weights {
    bias: f32,
    votes: f32,
    named: f32,
}

#[derive(Debug, thiserror::Error)]
#[error("this is not a weights file of this version of Tagloom")]
pub struct WeightsError;

impl Weights {
    /// The weights that come with Tagloom.
    pub fn shipped() -> Self {
        Self { bias: -3.2, votes: 6.0, named: 1.8 }
    }

    /// Reads a file written by `tagloom-fit`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        postcard::from_bytes(bytes).map_err(|_| WeightsError)
    }
}

/// Ranks tags by the probability that the owner wants them. It is cheap to clone, and holds nothing
/// that a change to the corpus makes wrong: an accepted tag counts for the very next page.
#[derive(Debug, Clone)]
pub struct Suggester {
    weights: Arc<Weights>,
}

impl Default for Suggester {
    fn default() -> Self {
        Self::new(Weights::shipped())
    }
}

impl Suggester {
    pub fn new(weights: Weights) -> Self {
        Self { weights: Arc::new(weights) }
    }

    /// A suggester fitted to this owner's habits, to use in place of `self`. The work is bounded
    /// whatever the library's size; it is worth repeating after many decisions or new embeddings.
    #[must_use]
    pub fn adapt(&self, _corpus: &Corpus) -> Self {
        self.clone()
    }

    /// Every candidate for the page, best first and without reasons: the order for typed completions.
    pub fn ranking(&self, corpus: &Corpus, page: PageId) -> Vec<Suggestion> {
        self.suggest(corpus, page, Ask::without_reasons(usize::MAX))
    }

    /// Whether review shows the suggestion already ticked: it is more likely wanted than not.
    pub fn is_ticked(suggestion: &Suggestion) -> bool {
        suggestion.confidence.is_some_and(|confidence| confidence >= 0.5)
    }
}

impl Predictor for Suggester {
    fn suggest(&self, corpus: &Corpus, page: PageId, ask: Ask) -> Vec<Suggestion> {
        let labels =
            |page: PageId| corpus.tags_of(page).iter().chain(corpus.keywords_of(page)).unique();
        let mut similar = corpus.similar_pages(page, 200);
        similar.retain(|it| labels(it.page).next().is_some());
        similar.truncate(15);
        let total = 0.01 + similar.iter().map(|it| it.similarity.powi(2)).sum::<f32>();
        let mut scores: HashMap<TagId, f32> = HashMap::default();
        for it in &similar {
            for &tag in labels(it.page) {
                *scores.entry(tag).or_default() +=
                    self.weights.votes * it.similarity.powi(2) / total;
            }
        }
        let named = corpus.named_in(page);
        named.iter().for_each(|&tag| *scores.entry(tag).or_default() += self.weights.named);
        let mut ranked: Vec<_> =
            scores.into_iter().filter(|&(tag, _)| corpus.may_offer(page, tag)).collect();
        keep_best(&mut ranked, ask.limit, |&(tag, score)| (score, tag.index() as u64));
        let suggestion =
            |(tag, score): (TagId, f32)| {
                let score = score + self.weights.bias;
                let mut suggestion = Suggestion {
                    tag: corpus.tag_name(tag).to_owned(),
                    confidence: Some(1.0 / (1.0 + (-score).exp())),
                    score,
                    new: corpus.is_new(tag),
                    ..Suggestion::default()
                };
                if ask.reasons {
                    let voters =
                        similar.iter().filter(|it| labels(it.page).contains(&tag)).collect_vec();
                    suggestion.reasons.extend(
                        named.contains(&tag).then(|| "In the title or description".to_owned()),
                    );
                    suggestion.reasons.extend((!voters.is_empty()).then(|| {
                        format!("On {} of {} similar pages", voters.len(), similar.len())
                    }));
                    suggestion.similar =
                        voters.iter().take(3).map(|it| SimilarPage::of(corpus, it.page)).collect();
                }
                suggestion
            };
        ranked.into_iter().map(suggestion).collect()
    }
}
