//! K-means (Rahmani et al., section 3.1): the commonest tags of the page's cluster.

use itertools::Itertools;

use super::catalogue::{Basis, Method, Setting, SettingKind};
use super::choice::Setup;
use super::clustering::{Clustering, Similarity, default_k};
use super::neighbourhood::tag_counts;
use super::ranking::{Grounds, counted, rank, still_in};
use super::sparse::Tally;
use crate::{Ask, Corpus, Predictor, Slot, Suggestion};

pub(super) const METHOD: Method = Method {
    name: "k-means",
    title: "K-means clusters",
    description: "The commonest tags of this page's cluster of similar pages",
    basis: Basis::Content,
    settings: &[
        Setting {
            name: "k",
            title: "Clusters",
            description: "How many clusters to make; unless set, one for every five pages",
            kind: SettingKind::Integer { min: 1, max: 1_000_000 },
            default: None,
        },
        Setting {
            name: "similarity",
            title: "Similarity",
            description: "Compare how often words occur (cosine), or only which do (Jaccard)",
            kind: SettingKind::OneOf { values: &["cosine", "jaccard"] },
            default: Some("cosine"),
        },
        Setting {
            name: "seed",
            title: "Seed",
            description: "Chooses the pages that the clusters start from",
            kind: SettingKind::Integer { min: 0, max: u32::MAX },
            default: Some("0"),
        },
    ],
    build: |setup| Box::new(KMeans::new(setup)),
};

struct KMeans(Clustering);

impl KMeans {
    fn new(setup: &Setup) -> Self {
        let pages = setup.corpus.pages().collect_vec();
        let k = setup.optional("k").unwrap_or(default_k(pages.len()));
        let similarity = match setup.value::<String>("similarity").as_str() {
            "jaccard" => Similarity::Jaccard,
            _ => Similarity::Cosine,
        };
        Self(Clustering::new(setup.corpus, &pages, k, similarity, setup.value("seed"), setup.halt))
    }
}

impl Predictor for KMeans {
    fn suggest(&self, corpus: &Corpus, page: Slot, ask: Ask) -> Vec<Suggestion> {
        let Some(cluster) = self.0.cluster_of(corpus, page) else {
            return Vec::new();
        };
        let others =
            still_in(corpus, &self.0.members[cluster]).filter(|&other| other != page).collect_vec();
        let counts = tag_counts(corpus, &others, &mut Tally::default());
        rank(corpus, page, ask, counted(&counts), |tag| {
            Grounds::share(corpus, tag, &others, |pages| format!("other {pages} in its cluster"))
        })
    }
}
