//! Learning the common tags from libraries. Nothing is kept that only one of them has.

use std::collections::BTreeMap;

use foldhash::HashMap;
use itertools::Itertools;

use super::{Association, CommonId, CommonTag, CommonTags, host_cue, word_cues};
use crate::corpus::spread;
use crate::embedding::DIMENSIONS;
use crate::suggester::ridge::Cholesky;
use crate::suggester::signals::priors::LEAST_LIBRARIES;
use crate::text::Language;
use crate::{Corpus, Embedding, TagId};

type Vector = [f32; DIMENSIONS];

/// How many pages of a library give the covariance of its embeddings.
const PAGES_READ: usize = 1500;

/// A library's say in a tag's pages, or a cue's tags, is that of its `n` pages over `n` and this.
const DOUBT: f32 = 3.0;

/// How much a tag's own name counts in its direction, against one library's pages.
const NAME_WEIGHT: f32 = 0.5;

/// Added to the variance along every dimension.
const SHRINKAGE: f32 = 0.003;

const TAGS_OF_A_CUE: usize = 8;
const LEAST_SHARE: f32 = 0.02;

/// Many owners use these, but they tell of the owner's plans or opinion and not of the page.
const NO_TOPICS: &str = "toread todo tosee totry readlater later unread read imported bookmark \
    bookmarks link links cool interesting awesome good best useful misc stuff other favorites \
    important untagged";

/// What one library's pages with a tag are like.
#[derive(Debug, Clone)]
struct TagUse {
    name: String,
    name_embedding: Embedding,
    pages: f32,
    sum: Vector,
}

/// One library's use of its tags.
#[derive(Debug, Clone, Default)]
pub(in crate::suggester) struct TagStatistics {
    pages: f32,
    /// By family.
    tags: BTreeMap<u64, TagUse>,
    /// How many pages have a cue, and how many have both it and a tag of some family.
    cues: HashMap<u32, f32>,
    pairs: HashMap<(u32, u64), f32>,
    moments: Moments,
}

/// The sums of some embeddings and of their outer products.
#[derive(Debug, Clone)]
struct Moments {
    count: f32,
    first: Vector,
    second: Vec<Vector>,
}

impl Default for Moments {
    fn default() -> Self {
        Self { count: 0.0, first: [0.0; DIMENSIONS], second: vec![[0.0; DIMENSIONS]; DIMENSIONS] }
    }
}

impl TagStatistics {
    /// Only the pages and tags that have embeddings count.
    pub fn add(&mut self, corpus: &Corpus) {
        let embedded = |page| Some((page, corpus.page_embedding(page)?));
        let pages = corpus.tagged_pages().filter_map(embedded).collect_vec();
        self.pages += pages.len() as f32;
        for (_, embedding) in spread(&pages, PAGES_READ) {
            let vector = unit(embedding);
            self.moments.count += 1.0;
            add(&mut self.moments.first, &vector, 1.0);
            (self.moments.second.iter_mut().zip(vector))
                .for_each(|(row, it)| add(row, &vector, it));
        }
        // A family goes by the spelling that the library uses most.
        let by_uses = |&tag: &TagId| (corpus.pages_with(tag).len(), corpus.tags[tag].stamp);
        for tag in corpus.tags().sorted_by_key(by_uses).rev() {
            let name = corpus.tag_name(tag).replace(['-', '_'], " ").to_lowercase();
            if let Some(embedding) = corpus.tag_embedding(tag).filter(|_| is_topic(&name)) {
                let (name_embedding, sum) = (*embedding, [0.0; DIMENSIONS]);
                let unused = TagUse { name, name_embedding, pages: 0.0, sum };
                self.tags.entry(corpus.tags[tag].family).or_insert(unused);
            }
        }
        for (page, embedding) in pages {
            let cues = word_cues(corpus, page).chain(host_cue(corpus, page)).collect_vec();
            cues.iter().for_each(|&cue| *self.cues.entry(cue).or_default() += 1.0);
            for family in corpus.tags_of(page).iter().map(|&tag| corpus.tags[tag].family).unique() {
                let Some(tag) = self.tags.get_mut(&family) else { continue };
                tag.pages += 1.0;
                embedding.add_to(&mut tag.sum, 1.0);
                cues.iter().for_each(|&cue| *self.pairs.entry((cue, family)).or_default() += 1.0);
            }
        }
    }
}

