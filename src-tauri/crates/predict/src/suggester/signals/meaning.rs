//! What the sentence embeddings say: pages, and names of tags, that are near in meaning.

use itertools::Itertools;

use super::Signal::*;
use super::naming::Naming;
use super::similar::{Cosines, PAGES_NAMED};
use super::{Evidence, Family, Reason, expansion};
use crate::embedding::{DIMENSIONS, Distances};
use crate::suggester::pool::{Candidate, Pool};
use crate::suggester::query::{Query, Semantics};
use crate::suggester::ridge;
use crate::{Embedding, Slot};

/// How many names of tags are compared in full with the page, after a first look at their signs.
const NAMES_COMPARED: usize = 40;

/// How many of the pages nearest in words join those nearest in meaning, in one regression.
const LEXICAL_VOTERS: usize = 14;

pub(super) struct Meaning;

impl Family for Meaning {
    fn propose(&self, query: &Query, pool: &mut Pool) {
        let semantics = &query.semantics;
        let votes =
            semantics.voters.iter().map(|it| (it.page, (12.0 * (it.similarity - 0.5)).exp()));
        let votes = pool.shares(votes, 0.3);
        pool.record(MeaningVotes, votes, 10);
        regress(query, semantics, pool);

        let names = Distances::new(&query.taggings.space(query.corpus).names, &semantics.embedding);
        let names =
            names.nearest(pool.allowance(NAMES_COMPARED), |_| true).into_iter().map(|tag| {
                let name = query.corpus.tag_embedding(tag);
                let cosine = name.map_or(0.0, |name| name.cosine(&semantics.embedding));
                (tag, cosine + 0.03 * (query.taggings.uses(tag).len() as f32).ln())
            });
        let names = names.collect_vec();
        pool.offer_best(&names, 8);
    }

    fn measure(&self, query: &Query, pool: &mut Pool) {
        let semantics = &query.semantics;
        let (corpus, space) = (query.corpus, query.taggings.space(query.corpus));
        let centred = &semantics.centred;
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
                candidate[CentroidCosine] = query.taggings.centroid(corpus, tag).cosine(centred);
            }
            let name = name(query, candidate);
            candidate[NameCosine] = name.cosine(&semantics.embedding);
            candidate[NameLead] = name.cosine(centred);
            candidate[NameTheme] = name.cosine(&space.theme);
            candidate[NameKinship] = name.cosine(&kin);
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
        let pages = query.semantics.voters.iter().take(PAGES_NAMED).map(|it| it.page);
        let wording = ("a similar page", "similar pages");
        let by_name = || {
            // Where the page has the very words, that is the plainer thing to say.
            let named = (candidate[Prominence] > 0.0).then(|| Naming.reason(query, candidate));
            let close = || Reason::new(Evidence::Page, "Close to the page’s subject");
            (candidate[NameCosine] >= 0.25).then(|| named.flatten().unwrap_or_else(close))
        };
        Reason::on_pages(query, candidate, pages, wording).or_else(by_name)
    }
}

fn regress(query: &Query, semantics: &Semantics, pool: &mut Pool) {
    let voters = semantics.voters.iter().chain(query.voters.iter().take(LEXICAL_VOTERS));
    let embedded = |page: Slot| Some((page, query.corpus.page_embedding(page)?));
    let (pages, embeddings): (Vec<_>, Vec<&Embedding>) =
        voters.map(|it| it.page).unique().filter_map(embedded).unzip();
    let kernel = |a: &Embedding, b: &Embedding| (2.5 * (a.cosine(b) - 1.0)).exp();
    let to_page = embeddings.iter().map(|other| kernel(&semantics.embedding, other)).collect_vec();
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

/// The embedding of the candidate's name.
fn name(query: &Query, candidate: &Candidate) -> Embedding {
    let own = candidate.used_tag().and_then(|tag| query.corpus.tag_embedding(tag));
    let known = own.or(candidate.common.map(|id| &query.common[id].name_embedding));
    known.copied().unwrap_or_else(|| {
        let mut words = candidate.words.iter().map(|&word| query.corpus.lexicon.text(word));
        Embedding::of_text(&words.join(" "))
    })
}

fn sum<'a>(embeddings: impl Iterator<Item = (&'a Embedding, f32)>) -> [f32; DIMENSIONS] {
    let mut sum = [0.0; DIMENSIONS];
    embeddings.for_each(|(embedding, weight)| embedding.add_to(&mut sum, weight));
    sum
}
