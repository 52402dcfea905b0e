//! Containers whose bulk lies in flat arrays, as in a mapped file, with later changes kept apart.
//!
//! Reading one from a file copies nothing, and cloning one copies only the changes. Writing one
//! merges the two.

mod array;
mod column;
mod lists;
mod table;

use std::io::{self, Write};

pub(crate) use array::Array;
use bytemuck::Pod;
use bytes::Bytes;
pub use column::Column;
pub(crate) use lists::{Lists, Strings};
pub(crate) use table::Multimap;
pub use table::Table;

/// Differs between builds of this crate that might analyse or lay out anything differently.
pub const FORMAT: &str = env!("SOURCE_DIGEST");

/// Every array starts at a multiple of this.
pub const ALIGNMENT: usize = 8;

/// What can be written as arrays, in this machine's byte order, and used where they lie.
pub trait Stored: Sized {
    fn write(&self, out: &mut Writer) -> io::Result<()>;

    /// `None` if the input ends early. Otherwise it is trusted to be what `write` wrote.
    fn read(input: &mut Reader) -> Option<Self>;
}

/// Implements [`Stored`] for a struct by its fields. Those after the semicolon start from their default.
#[macro_export]
macro_rules! stored {
    ($name:ty { $($field:ident),* $(; $($unsaved:ident),*)? }) => {
        impl $crate::storage::Stored for $name {
            fn write(&self, out: &mut $crate::storage::Writer) -> std::io::Result<()> {
                $($crate::storage::Stored::write(&self.$field, out)?;)*
                Ok(())
            }

            fn read(input: &mut $crate::storage::Reader) -> Option<Self> {
                Some(Self {
                    $($field: $crate::storage::Stored::read(input)?,)*
                    $($($unsaved: Default::default(),)*)?
                })
            }
        }
    };
}

macro_rules! stored_numbers {
    ($($number:ty),*) => {$(
        impl Stored for $number {
            fn write(&self, out: &mut Writer) -> io::Result<()> {
                out.array([&[*self][..]].into_iter())
            }

            fn read(input: &mut Reader) -> Option<Self> {
                input.array()?.first().copied()
            }
        }
    )*};
}
stored_numbers!(u32, u64, i64, usize);

pub struct Writer<'a>(&'a mut dyn Write);

impl<'a> Writer<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self(out)
    }

    /// Writes `parts` as one array: its length in bytes, its items, and padding.
    fn array<'b, T: Pod>(
        &mut self,
        mut parts: impl Iterator<Item = &'b [T]> + Clone,
    ) -> io::Result<()> {
        let length: usize = parts.clone().map(size_of_val).sum();
        self.0.write_all(&(length as u64).to_ne_bytes())?;
        parts.try_for_each(|part| self.0.write_all(bytemuck::cast_slice(part)))?;
        self.0.write_all(&[0; ALIGNMENT][..length.next_multiple_of(ALIGNMENT) - length])
    }
}

pub struct Reader(Bytes);

impl Reader {
    /// `bytes` must start at a multiple of [`ALIGNMENT`] in memory.
    pub fn new(bytes: Bytes) -> Self {
        Self(bytes)
    }

    fn array<T: Pod>(&mut self) -> Option<Array<T>> {
        let length = usize::try_from(u64::from_ne_bytes(*self.0.first_chunk()?)).ok()?;
        let end = length.checked_add(size_of::<u64>())?.checked_next_multiple_of(ALIGNMENT)?;
        let padded = (end <= self.0.len()).then(|| self.0.split_to(end))?;
        Array::within(padded.slice(size_of::<u64>()..size_of::<u64>() + length))
    }
}
