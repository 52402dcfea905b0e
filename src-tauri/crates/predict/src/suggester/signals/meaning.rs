//! What the sentence embeddings say: pages, and names of tags, that are near in meaning.

use itertools::Itertools;

use super::Signal::*;
use super::similar::{Cosines, PAGES_NAMED};
use super::{Family, Reason, expansion};
use crate::best::keep_best;
use crate::embedding::DIMENSIONS;
use crate::suggester::pool::{Candidate, Pool};
use crate::suggester::query::{Query, Semantics};
use crate::suggester::ridge;
use crate::{Embedding, PageId};

/// How many names of tags are compared in full with the page, after a first look at their signs.
const NAMES_COMPARED: usize = 40;

/// How many of the pages nearest in words join those nearest in meaning, in one regression.
const LEXICAL_VOTERS: usize = 16;

/// The cosine of a name that has no embedding: below any real one.
const UNKNOWN: f32 = -2.0;

pub(super) struct Meaning;

impl Family for Meaning {
    fn propose(&self, query: &Query, pool: &mut Pool) {
        let Some(semantics) = &query.semantics else { return };
        let votes =
            semantics.voters.iter().map(|it| (it.page, (12.0 * (it.similarity - 0.5)).exp()));
        let votes = pool.shares(votes, 0.3);
        pool.record(MeaningVotes, votes, 10);
        regress(query, semantics, pool);

        let signs = semantics.embedding.signs();
        let names = query.taggings.space(query.corpus).names.iter();
        let mut names =
            names.map(|(tag, other)| (*tag, -(signs.distance(other) as f32))).collect_vec();
        keep_best(&mut names, pool.allowance(NAMES_COMPARED), |&(tag, it)| {
            (it, tag.index() as u64)
        });
        for (tag, closeness) in &mut names {
            let cosine = query
                .corpus
                .tag_embedding(*tag)
                .map_or(0.0, |name| name.cosine(semantics.embedding));
            *closeness = cosine + 0.03 * (query.taggings.uses(*tag).len() as f32).ln();
        }
        pool.offer_best(&names, 8);
    }

    fn measure(&self, query: &Query, pool: &mut Pool) {
        let Some(semantics) = &query.semantics else { return };
        let (corpus, space) = (query.corpus, query.taggings.space(query.corpus));
        let centred = space.centred(sum([(semantics.embedding, 1.0)].into_iter()));
        let likely = pool
            .candidates
            .iter()
            .filter_map(|it| Some((corpus.tag_embedding(it.used_tag()?)?, it[JointRidge])));
        let likely = likely.filter(|&(_, weight)| weight > 0.1).collect_vec();
        let kin = Embedding::new(&sum(likely.into_iter()));
        for candidate in &mut pool.candidates {
            if let Some(tag) = candidate.used_tag() {
                let nearest = semantics.voters.iter().find(|it| query.has(it.page, tag));
                candidate[MeaningNearest] = nearest.map_or(0.0, |it| it.similarity);
                candidate[CentroidCosine] = query.taggings.centroid(corpus, tag).cosine(&centred);
            }
            let names = names(query, candidate);
            let cosine = |other: &Embedding| match names.len() {
                0 => UNKNOWN,
                count => names.iter().map(|name| name.cosine(other)).sum::<f32>() / count as f32,
            };
            candidate[NameCosine] = cosine(semantics.embedding);
            candidate[NameLead] = cosine(&centred);
            candidate[NameTheme] = cosine(&space.theme);
            candidate[NameKinship] = cosine(&kin);
        }
        pool.set_relative(RelativeCentroid, CentroidCosine);
        pool.set_relative(RelativeNameCosine, NameCosine);
        pool.set_all(BestMeaning, semantics.voters.first().map_or(0.0, |it| it.similarity));
        expansion::set_share(
            query,
            pool,
            MeaningMentions,
            semantics.peers.iter().map(|it| (it.page, it.similarity.max(0.0))),
        );
    }

    fn reason(&self, query: &Query, candidate: &Candidate) -> Option<Reason> {
        let pages = query.semantics.as_ref()?.voters.iter().take(PAGES_NAMED).map(|it| it.page);
        let wording = ("a page about much the same", "pages about much the same");
        let by_name =
            || (candidate[NameCosine] >= 0.25).then(|| "Close to what the page is about".into());
        Reason::on_pages(query, candidate, pages, wording).or_else(by_name)
    }
}

fn regress(query: &Query, semantics: &Semantics, pool: &mut Pool) {
    let voters = semantics.voters.iter().chain(query.voters.iter().take(LEXICAL_VOTERS));
    let embedded = |page: PageId| Some((page, query.corpus.page_embedding(page)?));
    let (pages, embeddings): (Vec<_>, Vec<&Embedding>) =
        voters.map(|it| it.page).unique().filter_map(embedded).unzip();
    let kernel = |a: &Embedding, b: &Embedding| (2.5 * (a.cosine(b) - 1.0)).exp();
    let to_page = embeddings.iter().map(|other| kernel(semantics.embedding, other)).collect_vec();
    let between = (0..pages.len())
        .map(|a| embeddings[..=a].iter().map(|b| kernel(embeddings[a], b)).collect_vec());
    let between = between.collect_vec();

    let words = Cosines::among(query.corpus, query.page, &pages);
    let jointly =
        to_page.iter().zip(words.to_page()).map(|(meaning, words)| meaning + words).collect();
    let joint = ridge::weights(jointly, 0.8, |a, b| between[a][b] + words.between(a, b));
    let alone = ridge::weights(to_page, 0.4, |a, b| between[a][b]);
    for (signal, weights, count) in [(MeaningRidge, alone, 0), (JointRidge, joint, 10)] {
        let votes = pool.votes(pages.iter().copied().zip(weights));
        pool.record(signal, votes, count);
    }
}

/// The embedding of a tag's name, or those of a new phrase's words.
fn names<'a>(query: &Query<'a>, candidate: &Candidate) -> Vec<&'a Embedding> {
    match candidate.used_tag() {
        Some(tag) => query.corpus.tag_embedding(tag).into_iter().collect(),
        None => {
            candidate.words.iter().filter_map(|&word| query.corpus.word_embedding(word)).collect()
        }
    }
}

fn sum<'a>(embeddings: impl Iterator<Item = (&'a Embedding, f32)>) -> [f32; DIMENSIONS] {
    let mut sum = [0.0; DIMENSIONS];
    embeddings.for_each(|(embedding, weight)| embedding.add_to(&mut sum, weight));
    sum
}
