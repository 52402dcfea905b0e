//! Bulk accept: every suggestion of some confidence or more, as one step.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tagloom_page::Origin;
use tagloom_predict::Suggestion;
use ts_rs::TS;

use super::forecast::Guess;
use super::{Forecast, Scope, Summary, summaries};
use crate::search::{self, Sort};
use crate::tagging::store::{TagIds, attach_unless_rejected};
use crate::wording::count;
use crate::{Library, PageId, Progress, Result};

/// Which suggestions to accept.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, TS)]
#[ts(rename = "BulkRule")]
pub struct Bulk {
    pub scope: Scope,
    /// The least confidence.
    pub above: f32,
    /// Also tags that no page has yet.
    pub new_tags: bool,
    /// Also the pages of the scope that have some tags already.
    pub partly_tagged: bool,
}

/// What a bulk accept covers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, TS)]
#[ts(rename = "BulkTotals")]
pub struct Totals {
    pub tags: usize,
    pub pages: usize,
    /// The share of the tags that can be expected to be right: their mean confidence.
    pub precision: f32,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "BulkCurve")]
pub struct Curve {
    /// The pages of the scope that wait for review.
    pub waiting: usize,
    /// For a least confidence of 0%, 1% and so on, up to 100%.
    pub by_percent: Vec<Totals>,
}

/// A page, and the tags that it would get.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "BulkExample")]
pub struct Example {
    pub page: Summary,
    pub suggestions: Vec<Suggestion>,
}

/// Pages, each with at least one guess.
type Plan = Vec<(PageId, Vec<Guess>)>;

impl Forecast {
    /// What `bulk` would cover at each confidence, whatever its own.
    pub fn curve(&self, library: &Library, bulk: &Bulk) -> Result<Curve> {
        let waiting = waiting(library, bulk)?;
        let mut plan = self.plan(&waiting, &Bulk { above: 0.0, ..bulk.clone() });
        let by_percent = (0..=100_u8).map(|percent| {
            plan.retain_mut(|(_, guesses)| {
                guesses.retain(|guess| guess.confidence >= f32::from(percent) / 100.0);
                !guesses.is_empty()
            });
            totals_of(&plan)
        });
        Ok(Curve { waiting: waiting.len(), by_percent: by_percent.collect() })
    }

    /// What `bulk` would cover, and at most `limit` of its pages, spread evenly over them.
    pub fn preview(
        &self,
        library: &Library,
        bulk: &Bulk,
        limit: usize,
    ) -> Result<(Totals, Vec<Example>)> {
        let plan = self.plan(&waiting(library, bulk)?, bulk);
        let size = limit.min(plan.len());
        let sample = (0..size).map(|at| &plan[at * plan.len() / size]).collect_vec();
        let pages = summaries(library, &sample.iter().map(|(page, _)| *page).collect_vec())?;
        let guesses: foldhash::HashMap<_, _> = sample.into_iter().cloned().collect();
        let examples = pages.into_iter().map(|page| Example {
            suggestions: guesses[&page.id].iter().map(|guess| self.suggestion(guess)).collect(),
            page,
        });
        Ok((totals_of(&plan), examples.collect()))
    }

    /// Accepts what [`Forecast::preview`] showed, but for pages that have changed since.
    pub fn accept(
        &mut self,
        library: &mut Library,
        bulk: &Bulk,
        progress: &Progress,
    ) -> Result<Totals> {
        self.forget_changed(library)?;
        let plan = self.plan(&waiting(library, bulk)?, bulk);
        let totals = totals_of(&plan);
        let label =
            format!("Accept {} on {}", count(totals.tags, "tag"), count(totals.pages, "page"));
        library.change(&label, |writer| {
            let mut ids = TagIds::default();
            for (done, (page, guesses)) in plan.iter().enumerate() {
                if done % 256 == 0 {
                    progress.report("Adding tags", done as u64, plan.len() as u64)?;
                }
                for guess in guesses {
                    if let Some(tag) = ids.get(writer, &self.names[guess.tag].text)? {
                        attach_unless_rejected(writer, *page, tag, Origin::Bulk)?;
                    }
                }
            }
            Ok(totals)
        })
    }

    fn plan(&self, pages: &[PageId], bulk: &Bulk) -> Plan {
        let is_wanted = |guess: &Guess| {
            guess.confidence >= bulk.above
                && !guess.is_automatic
                && (bulk.new_tags || !self.names[guess.tag].is_new)
        };
        let wanted = |page| self.guesses(page).iter().copied().filter(is_wanted).collect_vec();
        let planned = pages.iter().map(|&page| (page, wanted(page)));
        planned.filter(|(_, guesses)| !guesses.is_empty()).collect()
    }

    fn suggestion(&self, guess: &Guess) -> Suggestion {
        let name = &self.names[guess.tag];
        Suggestion {
            tag: name.text.clone(),
            new: name.is_new,
            confidence: Some(guess.confidence),
            score: guess.confidence,
            ..Suggestion::default()
        }
    }
}

/// A page that the owner has reviewed is left as they left it.
fn waiting(library: &Library, bulk: &Bulk) -> Result<Vec<PageId>> {
    let mut pages = library.read(|db| bulk.scope.pages(db))?.0;
    if !bulk.partly_tagged && !bulk.scope.tagged {
        let untagged =
            foldhash::HashSet::from_iter(search::find(library, "is:untagged", Sort::Newest)?);
        pages.retain(|page| untagged.contains(page));
    }
    Ok(pages)
}

fn totals_of(plan: &Plan) -> Totals {
    let guesses = || plan.iter().flat_map(|(_, guesses)| guesses);
    let (tags, sum) =
        (guesses().count(), guesses().map(|it| f64::from(it.confidence)).sum::<f64>());
    Totals { tags, pages: plan.len(), precision: (sum.abs() / tags.max(1) as f64) as f32 }
}
