//! Reading the library into a corpus of its own, without the tags that are to be found again.

use foldhash::HashSet;
use rusqlite::Connection;
use tagloom_page::Page;
use tagloom_predict::embedding::page_text;
use tagloom_predict::evaluation::{Split, Trial, judged_tags};

use crate::pages::{self, Detail};
use crate::suggest::{self, Embedder};
use crate::wording::count;
use crate::{Error, Library, PageId, Progress, Result, tagging};

pub(super) struct Reading {
    pub trial: Trial,
    /// How many of the hidden pages have no date.
    pub undated: usize,
}

/// The engine's corpus is of no use here: it has indexed every tag.
pub(super) fn read(
    library: &mut Library,
    split: Split,
    embedder: Option<&Embedder>,
    progress: &Progress,
) -> Result<Reading> {
    let mut reading = Reading { trial: Trial::default(), undated: 0 };
    let mut texts = Vec::new();
    library.read(|db| {
        let (bookmarks, crawled) = (pages::store::live_ids(db)?, suggest::store::crawled_ids(db)?);
        let hidden = choose_hidden(db, &bookmarks, split)?;
        reading.trial.corpus.set_vocabulary(&tagging::store::vocabulary(db)?);
        let total = (bookmarks.len() + crawled.len()) as u64;
        let mut add = |page: &Page, is_hidden: bool| {
            let trial = &mut reading.trial;
            let slot = if is_hidden { trial.push_hidden(page) } else { trial.corpus.push(page) };
            reading.undated += usize::from(is_hidden && page.added.is_none());
            texts.extend(embedder.map(|_| (slot, page_text(page))));
            match slot.index() % 512 {
                0 => progress.report("Reading the library", slot.index() as u64, total),
                _ => Ok(()),
            }
        };
        pages::store::for_each(db, &bookmarks, Detail::Full, |saved| {
            add(&saved.page, hidden.contains(&saved.id))
        })?;
        for id in crawled {
            suggest::store::crawled_page(db, id)?.map_or(Ok(()), |page| add(&page, false))?;
        }
        Ok(())
    })?;
    if let Some(embedder) = embedder {
        embedder.fill(Some(library), &mut reading.trial.corpus, &texts, progress)?;
    }
    Ok(reading)
}

fn choose_hidden(db: &Connection, bookmarks: &[PageId], split: Split) -> Result<HashSet<PageId>> {
    let (mut ids, mut tagged) = (Vec::new(), Vec::new());
    pages::store::for_each(db, bookmarks, Detail::Summary, |saved| {
        if judged_tags(&saved.page).next().is_some() {
            ids.push(saved.id);
            tagged.push((saved.page.url, saved.page.added));
        }
        Ok(())
    })?;
    if tagged.len() < 2 {
        return Err(Error::invalid(format!(
            "A test needs at least two pages that you tagged yourself: one to learn from and one to hide. This library has {}. Tags accepted in bulk or given by a rule do not count.",
            count(tagged.len(), "such page")
        )));
    }
    Ok(split.hide(&tagged).into_iter().map(|at| ids[at]).collect())
}
