//! Review by tag: one tag, and every page that probably deserves it.

use serde::{Deserialize, Serialize};
use tagloom_page::{Origin, tag};
use tagloom_predict::Ask;
use ts_rs::TS;

use super::forecast::{Guess, MOST_GUESSES};
use super::{Forecast, Summary, store, summaries};
use crate::suggest::View;
use crate::wording::count;
use crate::{Library, PageId, Progress, Result, tagging};

/// A page less likely than this to want the tag is not listed for it.
const WORTH_LISTING: f32 = 0.1;

/// The likely pages end at the first that is less than half as likely as the best.
const LIKELY_SHARE: f32 = 0.5;

/// A tag that some pages probably deserve.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct LikelyTag {
    pub tag: String,
    pub new: bool,
    pub pages: u32,
    /// How many of the pages can be expected to want it.
    pub expected: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[ts(rename = "TagCandidate")]
pub struct Candidate {
    pub page: PageId,
    pub confidence: f32,
}

/// The pages that may deserve one tag, the most likely first.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "TagCandidates")]
pub struct Candidates {
    pub pages: Vec<Candidate>,
    /// How many of them are likely, which is where a review starts its line.
    pub likely: usize,
}

/// A candidate's page, and why it is offered the tag.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ExplainedPage {
    pub page: Summary,
    pub reasons: Vec<String>,
}

/// What the owner made of one tag's candidates.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize, TS)]
pub struct TagDecision {
    pub tag: String,
    pub accepted: Vec<PageId>,
    /// Accepted without having been shown, and so as guesses that the suggester does not learn from.
    pub unseen: Vec<PageId>,
    pub rejected: Vec<PageId>,
}

impl Forecast {
    /// The tags worth reviewing on the covered pages, the most rewarding first.
    pub fn likely_tags(&self) -> Vec<LikelyTag> {
        let mut sums = vec![(0, 0.0); self.names.len()];
        for &page in &self.covered {
            for guess in self.guesses(page).iter().filter(|it| is_listed(it)) {
                sums[guess.tag].0 += 1;
                sums[guess.tag].1 += guess.confidence;
            }
        }
        let listed = self.names.iter().zip(sums).filter(|(_, (pages, _))| *pages > 0);
        let mut likely_tags: Vec<_> = listed
            .map(|(name, (pages, expected))| LikelyTag {
                tag: name.text.clone(),
                new: name.is_new,
                pages,
                expected,
            })
            .collect();
        likely_tags
            .sort_by(|a, b| b.expected.total_cmp(&a.expected).then_with(|| a.tag.cmp(&b.tag)));
        likely_tags
    }

    /// Of the covered pages, those that lack the tag or have it only from `autotag`.
    pub fn candidates(&self, tag: &str) -> Candidates {
        let place = self.place_of(tag);
        let candidate = |page| {
            let guess = self.guesses(page).iter().find(|it| Some(it.tag) == place)?;
            is_listed(guess).then_some(Candidate { page, confidence: guess.confidence })
        };
        let mut pages: Vec<_> = self.covered.iter().copied().filter_map(candidate).collect();
        pages.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
        let likely =
            pages.partition_point(|it| it.confidence >= LIKELY_SHARE * pages[0].confidence);
        Candidates { pages, likely }
    }
}

fn is_listed(guess: &Guess) -> bool {
    guess.is_automatic || guess.confidence >= WORTH_LISTING
}

/// Wording reasons costs time, so ask only for the pages that are on show.
pub fn explain(
    library: &Library,
    view: &View,
    tag: &str,
    pages: &[PageId],
) -> Result<Vec<ExplainedPage>> {
    let summaries = summaries(library, pages)?;
    let pages: Vec<_> = summaries.iter().map(|page| page.id).collect();
    let ask = Ask::with_reasons(MOST_GUESSES);
    let answers = view.suggest(view.suggester(), &pages, ask, &Progress::default())?;
    let wanted = tag::spelling_key(tag);
    let explained = summaries.into_iter().zip(answers).map(|(page, suggestions)| {
        let mut offered = page.unconfirmed.iter().chain(&suggestions);
        let found = offered.find(|it| tag::spelling_key(&it.tag) == wanted).cloned();
        ExplainedPage { page, reasons: found.map(|it| it.reasons).unwrap_or_default() }
    });
    Ok(explained.collect())
}

/// Records the decision as one step.
pub fn decide_tag(library: &mut Library, decision: &TagDecision) -> Result<()> {
    let TagDecision { tag, accepted, unseen, rejected } = decision;
    let names = std::slice::from_ref(tag);
    tagging::check_names(names)?;
    let label = match accepted.len() + unseen.len() {
        0 => format!("Reject “{tag}” for {}", count(rejected.len(), "page")),
        given => format!("Accept “{tag}” for {}", count(given, "page")),
    };
    library.change(&label, |writer| {
        for (pages, origin) in [(accepted, Origin::Accepted), (unseen, Origin::Bulk)] {
            for &page in pages {
                store::keep_waiting(writer, page)?;
                tagging::store::give(writer, page, names, origin)?;
            }
        }
        rejected.iter().try_for_each(|&page| tagging::store::refuse(writer, page, names))
    })
}
