//! Gets the icons of a run's pages, asking for each address once.

use foldhash::HashMap;
use tagloom_web::{Body, Failure, Fetched, IconSource};
use url::Url;

use crate::PageId;

/// A site's pages are fetched at about the same time, so older answers can be forgotten.
const MAX_REMEMBERED: usize = 2_000;

#[derive(Default)]
pub(super) struct Icons {
    /// What each address gave, if anything.
    answers: HashMap<Url, Option<String>>,
    /// The pages that wait for an address, each with the others that it may try.
    waiting: HashMap<Url, Vec<(PageId, Vec<Url>)>>,
    /// For the run to ask for, and to store.
    pub to_ask: Vec<Url>,
    pub found: Vec<(PageId, String)>,
}

impl Icons {
    pub fn want(&mut self, page: PageId, source: IconSource) {
        let mut places = match source {
            IconSource::Inline(icon) => return self.found.push((page, icon)),
            IconSource::At(places) => places.into_iter(),
        };
        while let Some(place) = places.next() {
            match self.answers.get(&place) {
                Some(Some(icon)) => return self.found.push((page, icon.clone())),
                Some(None) => {}
                None => {
                    if !self.waiting.contains_key(&place) {
                        self.to_ask.push(place.clone());
                    }
                    return self.waiting.entry(place).or_default().push((page, places.collect()));
                }
            }
        }
    }

    pub fn answered(&mut self, place: &Url, result: Result<Fetched, Failure>) {
        if self.answers.len() == MAX_REMEMBERED {
            self.answers.clear();
        }
        let icon = match result {
            Ok(Fetched { body: Body::Icon(icon), .. }) => Some(icon),
            _ => None,
        };
        self.answers.insert(place.clone(), icon);
        for (page, others) in self.waiting.remove(place).unwrap_or_default() {
            self.want(page, IconSource::At([vec![place.clone()], others].concat()));
        }
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }
}
