//! Explaining a suggestion by the evidence that really carried it.
//!
//! Each family of signals that has something to say is silenced in turn, and the candidate is
//! scored again. The families whose silence costs most are the reasons, one for each kind of evidence.

use itertools::Itertools;

use super::pool::Candidate;
use super::query::Query;
use super::signals::{FAMILIES, Member};
use crate::{SimilarPage, Suggestion};

const MOST_REASONS: usize = 2;
const MOST_PAGES: usize = 3;

/// A further reason must be worth this much in log-odds.
const LEAST_WORTH: f32 = 0.15;

/// Words the reasons of each suggestion. `score` gives the log-odds of any candidates.
pub(super) fn explain(
    query: &Query,
    suggestions: &mut [(&Candidate, Suggestion)],
    score: impl Fn(&[Candidate]) -> Vec<f32>,
) {
    let silenced = suggestions.iter().flat_map(|&(candidate, _)| {
        speaking(candidate).map(|member| {
            let mut silenced = candidate.clone();
            member.evidence.iter().for_each(|&signal| silenced[signal] = 0.0);
            silenced
        })
    });
    let mut scores = score(&silenced.collect_vec()).into_iter();
    for (candidate, suggestion) in suggestions {
        let worths = speaking(candidate)
            .zip(&mut scores)
            .map(|(member, score)| (member, suggestion.score - score));
        let (mut pages, mut kinds) = (Vec::new(), Vec::new());
        for (member, worth) in worths.sorted_by(|a, b| b.1.total_cmp(&a.1)) {
            let count = suggestion.reasons.len();
            if count == MOST_REASONS || count > 0 && worth < LEAST_WORTH {
                break;
            }
            let reason = member.family.reason(query, candidate);
            if let Some(reason) = reason.filter(|it| !kinds.contains(&it.evidence)) {
                kinds.push(reason.evidence);
                suggestion.reasons.push(reason.text);
                pages.extend(reason.pages.into_iter().take(MOST_PAGES));
            }
        }
        if suggestion.reasons.is_empty() {
            let fallback =
                FAMILIES.iter().find_map(|member| member.family.reason(query, candidate));
            suggestion
                .reasons
                .push(fallback.map_or_else(|| last_resort(candidate).into(), |it| it.text));
        }
        let pages = pages.into_iter().unique().take(MOST_PAGES);
        suggestion.similar = pages.map(|page| SimilarPage::of(query.corpus, page)).collect();
    }
}

fn last_resort(candidate: &Candidate) -> &'static str {
    if candidate.common.is_some() { "A common tag" } else { "A word from your library" }
}

fn speaking(candidate: &Candidate) -> impl Iterator<Item = &'static Member> {
    FAMILIES.iter().filter(|member| member.evidence.iter().any(|&signal| candidate[signal] > 0.0))
}
