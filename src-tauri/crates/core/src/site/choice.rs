//! From the suggester's tags to a page's keywords: what the author wrote comes first, as written.

use std::ops::RangeInclusive;

use foldhash::HashSet;
use itertools::Itertools;
use tagloom_page::{Page, tag};
use tagloom_predict::{Ask, Suggestion};
use tagloom_site::SiteFile;

use super::phrases::Prose;

/// Enough candidates to estimate how many keywords a page deserves.
pub(super) const CANDIDATES: usize = 20;
/// Asked for beyond the limit, as the parts of one phrase become one suggestion.
const SPARE: usize = 5;
/// Below this, a keyword is not written on the strength of its confidence.
const LEAST_CONFIDENCE: f32 = 0.2;
/// How many a page gets on a site that shows no habit.
const USUAL_COUNT: RangeInclusive<usize> = 3..=usize::MAX;
/// There, tags are broad, so this many keywords come from the page besides.
const OWN_WORDS: usize = 2;
/// Fewer pages with keywords show no habit.
const HABIT_PAGES: usize = 4;
/// The chance that a page's own tag is wanted, until the site's pages say otherwise.
const LABEL_PRIOR: f32 = 0.9;
const LABEL_PRIOR_WEIGHT: f32 = 4.0;
/// What standing in a heading multiplies a new keyword's odds by.
const HEADING_ODDS: f32 = 1.3;
/// And what repeating a word of a better keyword multiplies those of a new phrase by.
const REPEAT_ODDS: f32 = 0.25;
/// Tags and categories that sort pages, and name no subject.
const FILING_LABELS: [&str; 14] = [
    "uncategorized",
    "uncategorised",
    "post",
    "posts",
    "page",
    "pages",
    "blog",
    "article",
    "articles",
    "general",
    "misc",
    "other",
    "featured",
    "all",
];

/// How the owner gives keywords, by the pages that have some.
#[derive(Debug, Clone)]
pub(super) struct Habits {
    count: RangeInclusive<usize>,
    /// The share of pages' tags and categories that are among their keywords.
    label_share: f32,
}

