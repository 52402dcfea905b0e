//! K-means clustering of pages by their words.

use itertools::Itertools;
use rayon::prelude::*;

use super::Halt;
use super::content::{frequencies, length};
use super::sparse::{Inverted, Tally, Vector, squared_length};
use crate::{Corpus, Slot};

const MOST_ROUNDS: usize = 30;

/// The first paper's choice of k.
pub(super) fn default_k(pages: usize) -> usize {
    (pages / 5).max(1)
}

#[derive(Clone, Copy)]
pub(super) enum Similarity {
    Cosine,
    Jaccard,
}

impl Similarity {
    fn vector(self, corpus: &Corpus, page: Slot) -> Vector {
        let mut vector = frequencies(corpus, page);
        if let Self::Jaccard = self {
            vector.iter_mut().for_each(|(_, count)| *count = 1.0);
        }
        vector
    }

    /// For cosine, the sum of unit vectors, which points where their mean does.
    fn centre<'a>(
        self,
        members: impl ExactSizeIterator<Item = &'a Vector>,
        tally: &mut Tally,
    ) -> Vector {
        let count = members.len() as f32;
        match self {
            Self::Cosine => {
                members.for_each(|member| tally.add_scaled(member, length(member).recip()));
                tally.take()
            }
            Self::Jaccard => {
                members.for_each(|member| tally.add_scaled(member, 1.0));
                let common = tally.take().into_iter().filter(|&(_, having)| 2.0 * having >= count);
                common.map(|(word, _)| (word, 1.0)).collect()
            }
        }
    }

    /// What [`Similarity::of`] needs to know of a vector.
    fn size(self, vector: &Vector) -> f64 {
        match self {
            Self::Cosine => squared_length(vector).sqrt(),
            Self::Jaccard => vector.len() as f64,
        }
    }

    fn of(self, dot: f64, a: f64, b: f64) -> f64 {
        dot / match self {
            Self::Cosine => a * b,
            Self::Jaccard => a + b - dot,
        }
    }
}

/// A page's cluster, and how like its centre the page is.
#[derive(Clone, Copy, Default)]
struct Place {
    cluster: usize,
    similarity: f32,
}

impl Place {
    /// Ties go to the first cluster.
    fn is_nearer_than(self, other: Self) -> bool {
        (self.similarity, other.cluster) > (other.similarity, self.cluster)
    }
}

/// Some of the centres, ready to be searched.
struct Centres {
    similarity: Similarity,
    clusters: Vec<usize>,
    sizes: Vec<f64>,
    words: Inverted,
}

impl Centres {
    fn new(similarity: Similarity, centres: &[Vector], clusters: Vec<usize>) -> Self {
        let chosen = clusters.iter().map(|&cluster| &centres[cluster]).collect_vec();
        let sizes = chosen.iter().map(|centre| similarity.size(centre)).collect();
        Self { similarity, clusters, sizes, words: Inverted::new(&chosen) }
    }

    /// The nearest of these centres, unless `best` is nearer.
    fn nearest(&self, page: &Vector, mut best: Place) -> Place {
        let size = self.similarity.size(page);
        for (at, dot) in self.words.dots(page).into_iter().enumerate().filter(|&(_, dot)| dot > 0.0)
        {
            let similarity = self.similarity.of(dot, size, self.sizes[at]) as f32;
            let place = Place { cluster: self.clusters[at], similarity };
            if place.is_nearer_than(best) {
                best = place;
            }
        }
        best
    }
}

pub(super) struct Clustering {
    /// The pages of each cluster; some may be empty.
    pub members: Vec<Vec<Slot>>,
    centres: Centres,
}

impl Clustering {
    /// Clusters `pages` around `k` of them, or around all if there are fewer.
    pub fn new(
        corpus: &Corpus,
        pages: &[Slot],
        k: usize,
        similarity: Similarity,
        seed: u64,
        halt: Halt,
    ) -> Self {
        let vectors: Vec<_> =
            pages.par_iter().map(|&page| similarity.vector(corpus, page)).collect();
        let mut drawn = (0..pages.len()).collect_vec();
        fastrand::Rng::with_seed(seed).shuffle(&mut drawn);
        let mut centres = drawn.iter().take(k).map(|&at| vectors[at].clone()).collect_vec();
        let mut is_fresh = vec![true; centres.len()];
        let mut places = vec![Place::default(); pages.len()];
        let mut members = Vec::new();
        for round in 1..=MOST_ROUNDS {
            assign(&mut places, &vectors, &centres, &is_fresh, similarity, halt);
            let before = std::mem::replace(&mut members, vec![Vec::new(); centres.len()]);
            places.iter().enumerate().for_each(|(at, place)| members[place.cluster].push(at));
            if members == before || round == MOST_ROUNDS || halt() {
                break;
            }
            let recentre = |tally: &mut Tally, (cluster, centre): (usize, &mut Vector)| {
                let now = &members[cluster];
                let is_fresh = !now.is_empty() && before.get(cluster) != Some(now);
                if is_fresh {
                    *centre = similarity.centre(now.iter().map(|&at| &vectors[at]), tally);
                }
                is_fresh
            };
            is_fresh =
                centres.par_iter_mut().enumerate().map_init(Tally::default, recentre).collect();
        }
        Self {
            members: members
                .iter()
                .map(|cluster| cluster.iter().map(|&at| pages[at]).collect())
                .collect(),
            centres: Centres::new(similarity, &centres, (0..centres.len()).collect()),
        }
    }

    /// The cluster of any page, clustered or not, unless it shares no word with any centre.
    pub fn cluster_of(&self, corpus: &Corpus, page: Slot) -> Option<usize> {
        let place =
            self.centres.nearest(&self.centres.similarity.vector(corpus, page), Place::default());
        (place.similarity > 0.0).then_some(place.cluster)
    }
}

/// Moves each page to its nearest centre. None of the centres that stood still can beat a page's
/// old place, so they are searched only for a page whose own centre moved away from it.
fn assign(
    places: &mut [Place],
    vectors: &[Vector],
    centres: &[Vector],
    is_fresh: &[bool],
    similarity: Similarity,
    halt: Halt,
) {
    let (fresh, still) = (0..centres.len()).partition(|&cluster| is_fresh[cluster]);
    let [fresh, still] = [fresh, still].map(|clusters| Centres::new(similarity, centres, clusters));
    places.par_iter_mut().zip(vectors).filter(|_| !halt()).for_each(|(place, page)| {
        let known = if is_fresh[place.cluster] { Place::default() } else { *place };
        let best = fresh.nearest(page, known);
        *place = if place.is_nearer_than(best) { still.nearest(page, best) } else { best };
    });
}
