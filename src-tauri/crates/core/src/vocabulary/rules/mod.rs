//! Rules: a page's host, path, title or folder gives it a tag, unless the tag was rejected for it.

mod matcher;
pub(super) mod store;

use foldhash::HashSet;
use itertools::Itertools;
use matcher::{Matcher, tidy_pattern};
use rusqlite::Connection;
use serde::Serialize;
use tagloom_page::{Origin, Rule, RuleField, tag};
use ts_rs::TS;

use super::edit;
use crate::library::Writer;
use crate::search::{self, Hit};
use crate::tagging::store as tags;
use crate::wording::count;
use crate::{Error, Library, PageId, Result};

pub type RuleId = i64;

const EXAMPLES: usize = 8;

/// The pages that a rule matches, by what it would do to them now.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "RuleReach")]
pub struct Reach {
    /// They lack the tag, and would get it.
    pub waiting: usize,
    pub tagged: usize,
    pub rejected: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct SavedRule {
    pub id: RuleId,
    #[serde(flatten)]
    pub rule: Rule,
    #[serde(flatten)]
    pub reach: Reach,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "RulePreview")]
pub struct Preview {
    #[serde(flatten)]
    pub reach: Reach,
    /// A few of the pages that would get the tag, the latest first.
    pub examples: Vec<Hit>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "RuleOutcome")]
pub struct Outcome {
    pub id: RuleId,
    /// How many pages got the tag.
    pub given: usize,
}

/// What applying one rule comes to. Previews show it, and changes carry it out.
struct Plan {
    waiting: Vec<PageId>,
    reach: Reach,
}

pub fn list(library: &Library) -> Result<Vec<SavedRule>> {
    library.read(|db| {
        let (ids, rules): (Vec<_>, Vec<_>) = store::all(db)?.into_iter().unzip();
        let plans = plans(db, &rules)?;
        let saved = itertools::izip!(ids, rules, plans);
        Ok(saved.map(|(id, rule, plan)| SavedRule { id, rule, reach: plan.reach }).collect())
    })
}

/// What [`save`] would do to the pages that are in the library now. The tag may still be empty.
pub fn preview(library: &Library, rule: &Rule) -> Result<Preview> {
    let rule = tidy(rule)?;
    library.read(|db| {
        let Plan { waiting, reach } = plans(db, &[rule])?.swap_remove(0);
        let latest = waiting.into_iter().rev().take(EXAMPLES).collect_vec();
        Ok(Preview { reach, examples: search::hits(library, &latest, "")? })
    })
}

/// Adds a rule, perhaps in place of another. It tags the pages to come and, if asked, the old ones.
pub fn save(
    library: &mut Library,
    rule: &Rule,
    replaces: Option<RuleId>,
    old_pages_too: bool,
) -> Result<Outcome> {
    let rule = Rule { tag: edit::checked(&rule.tag)?, ..tidy(rule)? };
    let verb = if replaces.is_some() { "Edit" } else { "Add" };
    library.change(&format!("{verb} a rule for “{}”", rule.tag), |writer| {
        if let Some(old) = replaces {
            find(writer, &[old])?;
            store::delete(writer, old)?;
        }
        let tag = edit::named_or_new(writer, &rule.tag)?;
        tags::revive(writer, tag)?;
        let id = store::insert(writer, &rule, tag)?;
        let given = if old_pages_too { carry_out(writer, &find(writer, &[id])?)? } else { 0 };
        Ok(Outcome { id, given })
    })
}

/// Applies these rules, or all if none is named, to every page. Returns how many tags they gave.
pub fn apply(library: &mut Library, ids: &[RuleId]) -> Result<usize> {
    library.change("Apply rules", |writer| {
        let rules = if ids.is_empty() { all(writer)? } else { find(writer, ids)? };
        writer.relabel(format!("Apply {}", count(rules.len(), "rule")));
        carry_out(writer, &rules)
    })
}

