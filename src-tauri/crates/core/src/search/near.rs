//! Pages that lack a search's words, but are near them in meaning. They are only ever shown.

use itertools::Itertools;
use tagloom_embed::StaticModel;
use tagloom_predict::Embedding;

use super::Matches;
use super::query::{Query, Wanted};
use crate::suggest::View;
use crate::{Library, PageId, Result};

const MOST: usize = 8;
/// Below this cosine, most pages have nothing to do with the words.
const LEAST_COSINE: f32 = 0.28;

/// The nearest first. They match all of the query but its words, and the query finds none of them.
pub fn near_in_meaning(library: &Library, view: &View, query: &str) -> Result<Vec<PageId>> {
    let mut query = Query::parse(query);
    let phrases = query.wanted_phrases().into_iter();
    let words = phrases.flat_map(|phrase| phrase.leading.iter().chain([&phrase.last])).join(" ");
    if words.is_empty() {
        return Ok(Vec::new());
    }
    let candidates = library.read(|db| {
        let found = Matches::of(db, &query)?.pages;
        query.clauses.retain(|any| {
            !any.iter().any(|term| !term.negated && matches!(term.wanted, Wanted::Words(_)))
        });
        let mut others = Matches::of(db, &query)?.pages;
        others.difference_with(&found);
        Ok(others)
    })?;
    // What all texts share would outweigh a word or two, and bring the vaguest pages nearest.
    let [whole, shared] = [&words[..], ""].map(|text| StaticModel::shipped().embed(text));
    let meaning = Embedding::new(&std::array::from_fn(|at| whole[at] - shared[at]));
    let near = candidates.ones().filter_map(|page| {
        let cosine = view.corpus().page_embedding(view.slot(page as PageId)?)?.cosine(&meaning);
        (cosine >= LEAST_COSINE).then_some((page as PageId, cosine))
    });
    Ok(near.k_largest_by(MOST, |a, b| a.1.total_cmp(&b.1)).map(|(page, _)| page).collect())
}
