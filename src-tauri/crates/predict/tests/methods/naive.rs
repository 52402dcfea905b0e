//! The methods exactly as they are defined, with dense matrices and no thought for speed.

use std::collections::BTreeMap;

use itertools::Itertools;

pub const TAGS: [&str; 6] = ["ant", "bee", "cat", "ant-bee", "cat-cat", "owl"];
/// Their stems are themselves.
pub const WORDS: [&str; 6] = ["ant", "bee", "cat", "dog", "elk", "fox"];

/// By tag. A tag that is not a candidate has no score.
pub type Scores = BTreeMap<usize, f64>;

/// Words and tags are given by their places in [`WORDS`] and [`TAGS`].
#[derive(Debug, Clone)]
pub struct Library {
    pub words: Vec<Vec<usize>>,
    pub tags: Vec<Vec<usize>>,
    pub keywords: Vec<Vec<usize>>,
    pub links: Vec<Vec<usize>>,
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn cosine(a: &[f64], b: &[f64]) -> f64 {
    if dot(a, b) == 0.0 { 0.0 } else { dot(a, b) / (dot(a, a) * dot(b, b)).sqrt() }
}

fn jaccard(a: &[f64], b: &[f64]) -> f64 {
    let count = |keep: fn(bool, bool) -> bool| {
        a.iter().zip(b).filter(|&(&a, &b)| keep(a > 0.0, b > 0.0)).count() as f64
    };
    count(|a, b| a && b) / count(|a, b| a || b).max(1.0)
}

fn positive(values: Vec<f64>) -> Scores {
    values.into_iter().enumerate().filter(|&(_, value)| value > 0.0).collect()
}

impl Library {
    pub fn pages(&self) -> std::ops::Range<usize> {
        0..self.words.len()
    }

    fn has(&self, page: usize, tag: usize) -> bool {
        self.tags[page].contains(&tag)
    }

    fn in_use(&self) -> Vec<usize> {
        (0..TAGS.len()).filter(|&tag| self.pages().any(|page| self.has(page, tag))).collect()
    }

    fn within(&self, page: usize, links: usize) -> Vec<usize> {
        let linked = |a: usize, b: usize| self.links[a].contains(&b) || self.links[b].contains(&a);
        let mut near = vec![page];
        for _ in 0..links {
            near = self.pages().filter(|&b| near.iter().any(|&a| a == b || linked(a, b))).collect();
        }
        near.into_iter().filter(|&other| other != page).collect()
    }

    fn counts(&self, pages: &[usize]) -> Vec<f64> {
        (0..TAGS.len())
            .map(|tag| pages.iter().filter(|&&page| self.has(page, tag)).count() as f64)
            .collect()
    }

    fn nearby(&self, page: usize) -> Vec<f64> {
        self.counts(&self.within(page, 1))
    }

    fn frequencies(&self, page: usize) -> Vec<f64> {
        (0..WORDS.len())
            .map(|word| self.words[page].iter().filter(|&&it| it == word).count() as f64)
            .collect()
    }

    fn delta(&self, a: usize, b: usize) -> f64 {
        cosine(&self.frequencies(a), &self.frequencies(b))
    }

    pub fn most_similar(&self, page: usize) -> Scores {
        let tagged = self
            .pages()
            .filter(|&other| other != page && !self.tags[other].is_empty())
            .collect_vec();
        let best = tagged.iter().map(|&other| self.delta(page, other)).fold(0.0, f64::max);
        let nearest =
            tagged.into_iter().find(|&other| best > 0.0 && self.delta(page, other) > best - 1e-9);
        nearest
            .into_iter()
            .flat_map(|other| self.tags[other].iter().map(|&tag| (tag, best)))
            .collect()
    }

    pub fn majority(&self, page: usize, level: usize) -> Scores {
        positive(self.counts(&self.within(page, level)))
    }

    pub fn reinforcement(
        &self,
        page: usize,
        reward: f64,
        punish: f64,
        reach: Option<usize>,
    ) -> Scores {
        let support = |tag| {
            self.pages()
                .filter(|&it| self.has(it, tag))
                .map(|it| self.within(it, 1).len() as f64)
                .sum::<f64>()
        };
        let supports = (0..TAGS.len()).map(support).collect_vec();
        let mut collaboration = [[0.0; TAGS.len()]; TAGS.len()];
        for other in self.pages() {
            let nearby = self.nearby(other);
            for (&i, j) in self.tags[other].iter().cartesian_product(0..TAGS.len()) {
                if supports[j] > 0.0 {
                    collaboration[i][j] +=
                        if nearby[j] > 0.0 { nearby[j] * reward } else { -punish } / supports[j];
                }
            }
        }
        let nearby = self.nearby(page);
        let candidates =
            reach.map_or(self.in_use(), |links| self.majority(page, links).into_keys().collect());
        let score = |c: usize| (0..TAGS.len()).map(|j| nearby[j] * collaboration[j][c]).sum();
        candidates
            .into_iter()
            .filter(|_| dot(&nearby, &nearby) > 0.0)
            .map(|c| (c, score(c)))
            .collect()
    }

