//! The full-text index: for each word, where it stands in which pages.
//!
//! It is a row of segments, each written once. A page counts only in the newest segment that lists it.
//! Unlike FTS5's, a segment's words can be scanned in a moment, which finds parts of words and mends
//! typos with no index of trigrams, and it is built in a fraction of the time.

mod postings;
mod segment;
mod update;

use memchr::memmem;
use postings::{Field, Posting};
use rusqlite::Connection;
use segment::Segment;
pub(crate) use update::{compact, rebuild, reindex};

use super::phrase::{Closeness, Phrase};
use super::{store, words};
use crate::{PageId, Result};

/// BM25's usual constants.
const K1: f32 = 1.2;
const B: f32 = 0.75;

pub(crate) struct Index<'a> {
    db: &'a Connection,
    segments: Vec<Segment>,
    id_limit: usize,
}

impl<'a> Index<'a> {
    pub fn open(db: &'a Connection) -> Result<Self> {
        Ok(Self { db, segments: segment::all(db)?, id_limit: store::id_limit(db)? })
    }

    /// By page id, the phrase's BM25 score, which is above zero just where it stands.
    pub(super) fn scores(&self, phrase: &Phrase) -> Result<Vec<f32>> {
        let mut found = vec![(0.0, Closeness::Inside); self.id_limit];
        self.for_each_match(phrase, |page, field, closeness| {
            if let Some((count, closest)) = found.get_mut(page as usize) {
                *count += field.weight() * closeness.weight();
                *closest = closeness.max(*closest);
            }
        })?;
        let pages = || self.segments.iter().flat_map(Segment::current);
        let (all, words) =
            pages().fold((0.0, 0.0), |sum, page| (sum.0 + 1.0, sum.1 + f64::from(page.length)));
        let matches = found.iter().filter(|(count, _)| *count > 0.0).count() as f64;
        let rarity = ((all - matches + 0.5) / (matches + 0.5)).ln_1p() as f32;
        let usual_length = (words / all) as f32;
        let mut scores = vec![0.0; self.id_limit];
        for page in pages() {
            if let Some(&(count, closest)) = found.get(page.id as usize).filter(|it| it.0 > 0.0) {
                let damping = K1 * (1.0 - B + B * page.length as f32 / usual_length);
                scores[page.id as usize] = closest.weight() * rarity * count / (count + damping);
            }
        }
        Ok(scores)
    }

    /// Whether these very words stand in some page's title, address, notes or text.
    pub fn is_written(&self, text: &str) -> Result<bool> {
        let mut is_written = false;
        if let Some(phrase) = Phrase::new(words::list(text), true) {
            self.for_each_match(&phrase, |_, field, _| is_written |= field != Field::Tags)?;
        }
        Ok(is_written)
    }

    /// Visits a word once for each segment that has it. Its pages may all be gone.
    pub(super) fn for_each_word(&self, mut visit: impl FnMut(&str)) -> Result<()> {
        self.segments.iter().try_for_each(|segment| {
            segment.with_words(self.db, |words| {
                String::from_utf8_lossy(words).lines().for_each(&mut visit)
            })
        })
    }

    fn for_each_match(
        &self,
        phrase: &Phrase,
        mut visit: impl FnMut(PageId, Field, Closeness),
    ) -> Result<()> {
        for segment in &self.segments {
            let mut lists = segment.lists(self.db);
            // Where the next word has to stand.
            let mut wanted: Option<Vec<(u32, u32)>> = None;
            for word in &phrase.leading {
                let here = among(postings::read(lists.get(word)?), wanted.as_deref());
                wanted = Some(here.map(|it| (it.page, it.position + 1)).collect());
            }
            if wanted.as_ref().is_some_and(Vec::is_empty) {
                continue;
            }
            for (word, closeness) in self.answers(segment, phrase)? {
                for posting in among(postings::read(lists.get(&word)?), wanted.as_deref()) {
                    if let Some(page) =
                        segment.pages.get(posting.page as usize).filter(|it| it.is_current)
                    {
                        visit(page.id, posting.field, closeness);
                    }
                }
            }
        }
        Ok(())
    }

    /// The words that the phrase may end in, in order.
    fn answers(&self, segment: &Segment, phrase: &Phrase) -> Result<Vec<(String, Closeness)>> {
        if !phrase.is_loose {
            return Ok(vec![(phrase.last.clone(), Closeness::Same)]);
        }
        segment.with_words(self.db, |words| {
            let (root, mut answers, mut rest) =
                (memmem::Finder::new(phrase.root()), Vec::new(), words);
            while let Some(at) = root.find(rest) {
                let start = memchr::memrchr(b'\n', &rest[..at]).map_or(0, |newline| newline + 1);
                let Some(length) = memchr::memchr(b'\n', &rest[start..]) else { break };
                let word = str::from_utf8(&rest[start..start + length]).unwrap_or_default();
                answers
                    .extend(phrase.closeness(word).map(|closeness| (word.to_owned(), closeness)));
                rest = &rest[start + length + 1..];
            }
            answers
        })
    }
}

/// The postings at one of the `places`, if any are given. Both are in order.
fn among(
    postings: impl Iterator<Item = Posting>,
    mut places: Option<&[(u32, u32)]>,
) -> impl Iterator<Item = Posting> {
    postings.filter(move |posting| {
        let Some(rest) = &mut places else { return true };
        let here = (posting.page, posting.position);
        if rest.first().is_some_and(|&next| next < here) {
            *rest = &rest[rest.partition_point(|&place| place < here)..];
        }
        rest.first() == Some(&here)
    })
}

impl Field {
    fn weight(self) -> f32 {
        match self {
            Self::Title => 10.0,
            Self::Tags => 8.0,
            Self::Address | Self::Notes => 3.0,
            Self::Text => 1.0,
        }
    }
}

impl Closeness {
    fn weight(self) -> f32 {
        match self {
            Self::Same => 1.0,
            Self::Form => 0.8,
            Self::Start => 0.5,
            Self::Inside => 0.3,
        }
    }
}
