//! Suggesting folders, and filing pages by the suggestions.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tagloom_page::Page;
use tagloom_predict::embedding::{self, Embedding};
use tagloom_predict::folders::{Bookmark, Budget, FolderSuggester, FolderSuggestion};
use ts_rs::TS;

use super::store;
use crate::search::{self, Sort};
use crate::suggest::{Engine, View};
use crate::wording::count;
use crate::{Library, PageId, Progress, Result, pages};

/// Pages are answered this many at a time, between reports of progress.
const BATCH: usize = 256;

/// A page, and the folder that it is to go in.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Filing {
    pub page: PageId,
    pub path: Vec<String>,
}

/// Learns from the pages that are filed now.
pub fn suggester(library: &Library, view: &View) -> Result<FolderSuggester> {
    learn(library, view, Budget::FULL)
}

fn learn(library: &Library, view: &View, budget: Budget) -> Result<FolderSuggester> {
    let contents = library.read(|db| store::contents(db, false))?;
    let slots = |pages: Vec<PageId>| pages.into_iter().filter_map(|page| view.slot(page)).collect();
    let folders = contents.into_iter().map(|(path, pages)| (path, slots(pages)));
    Ok(FolderSuggester::learn(view.corpus(), folders.collect(), budget))
}

/// Hands over each page's likeliest folders, in the order of `pages`. One in the trash is passed over.
pub fn suggest_each(
    suggester: &FolderSuggester,
    view: &View,
    pages: &[PageId],
    limit: usize,
    progress: &Progress,
    mut take: impl FnMut(PageId, Bookmark, Vec<FolderSuggestion>) -> Result<()>,
) -> Result<()> {
    for (index, batch) in pages.chunks(BATCH).enumerate() {
        progress.report("Suggesting folders", (index * BATCH) as u64, pages.len() as u64)?;
        let read = |&page| Some((page, Bookmark::saved(view.corpus(), view.slot(page)?)));
        let (ids, bookmarks): (Vec<_>, Vec<_>) = batch.iter().filter_map(read).unzip();
        let answers = suggester.suggest_many(&bookmarks, limit);
        for (page, bookmark, folders) in itertools::izip!(ids, bookmarks, answers) {
            take(page, bookmark, folders)?;
        }
    }
    Ok(())
}

/// The likeliest folders for a page that need not be in the library, and is not put there.
pub fn suggest_unsaved(
    library: &Library,
    engine: &Engine,
    page: &Page,
    limit: usize,
) -> Result<Vec<FolderSuggestion>> {
    let suggester = learn(library, &engine.view(library, &Progress::default())?, Budget::QUICK)?;
    let text = embedding::page_text(page);
    let meaning = match engine.embedder() {
        Some(embedder) => embedder.embed_once(text)?,
        None => Embedding::of_text(&text),
    };
    Ok(suggester.suggest(Bookmark::unsaved(page, Some(&meaning)), limit))
}

/// The unfiled pages that `query` finds, each with its best folder if that has a confidence of
/// `above` or more. The surest come first.
pub fn sure_filings(
    library: &Library,
    view: &View,
    query: &str,
    above: f32,
    progress: &Progress,
) -> Result<Vec<(PageId, FolderSuggestion)>> {
    let unfiled = foldhash::HashSet::from_iter(search::find(library, "is:unfiled", Sort::Newest)?);
    let found = search::find(library, query, Sort::Newest)?;
    let pages = found.into_iter().filter(|page| unfiled.contains(page)).collect_vec();
    let mut sure = Vec::new();
    suggest_each(&suggester(library, view)?, view, &pages, 1, progress, |page, _, folders| {
        sure.extend(folders.into_iter().filter(|it| it.confidence >= above).map(|it| (page, it)));
        Ok(())
    })?;
    sure.sort_by(|a, b| b.1.confidence.total_cmp(&a.1.confidence));
    Ok(sure)
}

/// Files the pages as one step, but for those that have been filed since. Returns how many.
pub fn file(library: &mut Library, filings: &[Filing]) -> Result<usize> {
    library.change("File pages", |writer| {
        let mut filed = 0;
        for Filing { page, path } in filings {
            let unless_filed = |paths: &[Vec<String>]| match paths {
                [] => vec![path.clone()],
                _ => paths.to_vec(),
            };
            filed += usize::from(pages::refile(writer, *page, unless_filed)?);
        }
        writer.relabel(format!("File {}", count(filed, "page")));
        Ok(filed)
    })
}
