//! One value for each number.

use std::ops::{Index, IndexMut};
use std::{io, slice};

use bytemuck::Pod;
use foldhash::HashMap;

use super::{Array, Reader, Stored, Writer};

/// A vector that grows, and never shrinks.
#[derive(Debug, Clone)]
pub struct Column<T> {
    frozen: Array<T>,
    /// What has taken the place of some of `frozen`.
    changed: HashMap<u32, T>,
    appended: Vec<T>,
}

impl<T: Pod> Column<T> {
    pub fn len(&self) -> usize {
        self.frozen.len() + self.appended.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[inline]
    pub fn get(&self, at: usize) -> Option<&T> {
        match self.frozen.get(at) {
            Some(value) if self.changed.is_empty() => Some(value),
            Some(value) => self.changed.get(&(at as u32)).or(Some(value)),
            None => self.appended.get(at - self.frozen.len()),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        (0..self.len()).map(|at| &self[at])
    }

    /// Returns the value's number.
    pub fn push(&mut self, value: T) -> usize {
        self.appended.push(value);
        self.len() - 1
    }

    /// Fills up with zeros to at least this length.
    pub fn grow(&mut self, length: usize) {
        if length > self.len() {
            self.appended.resize(length - self.frozen.len(), T::zeroed());
        }
    }
}

impl<T: Pod> Index<usize> for Column<T> {
    type Output = T;

    #[inline]
    fn index(&self, at: usize) -> &T {
        self.get(at).expect("a number that the column gave out")
    }
}

impl<T: Pod> IndexMut<usize> for Column<T> {
    #[inline]
    fn index_mut(&mut self, at: usize) -> &mut T {
        match self.frozen.get(at) {
            Some(value) => self.changed.entry(at as u32).or_insert(*value),
            None => &mut self.appended[at - self.frozen.len()],
        }
    }
}

impl<T: Pod> Default for Column<T> {
    fn default() -> Self {
        Self { frozen: Array::default(), changed: HashMap::default(), appended: Vec::new() }
    }
}

impl<T: Pod + Send> From<Vec<T>> for Column<T> {
    fn from(values: Vec<T>) -> Self {
        Self { frozen: values.into(), ..Self::default() }
    }
}

impl<T: Pod> Stored for Column<T> {
    fn write(&self, out: &mut Writer) -> io::Result<()> {
        if self.changed.is_empty() {
            out.array([&*self.frozen, &self.appended].into_iter())
        } else {
            out.array(self.iter().map(slice::from_ref))
        }
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(Self { frozen: input.array()?, ..Self::default() })
    }
}
