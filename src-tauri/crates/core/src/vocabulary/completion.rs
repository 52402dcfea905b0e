//! Which tags some typed letters stand for, wherever a tag is typed or looked for.

use std::cmp::Reverse;

use foldhash::HashMap;
use itertools::Itertools;
use tagloom_page::tag;
use tagloom_predict::text;

use super::store;
use crate::tagging::TagCount;
use crate::{Library, Result};

/// Where in a tag the typed text stands, the best place first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Whole,
    Start,
    Inside,
}

/// What has been typed of a tag. Case, accents and separators make no difference.
pub struct Typed {
    key: String,
    letters: String,
}

impl Typed {
    pub fn new(typed: &str) -> Self {
        Self { key: tag::key(&tag::tidy(typed).unwrap_or_default()), letters: letters(typed) }
    }

    pub fn fit(&self, name: &str) -> Option<Fit> {
        Some(match letters(name).find(&self.letters)? {
            0 if tag::key(name) == self.key => Fit::Whole,
            0 => Fit::Start,
            _ => Fit::Inside,
        })
    }
}

fn letters(name: &str) -> String {
    text::fold(&tag::spelling_key(name))
}

/// The tags in use that fit by their name or an alias: the best fit first, then the commonest.
pub fn complete(library: &Library, typed: &str, limit: usize) -> Result<Vec<TagCount>> {
    let typed = Typed::new(typed);
    library.read(|db| {
        let mut fits = HashMap::default();
        for (tag, name) in store::names_and_aliases(db)? {
            if let Some(fit) = typed.fit(&name) {
                fits.entry(tag).and_modify(|best| *best = fit.min(*best)).or_insert(fit);
            }
        }
        let mut found = store::counts_of(db, &fits.keys().copied().collect_vec())?;
        found.sort_by_key(|(tag, count)| (fits[tag], Reverse(count.pages)));
        Ok(found.into_iter().map(|(_, count)| count).take(limit).collect())
    })
}
