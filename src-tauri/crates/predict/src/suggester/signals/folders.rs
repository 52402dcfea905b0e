//! The names of a page's folders, and the tags of the pages beside it there.

use super::Signal::*;
use super::{Family, Reason, echo, places};
use crate::corpus::{Field, Place};
use crate::suggester::case::Case;
use crate::suggester::sheet::{Candidate, Sheet};

/// How many pages of a folder are read to see whether its name describes them.
const PAGES_READ: usize = 32;

pub(super) struct Folders;

impl Family for Folders {
    fn propose(&self, case: &Case, sheet: &mut Sheet) {
        for mention in &case.mentions.all {
            let (inner, outer) = (mention.count(Field::Folder), mention.count(Field::OuterFolder));
            if inner + outer == 0.0 {
                continue;
            }
            let offered = match mention.tag {
                Some(tag) => sheet.offer_tag(tag),
                None => sheet.offer_phrase(&mention.words),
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
            let pages = places::teachers(case, place).into_iter().map(|page| (page, 1.0));
            let shares = sheet.shares(pages, 0.5);
            sheet.record(signal, shares, 5);
        }
    }

    fn measure(&self, case: &Case, sheet: &mut Sheet) {
        let Some(folder) = case.places(Place::Folder).next_back() else { return };
        let corpus = case.corpus;
        let size = corpus.index.page_count(folder) as f32 / corpus.page_count() as f32;
        // A folder that holds a topic also holds the pages that are like its own.
        let is_within = |page: crate::PageId| corpus.contents[page.index()].entry(folder).is_some();
        let beside = case.pages_with(folder, PAGES_READ);
        let within = case.peers.iter().filter(|it| is_within(it.page)).count();
        echo::set_share(case, sheet, FolderEcho, beside.iter().map(|&page| (page, 1.0)));
        sheet.set_all(FolderPages, places::teachers(case, Place::Folder).len() as f32);
        sheet.set_all(FolderSize, size);
        sheet.set_all(FolderCohesion, within as f32 / (case.peers.len() + 1) as f32 - size);
        sheet.set_all(FolderTaking, case.habits.folder_taking);
    }

    fn reason(&self, case: &Case, candidate: &Candidate) -> Option<Reason> {
        if candidate[InFolder] + candidate[InOuterFolder] > 0.0 {
            return Some("In the name of its folder".into());
        }
        let pages = places::teachers(case, Place::Folder).into_iter();
        let wording = ("another page in its folder", "pages in its folder");
        Reason::on_pages(case, candidate, pages, wording).filter(|_| candidate[FolderShare] >= 0.15)
    }
}
