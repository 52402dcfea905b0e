//! The states in which a library is met: large or tiny, well tagged or not at all, tidy or not.

use anyhow::Result;
use fastrand::Rng;
use itertools::Itertools;
use tagloom_page::Page;
use tagloom_predict::{Corpus, PageId};

use crate::libraries::Embedder;
use crate::untidy;

/// A corpus of some pages, and their true tags.
#[derive(Clone)]
pub struct Stage {
    pub corpus: Corpus,
    /// The pages, with nothing but their tags and keywords.
    labels: Vec<Page>,
}

impl Stage {
    /// `originals` are what the embeddings are made from, and may say more than `pages`.
    pub fn new(
        pages: &[Page],
        originals: &[Page],
        embedder: Option<&mut Embedder>,
    ) -> Result<Self> {
        let mut corpus = Corpus::default();
        let mut labels = Vec::new();
        for page in pages {
            corpus.push(page);
            labels.push(Page {
                tags: page.tags.clone(),
                keywords: page.keywords.clone(),
                ..Page::default()
            });
        }
        embedder.map(|embedder| embedder.supply(&mut corpus, originals)).transpose()?;
        Ok(Self { corpus, labels })
    }

    pub fn len(&self) -> usize {
        self.labels.len()
    }

    pub fn true_tags(&self, page: usize) -> &[String] {
        &self.labels[page].tags
    }

    /// Leaves these pages their tags, and hides those of all others.
    pub fn show_only(&mut self, tagged: &[usize]) {
        let mut is_tagged = vec![false; self.len()];
        tagged.iter().for_each(|&page| is_tagged[page] = true);
        for (page, is_tagged) in is_tagged.into_iter().enumerate() {
            self.show(
                page,
                if is_tagged { self.true_tags(page).to_vec() } else { Vec::new() },
                Vec::new(),
            );
        }
    }

    /// Shows from one to all of the page's tags, and returns the rest.
    pub fn show_some(&mut self, page: usize, random: &mut Rng) -> Vec<String> {
        let mut tags = self.true_tags(page).to_vec();
        random.shuffle(&mut tags);
        let missing = tags.split_off(random.usize(1..=tags.len()));
        self.show(page, tags, Vec::new());
        missing
    }

    /// Has the owner reject some wrong suggestions on the page.
    pub fn review(&mut self, page: usize, random: &mut Rng) {
        let id = PageId::new(page);
        let rejected = untidy::rejections(&self.corpus, id, self.true_tags(page), random);
        let is_tagged = !self.corpus.tags_of(id).is_empty();
        self.show(
            page,
            if is_tagged { self.true_tags(page).to_vec() } else { Vec::new() },
            rejected,
        );
    }

    fn show(&mut self, page: usize, tags: Vec<String>, rejected: Vec<String>) {
        let keywords = self.labels[page].keywords.clone();
        self.corpus
            .set_tags(PageId::new(page), &Page { tags, rejected, keywords, ..Page::default() });
    }
}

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
    PartlyTagged,
    Rejections,
}

/// How the whole library is met, and how many pages in a hundred are asked about that way.
const WHOLE: [(Tagged, Extra, usize); 13] = [
    (Tagged::Share(0.85), Extra::Nothing, 14),
    (Tagged::Share(0.35), Extra::Nothing, 5),
    (Tagged::Oldest(0.8), Extra::Nothing, 8),
    (Tagged::Oldest(0.4), Extra::Nothing, 4),
    (Tagged::Count(250), Extra::Nothing, 5),
    (Tagged::Count(100), Extra::Nothing, 5),
    (Tagged::Count(70), Extra::Nothing, 5),
    (Tagged::Count(25), Extra::Nothing, 3),
    (Tagged::Count(5), Extra::Nothing, 2),
    (Tagged::Count(0), Extra::Nothing, 9),
    (Tagged::Share(0.8), Extra::PartlyTagged, 7),
    (Tagged::Count(120), Extra::PartlyTagged, 2),
    (Tagged::Share(0.4), Extra::Rejections, 3),
];

/// The rest are asked about in this many parts of the library, each taken for a library of its own.
const PARTS: usize = 24;
const SHARE_OF_PARTS: usize = 28;

/// Real libraries are large and varied, but many a site is a handful of pages on one subject.
const NICHES: usize = 80;
const ASKED_IN_A_NICHE: usize = 4;

/// A page, and the tags that it should get.
pub type Question = (PageId, Vec<String>);

/// Calls `ask` with the library in many states, and about `count` questions in all.
pub fn stage_all(
    whole: &mut Stage,
    pages: &[Page],
    mut embedder: Option<&mut Embedder>,
    count: usize,
    mut ask: impl FnMut(&Corpus, Vec<Question>),
) -> Result<()> {
    let mut random = Rng::with_seed(pages.len() as u64);
    for (tagged, extra, share) in WHOLE {
        let questions = arrange(whole, tagged, extra, count * share / 100, &mut random);
        ask(&whole.corpus, questions);
    }
    for part in 0..PARTS {
        // Its own seed keeps a part the same whatever `count` is, and so its embeddings cached.
        let random = &mut Rng::with_seed((pages.len() * PARTS + part) as u64);
        let size = (20.0 * 30_f32.powf(random.f32())) as usize;
        let originals = some_pages(pages, size, random);
        let mut pages = originals.clone();
        if part % 2 == 0 {
            untidy::add_folders(&mut pages, random);
        }
        if part % 3 == 0 {
            untidy::add_keywords(&mut pages, random);
        }
        strip(&mut pages, random);
        let mut stage = Stage::new(&pages, &originals, embedder.as_deref_mut())?;
        let few = Tagged::Count(random.usize(1..=pages.len().div_ceil(4)));
        for tagged in
            [[Tagged::Count(0), few][part / 2 % 2], Tagged::Share(0.3 + 0.6 * random.f32())]
        {
            let extra =
                [Extra::PartlyTagged, Extra::Rejections, Extra::Rejections].get(random.usize(..8));
            let count = count * SHARE_OF_PARTS / 100 / (2 * PARTS);
            let questions =
                arrange(&mut stage, tagged, *extra.unwrap_or(&Extra::Nothing), count, random);
            ask(&stage.corpus, questions);
        }
    }
    for niche in 0..NICHES {
        let random = &mut Rng::with_seed(!((pages.len() * NICHES + niche) as u64));
        let originals = pages_of_a_niche(pages, random);
        let mut pages = originals.clone();
        strip(&mut pages, random);
        let mut stage = Stage::new(&pages, &originals, embedder.as_deref_mut())?;
        let tagged = Tagged::Share(0.5 + 0.4 * random.f32());
        let questions = arrange(&mut stage, tagged, Extra::Nothing, ASKED_IN_A_NICHE, random);
        ask(&stage.corpus, questions);
    }
    Ok(())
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
pub fn some_pages(pages: &[Page], size: usize, random: &mut Rng) -> Vec<Page> {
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
    if extra == Extra::Rejections {
        let reviewed = shown.iter().take(600).chain(others.iter().take(others.len().min(900) / 3));
        reviewed.for_each(|&page| stage.review(page, random));
    }
    let question = |&page: &usize| match extra {
        Extra::PartlyTagged => (PageId::new(page), stage.show_some(page, random)),
        _ => (PageId::new(page), stage.true_tags(page).to_vec()),
    };
    asked.iter().map(question).collect()
}
