//! The names of a page's folders, and the tags of the pages beside it there.

use super::Signal::*;
use super::{Evidence, Family, Reason, expansion, places};
use crate::corpus::{Field, Place};
use crate::suggester::pool::{Candidate, Pool};
use crate::suggester::query::Query;

/// How many pages of a folder are read to see whether its name describes them.
const PAGES_READ: usize = 32;

pub(super) struct Folders;

impl Family for Folders {
    fn propose(&self, query: &Query, pool: &mut Pool) {
        for mention in &query.mentions.all {
            let (inner, outer) = (mention.count(Field::Folder), mention.count(Field::OuterFolder));
            if inner + outer == 0.0 {
                continue;
            }
            let offered = match mention.tag {
                Some(tag) => pool.offer_tag(tag),
                None => pool.offer_phrase(&mention.words),
            };
            if let Some(candidate) = offered {
                // A whole name counts for more than one of its words.
                let wholeness = 1.0 + f32::from(mention.bounds) / 2.0;
                candidate[InFolder] = inner.min(1.0) * wholeness;
                candidate[InOuterFolder] = outer.min(1.0) * wholeness;
            }
        }
        for (place, signal) in
            [(Place::Folder, FolderShare), (Place::OuterFolder, OuterFolderShare)]
        {
            let pages = places::voters(query, place).into_iter().map(|page| (page, 1.0));
            let shares = pool.shares(pages, 0.5);
            pool.record(signal, shares, 5);
        }
    }

    fn measure(&self, query: &Query, pool: &mut Pool) {
        let Some(folder) = query.places(Place::Folder).next_back() else { return };
        let corpus = query.corpus;
        let size = corpus.index.page_count(folder) as f32 / corpus.page_count() as f32;
        // A folder that holds a topic also holds the pages that are like its own.
        let is_within = |page: crate::Slot| corpus.content(page).entry(folder).is_some();
        let beside = query.pages_with(folder, PAGES_READ);
        let within = query.peers.iter().filter(|it| is_within(it.page)).count();
        expansion::set_share(query, pool, FolderMentions, beside.iter().map(|&page| (page, 1.0)));
        pool.set_all(FolderPages, places::voters(query, Place::Folder).len() as f32);
        pool.set_all(FolderSize, size);
        pool.set_all(FolderCohesion, within as f32 / (query.peers.len() + 1) as f32 - size);
        pool.set_all(FolderTaking, query.habits.folder_taking);
    }

    fn reason(&self, query: &Query, candidate: &Candidate) -> Option<Reason> {
        if candidate[InFolder] + candidate[InOuterFolder] > 0.0 {
            return Some(Reason::new(Evidence::Page, "In the name of its folder"));
        }
        let pages = places::voters(query, Place::Folder).into_iter();
        let wording = ("another page in its folder", "pages in its folder");
        Reason::on_pages(query, candidate, pages, wording)
            .filter(|_| candidate[FolderShare] >= 0.15)
    }
}
