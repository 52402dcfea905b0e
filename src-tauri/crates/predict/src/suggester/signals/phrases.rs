//! Whether a word stands for a topic by itself, or is a piece of a phrase or of a site's name.

use itertools::Itertools;

use super::Family;
use super::Signal::*;
use crate::corpus::{Field, Place};
use crate::suggester::pool::{Candidate, Pool};
use crate::suggester::query::Query;

/// How many other pages that have a word are compared with this one.
const PAGES_COMPARED: usize = 12;

/// A phrase holds its words together from this many pages on.
const LEAST_PAGES: f32 = 3.0;

pub(super) struct Phrases;

impl Family for Phrases {
    fn measure(&self, query: &Query, pool: &mut Pool) {
        let lexicon = &query.corpus.lexicon;
        let named = |it: &Candidate| it[Prominence] > 0.0;
        let phrases = pool.candidates.iter().positions(|it| named(it) && it.words.len() > 1);
        for row in phrases.collect_vec() {
            let phrase = pool.candidates[row].clone();
            let times = phrase[InTitle] + phrase[InDescription] + phrase[InText] + phrase[InPath];
            for family in phrase.words.iter().map(|&word| lexicon.family(&[word])) {
                let Some(mention) = query.mentions.get(family) else { continue };
                let on_page = (phrase[Prominence] / mention.weight()).powi(2) * (1.0 - 1.0 / times);
                let cohesion = &mut pool.candidates[row][PageCohesion];
                *cohesion = cohesion.max(on_page);
                let Some(word) = pool.candidates.iter_mut().find(|it| it.family == family) else {
                    continue;
                };
                word[PageEnclosure] = word[PageEnclosure].max(on_page);
                if phrase[PagesNaming] >= LEAST_PAGES && phrase.words.len() == 2 {
                    let share = phrase[PagesNaming] / word[PagesNaming].max(1.0);
                    word[Enclosure] = word[Enclosure].max(share);
                }
            }
        }
        let new = pool.candidates.iter_mut().filter(|it| it.uses == 0 && named(it));
        new.for_each(|candidate| compare_pages(query, candidate));
    }
}

/// A topic's pages are alike in meaning, on many hosts. A site's name ends the titles of one host.
fn compare_pages(query: &Query, candidate: &mut Candidate) {
    let corpus = query.corpus;
    let title = query.content.field(Field::Title).len() as f32;
    if candidate[InTitle] > 0.0 {
        let before = candidate[Earliness].recip() - 1.0;
        candidate[TitlePlace] = (before + candidate[WordCount]) / title;
    }
    let Some(term) = candidate.term else { return };
    let pages = query.pages_with(term, PAGES_COMPARED);
    let count = pages.len() as f32 + 0.5;
    if let Some(host) = query.places(Place::Host).next() {
        let on_host = pages.iter().filter(|&&it| corpus.content(it).entry(host).is_some());
        candidate[NamingOnHost] = on_host.count() as f32 / count;
    }
    let embeddings = pages.iter().filter_map(|&page| corpus.page_embedding(page));
    candidate[NamingCosine] =
        embeddings.map(|it| it.cosine(&query.semantics.centred)).sum::<f32>() / count;
}
