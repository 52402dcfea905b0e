//! The states in which a library is met: large or tiny, well tagged or not at all, tidy or not.

use anyhow::Result;
use fastrand::Rng;
use itertools::Itertools;
use tagloom_page::Page;
use tagloom_predict::Corpus;

use crate::embedder::Embedder;
use crate::libraries::{as_browser_keeps, as_own_site, is_site};
use crate::stage::{Question, Stage};
use crate::untidy;

/// Which pages have tags.
#[derive(Clone, Copy)]
enum Tagged {
    Share(f32),
    Count(usize),
    /// The oldest pages, up to this share.
    Oldest(f32),
}

#[derive(Clone, Copy, PartialEq)]
enum Extra {
    Nothing,
    /// The pages asked about have some of their tags already.
    SomeTags,
    /// The pages that are not fully tagged have been through review by tag.
    ByTag,
    Rejections,
}

/// A state, and how many pages in a hundred are asked about in it.
type State = (Tagged, Extra, usize);

/// How the whole library is met.
const WHOLE: [State; 14] = [
    (Tagged::Share(0.85), Extra::Nothing, 10),
    (Tagged::Share(0.35), Extra::Nothing, 3),
    (Tagged::Oldest(0.8), Extra::Nothing, 8),
    (Tagged::Oldest(0.4), Extra::Nothing, 3),
    (Tagged::Count(250), Extra::Nothing, 3),
    (Tagged::Count(100), Extra::Nothing, 5),
    (Tagged::Count(70), Extra::Nothing, 4),
    (Tagged::Count(25), Extra::Nothing, 2),
    (Tagged::Count(5), Extra::Nothing, 2),
    (Tagged::Count(0), Extra::Nothing, 5),
    (Tagged::Share(0.8), Extra::SomeTags, 5),
    (Tagged::Count(120), Extra::SomeTags, 2),
    (Tagged::Share(0.3), Extra::ByTag, 2),
    (Tagged::Share(0.4), Extra::Rejections, 2),
];

/// How it is met on the first day: as a browser keeps it, or as the files of a site.
const FIRST_DAY: [State; 7] = [
    (Tagged::Count(0), Extra::Nothing, 13),
    (Tagged::Share(0.8), Extra::Nothing, 4),
    (Tagged::Count(3), Extra::Nothing, 2),
    (Tagged::Count(20), Extra::Nothing, 2),
    (Tagged::Count(0), Extra::ByTag, 3),
    (Tagged::Count(0), Extra::ByTag, 2),
    (Tagged::Count(30), Extra::ByTag, 3),
];

/// The rest are asked about in this many parts of the library, each taken for a library of its own.
const PARTS: usize = 12;
const SHARE_OF_PARTS: usize = 20;

/// Real libraries are large and varied, but many a site is a handful of pages on one subject.
const NICHES: usize = 30;
const ASKED_IN_A_NICHE: usize = 4;

/// Calls `ask` with the library in many states, and about `count` questions in all.
pub fn stage_all(
    pages: &[Page],
    embedder: &mut Embedder,
    count: usize,
    mut ask: impl FnMut(&Corpus, &[Question]),
) -> Result<()> {
    // A small library would be asked the same things over and over.
    let (count, is_site) = (count.min(3 * pages.len()), is_site(pages));
    let is_annotated =
        2 * pages.iter().filter(|it| !it.description.is_empty()).count() > pages.len();
    let random = &mut Rng::with_seed(pages.len() as u64);
    let mut visit = |stage: &mut Stage, states: &[State], count: usize, random: &mut Rng| {
        for &(tagged, extra, share) in states {
            let questions = arrange(stage, tagged, extra, count * share / 100, random);
            // Half are asked with the static model alone.
            let halves = questions.chunks(questions.len().div_ceil(2).max(1));
            for (half, questions) in halves.enumerate() {
                stage.corpus.ignore_embeddings(half == 1);
                ask(&stage.corpus, questions);
            }
        }
    };

    // Sites are the few libraries that have text and links, so each is asked more.
    let more = if is_site { 2 * count } else { count };
    visit(&mut Stage::embedded(pages, embedder)?, &WHOLE, more, random);
    if is_site {
        let mut files = as_own_site(pages);
        untidy::add_search_keywords(&mut files, random);
        let mut stage = Stage::new(&files);
        // A page means the same whatever its host, which spares embedding it again.
        embedder.supply(&mut stage.corpus, &pages[pages.len() - files.len()..])?;
        visit(&mut stage, &FIRST_DAY, more, random);
    } else {
        visit(&mut Stage::embedded(&as_browser_keeps(pages), embedder)?, &FIRST_DAY, count, random);
    }

    for part in 0..PARTS {
        let size = (20.0 * 40_f32.powf(random.f32())) as usize;
        let mut pages = some_pages(pages, size, random);
        // Sites are few, so notes on bookmarks stand in for some more.
        let as_site = if is_site { part % 4 != 0 } else { is_annotated && part % 3 == 1 };
        if as_site {
            pages = as_own_site(&pages);
            untidy::add_search_keywords(&mut pages, random);
            if part % 2 == 0 {
                untidy::add_categories(&mut pages, random);
            }
        } else {
            make_untidy(&mut pages, part, random);
        }
        let mut stage = Stage::new(&pages);
        let few = [0, random.usize(1..=pages.len().div_ceil(4))][usize::from(random.u8(..3) == 0)];
        let states = [Tagged::Count(few), Tagged::Share(0.3 + 0.6 * random.f32())].map(|tagged| {
            let extras = [Extra::SomeTags, Extra::ByTag, Extra::Rejections, Extra::Rejections];
            (tagged, *extras.get(random.usize(..10)).unwrap_or(&Extra::Nothing), SHARE_OF_PARTS)
        });
        visit(&mut stage, &states, count / (2 * PARTS), random);
    }

    for _ in 0..NICHES {
        let mut pages = pages_of_a_niche(pages, random);
        strip(&mut pages, random);
        let mut stage = Stage::new(&pages);
        let state = (Tagged::Share(0.5 + 0.4 * random.f32()), Extra::Nothing, 100);
        visit(&mut stage, &[state], ASKED_IN_A_NICHE, random);
    }
    Ok(())
}

