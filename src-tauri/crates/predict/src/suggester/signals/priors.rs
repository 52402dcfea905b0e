//! What other libraries make of the candidate's words. It is the one part of the weights that knows words.

use std::collections::BTreeMap;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::Signal::{self, *};
use super::{Family, Reason};
use crate::Corpus;
use crate::suggester::mentions::Mentions;
use crate::suggester::pool::{Candidate, Pool};
use crate::suggester::query::Query;
use crate::text::{self, Key, Lexicon, Token};

/// A word is listed only if this many libraries have it, so the list tells nothing of any one.
const LEAST_LIBRARIES: usize = 2;

/// A mention counts from this weight: one in a description, or three in a text.
const LEAST_WEIGHT: f32 = 1.0;

const ENDING_LETTERS: usize = 3;

pub(super) struct WordPriors;

impl Family for WordPriors {
    fn measure(&self, query: &Query, pool: &mut Pool) {
        for candidate in &mut pool.candidates {
            for (signal, value) in
                query.priors.signals(Lookup::of(&query.corpus.lexicon, candidate))
            {
                candidate[signal] = value;
            }
        }
    }

    fn reason(&self, _query: &Query, candidate: &Candidate) -> Option<Reason> {
        (candidate.uses == 0 && candidate[PriorTagging] >= 0.25).then(|| "A common tag".into())
    }
}

/// All that the priors are asked about a candidate.
#[derive(Debug, Clone, Copy)]
pub(in crate::suggester) struct Lookup {
    whole: u32,
    first_word: u32,
    last_word: u32,
    ending: u32,
    naming_rate: f32,
}

impl Lookup {
    pub fn of(lexicon: &Lexicon, candidate: &Candidate) -> Self {
        let word = |word: Option<&Token>| word.map_or(0, |&word| short(lexicon.family(&[word])));
        Self {
            whole: short(candidate.family),
            first_word: word(candidate.words.first()),
            last_word: word(candidate.words.last()),
            ending: candidate.words.last().map_or(0, |&word| ending(lexicon.text(word))),
            naming_rate: candidate[NamingRate],
        }
    }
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
#[serde(from = "BTreeMap<u32, Entry>", into = "BTreeMap<u32, Entry>")]
pub(in crate::suggester) struct Priors(HashMap<u32, Entry>);

impl From<BTreeMap<u32, Entry>> for Priors {
    fn from(entries: BTreeMap<u32, Entry>) -> Self {
        Self(entries.into_iter().collect())
    }
}

impl From<Priors> for BTreeMap<u32, Entry> {
    fn from(priors: Priors) -> Self {
        priors.0.into_iter().collect()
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

    pub fn signals(&self, lookup: Lookup) -> [(Signal, f32); 8] {
        let entry = |key| self.0.get(&key).copied().unwrap_or_default();
        let value = |byte: u8| (f32::from(byte) / 255.0).powi(2);
        // An unlisted word is likelier a tag than one known never to be.
        let taking = |entry: Entry| if entry.taking == 0 { 0.06 } else { value(entry.taking) };
        let whole = entry(lookup.whole);
        [
            (PriorTagging, value(whole.tagging)),
            (PriorPopularity, value(whole.popularity)),
            (PriorTaking, taking(whole)),
            (PriorCommonness, value(whole.commonness)),
            (PriorLift, lookup.naming_rate / (value(whole.commonness) + 2e-4)),
            (PriorFirstWord, taking(entry(lookup.first_word))),
            (PriorLastWord, taking(entry(lookup.last_word))),
            (PriorEnding, taking(entry(lookup.ending))),
        ]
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

fn short(key: u64) -> u32 {
    (key >> 32) as u32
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
