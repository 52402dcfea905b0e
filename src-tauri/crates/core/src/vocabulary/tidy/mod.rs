//! Finds tags that are probably one tag, and says why. It proposes; only the owner merges.
//!
//! Every finder looks its candidates up in an index, so none compares each tag with every other.

mod abbreviations;
mod meaning;
mod spelling;
mod store;
mod typos;
mod usage;

use foldhash::HashSet;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tagloom_predict::Embedding;
use ts_rs::TS;
use usage::{Place, Usage};

use super::edit;
use crate::search::index::Index;
use crate::suggest::Embedder;
use crate::wording::{count, grouped};
use crate::{Library, Progress, Result};

const EXAMPLES: usize = 3;

/// In the order of how surely it makes two tags the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "TagLikeness")]
pub enum Likeness {
    /// Hyphens, spaces, dots, accents, word order, or British against American.
    Spelling,
    Plural,
    Typo,
    Meaning,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "MergeProposal")]
pub struct Proposal {
    pub likeness: Likeness,
    pub from: Side,
    /// The commoner of the two.
    pub into: Side,
    pub evidence: Vec<String>,
    /// The owner has said that the two differ.
    pub dismissed: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "MergeSide")]
pub struct Side {
    pub tag: String,
    pub pages: usize,
    /// The titles of a few of its pages.
    pub examples: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, TS)]
#[ts(rename = "TagMerge")]
pub struct Merge {
    pub from: String,
    pub into: String,
}

/// What a finder found. Tags are placed commonest first, so the later one would be merged into the earlier.
struct Pair {
    into: Place,
    from: Place,
    likeness: Likeness,
    reason: String,
}

impl Pair {
    fn new(one: Place, other: Place, likeness: Likeness, reason: impl Into<String>) -> Self {
        Self { into: one.min(other), from: one.max(other), likeness, reason: reason.into() }
    }
}

/// The surest kinds first. A tag is proposed for merging into one other at most, dismissals apart.
/// The language model adds tags that are different words for one thing.
pub fn propose(
    library: &mut Library,
    embedder: Option<&Embedder>,
    progress: &Progress,
) -> Result<Vec<Proposal>> {
    let usage = library.read(Usage::read)?;
    let meanings: Vec<Embedding> = match embedder {
        Some(embedder) => embedder.of_names(Some(library), &meaning::texts(&usage), progress)?,
        None => Vec::new(),
    };
    progress.report("Comparing tags", 0, 0)?;
    let distinct = HashSet::from_iter(library.read(super::store::distinct_pairs)?);
    let mut pairs = spelling::pairs(&usage);
    pairs.extend(library.read(|db| {
        let index = Index::open(db)?;
        typos::pairs(&usage, |name| index.is_written(name))
    })?);
    pairs.extend(abbreviations::pairs(&usage));
    pairs.extend(meaning::pairs(&usage, &meanings));
    pairs.sort_by_key(|pair| (pair.likeness, pair.into, pair.from));

    let mut taken = HashSet::default();
    let mut proposals = Vec::new();
    for pair in pairs.into_iter().unique_by(|pair| (pair.into, pair.from)) {
        let names = super::store::pair(&usage[pair.from].name, &usage[pair.into].name);
        let dismissed = distinct.contains(&names);
        if dismissed || taken.insert(pair.from) {
            proposals.push(proposal(&usage, pair, dismissed));
        }
    }
    Ok(proposals)
}

fn proposal(usage: &Usage, pair: Pair, dismissed: bool) -> Proposal {
    let side = |tag: Place| Side {
        tag: usage[tag].name.clone(),
        pages: usage[tag].pages.len(),
        examples: (usage.titles(tag).filter(|title| !title.is_empty()).take(EXAMPLES))
            .map(str::to_owned)
            .collect(),
    };
    let mut evidence = vec![pair.reason];
    match usage.shared_pages(pair.from, pair.into) {
        0 => {}
        1 => evidence.push("1 page has both".to_owned()),
        many => evidence.push(format!("{} pages have both", grouped(many))),
    }
    let companions = usage.shared_companions(pair.from, pair.into);
    if !companions.is_empty() {
        evidence.push(format!("Both go with {}", crate::wording::tag_list(&companions)));
    }
    Proposal {
        likeness: pair.likeness,
        from: side(pair.from),
        into: side(pair.into),
        evidence,
        dismissed,
    }
}

/// Makes the merges in order, as one step. One may be into a tag that another merges away.
pub fn merge_all(library: &mut Library, merges: &[Merge]) -> Result<()> {
    let label = match merges {
        [Merge { from, into }] => format!("Merge “{from}” into “{into}”"),
        many => format!("Merge {} of tags", count(many.len(), "pair")),
    };
    library.change(&label, |writer| {
        merges.iter().try_for_each(|Merge { from, into }| {
            edit::merge_in(writer, std::slice::from_ref(from), into).map(drop)
        })?;
        // Only now, as some of the merges may have been of tags below others.
        merges.iter().try_for_each(|Merge { from, into }| {
            let into = super::nesting::name_of(writer, into)?;
            super::nesting::move_descendants(writer, from, &into).map(drop)
        })
    })
}

/// Remembers that the two tags differ.
pub fn dismiss(library: &mut Library, one: &str, other: &str) -> Result<()> {
    library.change(&format!("Keep “{one}” and “{other}” apart"), |writer| {
        let name = |typed| super::store::name(writer, edit::existing(writer, typed)?);
        super::store::set_distinct(writer, &name(one)?, &name(other)?)
    })
}
