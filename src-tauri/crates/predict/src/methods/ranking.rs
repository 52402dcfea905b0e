//! From a method's scores to suggestions: the papers' order, and the wording that methods share.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{Ask, Corpus, SimilarPage, Slot, Suggestion, TagId};

/// The most pages named as evidence for one suggestion.
pub(super) const PAGES_NAMED: usize = 3;

/// Why a tag is suggested, and the pages that show it, the most telling first.
pub(super) struct Grounds {
    pub reasons: Vec<String>,
    pub pages: Vec<Slot>,
}

impl Grounds {
    /// "On 2 of 3 linked pages", where `kind` words what `pages` are from the noun `page` or `pages`.
    pub fn share(
        corpus: &Corpus,
        tag: TagId,
        pages: &[Slot],
        kind: impl Fn(&str) -> String,
    ) -> Self {
        let having =
            pages.iter().copied().filter(|&page| corpus.tags_of(page).contains(&tag)).collect_vec();
        let reason = match (having.len(), pages.len()) {
            (0, _) => None,
            (_, 1) => Some(format!("On the only {}", kind("page"))),
            (some, all) => Some(format!("On {some} of {all} {}", kind("pages"))),
        };
        Self { reasons: reason.into_iter().collect(), pages: having }
    }

    /// [`Grounds::share`] among the neighbours of `page`.
    pub fn links(corpus: &Corpus, tag: TagId, page: Slot) -> Self {
        Self::share(corpus, tag, &corpus.neighbours(page), |pages| format!("linked {pages}"))
    }
}

/// What puts the tag used more often first, and then the one first by name.
pub(super) fn tie_break(corpus: &Corpus, tag: TagId) -> (Reverse<usize>, &str) {
    (Reverse(corpus.pages_with(tag).len()), corpus.tag_name(tag))
}

/// The counts of a sparse vector over tags, as scores.
pub(super) fn counted(counts: &[(u32, f32)]) -> impl Iterator<Item = (TagId, f64)> {
    counts.iter().map(|&(tag, count)| (TagId::new(tag as usize), f64::from(count)))
}

/// The best of the scored tags that `page` may be offered.
pub(super) fn rank(
    corpus: &Corpus,
    page: Slot,
    ask: Ask,
    scores: impl Iterator<Item = (TagId, f64)>,
    explain: impl Fn(TagId) -> Grounds,
) -> Vec<Suggestion> {
    // Narrowing lets scores tie that differ only by the rounding of their sums; adding 0 unsigns it.
    let scores = scores.map(|(tag, score)| (tag, score as f32 + 0.0));
    let offered =
        scores.filter(|&(tag, _)| tag.index() < corpus.tag_slots() && corpus.may_offer(page, tag));
    let best = offered.k_smallest_relaxed_by(ask.limit.min(corpus.tag_slots()), |a, b| {
        b.1.total_cmp(&a.1).then_with(|| tie_break(corpus, a.0).cmp(&tie_break(corpus, b.0)))
    });
    let suggestion = |(tag, score)| {
        let mut suggestion = Suggestion {
            tag: corpus.tag_name(tag).to_owned(),
            score,
            new: corpus.is_new(tag),
            ..Suggestion::default()
        };
        if ask.reasons {
            let Grounds { reasons, pages } = explain(tag);
            let named = still_in(corpus, &pages).take(PAGES_NAMED);
            suggestion.similar = named.map(|page| SimilarPage::of(corpus, page)).collect();
            suggestion.reasons = reasons;
        }
        suggestion
    };
    best.map(suggestion).collect()
}

/// Those of `pages`, remembered from when a method was built, that the corpus has not since lost.
pub(super) fn still_in(corpus: &Corpus, pages: &[Slot]) -> impl Iterator<Item = Slot> {
    pages
        .iter()
        .copied()
        .filter(|&page| page.index() < corpus.page_slots() && !corpus.url(page).is_empty())
}

/// The names of the two tags of most weight, quoted, if any has weight.
pub(super) fn weightiest(
    corpus: &Corpus,
    weights: impl Iterator<Item = (TagId, f64)>,
) -> Option<String> {
    let best =
        weights.filter(|&(_, weight)| weight > 0.0).k_smallest_by(2, |a, b| b.1.total_cmp(&a.1));
    let names = best.map(|(tag, _)| format!("“{}”", corpus.tag_name(tag))).join(" or ");
    (!names.is_empty()).then_some(names)
}

/// A share from 0 to 1 in per cent, never rounded down to none.
pub(super) fn per_cent(share: f64) -> String {
    if share < 0.01 { "under 1%".to_owned() } else { format!("{:.0}%", 100.0 * share) }
}
