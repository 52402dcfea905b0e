//! One list, or one string, for each number.

use std::io;
use std::ops::Index;
use std::sync::Arc;

use bytemuck::Pod;
use foldhash::HashMap;

use super::{Array, Reader, Stored, Writer};

/// A list that was never set is empty.
#[derive(Debug, Clone)]
pub(crate) struct Lists<T> {
    frozen_ends: Array<u32>,
    frozen_items: Array<T>,
    appended_ends: Vec<u32>,
    appended_items: Vec<T>,
    /// What has taken the place of some lists, frozen or appended.
    changed: HashMap<u32, Arc<Vec<T>>>,
}

impl<T: Pod> Lists<T> {
    pub fn len(&self) -> usize {
        self.frozen_ends.len() + self.appended_ends.len()
    }

    pub fn set(&mut self, at: usize, items: &[T]) {
        if at >= self.len() {
            self.grow(at);
            self.appended_items.extend_from_slice(items);
            self.grow(at + 1);
        } else if bytemuck::cast_slice::<T, u8>(&self[at]) != bytemuck::cast_slice::<T, u8>(items) {
            self.changed.insert(at as u32, Arc::new(items.to_vec()));
        }
    }

    /// The first edit of a list copies it.
    pub fn edit(&mut self, at: usize) -> &mut Vec<T> {
        self.grow(at + 1);
        let original = (!self.changed.contains_key(&(at as u32))).then(|| self[at].to_vec());
        let list = self.changed.entry(at as u32);
        Arc::make_mut(list.or_insert_with(|| Arc::new(original.unwrap_or_default())))
    }

    /// Puts the item into a sorted list, unless it is there.
    pub fn insert_sorted(&mut self, at: usize, item: T)
    where
        T: Ord,
    {
        match &self[at] {
            [] => self.set(at, &[item]),
            list => {
                if let Err(place) = list.binary_search(&item) {
                    self.edit(at).insert(place, item);
                }
            }
        }
    }

    /// Takes the item out of a sorted list, if it is there.
    pub fn remove_sorted(&mut self, at: usize, item: T)
    where
        T: Ord,
    {
        if let Ok(place) = self[at].binary_search(&item) {
            self.edit(at).remove(place);
        }
    }

    fn grow(&mut self, length: usize) {
        if length > self.len() {
            let end = self.appended_items.len() as u32;
            self.appended_ends.resize(length - self.frozen_ends.len(), end);
        }
    }
}

#[inline]
fn list<'a, T>(ends: &[u32], items: &'a [T], at: usize) -> Option<&'a [T]> {
    let end = *ends.get(at)?;
    Some(&items[at.checked_sub(1).map_or(0, |before| ends[before]) as usize..end as usize])
}

impl<T: Pod> Index<usize> for Lists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, at: usize) -> &[T] {
        if !self.changed.is_empty()
            && let Some(changed) = self.changed.get(&(at as u32))
        {
            return changed;
        }
        list(&self.frozen_ends, &self.frozen_items, at)
            .or_else(|| {
                list(&self.appended_ends, &self.appended_items, at - self.frozen_ends.len())
            })
            .unwrap_or_default()
    }
}

impl<T: Pod> Default for Lists<T> {
    fn default() -> Self {
        Self {
            frozen_ends: Array::default(),
            frozen_items: Array::default(),
            appended_ends: Vec::new(),
            appended_items: Vec::new(),
            changed: HashMap::default(),
        }
    }
}

impl<T: Pod> Stored for Lists<T> {
    fn write(&self, out: &mut Writer) -> io::Result<()> {
        let lists = (0..self.len()).map(|at| &self[at]);
        let ends = lists.clone().scan(0, |end, list| {
            *end += list.len() as u32;
            Some(*end)
        });
        out.array([&ends.collect::<Vec<_>>()[..]].into_iter())?;
        out.array(lists)
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(Self { frozen_ends: input.array()?, frozen_items: input.array()?, ..Self::default() })
    }
}

/// A string that was never set is empty.
#[derive(Debug, Clone, Default)]
pub(crate) struct Strings {
    bytes: Lists<u8>,
}

crate::stored!(Strings { bytes });

impl Strings {
    pub fn set(&mut self, at: usize, text: &str) {
        self.bytes.set(at, text.as_bytes());
    }
}

impl Index<usize> for Strings {
    type Output = str;

    fn index(&self, at: usize) -> &str {
        str::from_utf8(&self.bytes[at]).unwrap_or_default()
    }
}