impl Habits {
    /// `pages` are as the suggester takes them. Keywords that Tagloom guessed show no habit.
    pub fn of<'a>(pages: impl IntoIterator<Item = &'a Page>) -> Self {
        let models = pages
            .into_iter()
            .filter(|it| !it.tags.is_empty() && it.origins.is_empty())
            .collect_vec();
        let counts = models.iter().map(|page| page.tags.len()).sorted().collect_vec();
        let labels =
            models.iter().flat_map(|page| page.keywords.iter().map(|it| is_among(it, &page.tags)));
        let (taken, all) =
            labels.fold((0.0, 0.0), |(taken, all), it| (taken + f32::from(it), all + 1.0));
        Self {
            count: match counts.len() {
                ..HABIT_PAGES => USUAL_COUNT,
                pages => counts[pages / 4]..=counts[pages * 9 / 10],
            },
            label_share: (taken + LABEL_PRIOR * LABEL_PRIOR_WEIGHT) / (all + LABEL_PRIOR_WEIGHT),
        }
    }

    /// The best `ask.limit` keywords, from what the suggester gave for [`widened`], less `barred`.
    pub fn rank(
        &self,
        file: &SiteFile,
        found: Vec<Suggestion>,
        barred: &[String],
        ask: Ask,
    ) -> Vec<Suggestion> {
        let prose = Prose::of(file);
        let is_subject = |label: &&String| !FILING_LABELS.contains(&&*tag::key(label));
        let labels = file.labels.iter().filter(is_subject).cloned().collect_vec();
        let own = labels.iter().filter(|_| self.label_share >= 0.5).map(|label| {
            let known = found.iter().find(|it| is_same(&it.tag, label));
            let mut own =
                known.cloned().unwrap_or(Suggestion { new: true, ..Suggestion::default() });
            if own.new {
                own.tag.clone_from(label);
            }
            own.reasons = ask
                .reasons
                .then(|| "One of the page’s tags or categories".into())
                .into_iter()
                .collect();
            let confidence = own.confidence.unwrap_or_default().max(self.label_share);
            with_odds(own, odds(confidence))
        });
        let others = found
            .iter()
            .filter(|it| !it.new || is_among(&it.tag, &labels) || !is_among(&it.tag, &file.labels));
        let others = others.cloned().map(|mut it| {
            if !it.new {
                return it;
            }
            it.tag = prose.spelling(&prose.whole(prose.number(&it.tag)));
            let factor = if prose.has_in_heading(&it.tag) { HEADING_ODDS } else { 1.0 };
            let odds = odds(it.confidence.unwrap_or_default()) * factor;
            with_odds(it, odds)
        });
        let best_first = |a: &Suggestion, b: &Suggestion| b.score.total_cmp(&a.score);
        let open = own.chain(others).sorted_by(best_first).filter(|it| !is_among(&it.tag, barred));
        let mut said: HashSet<String> = HashSet::default();
        let ranked = open.unique_by(|it| tag::spelling_key(&it.tag)).map(|it| {
            let words = it.tag.split([' ', '-']).map(tag::key).collect_vec();
            let repeats = words.len() > 1 && words.iter().any(|word| said.contains(word));
            said.extend(words);
            let odds = odds(it.confidence.unwrap_or_default()) * REPEAT_ODDS;
            if repeats && it.new && !is_among(&it.tag, &labels) { with_odds(it, odds) } else { it }
        });
        ranked.sorted_by(best_first).take(ask.limit).collect()
    }

    /// As many of the best as give the highest expected F1, within the site's usual number.
    ///
    /// A page with any words gets at least one, so that a second run finds nothing left to fill.
    pub fn likely(
        &self,
        file: &SiteFile,
        ranked: &[Suggestion],
        barred: &[String],
        limit: usize,
    ) -> Vec<String> {
        if !file.has_words() {
            return Vec::new();
        }
        let confidences = || ranked.iter().map(|it| it.confidence.unwrap_or_default());
        let deserved: f32 = confidences().sum();
        let (mut right, mut best, mut count) = (0.0, 0.0, 0);
        let most = limit.min(*self.count.end());
        for (taken, confidence) in
            (1..=most).zip(confidences().take_while(|&it| it >= LEAST_CONFIDENCE))
        {
            right += confidence;
            let f1 = 2.0 * right / (taken as f32 + deserved);
            if f1 > best {
                (best, count) = (f1, taken);
            }
        }
        let prose = Prose::of(file);
        let mut chosen = ranked[..count].iter().map(|it| it.tag.clone()).collect_vec();
        let labels = chosen.iter().filter(|it| is_among(it, &file.labels)).count();
        let least = if self.count == USUAL_COUNT { labels + OWN_WORDS } else { 0 };
        let least = least.max(*self.count.start());
        // The rest are less sure, so each must stand in the page, and say something new.
        for spare in ranked[count..].iter().map(|it| &it.tag) {
            if chosen.len() >= most.min(least) {
                break;
            } else if (prose.has(spare) || is_among(spare, &file.labels))
                && adds_a_word(spare, &chosen)
            {
                chosen.push(spare.clone());
            }
        }
        if chosen.is_empty() && most > 0 {
            let last_resorts = prose.opening().into_iter().chain(file.labels.iter().cloned());
            chosen.extend(last_resorts.filter(|it| !is_among(it, barred)).take(1));
        }
        chosen
    }
}

pub(super) fn widened(ask: Ask) -> Ask {
    Ask { limit: ask.limit.saturating_add(SPARE), ..ask }
}

fn odds(confidence: f32) -> f32 {
    confidence.max(f32::EPSILON) / (1.0 - confidence).max(f32::EPSILON)
}

fn with_odds(suggestion: Suggestion, odds: f32) -> Suggestion {
    Suggestion { confidence: Some(odds / (1.0 + odds)), score: odds.ln(), ..suggestion }
}

fn is_same(one: &str, other: &str) -> bool {
    tag::spelling_key(one) == tag::spelling_key(other)
}

fn is_among(keyword: &str, keywords: &[String]) -> bool {
    keywords.iter().any(|other| is_same(keyword, other))
}

fn adds_a_word(keyword: &str, others: &[String]) -> bool {
    let known = others.iter().flat_map(|other| other.split(' ')).collect_vec();
    let counts = |word: &&str| word.len() > 2 || *word == keyword;
    keyword.split(' ').filter(counts).any(|word| !known.iter().any(|other| is_same(word, other)))
}
