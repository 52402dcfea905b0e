//! What is wrong with the keywords that a site has.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;
use tagloom_page::tag;
use ts_rs::TS;

use crate::SiteFile;

/// A list on this many pages no longer tells them apart.
const PASTED_FROM_PAGES: usize = 4;
const MOST_KEYWORDS: usize = 15;
/// The most keywords of one page that may share a word.
const MOST_WITH_ONE_WORD: usize = 5;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
pub struct SiteAudit {
    /// Paths of the pages that have words, and no keywords.
    pub without: Vec<String>,
    pub pasted: Vec<PastedList>,
    /// For each keyword that is written in several ways, those ways, the commonest first.
    pub spellings: Vec<Vec<KeywordSpelling>>,
    pub stuffed: Vec<StuffedPage>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct PastedList {
    pub keywords: Vec<String>,
    pub paths: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct KeywordSpelling {
    pub keyword: String,
    pub paths: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct StuffedPage {
    pub path: String,
    pub reason: String,
}

impl SiteAudit {
    pub fn of(files: &[SiteFile]) -> Self {
        let without = files.iter().filter(|file| file.keywords.is_empty() && file.has_words());
        let stuffed = files.iter().filter_map(|file| {
            Some(StuffedPage { path: file.path.clone(), reason: stuffing(&file.keywords)? })
        });
        Self {
            without: without.map(|file| file.path.clone()).collect(),
            pasted: pasted(files),
            spellings: spellings(files),
            stuffed: stuffed.collect(),
        }
    }

    pub fn findings(&self) -> usize {
        self.without.len() + self.pasted.len() + self.spellings.len() + self.stuffed.len()
    }
}

fn pasted(files: &[SiteFile]) -> Vec<PastedList> {
    let by_list = files.iter().filter(|file| file.keywords.len() > 1).into_group_map_by(|file| {
        file.keywords.iter().map(|keyword| tag::key(keyword)).sorted().dedup().collect_vec()
    });
    let lists =
        by_list.into_values().filter(|files| files.len() >= PASTED_FROM_PAGES).map(|files| {
            let paths = files.iter().map(|file| file.path.clone()).collect();
            PastedList { keywords: files[0].keywords.clone(), paths }
        });
    lists.sorted_by_key(|list| (Reverse(list.paths.len()), list.keywords.clone())).collect()
}

fn spellings(files: &[SiteFile]) -> Vec<Vec<KeywordSpelling>> {
    let uses = files.iter().flat_map(|file| {
        file.keywords.iter().unique().map(|keyword| (keyword.clone(), file.path.clone()))
    });
    let spellings = uses.into_group_map().into_iter();
    let families = spellings
        .map(|(keyword, paths)| KeywordSpelling { keyword, paths })
        .sorted_by_key(|spelling| (Reverse(spelling.paths.len()), spelling.keyword.clone()))
        .into_group_map_by(|spelling| tag::spelling_key(&spelling.keyword));
    let pages = |family: &[KeywordSpelling]| family.iter().map(|it| it.paths.len()).sum::<usize>();
    let varied = families.into_values().filter(|family| family.len() > 1);
    varied.sorted_by_key(|family| (Reverse(pages(family)), family[0].keyword.clone())).collect()
}

fn stuffing(keywords: &[String]) -> Option<String> {
    if keywords.len() > MOST_KEYWORDS {
        return Some(format!("{} keywords", keywords.len()));
    }
    if let Some(repeated) = keywords.iter().duplicates_by(|keyword| tag::key(keyword)).next() {
        return Some(format!("“{repeated}” is listed more than once"));
    }
    let words_of = |keyword: &String| keyword.split(' ').map(tag::key).unique().collect_vec();
    let counts = keywords.iter().flat_map(words_of).counts();
    let (word, count) = counts.into_iter().max_by_key(|(word, count)| (*count, word.clone()))?;
    (count > MOST_WITH_ONE_WORD).then(|| format!("“{word}” is in {count} keywords"))
}
