//! One segment of the index: building it in memory, storing it, and reading it back.

use std::ops::Range;

use foldhash::HashMap;
use rusqlite::Connection;
use smallvec::SmallVec;
use tagloom_predict::text;

use super::postings::{Field, List, Posting};
use crate::library::sql;
use crate::search::words;
use crate::{Error, PageId, Result};

/// In bytes. Short lists share a row, since a row for each word would take longer than all the rest.
const BLOCK: usize = 2000;

pub(super) struct Segment {
    pub id: i64,
    pub pages: Vec<Listed>,
}

pub(super) struct Listed {
    pub id: PageId,
    /// In words. A page that is gone is listed with none, which hides what older segments say of it.
    pub length: u32,
    /// No newer segment lists it.
    pub is_current: bool,
}

/// Newest first.
pub(super) fn all(db: &Connection) -> Result<Vec<Segment>> {
    let select = "SELECT id, pages FROM cache_search_segments ORDER BY id DESC";
    let stored: Vec<(i64, Vec<u8>)> = sql::rows(db, select, [], |row| row.try_into())?;
    let mut seen = fixedbitset::FixedBitSet::new();
    let read = |(id, pages): (i64, Vec<u8>)| {
        let pages: Vec<(u32, u32)> = postcard::from_bytes(&pages).map_err(|_| Error::damaged())?;
        let pages = pages.into_iter().map(|(id, length)| {
            let is_current = !seen.contains(id as usize);
            seen.grow_and_insert(id as usize);
            Listed { id: id.into(), length, is_current }
        });
        Ok(Segment { id, pages: pages.collect() })
    };
    stored.into_iter().map(read).collect()
}

impl Segment {
    pub fn current(&self) -> impl Iterator<Item = &Listed> {
        self.pages.iter().filter(|page| page.is_current)
    }

    /// Lends its words, in order, each with a line break after it.
    pub fn with_words<T>(&self, db: &Connection, read: impl FnOnce(&[u8]) -> T) -> Result<T> {
        let mut select =
            db.prepare_cached("SELECT words FROM cache_search_segments WHERE id = ?")?;
        Ok(select.query_row([self.id], |row| Ok(read(row.get_ref(0)?.as_bytes()?)))?)
    }

    pub fn lists<'a>(&self, db: &'a Connection) -> Lists<'a> {
        Lists { db, segment: self.id, block: Vec::new(), entries: Vec::new() }
    }

    pub fn delete(&self, db: &Connection) -> Result<()> {
        sql::run(db, "DELETE FROM cache_search_blocks WHERE segment = ?", [self.id])?;
        sql::run(db, "DELETE FROM cache_search_segments WHERE id = ?", [self.id]).map(drop)
    }
}

/// Reads a segment's lists of postings. It keeps the last block, as words are mostly asked for in order.
pub(super) struct Lists<'a> {
    db: &'a Connection,
    segment: i64,
    block: Vec<u8>,
    /// Where each word and its list are in the block.
    entries: Vec<(Range<usize>, Range<usize>)>,
}

impl Lists<'_> {
    /// Empty for a word that the segment lacks.
    pub fn get(&mut self, word: &str) -> Result<&[u8]> {
        if self.find(word).is_none() {
            self.load(word)?;
        }
        Ok(self.find(word).unwrap_or_default())
    }

    fn find(&self, word: &str) -> Option<&[u8]> {
        let at = self.entries.binary_search_by(|it| self.block[it.0.clone()].cmp(word.as_bytes()));
        Some(&self.block[self.entries[at.ok()?].1.clone()])
    }

    fn load(&mut self, word: &str) -> Result<()> {
        let select = "SELECT lists FROM cache_search_blocks WHERE segment = ? AND first_word <= ?
                      ORDER BY first_word DESC LIMIT 1";
        self.block =
            sql::value(self.db, select, (self.segment, word.as_bytes()))?.unwrap_or_default();
        self.entries.clear();
        let mut rest = &self.block[..];
        while !rest.is_empty() {
            let mut next = || {
                let part: &[u8];
                (part, rest) = postcard::take_from_bytes(rest).map_err(|_| Error::damaged())?;
                let end = self.block.len() - rest.len();
                Ok::<_, Error>(end - part.len()..end)
            };
            self.entries.push((next()?, next()?));
        }
        Ok(())
    }
}

