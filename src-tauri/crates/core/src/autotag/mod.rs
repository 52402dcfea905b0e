//! Tagging a whole library at once, from a compact vocabulary chosen for it.
//!
//! [`rank`] asks the suggester about every page that waits for review. [`Rankings::plan`] is a pure
//! function of those answers and the owner's [`Choices`], quick enough to run on every key.
//! [`apply`] writes the plan. Its tags have [`Origin::Auto`]: they teach nothing, and [`redo_if_due`]
//! replaces them as the suggester learns.

mod overview;
mod plan;
mod rankings;
mod store;

use foldhash::HashSet;
pub use overview::{Example, Overview, PlannedTag};
pub use plan::{Boldness, Choices, Plan};
pub use rankings::Rankings;
use rankings::Usage;
use serde::{Deserialize, Serialize};
use tagloom_page::Origin;
use tagloom_predict::Ask;
use ts_rs::TS;

use crate::folders::as_tags;
use crate::library::{Writer, revisions};
use crate::review::{self, Scope};
use crate::suggest::Engine;
use crate::tagging::store::{self as tags, TagIds};
use crate::wording::count;
use crate::{Error, Library, PageId, Progress, Result, settings, vocabulary};

/// Enough that a page whose best suggestions are too rare for the vocabulary has others.
const SUGGESTIONS_READ: usize = 12;
/// Automatic tags are redone once the owner's decisions have grown by this many, and by a tenth.
const FEWEST_DECISIONS: usize = 20;
const LAST_RUN: &str = "autotag";

/// What a plan changed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "AutotagOutcome")]
pub struct Outcome {
    /// The pages that gained or lost a tag.
    pub pages: usize,
    pub added: usize,
    pub removed: usize,
}

/// What redoing the tags keeps to.
#[derive(Serialize, Deserialize)]
struct LastRun {
    boldness: Boldness,
    dropped: Vec<String>,
    decisions: usize,
}

/// The pages that [`rank`] would take.
pub fn pages(library: &Library, query: &str) -> Result<Vec<PageId>> {
    let scope = Scope { query: query.to_owned(), tagged: false };
    library.read(|db| Ok(scope.pages(db)?.0))
}

/// The suggestions for the pages that `query` finds and that wait for review.
pub fn rank(
    library: &Library,
    engine: &Engine,
    query: &str,
    progress: &Progress,
) -> Result<Rankings> {
    let (mut rankings, pages) =
        library.read(|db| Ok((Rankings::of_library(db)?, pages(library, query)?)))?;
    let (view, ask) = (engine.view(library, progress)?, Ask::without_reasons(SUGGESTIONS_READ));
    review::rank_afresh(library, &view, &pages, ask, progress, |page, suggestions, automatic| {
        rankings.push(page, &suggestions, automatic);
    })?;
    // Such as the name of a folder that holds the whole library.
    let poor_names = as_tags::names(library)?.into_iter().filter(|name| !name.ticked);
    rankings.exclude(poor_names.map(|name| name.tag));
    rankings.favour_shared_tags();
    Ok(rankings)
}

/// Carries out the plan as one step, but for pages that have changed since they were ranked.
pub fn apply(library: &mut Library, plan: &Plan, progress: &Progress) -> Result<Outcome> {
    let outcome = library.change("Tag automatically", |writer| {
        let outcome = retag(writer, plan, progress)?;
        for tag in plan.dropped().filter(|tag| tag.usage != Usage::Own) {
            let Some(tag) = tags::find_or_create(writer, &tag.name)? else { continue };
            vocabulary::store::set_never_suggest(writer, tag, true)?;
        }
        for (tag, name) in plan.renamed() {
            tags::find_or_create(writer, &tag.name)?;
            vocabulary::merge_in(writer, std::slice::from_ref(&tag.name), name)?;
        }
        if outcome.pages > 0 {
            writer.relabel(format!("Tag {} automatically", count(outcome.pages, "page")));
        }
        Ok(outcome)
    })?;
    let own = plan.dropped().filter(|tag| tag.usage == Usage::Own);
    let dropped = own.map(|tag| tag.name.clone()).collect();
    let decisions = library.read(store::decisions)?;
    settings::set(library, LAST_RUN, &LastRun { boldness: plan.boldness, dropped, decisions })?;
    Ok(outcome)
}

/// Redoes the automatic tags if the owner has decided enough since they were given. It brings no new
/// tag into the library. What it does follows from the latest change, and is undone with that.
pub fn redo_if_due(library: &mut Library, engine: &Engine, progress: &Progress) -> Result<Outcome> {
    let Some(last) = settings::get::<LastRun>(library, LAST_RUN)? else {
        return Ok(Outcome::default());
    };
    let decisions = library.read(store::decisions)?;
    if decisions.abs_diff(last.decisions) < FEWEST_DECISIONS.max(last.decisions / 10)
        || crate::history::last_undone(library)?.is_some()
    {
        return Ok(Outcome::default());
    }
    let rankings = rank(library, engine, "is:auto", progress)?;
    let plan = rankings.revise(last.boldness, &last.dropped);
    let Some(outcome) = library.amend(|writer| retag(writer, &plan, progress))? else {
        return Ok(Outcome::default());
    };
    settings::set(library, LAST_RUN, &LastRun { decisions, ..last })?;
    Ok(outcome)
}

fn retag(writer: &Writer, plan: &Plan, progress: &Progress) -> Result<Outcome> {
    let rankings = plan.rankings;
    let stale = || Error::invalid("The library has changed too much. Make the plan again.");
    let changed = revisions::touched_since(writer, rankings.revision)?.ok_or_else(stale)?;
    let changed: HashSet<_> = changed.into_iter().collect();
    let (mut ids, mut outcome) = (TagIds::default(), Outcome::default());
    for (done, (page, wanted)) in rankings.pages.iter().zip(&plan.tags).enumerate() {
        if done % 256 == 0 {
            progress.report("Adding tags", done as u64, rankings.pages.len() as u64)?;
        }
        if changed.contains(&page.id) {
            continue;
        }
        let before = outcome;
        for &tag in page.automatic.iter().filter(|tag| !wanted.contains(tag)) {
            let tag = tags::find(writer, &rankings.tags[tag].name)?;
            outcome.removed += store::take_off(writer, page.id, tag)?;
        }
        for &tag in wanted.iter().filter(|tag| !page.automatic.contains(tag)) {
            if let Some(tag) = ids.get(writer, &rankings.tags[tag].name)? {
                let gained = tags::attach_unless_rejected(writer, page.id, tag, Origin::Auto)?;
                outcome.added += usize::from(gained);
            }
        }
        outcome.pages += usize::from(outcome != before);
    }
    Ok(outcome)
}
