//! The splits on which weights are scored.

use anyhow::Result;
use clap::ValueEnum;
use fastrand::Rng;
use itertools::Itertools;
use tagloom_page::Page;
use tagloom_predict::PageId;

use crate::libraries::Embedder;
use crate::situations::{Question, Stage, some_pages};
use crate::untidy;

const STARTER_PAGES: usize = 100;
const SMALL_PAGES: usize = 150;
const UNTIDY_PAGES: usize = 600;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Split {
    /// A scattered fifth is untagged.
    Backlog,
    /// The newest fifth is untagged.
    Newest,
    /// Only 100 pages are tagged.
    Starter,
    /// No page is tagged.
    Cold,
    /// A scattered fifth has from one to all of its tags.
    Partial,
    /// A library of 150 pages, a third of them tagged.
    Small,
    /// 600 titles in untidy folders, with no tags.
    Folders,
}

impl Split {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// The library with some tags hidden, and the questions; `None` if the split does not apply.
    pub fn stage(
        self,
        whole: &Stage,
        pages: &[Page],
        embedder: Option<&mut Embedder>,
    ) -> Result<Option<(Stage, Vec<Question>)>> {
        let random = &mut Rng::with_seed(0);
        let (mut stage, tagged, asked) = match self {
            Self::Newest if pages.iter().any(|page| page.added.is_none()) => return Ok(None),
            Self::Newest => {
                let (tagged, mut asked): (Vec<_>, Vec<_>) =
                    (0..pages.len()).partition(|&at| at < pages.len() * 4 / 5);
                random.shuffle(&mut asked);
                (whole.clone(), tagged, asked)
            }
            Self::Backlog | Self::Starter | Self::Cold | Self::Partial => {
                let by_rank = (0..pages.len()).sorted_by_cached_key(|&at| rank(&pages[at]));
                let (asked, mut tagged): (Vec<_>, Vec<_>) =
                    by_rank.partition(|&at| rank(&pages[at]).is_multiple_of(5));
                match self {
                    Self::Starter => tagged.truncate(STARTER_PAGES),
                    Self::Cold => tagged.clear(),
                    _ => {}
                }
                (whole.clone(), tagged, asked)
            }
            Self::Small => {
                let pages = some_pages(pages, SMALL_PAGES, random);
                let (tagged, asked) = (0..pages.len()).partition(|at| at % 3 == 0);
                (Stage::new(&pages, &pages, embedder)?, tagged, asked)
            }
            Self::Folders => {
                let mut pages = some_pages(pages, UNTIDY_PAGES, random);
                untidy::add_folders(&mut pages, random);
                for page in &mut pages {
                    (page.description, page.text, page.links) = Default::default();
                }
                let mut asked = (0..pages.len()).collect_vec();
                random.shuffle(&mut asked);
                (Stage::new(&pages, &pages, None)?, Vec::new(), asked)
            }
        };
        stage.show_only(&tagged);
        let question = |page| match self {
            Self::Partial => (PageId::new(page), stage.show_some(page, random)),
            _ => (PageId::new(page), stage.true_tags(page).to_vec()),
        };
        let questions = asked.into_iter().map(question).collect();
        Ok(Some((stage, questions)))
    }
}

/// Scatters pages the same way for every system that is compared.
fn rank(page: &Page) -> u64 {
    let digest = sha1_smol::Sha1::from(&page.url).digest().bytes();
    digest[..6].iter().fold(0, |rank, &byte| rank << 8 | u64::from(byte))
}