impl CommonTags {
    pub fn learn(libraries: &[&TagStatistics]) -> Self {
        let mut uses: BTreeMap<u64, Vec<(&TagUse, f32)>> = BTreeMap::new();
        for library in libraries {
            for (&family, tag) in library.tags.iter().filter(|(_, tag)| tag.pages > 0.0) {
                uses.entry(family).or_default().push((tag, library.pages));
            }
        }
        uses.retain(|_, uses| uses.len() >= LEAST_LIBRARIES);

        let (mean, covariance) = mean_and_covariance(libraries);
        let mut mean_name = [0.0; DIMENSIONS];
        for uses in uses.values() {
            uses[0].0.name_embedding.add_to(&mut mean_name, 1.0);
        }
        let mean_name = mean_name.map(|value| value / uses.len() as f32);
        let tag = |(family, uses): (u64, Vec<(&TagUse, f32)>)| {
            let usual = usual_spelling(&uses);
            let mut name = unit(&usual.name_embedding);
            add(&mut name, &mean_name, -1.0);
            let mut direction = unit(&Embedding::new(&name)).map(|value| NAME_WEIGHT * value);
            for (tag, _) in &uses {
                add(&mut direction, &tag.sum, 1.0 / (tag.pages + DOUBT));
                add(&mut direction, &mean, -tag.pages / (tag.pages + DOUBT));
            }
            covariance.solve(&mut direction);
            let rates: f32 = uses.iter().map(|(tag, pages)| (tag.pages / pages).sqrt()).sum();
            CommonTag {
                name: usual.name.clone(),
                family,
                popularity: (rates / libraries.len() as f32 + 1e-3).ln(),
                direction: Embedding::new(&direction),
                name_embedding: usual.name_embedding,
            }
        };
        let tags = uses.into_iter().take(CommonId::MAX.into()).map(tag).collect();
        let mut common = Self { tags, mean: mean.into(), associations: Vec::new() };
        common.associations = common.associations_in(libraries);
        common
    }

    fn associations_in(&self, libraries: &[&TagStatistics]) -> Vec<Association> {
        let ids: HashMap<u64, CommonId> = self.all().map(|(id, tag)| (tag.family, id)).collect();
        let mut says: HashMap<u32, f32> = HashMap::default();
        let mut pairs: HashMap<(u32, CommonId), (usize, f32)> = HashMap::default();
        for library in libraries {
            for (&cue, pages) in &library.cues {
                *says.entry(cue).or_default() += pages / (pages + DOUBT);
            }
            for (&(cue, family), pages) in &library.pairs {
                let Some(&id) = ids.get(&family) else { continue };
                let (libraries, share) = pairs.entry((cue, id)).or_default();
                *libraries += 1;
                *share += pages / (library.cues[&cue] + DOUBT);
            }
        }
        let shared = pairs.into_iter().filter(|(_, (libraries, _))| *libraries >= LEAST_LIBRARIES);
        let shares = shared.map(|((cue, id), (_, share))| (cue, id, share / (says[&cue] + 0.5)));
        let listed = shares.filter(|it| it.2 >= LEAST_SHARE);
        let listed = listed.map(|(cue, id, share)| (cue, id, (share * 255.0).round() as u8));
        let listed = listed.sorted_by_key(|&(cue, id, share)| (cue, !share, id)).collect_vec();
        let of_cues = listed.chunk_by(|a, b| a.0 == b.0);
        of_cues.flat_map(|tags| tags.iter().take(TAGS_OF_A_CUE)).copied().collect()
    }
}

/// Of all pages' embeddings, with each library counting the same.
fn mean_and_covariance(libraries: &[&TagStatistics]) -> (Vector, Cholesky) {
    let Moments { first: mut mean, second: mut products, .. } = Moments::default();
    for TagStatistics { moments, .. } in libraries {
        let weight = 1.0 / (moments.count.max(1.0) * libraries.len() as f32);
        add(&mut mean, &moments.first, weight);
        products.iter_mut().zip(&moments.second).for_each(|(sum, row)| add(sum, row, weight));
    }
    (mean, Cholesky::new(DIMENSIONS, SHRINKAGE, |a, b| products[a][b] - mean[a] * mean[b]))
}

/// The number that most libraries give the tag. Some services allow no spaces in a tag, so a
/// spelling that has them counts for more.
fn usual_spelling<'a>(uses: &[(&'a TagUse, f32)]) -> &'a TagUse {
    let count = |is_like: &dyn Fn(&str) -> bool| {
        let alike = uses.iter().filter(|(other, _)| is_like(&other.name));
        alike.map(|(other, _)| other.pages / (other.pages + DOUBT)).sum::<f32>()
    };
    let liking = |tag: &TagUse| {
        let number = count(&|other| other.ends_with('s') == tag.name.ends_with('s'));
        let spacing = if tag.name.contains(' ') { 6.0 } else { 1.0 };
        (number, spacing * count(&|other| other == tag.name))
    };
    uses.iter().map(|it| it.0).fold(uses[0].0, |a, b| if liking(b) > liking(a) { b } else { a })
}

fn is_topic(name: &str) -> bool {
    let letters = name.replace(' ', "");
    name.contains(char::is_alphabetic)
        && name.chars().all(|it| it.is_alphanumeric() || " .+#".contains(it))
        && !Language::default().is_stop_word(name)
        && !NO_TOPICS.split(' ').contains(&&*letters)
}

fn unit(embedding: &Embedding) -> Vector {
    let mut vector = [0.0; DIMENSIONS];
    embedding.add_to(&mut vector, 1.0);
    vector
}

fn add(sum: &mut Vector, vector: &Vector, weight: f32) {
    sum.iter_mut().zip(vector).for_each(|(sum, value)| *sum += weight * value);
}
