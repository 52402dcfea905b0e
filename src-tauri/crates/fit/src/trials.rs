//! The states in which weights are scored.

use anyhow::Result;
use clap::ValueEnum;
use fastrand::Rng;
use itertools::Itertools;
use tagloom_page::Page;
use tagloom_predict::evaluation::{Calibration, Marked, Scores, Split, USUAL_TAGS};
use tagloom_predict::{Ask, Predictor, Suggester, Weights};

use crate::embedder::Embedder;
use crate::libraries::{as_browser_keeps, as_own_site};
use crate::stage::Stage;
use crate::untidy;

const STARTER_PAGES: usize = 100;
const SMALL_PAGES: usize = 150;
const UNTIDY_PAGES: usize = 600;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Trial {
    /// A scattered fifth is untagged.
    Backlog,
    /// The newest fifth is untagged.
    Newest,
    /// Only 100 pages are tagged.
    Starter,
    /// No page is tagged.
    Cold,
    /// No page is tagged, and there are only titles, addresses and dates.
    FirstRun,
    /// The same, after frequent tags were given to some of the other pages one by one.
    ByTag,
    /// A library of 150 pages, a fifth of them untagged.
    Small,
    /// 600 titles in untidy folders, with no tags.
    Folders,
    /// The pages are the files of the owner's site, and have no keywords.
    Site,
}

impl Trial {
    /// F1 of the first five suggestions, and the calibration error, on at most `limit` pages.
    pub fn score(
        self,
        weights: &Weights,
        pages: &[Page],
        embedder: Option<&mut Embedder>,
        limit: usize,
    ) -> Result<(f64, f64)> {
        let random = &mut Rng::with_seed(0);
        let newest = |count| &pages[pages.len().saturating_sub(count)..];
        let mut pages = match self {
            Self::FirstRun | Self::ByTag => as_browser_keeps(pages),
            Self::Small => newest(SMALL_PAGES).to_vec(),
            Self::Folders => as_browser_keeps(newest(UNTIDY_PAGES)),
            Self::Site => as_own_site(pages),
            _ => pages.to_vec(),
        };
        if self == Self::Folders {
            untidy::add_folders(&mut pages, random);
        }
        let split = if self == Self::Newest { Split::Newest } else { Split::Scattered };
        let places = pages.iter().map(|page| (&page.url, page.added)).collect_vec();
        let (order, hidden) = (split.order(&places), split.hide(&places).len());
        let (hidden, others) = order.split_at(hidden);

        let mut stage = match embedder {
            Some(embedder) => Stage::embedded(&pages, embedder)?,
            None => Stage::new(&pages),
        };
        stage.show_only(match self {
            Self::Backlog | Self::Newest | Self::Small => others,
            Self::Starter => &others[others.len().saturating_sub(STARTER_PAGES)..],
            _ => &[],
        });
        if self == Self::ByTag {
            stage.review_by_tag(others, random);
        }
        let suggester = Suggester::new(weights.clone()).adapt(&stage.corpus);
        let asked = hidden.iter().step_by(hidden.len().div_ceil(limit));
        let marked = asked.map(|&page| {
            let (page, wanted) = stage.question(page);
            let ask = Ask::without_reasons(USUAL_TAGS);
            Marked::new(&wanted, &suggester.suggest(&stage.corpus, page, ask))
        });
        let marked = marked.collect_vec();
        let calibration = Calibration::of(&marked).map_or(0.0, |it| it.error);
        Ok((Scores::of(&marked).first(USUAL_TAGS).f1, calibration))
    }
}