/// Removes a rule and, if asked, the tags that it gave and that no other rule gives.
/// Returns how many came off.
pub fn remove(library: &mut Library, id: RuleId, untag: bool) -> Result<usize> {
    library.change("Remove a rule", |writer| {
        let mut rules = find(writer, &[id])?;
        store::delete(writer, id)?;
        if !untag {
            return Ok(0);
        }
        let name = rules[0].tag.clone();
        rules.extend(all(writer)?.into_iter().filter(|other| other.tag == name));
        let mut matched = matches(writer, &rules, 0)?.into_iter();
        let mut pages = matched.next().unwrap_or_default();
        let still_given: HashSet<_> = matched.flatten().collect();
        pages.retain(|page| !still_given.contains(page));
        store::take_back(writer, tags::find(writer, &name)?, &pages)
    })
}

/// Gives newly saved pages, which are in order, the tags of the rules that they match.
pub(crate) fn apply_to_new(writer: &Writer, pages: &[PageId]) -> Result<()> {
    let Some(&first) = pages.first() else { return Ok(()) };
    let rules = all(writer)?;
    for (rule, mut matched) in rules.iter().zip(matches(writer, &rules, first)?) {
        matched.retain(|page| pages.binary_search(page).is_ok());
        give(writer, rule, &matched)?;
    }
    Ok(())
}

fn tidy(rule: &Rule) -> Result<Rule> {
    let pattern = tidy_pattern(rule.field, &rule.pattern)?;
    Ok(Rule { field: rule.field, pattern, tag: tag::tidy(&rule.tag).unwrap_or_default() })
}

fn all(db: &Connection) -> Result<Vec<Rule>> {
    Ok(store::all(db)?.into_iter().map(|(_, rule)| rule).collect())
}

fn find(db: &Connection, ids: &[RuleId]) -> Result<Vec<Rule>> {
    let saved = store::all(db)?;
    let find = |id: &RuleId| {
        let found = saved.iter().find(|(other, _)| other == id).map(|(_, rule)| rule.clone());
        found.ok_or_else(|| Error::not_found(format!("There is no rule {id}.")))
    };
    ids.iter().map(find).collect()
}

/// For each rule, the pages from `first` on that match it, in order. A field is read once for all its rules.
fn matches(db: &Connection, rules: &[Rule], first: PageId) -> Result<Vec<Vec<PageId>>> {
    let mut matched = vec![Vec::new(); rules.len()];
    for field in RuleField::ALL {
        let of_field = rules.iter().positions(|rule| rule.field == field);
        let matchers =
            of_field.map(|at| (at, Matcher::new(field, &rules[at].pattern))).collect_vec();
        if matchers.is_empty() {
            continue;
        }
        store::for_each_subject(db, field, first, |page, subject| {
            for (at, matcher) in &matchers {
                if matcher.matches(subject) && matched[*at].last() != Some(&page) {
                    matched[*at].push(page);
                }
            }
        })?;
    }
    Ok(matched)
}

fn plans(db: &Connection, rules: &[Rule]) -> Result<Vec<Plan>> {
    let plan = |(rule, mut waiting): (&Rule, Vec<PageId>)| {
        let tag = tags::find(db, &rule.tag)?;
        let mut without =
            |pages: HashSet<PageId>| waiting.extract_if(.., |page| pages.contains(page)).count();
        let tagged = without(store::holders(db, tag)?);
        let rejected = without(store::rejecters(db, tag)?);
        Ok(Plan { reach: Reach { waiting: waiting.len(), tagged, rejected }, waiting })
    };
    rules.iter().zip(matches(db, rules, 0)?).map(plan).collect()
}

fn carry_out(db: &Connection, rules: &[Rule]) -> Result<usize> {
    rules.iter().zip(plans(db, rules)?).map(|(rule, plan)| give(db, rule, &plan.waiting)).sum()
}

fn give(db: &Connection, rule: &Rule, pages: &[PageId]) -> Result<usize> {
    let tag = edit::existing(db, &rule.tag)?;
    let attach = |&page| tags::attach_unless_rejected(db, page, tag, Origin::Rule).map(usize::from);
    pages.iter().map(attach).sum()
}
