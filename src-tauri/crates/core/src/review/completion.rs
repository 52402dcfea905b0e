//! Completing a typed tag in the order of the suggester's ranking for the page.

use std::cmp::Reverse;

use foldhash::HashSet;
use itertools::Itertools;
use tagloom_page::tag;
use tagloom_predict::{Corpus, Suggestion, TagId};

use super::marks::MOST_OFFERS;
use crate::suggest::View;
use crate::vocabulary::{Fit, Typed};
use crate::wording::count;
use crate::{Library, PageId, Result, tagging};

/// Less likely phrases of the page would only push the owner's own tags down the list.
const LEAST_CHANCE_OF_NEW: f32 = 0.01;

/// Tags for what has been typed: those of `ranking` in its order, then the rest, commonest first.
///
/// A tag typed in full comes first, even if it is `taken`. If there is none, the last line is the
/// typed text as a new tag.
pub fn complete(
    corpus: &Corpus,
    ranking: &[Suggestion],
    typed: &str,
    taken: &[String],
) -> Vec<Suggestion> {
    let Some(typed) = tag::tidy(typed) else { return Vec::new() };
    let wanted = Typed::new(&typed);
    let taken: HashSet<_> = taken.iter().map(|name| tag::spelling_key(name)).collect();
    let fit = |name: &str| {
        let is_free = || !taken.contains(&tag::spelling_key(name));
        wanted.fit(name).filter(|&fit| fit == Fit::Whole || is_free())
    };
    let plausible =
        ranking.iter().filter(|it| !it.new || it.confidence >= Some(LEAST_CHANCE_OF_NEW));
    let ranked = plausible.filter_map(|it| Some((fit(&it.tag)?, it.tag.as_str(), Some(it))));
    let others = (0..corpus.tag_slots())
        .map(TagId::new)
        .filter(|&tag| !corpus.is_new(tag))
        .filter_map(|tag| Some((fit(corpus.tag_name(tag))?, corpus.tag_name(tag), tag)))
        .sorted_by_key(|&(_, name, tag)| (Reverse(corpus.pages_with(tag).len()), name))
        .map(|(fit, name, _)| (fit, name, None));
    let found = ranked.chain(others).sorted_by(|a, b| a.0.cmp(&b.0)).collect_vec();

    let is_known = found.first().is_some_and(|best| best.0 == Fit::Whole);
    let lines = (found.into_iter().unique_by(|&(_, name, _)| name))
        .take(MOST_OFFERS - usize::from(!is_known))
        .map(|(_, name, ranked)| line(corpus, name, ranked));
    let literal = Suggestion {
        tag: typed,
        new: true,
        reasons: vec!["A new tag, as typed".to_owned()],
        ..Suggestion::default()
    };
    lines.chain((!is_known).then_some(literal)).collect()
}

/// [`complete`] for a page of the library, where an alias stands for its tag.
pub fn complete_for(
    library: &Library,
    view: &View,
    page: PageId,
    typed: &str,
    taken: &[String],
) -> Result<Vec<Suggestion>> {
    let ranking = view.slot(page).map(|slot| view.suggester().ranking(view.corpus(), slot));
    let mut lines = complete(view.corpus(), &ranking.unwrap_or_default(), typed, taken);
    let key = tag::key(&tag::tidy(typed).unwrap_or_default());
    let aliases = tagging::vocabulary(library)?.aliases;
    if let Some(alias) = aliases.into_iter().find(|it| tag::key(&it.alias) == key) {
        lines.retain(|line| line.tag != alias.tag && tag::key(&line.tag) != key);
        let reasons = vec![format!("“{}” is an alias of it", alias.alias)];
        lines.insert(0, Suggestion { tag: alias.tag, reasons, ..Suggestion::default() });
    }
    Ok(lines)
}

fn line(corpus: &Corpus, name: &str, ranked: Option<&Suggestion>) -> Suggestion {
    let mut line = ranked.cloned().unwrap_or_default();
    let pages = corpus.find_tag(name).map_or(0, |tag| corpus.pages_with(tag).len());
    line.tag = name.to_owned();
    line.reasons =
        (pages > 0).then(|| format!("On {}", count(pages, "page"))).into_iter().collect();
    line
}
