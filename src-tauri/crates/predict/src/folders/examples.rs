//! The filed pages as TF-IDF vectors, and how like them another page is.

use std::cmp::Reverse;

use foldhash::HashMap;
use itertools::Itertools;
use percent_encoding::percent_decode_str;
use rayon::prelude::*;
use tagloom_page::address;

use super::Bookmark;
use crate::text::{self, Key};
use crate::{Corpus, Embedding, Slot};

const WORDS_READ: usize = 60;
const LEVELS_READ: usize = 4;
const GRAM_LETTERS: usize = 4;

/// The ways of comparing pages: by words, runs of letters, the start of the address, and meaning.
pub(super) type Similarities = [f32; 4];
pub(super) const WORDS: usize = 0;
pub(super) const GRAMS: usize = 1;
pub(super) const MEANING: usize = 3;

/// Of unit length, in the order of the terms.
type Vector = Vec<(u32, f32)>;

pub(super) struct Features {
    vectors: [Vector; 3],
    embedding: Option<Embedding>,
    pub added: Option<i64>,
}

impl Features {
    pub fn compare(&self, other: &Self) -> Similarities {
        let [words, grams, address] =
            std::array::from_fn(|at| cosine(&self.vectors[at], &other.vectors[at]));
        [words, grams, address, self.shared_meaning(other)]
    }

    /// The share of a folder's name that the page spells out.
    pub fn share_of(&self, name: &Vector) -> f32 {
        let has = |term| self.vectors[GRAMS].binary_search_by_key(&term, |it| it.0).is_ok();
        name.iter().filter(|&&(term, _)| has(term)).map(|(_, weight)| weight * weight).sum()
    }

    /// Any two texts have a cosine of about 0.1, which cubing removes.
    fn shared_meaning(&self, other: &Self) -> f32 {
        let both = self.embedding.as_ref().zip(other.embedding.as_ref());
        both.map_or(0.0, |(a, b)| a.cosine(b).max(0.0).powi(3))
    }
}

pub(super) struct Example {
    pub features: Features,
    /// Places in [`Examples::folders`].
    pub folders: Vec<usize>,
}

pub(super) struct Folder {
    pub path: Vec<String>,
    /// How many examples it holds.
    pub size: usize,
    /// The folders with one parent, and that parent if it is a top folder, share a number.
    pub branch: usize,
    pub name: Vector,
    pub outer_names: Vector,
}

#[derive(Default)]
pub(super) struct Examples {
    pub pages: Vec<Example>,
    pub folders: Vec<Folder>,
    by_url: HashMap<u64, usize>,
    /// By the hash of a term's text: its number, and how many examples have it.
    terms: [HashMap<u64, (u32, u32)>; 3],
    postings: [Vec<Vec<(u32, f32)>>; 3],
}

impl Examples {
    pub fn new(corpus: &Corpus, folders: Vec<(Vec<String>, Vec<Slot>)>, limit: usize) -> Self {
        let filed = newest_of_each(corpus, &folders, limit);
        let bookmarks = filed.iter().map(|&(page, _)| Bookmark::saved(corpus, page)).collect_vec();
        let terms: Vec<_> = bookmarks.par_iter().map(terms_of).collect();
        let mut examples = Self::default();
        for (kind, known) in examples.terms.iter_mut().enumerate() {
            for &term in terms.iter().flat_map(|terms| terms[kind].iter().dedup()) {
                let next = known.len() as u32;
                known.entry(term).or_insert((next, 0)).1 += 1;
            }
            examples.postings[kind].resize(known.len(), Vec::new());
        }
        examples.by_url = bookmarks.iter().map(|it| Key::of(it.url).value()).zip(0..).collect();

        let mut branches = HashMap::default();
        for (path, _) in &folders {
            let (name, outer) = path.split_last().map_or(("", &[][..]), |(it, outer)| (it, outer));
            let next = branches.len();
            let branch = if outer.is_empty() { path } else { outer };
            let vector = |text: &str| examples.vector(GRAMS, &grams(&folded_words(text)));
            let (name, outer_names) = (vector(name), vector(&outer.join(" ")));
            let branch = *branches.entry(branch).or_insert(next);
            examples.folders.push(Folder {
                path: path.clone(),
                size: 0,
                branch,
                name,
                outer_names,
            });
        }
        for (bookmark, terms, (_, folders)) in itertools::izip!(bookmarks, terms, filed) {
            let features = examples.features(bookmark, &terms);
            for (postings, vector) in examples.postings.iter_mut().zip(&features.vectors) {
                for &(term, weight) in vector {
                    postings[term as usize].push((examples.pages.len() as u32, weight));
                }
            }
            folders.iter().for_each(|&folder| examples.folders[folder].size += 1);
            examples.pages.push(Example { features, folders });
        }
        examples
    }

    pub fn position(&self, url: &str) -> Option<usize> {
        self.by_url.get(&Key::of(url).value()).copied()
    }

