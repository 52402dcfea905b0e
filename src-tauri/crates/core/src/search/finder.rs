//! Searching for a list that is typed into and scrolled, which asks much the same again and again.

use std::sync::Arc;

use super::{Query, Sort, ranked, store};
use crate::library::revisions;
use crate::{Library, PageId, Result};

/// Remembers the last answer and the order of all pages, until the library changes.
#[derive(Default)]
pub struct Finder {
    /// The revision and the sort that the rest is for.
    basis: Option<(i64, Sort)>,
    all_in_order: Option<Vec<PageId>>,
    last: Option<(String, Arc<[PageId]>)>,
}

impl Finder {
    /// As [`super::browse`].
    pub fn find(&mut self, library: &Library, query: &str, sort: Sort) -> Result<Arc<[PageId]>> {
        library.read(|db| {
            let basis = Some((revisions::latest(db)?, sort));
            if self.basis != basis {
                *self = Self { basis, ..Self::default() };
            }
            if let Some((_, pages)) = self.last.as_ref().filter(|(last, _)| last == query) {
                return Ok(Arc::clone(pages));
            }
            let sorted = |matches: &_| store::sorted(db, matches, sort, &mut self.all_in_order);
            let pages: Arc<[PageId]> = ranked(db, &Query::parse(query), sort, sorted)?.into();
            self.last = Some((query.to_owned(), Arc::clone(&pages)));
            Ok(pages)
        })
    }
}