type Word = SmallVec<[u8; 16]>;

#[derive(Default)]
pub(super) struct Builder {
    pages: Vec<(u32, u32)>,
    lists: Vec<List>,
    /// Each word's place in `lists`.
    words: HashMap<Word, u32>,
    /// The same by a spelling that is not ASCII, which spares folding it again. `None` if nothing is left of it.
    spellings: HashMap<Word, Option<u32>>,
    position: u32,
    size: usize,
}

impl Builder {
    /// In words, and one more for each page.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Adds to the page that [`Self::end_page`] will name. No phrase runs from one text into the next.
    pub fn add(&mut self, field: Field, text: &str) {
        let mut lower = Word::new();
        words::for_each_place(text, |place| {
            let spelling = &text[place];
            let list = if spelling.is_ascii() {
                lower.clear();
                lower.extend_from_slice(spelling.as_bytes());
                lower.make_ascii_lowercase();
                Some(self.list_of(&lower))
            } else {
                self.list_of_spelling(spelling)
            };
            if let Some(list) = list {
                let page = self.pages.len() as u32;
                self.lists[list as usize].push(Posting { page, position: self.position, field });
                self.position += 1;
            }
        });
        self.position += u32::from(!text.is_empty());
    }

    pub fn end_page(&mut self, id: PageId) {
        self.size += self.position as usize + 1;
        self.pages.push((id as u32, std::mem::take(&mut self.position)));
    }

    fn list_of(&mut self, word: &[u8]) -> u32 {
        if let Some(&list) = self.words.get(word) {
            return list;
        }
        let list = self.lists.len() as u32;
        self.lists.push(List::default());
        self.words.insert(Word::from_slice(word), list);
        list
    }

    fn list_of_spelling(&mut self, spelling: &str) -> Option<u32> {
        if let Some(&list) = self.spellings.get(spelling.as_bytes()) {
            return list;
        }
        let word = text::fold(spelling);
        let list = (!word.is_empty()).then(|| self.list_of(word.as_bytes()));
        self.spellings.insert(Word::from_slice(spelling.as_bytes()), list);
        list
    }

    /// Stores it as the newest segment, unless it has no pages.
    pub fn store(self, db: &Connection) -> Result<()> {
        if self.pages.is_empty() {
            return Ok(());
        }
        // Most words differ in their first bytes, which compare as one number.
        let head =
            |word: &[u8]| u64::from_be_bytes(std::array::from_fn(|at| *word.get(at).unwrap_or(&0)));
        let mut sorted: Vec<_> =
            self.words.iter().map(|(word, &list)| (head(word), &word[..], list)).collect();
        sorted.sort_unstable();

        let mut words = Vec::new();
        for (_, word, _) in &sorted {
            words.extend_from_slice(word);
            words.push(b'\n');
        }
        let pages = postcard::to_stdvec(&self.pages).map_err(Error::failed)?;
        sql::run(
            db,
            "INSERT INTO cache_search_segments (pages, words) VALUES (?, ?)",
            (pages, words),
        )?;
        let segment = db.last_insert_rowid();

        let mut entries = sorted
            .iter()
            .map(|&(_, word, list)| (word, &self.lists[list as usize].bytes[..]))
            .peekable();
        let mut block = Vec::new();
        while let Some(&(first_word, _)) = entries.peek() {
            while let Some((word, list)) =
                entries.next_if(|(_, list)| block.is_empty() || block.len() + list.len() < BLOCK)
            {
                for part in [word, list] {
                    block = postcard::to_extend(&part.len(), block).map_err(Error::failed)?;
                    block.extend_from_slice(part);
                }
            }
            sql::run(
                db,
                "INSERT INTO cache_search_blocks VALUES (?, ?, ?)",
                (segment, first_word, &block),
            )?;
            block.clear();
        }
        Ok(())
    }
}