    pub fn read(&self, page: Bookmark) -> Features {
        self.features(page, &terms_of(&page))
    }

    /// [`Features::compare`] with every example, by way of the inverted index.
    pub fn compare_all(&self, page: &Features) -> Vec<Similarities> {
        let by_meaning = |it: &Example| [0.0, 0.0, 0.0, page.shared_meaning(&it.features)];
        let mut all = self.pages.iter().map(by_meaning).collect_vec();
        for (kind, vector) in page.vectors.iter().enumerate() {
            for &(term, weight) in vector {
                for &(example, other) in &self.postings[kind][term as usize] {
                    all[example as usize][kind] += weight * other;
                }
            }
        }
        all
    }

    fn features(&self, page: Bookmark, terms: &[Vec<u64>; 3]) -> Features {
        Features {
            vectors: std::array::from_fn(|kind| self.vector(kind, &terms[kind])),
            embedding: page.embedding.cloned(),
            added: page.added,
        }
    }

    /// `terms` are sorted. Those that no example has still count for the length.
    fn vector(&self, kind: usize, terms: &[u64]) -> Vector {
        let weighted = terms.iter().dedup_with_count().map(|(count, term)| {
            let known = self.terms[kind].get(term);
            let holders = known.map_or(1, |it| it.1) + 1;
            let rarity = 1.0 + ((self.by_url.len() + 2) as f32 / holders as f32).ln();
            (known.map(|it| it.0), (1.0 + (count as f32).ln()) * rarity)
        });
        let weighted = weighted.collect_vec();
        let length = weighted.iter().map(|(_, weight)| weight * weight).sum::<f32>().sqrt();
        let known = weighted.into_iter().filter_map(|(term, it)| Some((term?, it / length)));
        known.sorted_unstable_by_key(|it| it.0).collect()
    }
}

/// Each folder's newest page, then each one's second newest, and so on; with the page's folders.
fn newest_of_each(
    corpus: &Corpus,
    folders: &[(Vec<String>, Vec<Slot>)],
    limit: usize,
) -> Vec<(Slot, Vec<usize>)> {
    let ranked = folders.iter().enumerate().flat_map(|(folder, (_, pages))| {
        let newest =
            pages.iter().sorted_by_cached_key(|&&page| Reverse((corpus.added(page), page)));
        newest.enumerate().map(move |(rank, &page)| (rank, page, folder))
    });
    let kept = ranked.k_smallest(limit).map(|(_, page, folder)| (page, folder));
    kept.into_group_map().into_iter().sorted_unstable().collect()
}

/// Hashes of the page's words, runs of letters and starts of its address, each sorted.
fn terms_of(page: &Bookmark) -> [Vec<u64>; 3] {
    let host = address::host(page.url).unwrap_or_default();
    let path = page.url.split(['?', '#']).next().and_then(|url| url.splitn(4, '/').nth(3));
    let path = percent_decode_str(path.unwrap_or_default()).decode_utf8_lossy();
    let words = [page.title, &host, &path].map(folded_words).concat();
    let mut start = Key::of(&host);
    let mut starts = vec![start.value()];
    for segment in path.split('/').filter(|it| !it.is_empty()).take(LEVELS_READ) {
        start = start.then_byte(b'/').then(Key::of(segment));
        starts.push(start.value());
    }
    starts.sort_unstable();
    [words.iter().map(|it| Key::of(it).value()).sorted_unstable().collect(), grams(&words), starts]
}

fn folded_words(text: &str) -> Vec<String> {
    text::words(text).into_iter().take(WORDS_READ).map(text::fold).collect()
}

/// In a script without spaces, one character says about as much as a run of Latin letters.
fn grams(words: &[String]) -> Vec<u64> {
    let mut grams = Vec::new();
    for word in words {
        let is_unspaced = word.starts_with(text::is_unspaced);
        let padded = if is_unspaced { word.clone() } else { format!(" {word} ") };
        let bounds = padded.char_indices().map(|it| it.0).chain([padded.len()]);
        let bounds = bounds.take(WORDS_READ).collect_vec();
        let letters = if is_unspaced { 1 } else { GRAM_LETTERS.min(bounds.len() - 1) };
        let runs = bounds.windows(letters + 1).map(|run| &padded[run[0]..run[letters]]);
        grams.extend(runs.map(|run| Key::of(run).value()));
    }
    grams.sort_unstable();
    grams
}

fn cosine(a: &Vector, b: &Vector) -> f32 {
    let (mut i, mut j, mut sum) = (0, 0, 0.0);
    while let (Some(one), Some(other)) = (a.get(i), b.get(j)) {
        sum += if one.0 == other.0 { one.1 * other.1 } else { 0.0 };
        i += usize::from(one.0 <= other.0);
        j += usize::from(one.0 >= other.0);
    }
    sum
}
