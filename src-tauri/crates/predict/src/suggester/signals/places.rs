//! The tags of pages on the same host, and in the same part of it.

use super::Signal::*;
use super::{Family, Reason};
use crate::Slot;
use crate::corpus::Place;
use crate::suggester::pool::{Candidate, Pool};
use crate::suggester::query::Query;

const PAGES_READ: usize = 40;

pub(super) struct Places;

impl Family for Places {
    fn propose(&self, query: &Query, pool: &mut Pool) {
        for (place, signal) in [(Place::Host, HostShare), (Place::Path, PathShare)] {
            let shares = pool.shares(voters(query, place).into_iter().map(|page| (page, 1.0)), 0.5);
            pool.record(signal, shares, 5);
        }
    }

    fn measure(&self, query: &Query, pool: &mut Pool) {
        pool.set_all(HostPages, voters(query, Place::Host).len() as f32);
        pool.set_all(PathPages, voters(query, Place::Path).len() as f32);
    }

    fn reason(&self, query: &Query, candidate: &Candidate) -> Option<Reason> {
        let (place, from) = if candidate[PathShare] > candidate[HostShare] {
            (Place::Path, "in this part of the site".to_owned())
        } else if candidate[HostShare] >= 0.15 {
            let host = tagloom_page::address::host(query.content.url())?;
            (
                Place::Host,
                format!("from {}", if query.is_of_own_site() { "this site" } else { &host }),
            )
        } else {
            return None;
        };
        let wording = (format!("another page {from}"), format!("pages {from}"));
        Reason::on_pages(
            query,
            candidate,
            voters(query, place).into_iter(),
            (&wording.0, &wording.1),
        )
    }
}

/// The tagged pages of the narrowest place of this kind that has any.
pub(super) fn voters(query: &Query, place: Place) -> Vec<Slot> {
    let pages_in = |term| query.voters_with(term, PAGES_READ).map(|(page, _)| page).collect();
    query
        .places(place)
        .rev()
        .map(pages_in)
        .find(|pages: &Vec<_>| !pages.is_empty())
        .unwrap_or_default()
}
