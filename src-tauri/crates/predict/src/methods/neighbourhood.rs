//! The pages around a page in the link graph, and their tags.

use foldhash::HashSet;
use rayon::prelude::*;

use super::sparse::{Tally, Vector};
use crate::{Corpus, Slot};

/// The other pages that are at most `links` links from `page`, the nearest first.
pub(super) fn within(corpus: &Corpus, page: Slot, links: usize) -> Vec<Slot> {
    let (mut seen, mut reached) = (HashSet::from_iter([page]), vec![page]);
    let mut explored = 0;
    for _ in 0..links {
        let frontier = explored..reached.len();
        explored = reached.len();
        for at in frontier {
            reached
                .extend(corpus.neighbours(reached[at]).into_iter().filter(|&it| seen.insert(it)));
        }
        reached[explored..].sort_unstable();
    }
    reached.split_off(1)
}

/// For each tag, how many of `pages` have it.
pub(super) fn tag_counts(corpus: &Corpus, pages: &[Slot], tally: &mut Tally) -> Vector {
    pages.iter().flat_map(|&page| corpus.tags_of(page)).for_each(|tag| tally.add(tag.index(), 1.0));
    tally.take()
}

/// The first paper's `NB(p)`: for each tag, how many of the page's neighbours have it.
pub(super) fn nearby_tags(corpus: &Corpus, page: Slot, tally: &mut Tally) -> Vector {
    tag_counts(corpus, &corpus.neighbours(page), tally)
}

/// [`nearby_tags`] of each tagged page, by [`Slot::index`]: what the link methods learn from.
pub(super) fn training_inputs(corpus: &Corpus) -> Vec<Vector> {
    let pages = (0..corpus.page_slots()).into_par_iter().map(Slot::new);
    let input = |tally: &mut Tally, page| match corpus.tags_of(page) {
        [] => Vector::new(),
        _ => nearby_tags(corpus, page, tally),
    };
    pages.map_init(Tally::default, input).collect()
}
