//! Every page's ranked suggestions, in compact form: all that a plan is made from.

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use rusqlite::Connection;
use tagloom_page::tag;
use tagloom_predict::{Suggestion, text};

use super::store;
use crate::library::revisions;
use crate::{PageId, Result};

/// A tag that this many other pages can be expected to want is common enough to lose nothing.
const COMMON_SUPPORT: f32 = 3.0;
const SUPPORT_POWER: f32 = 0.3;

/// How the library has a tag so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Usage {
    New,
    /// Only from an earlier plan.
    Automatic,
    Own,
}

pub(super) struct Tag {
    pub name: String,
    pub usage: Usage,
    /// The confidence of the suggestion that a new tag has its spelling from.
    surest: f32,
}

/// Tags are given as places in [`Rankings::tags`].
pub(super) struct RankedPage {
    pub id: PageId,
    /// With their confidence, best first.
    pub suggestions: Vec<(usize, f32)>,
    pub automatic: Vec<usize>,
    pub has_other_tags: bool,
    /// The owner has seen the page's tags and kept them, so none comes off.
    pub is_seen: bool,
}

#[derive(Default)]
pub struct Rankings {
    pub(super) pages: Vec<RankedPage>,
    pub(super) tags: Vec<Tag>,
    pub(super) revision: i64,
    by_key: HashMap<String, usize>,
    by_family: HashMap<u64, usize>,
    otherwise_tagged: HashSet<PageId>,
    seen: HashSet<PageId>,
}

impl Rankings {
    /// Knows the library's tags, and has no page yet.
    pub(super) fn of_library(db: &Connection) -> Result<Self> {
        let mut rankings = Self {
            revision: revisions::latest(db)?,
            otherwise_tagged: store::otherwise_tagged(db)?,
            seen: store::seen(db)?,
            ..Self::default()
        };
        for (at, (name, is_automatic)) in store::tags_in_use(db)?.into_iter().enumerate() {
            rankings.by_key.insert(tag::key(&name), at);
            rankings.by_family.entry(text::family_key(&name)).or_insert(at);
            let usage = if is_automatic { Usage::Automatic } else { Usage::Own };
            rankings.tags.push(Tag { name, usage, surest: 0.0 });
        }
        Ok(rankings)
    }

    /// Adds a page, with its suggestions best first and the automatic tags that it has now.
    pub(super) fn push(&mut self, id: PageId, suggestions: &[Suggestion], automatic: &[String]) {
        let automatic = automatic.iter().map(|name| self.intern(name, 0.0)).collect();
        let ranked = suggestions.iter().map(|it| (&it.tag, it.confidence.unwrap_or(0.0)));
        let ranked = ranked.map(|(name, confidence)| (self.intern(name, confidence), confidence));
        let suggestions = ranked.unique_by(|it| it.0).collect();
        let (has_other_tags, is_seen) =
            (self.otherwise_tagged.contains(&id), self.seen.contains(&id));
        self.pages.push(RankedPage { id, suggestions, automatic, has_other_tags, is_seen });
    }

    /// Keeps these out of the plan, unless they are tags of the library already.
    pub(super) fn exclude(&mut self, names: impl Iterator<Item = String>) {
        let found = names.filter_map(|name| self.find(&name));
        let excluded: HashSet<_> =
            found.filter(|&tag| self.tags[tag].usage == Usage::New).collect();
        for page in &mut self.pages {
            page.suggestions.retain(|it| !excluded.contains(&it.0));
        }
    }

    /// Lowers the confidence in tags that few other pages want, which keeps the vocabulary compact.
    /// Call it once, after the last page.
    pub(super) fn favour_shared_tags(&mut self) {
        let mut expected = vec![0.0_f32; self.tags.len()];
        self.pages.iter().flat_map(|page| &page.suggestions).for_each(|it| expected[it.0] += it.1);
        for page in &mut self.pages {
            for (tag, confidence) in &mut page.suggestions {
                if self.tags[*tag].usage != Usage::Own {
                    let support = (0.1 + expected[*tag] - *confidence) / COMMON_SUPPORT;
                    *confidence *= support.clamp(0.0, 1.0).powf(SUPPORT_POWER);
                }
            }
            page.suggestions.sort_by(|a, b| b.1.total_cmp(&a.1));
        }
    }

    /// The tag of this name, or else of its family: `recipe` and `recipes` are one.
    pub(super) fn find(&self, name: &str) -> Option<usize> {
        let exact = self.by_key.get(&tag::key(name.trim()));
        exact.or_else(|| self.by_family.get(&text::family_key(name))).copied()
    }

    fn intern(&mut self, name: &str, confidence: f32) -> usize {
        let at = self.find(name).unwrap_or_else(|| {
            self.by_family.insert(text::family_key(name), self.tags.len());
            self.tags.push(Tag { name: name.to_owned(), usage: Usage::New, surest: 0.0 });
            self.tags.len() - 1
        });
        let tag = &mut self.tags[at];
        if tag.usage == Usage::New && confidence > tag.surest {
            (tag.name, tag.surest) = (name.to_owned(), confidence);
        }
        at
    }
}
