//! Looking up by a hash.

use std::io;

use bytemuck::{Pod, Zeroable};
use foldhash::HashMap;

use super::{Array, Lists, Reader, Stored, Writer};

/// About this many frozen keys share a bucket.
const BUCKET_SIZE: usize = 2;

/// A number for each key. A key keeps the number that it was first given.
#[derive(Debug, Clone, Default)]
pub struct Table {
    /// Where each bucket starts in `frozen`, and where the last one ends.
    starts: Array<u32>,
    frozen: Array<Row>,
    added: HashMap<u64, u32>,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed(4))]
struct Row {
    key: u64,
    value: u32,
}

impl Table {
    pub fn len(&self) -> usize {
        self.frozen.len() + self.added.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<u32> {
        self.frozen_value(key).or_else(|| self.added.get(&key).copied())
    }

    /// The key's number, which is `value` if the key is new.
    #[inline]
    pub fn get_or_insert(&mut self, key: u64, value: u32) -> u32 {
        self.frozen_value(key).unwrap_or_else(|| *self.added.entry(key).or_insert(value))
    }

    /// Numbers the keys in the order in which they come.
    #[inline]
    pub fn number(&mut self, key: u64) -> usize {
        self.get_or_insert(key, self.len() as u32) as usize
    }

    #[inline]
    fn frozen_value(&self, key: u64) -> Option<u32> {
        let starts = &*self.starts;
        let at = bucket(key, starts.len().checked_sub(1)?);
        let rows = &self.frozen[starts[at] as usize..starts[at + 1] as usize];
        rows.iter().find(|row| { row.key } == key).map(|row| row.value)
    }
}

/// Keys may be as regular as row ids, so their bits are mixed first.
#[inline]
fn bucket(key: u64, buckets: usize) -> usize {
    let mixed = (key ^ key >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((u128::from(mixed) * buckets as u128) >> 64) as usize
}

impl Stored for Table {
    fn write(&self, out: &mut Writer) -> io::Result<()> {
        let added = self.added.iter().map(|(&key, &value)| Row { key, value });
        let rows = self.frozen.iter().copied().chain(added);
        let buckets = self.len() / BUCKET_SIZE + 1;
        // A counting sort: each bucket's end moves down to its start as the bucket fills.
        let mut starts = vec![0_u32; buckets + 1];
        rows.clone().for_each(|row| starts[bucket(row.key, buckets)] += 1);
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut sorted = vec![Row::zeroed(); self.len()];
        for row in rows {
            let start = &mut starts[bucket(row.key, buckets)];
            *start -= 1;
            sorted[*start as usize] = row;
        }
        out.array([&starts[..]].into_iter())?;
        out.array([&sorted[..]].into_iter())
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(Self { starts: input.array()?, frozen: input.array()?, added: HashMap::default() })
    }
}

/// A list for each key. That of an unknown key is empty.
#[derive(Debug, Clone)]
pub(crate) struct Multimap<T> {
    keys: Table,
    lists: Lists<T>,
}

impl<T: Pod> Multimap<T> {
    #[inline]
    pub fn get(&self, key: u64) -> &[T] {
        self.keys.get(key).map_or(&[], |at| &self.lists[at as usize])
    }

    pub fn set(&mut self, key: u64, items: &[T]) {
        self.lists.set(self.keys.number(key), items);
    }
}

/// Lists that are kept sorted, without repeats.
impl<T: Pod + Ord> Multimap<T> {
    pub fn insert(&mut self, key: u64, item: T) {
        self.lists.insert_sorted(self.keys.number(key), item);
    }

    pub fn remove(&mut self, key: u64, item: T) {
        self.lists.remove_sorted(self.keys.number(key), item);
    }
}

impl<T: Pod> Default for Multimap<T> {
    fn default() -> Self {
        Self { keys: Table::default(), lists: Lists::default() }
    }
}

impl<T: Pod> Stored for Multimap<T> {
    fn write(&self, out: &mut Writer) -> io::Result<()> {
        self.keys.write(out)?;
        self.lists.write(out)
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(Self { keys: Table::read(input)?, lists: Lists::read(input)? })
    }
}
