//! A first vocabulary for an untagged library, drawn from what the suggester would say of its pages.

use foldhash::HashMap;
use itertools::Itertools;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use tagloom_page::{Origin, tag};
use tagloom_predict::{Ask, Suggestion, text};
use ts_rs::TS;

use super::{edit, store};
use crate::search::{self, Hit, Sort};
use crate::suggest::Engine;
use crate::tagging::store as tags;
use crate::{Error, Library, PageId, Progress, Result};

/// A tag worth starting with shows in a sample of this many pages, whatever the library's size.
const PAGES_READ: usize = 3000;
const SUGGESTIONS_READ: usize = 5;
const FEWEST_PAGES: usize = 2;
const EXAMPLES: usize = 5;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "StarterProposal")]
pub struct Proposal {
    pub tag: String,
    /// How many untagged pages can be expected to want it.
    pub pages: usize,
    /// The surest of them.
    pub examples: Vec<Hit>,
}

/// What the owner made of the proposals. One that is in neither list may be proposed again.
#[derive(Debug, Clone, Default, Deserialize, TS)]
#[ts(rename = "StarterChoices")]
pub struct Choices {
    pub kept: Vec<Kept>,
    /// These are never suggested.
    pub dropped: Vec<String>,
}

#[derive(Debug, Clone, Deserialize, TS)]
#[ts(rename = "StarterKept")]
pub struct Kept {
    pub proposed: String,
    /// If it differs, the proposed word becomes its alias.
    pub name: String,
    /// The examples that get the tag, from which the suggester learns it.
    pub pages: Vec<PageId>,
    /// The examples for which it is rejected.
    pub wrong: Vec<PageId>,
}

struct Vote {
    tag: String,
    page: PageId,
    confidence: f32,
}

/// Tags that the library lacks, those that promise to fit the most untagged pages first.
pub fn propose(
    library: &Library,
    engine: &Engine,
    limit: usize,
    progress: &Progress,
) -> Result<Vec<Proposal>> {
    let untagged = search::find(library, "is:untagged", Sort::Newest)?;
    let stride = untagged.len().div_ceil(PAGES_READ).max(1);
    let sample = untagged.into_iter().step_by(stride).collect_vec();
    let answers =
        engine.suggest(library, &sample, Ask::without_reasons(SUGGESTIONS_READ), progress)?;

    let mut families: HashMap<u64, Vec<Vote>> = HashMap::default();
    for (&page, suggestions) in sample.iter().zip(answers) {
        for Suggestion { tag, confidence, .. } in suggestions.into_iter().filter(|it| it.new) {
            let vote = Vote { tag, page, confidence: confidence.unwrap_or(0.0) };
            families.entry(text::family_key(&vote.tag)).or_default().push(vote);
        }
    }
    let ranked = (families.into_values().filter(|votes| votes.len() >= FEWEST_PAGES))
        .map(|votes| (votes.iter().map(|vote| vote.confidence).sum::<f32>(), votes))
        .sorted_by(|(a, one), (b, other)| b.total_cmp(a).then(one[0].tag.cmp(&other[0].tag)));
    let propose = |(expected, votes)| proposal(library, votes, expected * stride as f32);
    ranked.take(limit).map(propose).collect()
}

fn proposal(library: &Library, mut votes: Vec<Vote>, expected: f32) -> Result<Proposal> {
    votes.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
    let spellings = votes.iter().counts_by(|vote| vote.tag.as_str());
    let commonest = spellings.into_iter().max_by_key(|&(spelling, uses)| (uses, spelling));
    let surest = votes.iter().map(|vote| vote.page).take(EXAMPLES * 4).collect_vec();
    // Five copies of one title would show little, and teach less.
    let hits = search::hits(library, &surest, "")?.into_iter();
    let examples = hits.unique_by(|hit| hit.title.iter().map(|span| &span.text).join(""));
    let examples = examples.take(EXAMPLES).collect_vec();
    Ok(Proposal {
        tag: commonest.map(|(spelling, _)| spelling.to_owned()).unwrap_or_default(),
        pages: examples.len().max(expected.round() as usize),
        examples,
    })
}

/// Records the choices as one step. Returns how many pages got a tag.
pub fn adopt(library: &mut Library, choices: &Choices) -> Result<usize> {
    library.change("Choose a starting vocabulary", |writer| {
        for name in &choices.dropped {
            store::set_never_suggest(writer, edit::named_or_new(writer, name)?, true)?;
        }
        choices.kept.iter().try_for_each(|kept| keep(writer, kept))?;
        Ok(choices.kept.iter().flat_map(|kept| &kept.pages).unique().count())
    })
}

fn keep(db: &Connection, Kept { proposed, name, pages, wrong }: &Kept) -> Result<()> {
    let name = edit::checked(name)?;
    if pages.is_empty() {
        return Err(Error::invalid(format!("To keep “{name}”, give it at least one page.")));
    }
    let tag = edit::named_or_new(db, &name)?;
    store::set_never_suggest(db, tag, false)?;
    if tag::key(proposed) != tag::key(&name) {
        let word = edit::named_or_new(db, proposed)?;
        if word != tag {
            store::absorb(db, word, tag)?;
        }
    }
    pages
        .iter()
        .try_for_each(|&page| tags::give(db, page, &[&name], Origin::Accepted).map(drop))?;
    wrong.iter().try_for_each(|&page| tags::reject_unless_attached(db, page, tag).map(drop))
}
