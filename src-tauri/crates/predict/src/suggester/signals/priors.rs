//! What other libraries make of the candidate's words.

use foldhash::HashMap;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Signal::*;
use super::{Evidence, Family, Reason};
use crate::Corpus;
use crate::suggester::common_tags::{short, word_cues};
use crate::suggester::mentions::Mentions;
use crate::suggester::pool::{Candidate, Pool};
use crate::suggester::query::Query;
use crate::text::{self, Key, Token};

/// A word is listed only if this many libraries have it, so the list tells nothing of any one.
pub(in crate::suggester) const LEAST_LIBRARIES: usize = 2;

/// A mention counts from this weight: one in a description, or three in a text.
const LEAST_WEIGHT: f32 = 1.0;

const ENDING_LETTERS: usize = 3;

pub(super) struct WordPriors;

impl Family for WordPriors {
    fn measure(&self, query: &Query, pool: &mut Pool) {
        pool.candidates.iter_mut().for_each(|candidate| describe(query, candidate));
        pool.set_each(RelativePrior, |it| it[PriorTaking] * it[Prominence]);
        pool.set_relative(RelativePrior, RelativePrior);
        // Low for a language of which the priors know little.
        let words = word_cues(query.corpus, query.page).collect_vec();
        let listed = words.iter().filter(|word| query.priors.0.contains_key(word)).count();
        pool.set_all(ListedWords, (listed + 1) as f32 / (words.len() + 1) as f32);
    }

    fn reason(&self, _query: &Query, candidate: &Candidate) -> Option<Reason> {
        (candidate.uses == 0 && candidate[PriorTagging] >= 0.25)
            .then(|| Reason::new(Evidence::Web, "A common tag"))
    }
}

fn describe(query: &Query, candidate: &mut Candidate) {
    let lexicon = &query.corpus.lexicon;
    let entry = |key| query.priors.0.get(&key).copied().unwrap_or_default();
    let value = |byte: u8| (f32::from(byte) / 255.0).powi(2);
    // An unlisted word is likelier a tag than one known never to be.
    let taking = |entry: Entry| if entry.taking == 0 { 0.06 } else { value(entry.taking) };
    let word = |word: Option<&Token>| word.map_or(0, |&word| short(lexicon.family(&[word])));
    let (first, last) = (word(candidate.words.first()), word(candidate.words.last()));
    let ending = candidate.words.last().map_or(0, |&word| ending(lexicon.text(word)));
    let whole = entry(short(candidate.family));
    candidate[PriorTagging] = value(whole.tagging);
    candidate[PriorPopularity] = value(whole.popularity);
    candidate[PriorTaking] = taking(whole);
    candidate[PriorCommonness] = value(whole.commonness);
    candidate[PriorLift] = candidate[NamingRate] / (value(whole.commonness) + 2e-4);
    candidate[PriorFirstWord] = taking(entry(first));
    candidate[PriorLastWord] = taking(entry(last));
    candidate[PriorEnding] = taking(entry(ending));
}

/// Means over libraries, each kept as its square root in one byte.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Entry {
    /// Whether it is a tag at all.
    tagging: u8,
    /// The root of the share of pages that have it as a tag.
    popularity: u8,
    /// The share of the pages that mention it that have it as a tag; never zero.
    taking: u8,
    /// The share of pages that mention it.
    commonness: u8,
}

/// Words and endings, by hash.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<(u32, Entry)>", into = "Vec<(u32, Entry)>")]
pub(in crate::suggester) struct Priors(HashMap<u32, Entry>);

impl From<Vec<(u32, Entry)>> for Priors {
    fn from(entries: Vec<(u32, Entry)>) -> Self {
        Self(entries.into_iter().collect())
    }
}

impl From<Priors> for Vec<(u32, Entry)> {
    fn from(priors: Priors) -> Self {
        priors.0.into_iter().sorted_unstable_by_key(|&(key, _)| key).collect()
    }
}

impl Priors {
    pub fn learn(libraries: &[&WordCounts]) -> Self {
        #[derive(Default)]
        struct Sums {
            libraries: usize,
            means: [f32; 3],
            taken: f32,
            trust: f32,
        }
        let mut all: HashMap<u32, Sums> = HashMap::default();
        for library in libraries {
            for (&key, count) in &library.counts {
                let sums = all.entry(key).or_default();
                let share = |count: f32| count / library.pages as f32;
                let values = [count.given.min(1.0), share(count.given).sqrt(), share(count.named)];
                sums.means
                    .iter_mut()
                    .zip(values)
                    .for_each(|(mean, it)| *mean += it / libraries.len() as f32);
                sums.libraries += usize::from(count.given > 0.0 || count.named >= 2.0);
                sums.taken += count.taken / (count.named + 3.0);
                sums.trust += count.named / (count.named + 3.0);
            }
        }
        let byte = |value: f32| (value.sqrt() * 255.0).round() as u8;
        let listed = all.into_iter().filter(|(_, sums)| sums.libraries >= LEAST_LIBRARIES);
        let entries = listed.map(
            |(key, Sums { means: [tagging, popularity, commonness], taken, trust, .. })| {
                let taking = byte((taken + 0.03) / (trust + 0.5)).max(1);
                let entry = Entry {
                    tagging: byte(tagging),
                    popularity: byte(popularity),
                    taking,
                    commonness: byte(commonness),
                };
                (key, entry)
            },
        );
        Self(entries.collect())
    }
}

/// How many pages name a word, were given it as a tag, and both.
#[derive(Debug, Clone, Copy, Default)]
struct Count {
    named: f32,
    given: f32,
    taken: f32,
}

/// One library's use of words as tags.
#[derive(Debug, Clone, Default)]
pub(in crate::suggester) struct WordCounts {
    pages: usize,
    counts: HashMap<u32, Count>,
}

impl WordCounts {
    pub fn add(&mut self, corpus: &Corpus) {
        for page in corpus.tagged_pages() {
            self.pages += 1;
            let given: Vec<u64> =
                corpus.tags_of(page).iter().map(|&tag| corpus.tags[tag].family).collect();
            given
                .iter()
                .for_each(|&family| self.counts.entry(short(family)).or_default().given += 1.0);
            let mentions = Mentions::of(corpus, corpus.taggings(), page).all;
            for mention in mentions.iter().filter(|it| it.is_exact && it.weight() >= LEAST_WEIGHT) {
                let mut note = |key, weight: f32| {
                    let count = self.counts.entry(key).or_default();
                    count.named += weight;
                    count.taken += if given.contains(&mention.family) { weight } else { 0.0 };
                };
                note(short(mention.family), 1.0);
                if let [word] = mention.words[..] {
                    // Each word has about one say in its ending, however common it is.
                    let pages = corpus.index.page_count(corpus.lexicon.form(word).term);
                    note(ending(corpus.lexicon.text(word)), 1.0 / (pages.max(1) as f32).sqrt());
                }
            }
        }
    }
}

fn ending(word: &str) -> u32 {
    let start =
        word.char_indices().rev().nth(ENDING_LETTERS).map_or(0, |(at, it)| at + it.len_utf8());
    let key = |text: &str| {
        text.bytes().fold(Key::of("-"), |key, byte| key.then_byte(byte.to_ascii_lowercase()))
    };
    let ending = if start == 0 { "" } else { &word[start..] };
    short(if ending.is_ascii() { key(ending) } else { key(&text::fold(ending)) }.value())
}
