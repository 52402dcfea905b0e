//! Review by tag: one tag, and every page that probably deserves it.

use serde::{Deserialize, Serialize};
use tagloom_page::{Origin, tag};
use tagloom_predict::Ask;
use ts_rs::TS;

use super::forecast::MOST_GUESSES;
use super::{Forecast, Summary, store, summaries};
use crate::suggest::View;
use crate::wording::count;
use crate::{Library, PageId, Progress, Result, tagging};

/// A page less likely than this to want the tag is not listed for it.
const WORTH_LISTING: f32 = 0.1;

/// A tag that some pages probably deserve.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "TagProspect")]
pub struct Prospect {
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

/// A candidate's page, and why it is offered the tag.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "TagCase")]
pub struct Case {
    pub page: Summary,
    pub reasons: Vec<String>,
}

/// What the owner made of one tag's candidates.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize, TS)]
#[ts(rename = "TagVerdict")]
pub struct Verdict {
    pub tag: String,
    pub accepted: Vec<PageId>,
    /// Accepted without having been shown, and so as guesses that the suggester does not learn from.
    pub unseen: Vec<PageId>,
    pub rejected: Vec<PageId>,
}

impl Forecast {
    /// The tags worth reviewing on the covered pages, the most rewarding first.
    pub fn prospects(&self) -> Vec<Prospect> {
        let mut sums = vec![(0, 0.0); self.names.len()];
        for &page in &self.covered {
            for guess in self.guesses(page).iter().filter(|it| it.confidence >= WORTH_LISTING) {
                sums[guess.tag].0 += 1;
                sums[guess.tag].1 += guess.confidence;
            }
        }
        let listed = self.names.iter().zip(sums).filter(|(_, (pages, _))| *pages > 0);
        let mut prospects: Vec<_> = listed
            .map(|(name, (pages, expected))| Prospect {
                tag: name.text.clone(),
                new: name.is_new,
                pages,
                expected,
            })
            .collect();
        prospects.sort_by(|a, b| b.expected.total_cmp(&a.expected).then_with(|| a.tag.cmp(&b.tag)));
        prospects
    }

    /// The covered pages that probably deserve the tag, the most likely first.
    pub fn candidates(&self, tag: &str) -> Vec<Candidate> {
        let place = self.place_of(tag);
        let candidate = |page| {
            let guess = self.guesses(page).iter().find(|it| Some(it.tag) == place)?;
            let confidence = guess.confidence;
            (confidence >= WORTH_LISTING).then_some(Candidate { page, confidence })
        };
        let mut candidates: Vec<_> = self.covered.iter().copied().filter_map(candidate).collect();
        candidates.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
        candidates
    }
}

/// Wording reasons costs time, so ask only for the pages that are on show.
pub fn cases(library: &Library, view: &View, tag: &str, pages: &[PageId]) -> Result<Vec<Case>> {
    let summaries = summaries(library, pages)?;
    let pages: Vec<_> = summaries.iter().map(|page| page.id).collect();
    let ask = Ask::with_reasons(MOST_GUESSES);
    let answers = view.suggest(view.suggester(), &pages, ask, &Progress::default())?;
    let wanted = tag::spelling_key(tag);
    let cases = summaries.into_iter().zip(answers).map(|(page, suggestions)| {
        let found = suggestions.into_iter().find(|it| tag::spelling_key(&it.tag) == wanted);
        Case { page, reasons: found.map(|it| it.reasons).unwrap_or_default() }
    });
    Ok(cases.collect())
}

/// Records the verdict as one step.
pub fn settle(library: &mut Library, verdict: &Verdict) -> Result<()> {
    let Verdict { tag, accepted, unseen, rejected } = verdict;
    let names = std::slice::from_ref(tag);
    tagging::check_names(names)?;
    let label = match accepted.len() + unseen.len() {
        0 => format!("Reject “{tag}” for {}", count(rejected.len(), "page")),
        given => format!("Accept “{tag}” for {}", count(given, "page")),
    };
    library.change(&label, |writer| {
        for (pages, origin) in [(accepted, Origin::Accepted), (unseen, Origin::Bulk)] {
            for &page in pages {
                store::begin_if_untagged(writer, page)?;
                tagging::store::give(writer, page, names, origin)?;
            }
        }
        rejected.iter().try_for_each(|&page| tagging::store::refuse(writer, page, names))
    })
}
