//! The common tags that other libraries give to pages like this one. It needs none of the owner's.

use itertools::Itertools;

use super::Signal::*;
use super::{Evidence, Family, Reason, expansion};
use crate::best::keep_best;
use crate::embedding::DIMENSIONS;
use crate::suggester::common_tags::{self, CommonId};
use crate::suggester::pool::{Candidate, Pool};
use crate::suggester::query::Query;
use crate::{Embedding, Slot, TagId};

/// How many are offered for the page's meaning, and for its words and host.
const OFFERED_BY_MEANING: usize = 18;
const OFFERED_BY_CUES: usize = 8;

/// With this many tagged pages, an owner hardly ever wants a tag that neither they nor the page has.
const SETTLED_VOCABULARY: usize = 300;

/// How much a tag's popularity counts against its cosine, in choosing which to offer.
const POPULARITY_WEIGHT: f32 = 0.07;

/// An owner with a smaller share of common tags than this has a language or a field of their own.
const LEAST_SHARED: f32 = 0.22;
const OWN_TAGS_READ: usize = 24;

/// The cosine of a candidate that is no common tag: below any real one.
const UNKNOWN: f32 = -2.0;

pub(super) struct Common;

impl Family for Common {
    fn propose(&self, query: &Query, pool: &mut Pool) {
        let own_tags = query.habits.chosen.iter().copied();
        if query.taggings.timeline.len() >= SETTLED_VOCABULARY
            || shared(query, own_tags) < LEAST_SHARED
        {
            return;
        }
        let mut by_cues = by_words(query).into_iter().map(|it| (it.0, it.1)).collect_vec();
        by_cues.extend(by_host(query));
        let blend = Context::of(query).blend;
        let by_meaning = query.common.all().map(|(id, tag)| {
            (id, tag.direction.cosine(&blend) + POPULARITY_WEIGHT * tag.popularity)
        });
        for (mut tags, count) in
            [(by_meaning.collect_vec(), OFFERED_BY_MEANING), (by_cues, OFFERED_BY_CUES)]
        {
            keep_best(&mut tags, pool.allowance(count), |&(id, score)| (score, id.into()));
            tags.into_iter().for_each(|(id, _)| pool.offer_common(id));
        }
    }

    fn measure(&self, query: &Query, pool: &mut Pool) {
        let (by_words, by_host) = (by_words(query), by_host(query).collect_vec());
        let context = Context::of(query);
        for candidate in &mut pool.candidates {
            for signal in [CommonCosine, CommonScore, CommonNearby, CommonSession, CommonTheme] {
                candidate[signal] = UNKNOWN;
            }
            let Some(id) = candidate.common else { continue };
            if let Ok(at) = by_words.binary_search_by_key(&id, |it| it.0) {
                (_, candidate[CommonByWords], candidate[CommonByBestWord]) = by_words[at];
            }
            candidate[CommonByHost] = by_host.iter().find(|it| it.0 == id).map_or(0.0, |it| it.1);
            let tag = &query.common[id];
            let blend = tag.direction.cosine(&context.blend);
            candidate[CommonCosine] = tag.direction.cosine(&context.page);
            candidate[CommonScore] = 1.0 + blend + POPULARITY_WEIGHT * tag.popularity;
            candidate[CommonNearby] = tag.direction.cosine(&context.similar);
            candidate[CommonSession] = tag.direction.cosine(&context.session);
            candidate[CommonTheme] = tag.direction.cosine(&context.library);
        }
        pool.set_relative(RelativeCommonScore, CommonScore);
        pool.set_relative(RelativeByWords, CommonByWords);
        let own_tags = query.taggings.tags.iter().copied();
        pool.set_all(CommonShare, shared(query, own_tags));
    }

    fn reason(&self, _query: &Query, candidate: &Candidate) -> Option<Reason> {
        let text = if candidate[CommonByHost] >= 0.15 {
            "A common tag for this site"
        } else if candidate[CommonCosine] > 0.1 || candidate[CommonByWords] > 0.0 {
            "A common tag for such pages"
        } else {
            return None;
        };
        Some(Reason::new(Evidence::Web, text))
    }
}

/// The page and what is around it, each as it differs from the web at large.
struct Context {
    page: Embedding,
    similar: Embedding,
    session: Embedding,
    library: Embedding,
    /// All four together.
    blend: Embedding,
}

impl Context {
    fn of(query: &Query) -> Self {
        // The page itself counts a little in each mean, so that none is empty.
        let mean = |pages: &mut dyn Iterator<Item = (Slot, f32)>| {
            let (mut sum, mut total) = ([0.0; DIMENSIONS], 0.0);
            for (page, weight) in pages.chain([(query.page, 0.1)]) {
                let Some(embedding) = query.corpus.page_embedding(page) else { continue };
                embedding.add_to(&mut sum, weight);
                total += weight;
            }
            sum.map(|value| value / total)
        };
        let similar = query.peers.iter().chain(&query.semantics.peers);
        let means = [
            mean(&mut std::iter::empty()),
            mean(&mut similar.map(|it| (it.page, it.similarity.max(0.0).powi(2)))),
            mean(&mut expansion::session(query)),
            query.taggings.space(query.corpus).mean,
        ];
        const WEIGHTS: [f32; 4] = [0.5, 0.15, 0.15, 0.2];
        let blend =
            std::array::from_fn(|at| means.iter().zip(WEIGHTS).map(|(it, by)| it[at] * by).sum());
        let [page, similar, session, library] = means.map(|mean| query.common.centred(mean));
        Self { page, similar, session, library, blend: query.common.centred(blend) }
    }
}

/// The tags that go with the title's words, in order: how much with all of them, and with the best.
fn by_words(query: &Query) -> Vec<(CommonId, f32, f32)> {
    let cues = common_tags::word_cues(query.corpus, query.page);
    let found = cues.flat_map(|cue| query.common.associated(cue)).sorted_by_key(|it| it.0);
    let found = found.map(|(id, share)| (id, share, share));
    let merged = found
        .coalesce(|a, b| if a.0 == b.0 { Ok((a.0, a.1 + b.1, a.2.max(b.2))) } else { Err((a, b)) });
    merged.collect()
}

fn by_host(query: &Query) -> impl Iterator<Item = (CommonId, f32)> {
    let cue = common_tags::host_cue(query.corpus, query.page);
    cue.into_iter().flat_map(|cue| query.common.associated(cue))
}

/// The share of common tags among the first of `tags`; one with no tags at all.
fn shared(query: &Query, tags: impl Iterator<Item = TagId>) -> f32 {
    let (common, all) = tags.take(OWN_TAGS_READ).fold((0.5, 0.5), |(common, all), tag| {
        let is_common = query.common.find(query.corpus.tags[tag].family).is_some();
        (common + f32::from(is_common), all + 1.0)
    });
    common / all
}