fn make_untidy(pages: &mut [Page], part: usize, random: &mut Rng) {
    if part.is_multiple_of(2) {
        untidy::add_folders(pages, random);
    }
    if part.is_multiple_of(3) {
        untidy::add_keywords(pages, random);
    }
    strip(pages, random);
}

/// A few of the pages that have one of up to three tags.
fn pages_of_a_niche(pages: &[Page], random: &mut Rng) -> Vec<Page> {
    let count = random.usize(1..=3);
    let subjects = random.choose_multiple(pages.iter().flat_map(|page| &page.tags), count);
    let within = pages.iter().filter(|page| page.tags.iter().any(|tag| subjects.contains(&tag)));
    let size = (4.0 * 8_f32.powf(random.f32())) as usize;
    some_pages(&within.cloned().collect_vec(), size, random)
}

/// A stretch of the library, or pages from all over it.
fn some_pages(pages: &[Page], size: usize, random: &mut Rng) -> Vec<Page> {
    let size = size.min(pages.len());
    if random.bool() {
        return pages[random.usize(..=pages.len() - size)..][..size].to_vec();
    }
    random
        .choose_multiple(0..pages.len(), size)
        .into_iter()
        .sorted()
        .map(|at| pages[at].clone())
        .collect()
}

/// Takes away what many exports lack: all but the title, or the dates.
fn strip(pages: &mut [Page], random: &mut Rng) {
    let (only_titles, undated) = (random.u8(..3) == 0, random.u8(..5) == 0);
    for page in pages {
        if only_titles {
            (page.description, page.text, page.links) = Default::default();
        }
        page.added = page.added.filter(|_| !undated);
    }
}

fn arrange(
    stage: &mut Stage,
    tagged: Tagged,
    extra: Extra,
    count: usize,
    random: &mut Rng,
) -> Vec<Question> {
    let mut order = (0..stage.len()).collect_vec();
    let tagged_count = match tagged {
        Tagged::Share(share) | Tagged::Oldest(share) => (share * stage.len() as f32) as usize,
        Tagged::Count(count) => count.min(stage.len() / 2),
    };
    if matches!(tagged, Tagged::Oldest(_)) {
        order.truncate(tagged_count + stage.len() / 5);
    } else {
        random.shuffle(&mut order);
    }
    let (shown, hidden) = order.split_at_mut(tagged_count);
    stage.show_only(shown);
    random.shuffle(hidden);
    let (asked, others) = hidden.split_at(count.min(hidden.len()));
    match extra {
        Extra::Nothing => {}
        Extra::SomeTags => asked.iter().for_each(|&page| stage.show_some(page, random)),
        Extra::ByTag => stage.review_by_tag(hidden, random),
        Extra::Rejections => {
            let others = others.iter().take(others.len().min(900) / 3);
            shown.iter().take(600).chain(others).for_each(|&page| stage.reject_some(page, random));
        }
    }
    asked.iter().map(|&page| stage.question(page)).collect()
}