    pub fn som(&self, page: usize, mut rate: f64, decay: f64, stop: f64) -> Scores {
        let inputs = self.pages().map(|it| self.nearby(it)).collect_vec();
        let mut weights = [[0.0; TAGS.len()]; TAGS.len()];
        loop {
            let before = weights;
            for (tags, input) in self.tags.iter().zip(&inputs) {
                for (&winner, j) in tags.iter().cartesian_product(0..TAGS.len()) {
                    weights[winner][j] += rate * (input[j] - weights[winner][j]);
                }
            }
            if weights
                .as_flattened()
                .iter()
                .zip(before.as_flattened())
                .all(|(a, b)| (a - b).abs() < stop)
            {
                break;
            }
            rate *= decay;
        }
        let input = &inputs[page];
        let distance = |tag: usize| {
            weights[tag].iter().zip(input).map(|(w, x)| (w - x).powi(2)).sum::<f64>().sqrt()
        };
        self.in_use()
            .into_iter()
            .filter(|_| dot(input, input) > 0.0)
            .map(|tag| (tag, -distance(tag)))
            .collect()
    }

    pub fn bayes(&self, page: usize, smoothing: f64, alternative: bool) -> Scores {
        let is_keyword = |c: usize, u: usize| self.has(c, u) || self.keywords[c].contains(&u);
        let is_word = |c: usize, u: usize| {
            self.words[c].iter().map(|&word| WORDS[word]).join("-").contains(TAGS[u])
        };
        let cache = self
            .pages()
            .filter(|&c| c != page && (0..TAGS.len()).any(|u| is_keyword(c, u)))
            .collect_vec();
        let sum = |keep: &dyn Fn(usize) -> bool| {
            cache.iter().filter(|&&c| keep(c)).map(|&c| self.delta(page, c)).sum::<f64>()
        };
        let share = |part: f64, whole: f64| if whole > 0.0 { part / whole } else { 0.0 };
        let score = |u: usize| {
            let a = share(sum(&|c| is_keyword(c, u)), sum(&|_| true));
            let b = share(
                sum(&|c| is_word(c, u) && !is_keyword(c, u)),
                sum(&|c| !alternative || is_word(c, u)),
            );
            (a > 0.0).then(|| (u, ((a + smoothing) / (b + smoothing)).ln()))
        };
        (0..TAGS.len()).filter_map(score).collect()
    }

    /// The scores of every page; `None` if rounding could decide where some page goes.
    pub fn k_means(&self, k: usize, seed: u64, by_jaccard: bool) -> Option<Vec<Scores>> {
        let similarity = if by_jaccard { jaccard } else { cosine };
        let vectors = self.pages().map(|page| self.frequencies(page)).collect_vec();
        let mut drawn = self.pages().collect_vec();
        fastrand::Rng::with_seed(seed).shuffle(&mut drawn);
        let mut centres = drawn.iter().take(k).map(|&page| vectors[page].clone()).collect_vec();
        let mut clusters = Vec::new();
        for _ in 0..30 {
            let nearest = |vector: &Vec<f64>| {
                let all = centres.iter().map(|centre| similarity(vector, centre)).collect_vec();
                let best = all.iter().copied().fold(0.0, f64::max);
                let tied = all.iter().positions(|&it| it > best - 1e-6).collect_vec();
                (by_jaccard || best == 0.0 || tied.len() == 1).then_some(tied[0])
            };
            let moved: Vec<usize> = vectors.iter().map(nearest).collect::<Option<_>>()?;
            if moved == clusters {
                break;
            }
            clusters = moved;
            for (cluster, members) in self.pages().into_group_map_by(|&page| clusters[page]) {
                for (word, value) in centres[cluster].iter_mut().enumerate() {
                    let having =
                        members.iter().map(|&page| &vectors[page]).filter(|it| it[word] > 0.0);
                    *value = match by_jaccard {
                        true => f64::from(2 * having.count() >= members.len()),
                        false => {
                            having.map(|it| it[word] / dot(it, it).sqrt()).sum::<f64>()
                                / members.len() as f64
                        }
                    };
                }
            }
        }
        let scores = |page: usize| {
            let belongs = similarity(&vectors[page], &centres[clusters[page]]) > 0.0;
            positive(self.counts(
                &self.pages().filter(|&it| belongs && clusters[it] == clusters[page]).collect_vec(),
            ))
        };
        Some(self.pages().map(scores).collect())
    }
}
